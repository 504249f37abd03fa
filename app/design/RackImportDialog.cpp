#include "app/design/RackImportDialog.h"

#include "app/design/ColumnTable.h"
#include "app/widgets/Dialogs.h"
#include "core/base/Text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace railyard {

RackImportDialog::RackImportDialog(RackTable table, HallRecipe recipe, LengthUnit unit, QWidget* parent)
    : QDialog(parent), m_table(std::move(table)), m_recipe(std::move(recipe)), m_unit(unit),
      m_columns(new ColumnTable(titlesOfAll<RackField>())), m_count(plainLabel()),
      m_remarks(new QPlainTextEdit), m_import(new QPushButton(tr("Import"))) {
    m_table.fileName = QFileInfo(m_table.fileName).fileName();
    m_table.isConfirmed = true;
    setObjectName("rackImport");
    setWindowTitle(tr("Import %1").arg(m_table.fileName));
    m_count->setObjectName("rackCount");
    m_remarks->setObjectName("remarks");
    m_remarks->setAccessibleName(tr("What is left out"));
    m_remarks->setReadOnly(true);
    m_remarks->setMaximumHeight(fontMetrics().height() * 5);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    m_import->setDefault(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("Say what each column holds. A rack needs a name, an x and a y.")));
    layout->addLayout(makeOptions());
    for (QWidget* part : std::initializer_list<QWidget*>{m_columns, m_count, m_remarks, buttons})
        layout->addWidget(part, part == m_columns ? 1 : 0);
    resize(1100, 600);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_columns, &ColumnTable::columnChosen, this, [this](int column, int choice) {
        m_table.columns[column] = static_cast<RackField>(choice);
        refresh();
    });
    connect(m_columns, &ColumnTable::headerRowChosen, this, [this](int row) {
        m_table.guessColumnsAt(row);
        m_columns->showSheet(m_table.sheet, row, placesOf(m_table.columns));
        refresh();
    });
    m_columns->showSheet(m_table.sheet, m_table.headerRow, placesOf(m_table.columns));
    refresh();
}

QLayout* RackImportDialog::makeOptions() {
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Headings in row"), m_columns->headingBox());
    if (m_table.sheet.hiddenLines.empty())
        return form;
    auto* takesHidden = new QCheckBox(tr("Take in hidden and struck-out rows"));
    takesHidden->setObjectName("takesHidden");
    connect(takesHidden, &QCheckBox::toggled, this, [this](bool takes) {
        m_table.takesHidden = takes;
        refresh();
    });
    form->addRow(takesHidden);
    return form;
}

void RackImportDialog::refresh() {
    m_import->setEnabled(false);
    m_count->setText(tr("Reading…"));
    m_job.start(
        {},
        [table = m_table, recipe = m_recipe, unit = m_unit](const Progress& /*progress*/) {
            return readRackList(table, recipe, unit);
        },
        [this](Result<RackList> list) { showReading(std::move(list)); });
}

void RackImportDialog::showReading(Result<RackList> list) {
    m_remarks->setPlainText(list ? list->remark : list.error().text());
    m_import->setEnabled(static_cast<bool>(list));
    if (!list) {
        m_count->setText(tr("No rack yet."));
        return;
    }
    m_list = std::move(*list);
    const Rack& first = m_list.racks.front();
    m_count->setText(tr("%1. The first is %2, at x = %3 and y = %4.")
                         .arg(rackCount(sizeOf(m_list.racks)), first.id.text, display(first.centre.x),
                              display(first.centre.y)));
}

} // namespace railyard

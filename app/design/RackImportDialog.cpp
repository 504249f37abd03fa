#include "app/design/RackImportDialog.h"

#include "app/design/ColumnTable.h"
#include "app/widgets/Dialogs.h"
#include "core/base/Text.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace railyard {

RackImportDialog::RackImportDialog(RackTable table, HallRecipe recipe, LengthUnit unit, QWidget* parent)
    : ImportDialog({table.fileName}, "rackCount", parent), m_table(std::move(table)),
      m_recipe(std::move(recipe)), m_unit(unit), m_columns(new ColumnTable(titlesOfAll<RackField>())) {
    m_table.fileName = QFileInfo(m_table.fileName).fileName();
    m_table.isConfirmed = true;
    setObjectName("rackImport");
    auto* pages = new QVBoxLayout;
    pages->addWidget(plainLabel(tr("Say what each column holds. A rack needs a name, an x and a y.")));
    pages->addLayout(makeOptions());
    pages->addWidget(m_columns, 1);
    layOut(pages);
    resize(1100, 600);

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
    showBusy();
    m_job.start(
        {},
        [table = m_table, recipe = m_recipe, unit = m_unit](const Progress& /*progress*/) {
            return readRackList(table, recipe, unit);
        },
        [this](Result<RackList> list) { showReading(std::move(list)); });
}

void RackImportDialog::showReading(Result<RackList> list) {
    showRemarks({list ? list->remark : list.error().text()});
    if (!list) {
        showOutcome(tr("No rack yet."), false);
        return;
    }
    m_list = std::move(*list);
    const Rack& first = m_list.racks.front();
    showOutcome(tr("%1. The first is %2, at x = %3 and y = %4.")
                    .arg(rackCount(sizeOf(m_list.racks)), first.id.text, display(first.centre.x),
                         display(first.centre.y)),
                true);
}

} // namespace railyard

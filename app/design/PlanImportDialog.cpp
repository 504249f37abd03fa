#include "app/design/PlanImportDialog.h"

#include "app/widgets/Dialogs.h"
#include "core/base/Index.h"
#include "core/base/Text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>

namespace railyard {

PlanImportDialog::PlanImportDialog(QString path, Sheets sheets, std::vector<SheetMapping> mappings,
                                   QWidget* parent)
    : QDialog(parent), m_path(std::move(path)), m_sheets(std::move(sheets)), m_mappings(std::move(mappings)),
      m_sheet(new QComboBox), m_headerRow(new QSpinBox), m_table(new QTableWidget), m_protocol(new QComboBox),
      m_lengthUnit(new QComboBox),
      m_takesHidden(new QCheckBox(tr("Take in hidden and struck-out rows and sheets"))),
      m_count(plainLabel()), m_remarks(new QPlainTextEdit), m_import(new QPushButton(tr("Import"))) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(m_path).fileName()));
    m_sheet->setObjectName("sheet");
    for (const PlanSheet& sheet : *m_sheets)
        m_sheet->addItem(sheet.name);
    m_sheet->setCurrentIndex(
        static_cast<int>(std::ranges::find_if(m_mappings, &SheetMapping::isComplete) - m_mappings.begin()) %
        sizeOf(m_mappings));
    m_headerRow->setObjectName("headerRow");
    m_headerRow->setSpecialValueText(tr("None"));
    m_table->setAccessibleName(tr("Preview"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 22);
    m_count->setObjectName("cableCount");
    m_remarks->setObjectName("remarks");
    m_remarks->setAccessibleName(tr("What is left out"));
    m_remarks->setReadOnly(true);
    m_remarks->setMaximumHeight(fontMetrics().height() * 6);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    m_import->setDefault(true);

    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Sheet"), m_sheet);
    form->setRowVisible(0, m_sheets->size() > 1);
    form->addRow(tr("&Headings in row"), m_headerRow);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("Say what each column holds. Both ends of a cable need a device and a port.")));
    auto* top = new QHBoxLayout;
    top->addLayout(form);
    top->addSpacing(fontMetrics().height());
    top->addLayout(makeOptions(), 1);
    layout->addLayout(top);
    layout->addWidget(m_table, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_count, m_remarks, buttons})
        layout->addWidget(part);
    resize(1060, 600);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_sheet, &QComboBox::currentIndexChanged, this, &PlanImportDialog::showSheet);
    connect(m_headerRow, &QSpinBox::valueChanged, this, [this](int line) {
        const std::vector<CsvRecord>& rows = (*m_sheets)[m_sheet->currentIndex()].rows;
        mapping().headerRow =
            static_cast<int>(std::ranges::upper_bound(rows, line, {}, &CsvRecord::line) - rows.begin()) - 1;
        for (int row = 1; row < m_table->rowCount(); ++row)
            m_table->setRowHidden(row, row - 1 < mapping().headerRow);
        recount();
    });
    showSheet();
    recount();
}

QLayout* PlanImportDialog::makeOptions() {
    m_protocol->setObjectName("protocol");
    m_protocol->addItem(tr("As the plan or a capture shows"));
    for (const Protocol protocol : {Protocol::InfiniBand, Protocol::Ethernet})
        m_protocol->addItem(display(protocol), keyword(protocol));
    m_lengthUnit->setObjectName("lengthUnit");
    m_lengthUnit->addItem(tr("Leave them out"));
    m_lengthUnit->addItem(tr("In metres"), "m");
    m_lengthUnit->addItem(tr("In feet"), "ft");
    m_takesHidden->setObjectName("takesHidden");
    for (const QComboBox* choice : {m_protocol, m_lengthUnit})
        connect(choice, &QComboBox::currentIndexChanged, this, &PlanImportDialog::recount);
    connect(m_takesHidden, &QCheckBox::toggled, this, &PlanImportDialog::recount);
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Protocol"), m_protocol);
    form->addRow(tr("&Lengths without a unit"), m_lengthUnit);
    form->addRow(m_takesHidden);
    form->setRowVisible(m_takesHidden, std::ranges::any_of(*m_sheets, [](const PlanSheet& sheet) {
                            return sheet.isHidden || !sheet.hiddenLines.empty();
                        }));
    return form;
}

ImportOptions PlanImportDialog::options() const {
    return {fromKeyword<Protocol>(m_protocol->currentData().toString()),
            m_lengthUnit->currentData().toString(), m_takesHidden->isChecked()};
}

SheetMapping& PlanImportDialog::mapping() {
    return m_mappings[m_sheet->currentIndex()];
}

void PlanImportDialog::showSheet() {
    constexpr int maxRows = 80;
    constexpr int maxColumns = 80;
    const std::vector<CsvRecord>& rows = (*m_sheets)[m_sheet->currentIndex()].rows;
    const int shown = std::min(sizeOf(rows), maxRows);
    const QSignalBlocker quiet(m_headerRow);
    m_headerRow->setRange(0, shown == 0 ? 0 : rows[shown - 1].line);
    m_headerRow->setValue(mapping().headerRow < 0 ? 0 : rows[mapping().headerRow].line);
    m_table->clear();
    m_table->setRowCount(shown + 1);
    m_table->setColumnCount(std::min(sizeOf(mapping().columns), maxColumns));
    QStringList lines{tr("Holds")};
    for (int row = 0; row < shown; ++row) {
        lines += QString::number(rows[row].line);
        m_table->setRowHidden(row + 1, row < mapping().headerRow);
    }
    m_table->setVerticalHeaderLabels(lines);
    for (int column = 0; column < m_table->columnCount(); ++column) {
        bool isEmpty = true;
        for (int row = 0; row < shown; ++row) {
            auto* item = new QTableWidgetItem(rows[row].cells.value(column));
            QFont font = m_table->font();
            font.setStrikeOut((*m_sheets)[m_sheet->currentIndex()].hiddenLines.contains(rows[row].line));
            item->setFont(font);
            m_table->setItem(row + 1, column, item);
            isEmpty = isEmpty && rows[row].cells.value(column).isEmpty();
        }
        m_table->setColumnHidden(column, isEmpty && sizeOf(rows) == shown);
        auto* meaning = new QComboBox;
        meaning->setObjectName(QString("column%1").arg(column + 1));
        meaning->setAccessibleName(tr("Column %1").arg(column + 1));
        for (int choice = 0; choice < sizeOf(Keywords<ColumnMeaning>::words); ++choice)
            meaning->addItem(titleOf(static_cast<ColumnMeaning>(choice)));
        meaning->setCurrentIndex(number(mapping().columns[column]));
        connect(meaning, &QComboBox::currentIndexChanged, this, [this, column](int choice) {
            mapping().columns[column] = static_cast<ColumnMeaning>(choice);
            recount();
        });
        m_table->setCellWidget(0, column, meaning);
    }
}

void PlanImportDialog::recount() {
    m_import->setEnabled(false);
    m_count->setText(tr("Reading…"));
    m_job.start(
        {},
        [sheets = m_sheets, mappings = m_mappings, chosen = options(), name = QFileInfo(m_path).fileName()](
            const Progress& progress) { return planFromSheets(*sheets, mappings, name, progress, chosen); },
        [this](Result<ImportedPlan> plan) { showCount(std::move(plan)); });
}

void PlanImportDialog::showCount(Result<ImportedPlan> plan) {
    constexpr int maxRemarks = 500;
    QStringList remarks;
    for (const Error& remark : plan ? plan->notesAndRemarks() : std::vector{plan.error()}) {
        if (remarks.size() < maxRemarks)
            remarks += remark.text();
    }
    m_remarks->setPlainText(remarks.join('\n'));
    m_remarks->setVisible(!remarks.isEmpty());
    m_list = plan && !plan->list.links.empty() ? std::make_shared<const CableList>(std::move(plan->list))
                                               : nullptr;
    m_import->setEnabled(m_list != nullptr);
    if (!m_list) {
        m_count->setText(tr("No cable yet."));
        return;
    }
    const ListedLink& first = m_list->links.front();
    m_count->setText(tr("%1. The first goes from %2, port %3, to %4, port %5.")
                         .arg(cableCount(sizeOf(m_list->links)), first.a.device, first.a.port, first.b.device,
                              first.b.port));
}

} // namespace railyard

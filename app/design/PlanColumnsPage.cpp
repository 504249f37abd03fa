#include "app/design/PlanColumnsPage.h"

#include "app/widgets/Dialogs.h"
#include "core/base/Index.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QTableWidget>

namespace railyard {

PlanColumnsPage::PlanColumnsPage(std::vector<PlanFile> files)
    : m_files(std::move(files)), m_sheet(new QComboBox), m_headerRow(new QSpinBox), m_table(new QTableWidget),
      m_protocol(new QComboBox), m_lengthUnit(new QComboBox),
      m_takesHidden(new QCheckBox(tr("Take in hidden and struck-out rows and sheets"))) {
    m_sheet->setObjectName("sheet");
    listSheets();
    m_headerRow->setObjectName("headerRow");
    m_headerRow->setSpecialValueText(tr("None"));
    m_table->setAccessibleName(tr("Preview"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 22);

    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Sheet"), m_sheet);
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
    form->setRowVisible(0, m_sheets.size() > 1);

    connect(m_sheet, &QComboBox::currentIndexChanged, this, &PlanColumnsPage::showSheet);
    connect(m_headerRow, &QSpinBox::valueChanged, this, [this](int line) {
        mapping().headerRow = sheet().rowAtLine(line);
        for (int row = 1; row < m_table->rowCount(); ++row)
            m_table->setRowHidden(row, row - 1 < mapping().headerRow);
        Q_EMIT changed();
    });
    showSheet();
}

// A file whose columns could not be guessed is shown first, since it holds up the import. Else the first
// sheet with cables is.
void PlanColumnsPage::listSheets() {
    std::optional<int> firstUnread;
    std::optional<int> firstRead;
    for (int file = 0; file < sizeOf(m_files); ++file) {
        const std::vector<SheetMapping>& mappings = m_files[file].mappings;
        if (!firstUnread && !mappings.empty() && std::ranges::none_of(mappings, &SheetMapping::isComplete))
            firstUnread = sizeOf(m_sheets);
        for (int place = 0; place < sizeOf(mappings); ++place) {
            if (!firstRead && mappings[place].isComplete())
                firstRead = sizeOf(m_sheets);
            QStringList title{m_files.size() > 1 ? QFileInfo(m_files[file].path).fileName() : QString(),
                              (*m_files[file].sheets)[place].name};
            title.removeAll(QString());
            m_sheet->addItem(title.join(": "));
            m_sheets.emplace_back(file, place);
        }
    }
    m_sheet->setCurrentIndex(firstUnread.value_or(firstRead.value_or(0)));
}

QLayout* PlanColumnsPage::makeOptions() {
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
        connect(choice, &QComboBox::currentIndexChanged, this, &PlanColumnsPage::changed);
    connect(m_takesHidden, &QCheckBox::toggled, this, &PlanColumnsPage::changed);
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Protocol"), m_protocol);
    form->addRow(tr("&Lengths without a unit"), m_lengthUnit);
    form->addRow(m_takesHidden);
    form->setRowVisible(m_takesHidden,
                        std::ranges::any_of(m_sheets, [this](const std::pair<int, int>& entry) {
                            const PlanSheet& own = (*m_files[entry.first].sheets)[entry.second];
                            return own.isHidden || !own.hiddenLines.empty();
                        }));
    return form;
}

ImportOptions PlanColumnsPage::options() const {
    return {fromKeyword<Protocol>(m_protocol->currentData().toString()),
            m_lengthUnit->currentData().toString(), m_takesHidden->isChecked()};
}

const PlanSheet& PlanColumnsPage::sheet() const {
    const auto [file, place] = m_sheets[m_sheet->currentIndex()];
    return (*m_files[file].sheets)[place];
}

SheetMapping& PlanColumnsPage::mapping() {
    const auto [file, place] = m_sheets[m_sheet->currentIndex()];
    return m_files[file].mappings[place];
}

void PlanColumnsPage::showSheet() {
    constexpr int maxRows = 80;
    constexpr int maxColumns = 80;
    const std::vector<CsvRecord>& rows = sheet().rows;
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
            font.setStrikeOut(sheet().hiddenLines.contains(rows[row].line));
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
            Q_EMIT changed();
        });
        m_table->setCellWidget(0, column, meaning);
    }
}

} // namespace railyard

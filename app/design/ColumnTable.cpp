#include "app/design/ColumnTable.h"

#include "core/base/Index.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>

#include <algorithm>

namespace railyard {

ColumnTable::ColumnTable(QStringList choices) : m_choices(std::move(choices)), m_headingBox(new QSpinBox) {
    m_headingBox->setObjectName("headerRow");
    m_headingBox->setSpecialValueText(tr("None"));
    setAccessibleName(tr("Preview"));
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    setSelectionMode(QAbstractItemView::NoSelection);
    setTabKeyNavigation(false);
    horizontalHeader()->hide();
    horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 22);
    connect(m_headingBox, &QSpinBox::valueChanged, this, [this](int line) {
        const int row = static_cast<int>(std::ranges::upper_bound(m_lines, line) - m_lines.begin()) - 1;
        hideRowsAbove(row);
        Q_EMIT headerRowChosen(row);
    });
}

void ColumnTable::showSheet(const PlanSheet& sheet, int headerRow, const std::vector<int>& chosen) {
    constexpr int maxRows = 80;
    constexpr int maxColumns = 80;
    const int shown = std::min(sizeOf(sheet.rows), maxRows);
    clear();
    setRowCount(shown + 1);
    setColumnCount(std::min(sizeOf(chosen), maxColumns));
    m_lines.clear();
    QStringList titles{tr("Holds")};
    for (int row = 0; row < shown; ++row)
        titles += QString::number(m_lines.emplace_back(sheet.rows[row].line));
    setVerticalHeaderLabels(titles);
    hideRowsAbove(headerRow);
    const QSignalBlocker quiet(m_headingBox);
    m_headingBox->setRange(0, shown == 0 ? 0 : m_lines.back());
    m_headingBox->setValue(headerRow < 0 ? 0 : sheet.rows[headerRow].line);
    for (int column = 0; column < columnCount(); ++column) {
        bool isEmpty = true;
        for (int row = 0; row < shown; ++row) {
            auto* cell = new QTableWidgetItem(sheet.rows[row].cells.value(column));
            QFont marked = font();
            marked.setStrikeOut(row != headerRow && sheet.hiddenLines.contains(m_lines[row]));
            cell->setFont(marked);
            setItem(row + 1, column, cell);
            isEmpty = isEmpty && cell->text().isEmpty();
        }
        setColumnHidden(column, isEmpty && sizeOf(sheet.rows) == shown);
        addChoiceBox(column, chosen[column]);
    }
}

void ColumnTable::addChoiceBox(int column, int choice) {
    auto* box = new QComboBox;
    box->setObjectName(QString("column%1").arg(column + 1));
    box->setAccessibleName(tr("Column %1").arg(column + 1));
    box->addItems(m_choices);
    box->setCurrentIndex(choice);
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, column](int chosen) { Q_EMIT columnChosen(column, chosen); });
    setCellWidget(0, column, box);
}

void ColumnTable::hideRowsAbove(int headerRow) {
    for (int row = 1; row < rowCount(); ++row)
        setRowHidden(row, row - 1 < headerRow);
}

} // namespace railyard

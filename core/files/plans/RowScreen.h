#pragma once

#include "core/files/plans/Headings.h"
#include "core/files/plans/PlanBuilder.h"

namespace railyard::plans {

// Gives the cells of one row after another, and screens out the rows that are no cables: totals, hidden rows,
// free ports and damaged ones. It tells the builder what it leaves out.
class RowScreen {
public:
    RowScreen(PlanBuilder& builder, const PlanSheet& sheet, const SheetMapping& mapping, QStringList headings,
              const ImportOptions& options);

    [[nodiscard]] const QStringList& headings() const { return m_headings; }
    [[nodiscard]] Dialect dialect() const { return m_dialect; }
    // What a design of format 1 stored comes back to the letter.
    [[nodiscard]] bool isExact() const { return m_dialect == Dialect::CableList; }
    [[nodiscard]] bool isOwn() const { return isExact() || m_dialect == Dialect::Schedule; }
    [[nodiscard]] int columnOf(ColumnMeaning meaning) const { return m_columns.at(number(meaning)); }

    bool moveTo(const CsvRecord& row);   // False when it cannot be a cable.
    bool admits(const ListedLink& link); // Which was read from the row.
    bool checkEnd(const ListedEnd& listed, int end);

    [[nodiscard]] int line() const { return m_row->line; }
    [[nodiscard]] QString cellAt(int column) const;
    [[nodiscard]] QString cell(ColumnMeaning meaning) const { return cellAt(columnOf(meaning)); }
    [[nodiscard]] QString nameIn(ColumnMeaning meaning) const; // Empty for a formula that failed.

    void leaveOut(ColumnMeaning meaning, const QString& message);
    void remark(ColumnMeaning meaning, const QString& message);

private:
    [[nodiscard]] bool isNoCable() const;
    [[nodiscard]] bool isTotal() const;
    bool isHidden(const ListedLink& link);
    bool isFreePort(const ListedLink& link);
    bool checkWhole();

    PlanBuilder& m_builder;
    const PlanSheet& m_sheet;
    bool m_takesHidden;
    bool m_takesPlaceholders;
    QStringList m_headings;
    Dialect m_dialect;
    std::array<int, Keywords<ColumnMeaning>::words.size()> m_columns{};
    std::vector<int> m_unreadColumns; // They may hold a status or a remark.
    const CsvRecord* m_row = nullptr;
    CsvRecord m_filled; // The last row that had ditto marks, without them.
};

} // namespace railyard::plans

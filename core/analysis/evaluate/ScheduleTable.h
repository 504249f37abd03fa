#pragma once

#include "core/analysis/evaluate/Schedule.h"

namespace railyard {

QStringList allScheduleColumnIds();
QStringList mainScheduleColumnIds(); // Enough to pull a cable.

// The schedule's own spelling of `names`. Refuses an unknown or a repeated one.
Result<QStringList> scheduleColumnIds(const QStringList& names);

QString oppositeColumnId(const QString& id); // "b_port" for "a_port"; itself where there is no other.

// Exact to the millimetre when read back.
QString feetText(const QString& metres);
QString metresOfFeetText(const QString& feet); // Unchanged when it is no number.

// The schedule in the columns, units and rows that the design asks for.
class ScheduleTable {
public:
    struct Column {
        QString heading;
        const ScheduleColumn* own = nullptr;      // Null for “end”.
        const ScheduleColumn* opposite = nullptr; // The same fact at the other end, or `own`.
        bool isInFeet = false;

        [[nodiscard]] bool isNumber() const { return own != nullptr && own->isNumber; }
    };

    // In the layout of the design's hand-over settings. Unless they are asked for, the stated length and part
    // are there only beside those that Railyard chose.
    explicit ScheduleTable(const Evaluation& evaluation);

    [[nodiscard]] const std::vector<Column>& columns() const { return m_columns; }
    [[nodiscard]] int rowsPerLink() const { return m_rowsPerLink; }
    // In a link's second row, “a_” columns hold end B and “b_” columns end A.
    [[nodiscard]] static QString cell(const Column& column, const ScheduleRow& row, int rowOfLink);
    [[nodiscard]] QStringList cells(const ScheduleRow& row, int rowOfLink) const;

private:
    std::vector<Column> m_columns;
    int m_rowsPerLink;
};

} // namespace railyard

#pragma once

#include "core/files/plans/PlanSheet.h"

namespace railyard::plans {

enum class Dialect : std::uint8_t {
    Free,
    CableList,
    Schedule,
    Ndt,
    NetBox,
    CvtInfiniBand,
    CvtEthernet,
    CvtUnified
};

Dialect dialectOf(const QStringList& headings);
QString formatOf(Dialect dialect);

// Lower-case words with single blanks: "StartDevice" is "start device", and "本端端口" is "local port".
QString plainHeading(const QString& heading);

// What a heading says by itself. What is of an end has the meaning of end A's.
ColumnMeaning meaningOfHeading(const QString& heading);

// 0 for a cell such as "A" or "From", 1 for "Z" or "To", and -1 for any other.
int endNamedBy(const QString& cell);

// The heading under which Railyard's own lists keep a fact.
QString factName(const QString& heading);

// Whether Railyard's own schedule can have this column.
bool isScheduleHeading(const QString& heading);

// The headings are looked for in so many rows.
constexpr int maxTitleRows = 50;

// What the cells of one row mean, if they are headings. The header row is left unset.
SheetMapping mappingAt(const PlanSheet& sheet, int row);

// Incomplete when no row names both ends; it then has the likeliest header row.
SheetMapping guessColumns(const PlanSheet& sheet);

} // namespace railyard::plans

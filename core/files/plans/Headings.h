#pragma once

#include "core/files/plans/HeadingWords.h"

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

// The heading under which Railyard's own lists keep a fact.
QString factName(const QString& heading);

// Whether Railyard's own schedule can have this column.
bool isScheduleHeading(const QString& heading);

// The headings are looked for in so many rows.
constexpr int maxTitleRows = 50;

// The cells of a row, or none for -1. Under a row that names the ends, a blank one has the heading above it.
QStringList headingsAt(const PlanSheet& sheet, int row);

// What the cells of one row mean, if they are headings. The header row is left unset.
SheetMapping mappingAt(const PlanSheet& sheet, int row);

// Incomplete when no row names both ends; it then has the likeliest header row.
SheetMapping guessColumns(const PlanSheet& sheet);

} // namespace railyard::plans

#pragma once

#include "core/files/plans/PlanBuilder.h"

namespace railyard::plans {

// Whether a hyphen parts two numbers that cannot be a range, as in the port "2-1".
bool isHyphenatedPort(const QString& text);

// Where any port of a sheet is named like 2-1, 1-2 is a name too.
enum class Hyphens : std::uint8_t { MakeRanges, AreInNames };

// Adds a link for each port when both ends list as many, such as "33-36" and "swp1,2,7-8", or one end lists
// as many devices. False when they do not.
bool addPortRange(PlanBuilder& builder, const ListedLink& link, int line, Hyphens hyphens);

// One of the links that a row stands for, counted from 0, with a cable id of its own.
ListedLink legOf(ListedLink link, qsizetype leg);

} // namespace railyard::plans

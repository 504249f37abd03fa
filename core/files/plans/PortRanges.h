#pragma once

#include "core/files/plans/PlanBuilder.h"

namespace railyard::plans {

// Whether a hyphen parts two numbers that cannot be a range, as in the port "2-1".
bool isHyphenatedPort(const QString& text);

// Adds a link for each port when both ends are ranges of one length, such as "33-36" and "swp1-swp4". False
// when they are not.
bool addPortRange(PlanBuilder& builder, const ListedLink& link, int line);

// One of the links that a row stands for, counted from 0, with a cable id of its own.
ListedLink legOf(ListedLink link, qsizetype leg);

} // namespace railyard::plans

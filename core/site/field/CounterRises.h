#pragma once

#include "core/site/field/Matching.h"

namespace railyard {

// Reseating a cable takes its link down once or twice.
constexpr int maxLinkDownsBetweenCaptures = 2;
constexpr int maxErrorsBetweenCaptures = 10;

// For each planned port whose counters two captures have, what rose too far between them, in words. A device
// whose links all went down equally often was restarted, and up to ten such times do not count. A port
// that was quiet for only a short time is left out.
std::map<End, QStringList> counterRises(const Fabric& fabric, const Matching& matching);

} // namespace railyard

#pragma once

#include "core/model/fabric/Fabric.h"

namespace railyard {

// Links in runs, one run for each set of links that shared cages bind to one medium.
struct CageGroups {
    std::vector<LinkIndex> links;
    std::vector<int> starts; // With one more entry than there are groups.

    [[nodiscard]] int size() const { return sizeOf(starts) - 1; }
    [[nodiscard]] std::span<const LinkIndex> operator[](int group) const {
        return std::span(links).subspan(starts[group], starts[group + 1] - starts[group]);
    }
};

CageGroups groupByCages(const Fabric& fabric);

// It joins the data ports of two switches.
bool joinsSwitches(const Fabric& fabric, LinkIndex link);

// Of two forced media the one listed first stands, and the rule on overrides reports the other.
std::optional<PartId> forcedMedium(const Fabric& fabric, std::span<const LinkIndex> group);

// The network's media for a group, with those first that have the part or the kind of cable that a plan
// stated. The result may be `scratch`.
const std::vector<PartId>& mediaToTry(const Fabric& fabric, std::span<const LinkIndex> group,
                                      std::vector<PartId>& scratch);

} // namespace railyard

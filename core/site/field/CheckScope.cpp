#include "core/site/field/CheckScope.h"

#include <algorithm>

namespace railyard {

Status narrowScope(Verification& verification, const Fabric& fabric, std::optional<NetworkId> network,
                   const CableFilter& filter) {
    if (!network && filter.isEmpty())
        return Done{};
    if (Status sound = checkFilter(fabric, network, filter); !sound)
        return sound;
    std::vector<LinkIndex> links = filteredLinks(fabric, network, filter);
    std::erase_if(links, [&](LinkIndex link) {
        return !fabric[link].isInstalled ||
               (!network && !std::ranges::binary_search(verification.scope, link));
    });
    verification.scope = std::move(links);
    verification.scopeName = network || verification.scopeName.isEmpty()
                                 ? filterText(network, filter)
                                 : verification.scopeName + "; " + filterText(network, filter);
    return Done{};
}

CableFilter filterOfPlaces(const Design& design, std::span<const ObjectRef> selection) {
    CableFilter filter;
    for (const ObjectRef& object : selection) {
        if (const auto* unit = std::get_if<UnitIndex>(&object))
            filter.units.push_back(design.units[*unit].number);
        else if (const auto* rack = std::get_if<RackIndex>(&object))
            filter.racks.push_back(design.racks[*rack].id);
    }
    return filter;
}

} // namespace railyard

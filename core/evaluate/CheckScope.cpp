#include "core/evaluate/CheckScope.h"

#include <algorithm>

namespace railyard {

Status narrowScope(Verification& verification, const Fabric& fabric, std::optional<FabricKind> network,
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

} // namespace railyard

#include "core/planning/generate/Draft.h"

#include <QHash>

namespace railyard {

void addExplicitLinks(Draft& draft, const Design& design) {
    if (design.wiring->links.empty())
        return;
    const DeviceDirectory directory(draft.devices);
    QHash<std::pair<const DeviceType*, QString>, std::optional<PortIndex>> ports;
    const auto resolve = [&](const PortKey& key) -> std::optional<End> {
        const std::optional<DeviceIndex> device = directory.find(key.device);
        if (!device)
            return std::nullopt;
        const DeviceType* type = draft.devices[*device].type;
        auto known = ports.find({type, key.port});
        if (known == ports.end())
            known = ports.insert({type, key.port}, type->findPort(key.port));
        const std::optional<PortIndex> port = *known;
        return port ? std::optional(End{*device, *port}) : std::nullopt;
    };
    draft.links.reserve(draft.links.size() + design.wiring->links.size());
    for (const ExplicitLink& link : design.wiring->links) {
        const std::optional<End> a = resolve(link.a);
        const std::optional<End> b = resolve(link.b);
        if (!a || !b || design.findFabric(link.network) == nullptr) {
            draft.orphans.explicitLinks.push_back(&link);
            continue;
        }
        draft.links.add({.a = *a,
                         .b = *b,
                         .origin = *a,
                         .generatedB = *b,
                         .fabric = link.network,
                         .isAdded = link.id.isEmpty(),
                         .given = &link});
    }
}

} // namespace railyard

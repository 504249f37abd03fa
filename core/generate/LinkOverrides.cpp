#include "core/generate/Draft.h"

namespace railyard {
namespace {

class Overrider {
public:
    explicit Overrider(Draft& draft) : m_draft(draft), m_directory(draft.devices) {
        m_byOrigin.reserve(draft.links.size());
        for (const LinkIndex link : draft.links.indices())
            m_byOrigin.emplace_back(draft.links[link].origin, link);
        std::ranges::sort(m_byOrigin);
    }

    // False, and nothing changes, when the override names something that is not there.
    bool apply(const LinkOverride& entry, const Design& design) {
        const std::optional<End> origin = resolve(entry.link);
        const std::optional<End> from = entry.from ? resolve(*entry.from) : origin;
        const std::optional<End> to = entry.to ? resolve(*entry.to) : std::nullopt;
        if (!origin || !from || (entry.to && !to))
            return false;
        if (entry.isAdded && to) {
            const FabricKind fabric = m_draft.devices[to->device].key.fabric;
            if (design.findFabric(fabric) == nullptr)
                return false;
            m_draft.links.add({.a = *from,
                               .b = *to,
                               .origin = *origin,
                               .namedAfter = *origin,
                               .fabric = fabric,
                               .isAdded = true,
                               .overriddenBy = &entry});
            return true;
        }
        const auto found =
            std::ranges::lower_bound(m_byOrigin, *origin, {}, &std::pair<End, LinkIndex>::first);
        if (found == m_byOrigin.end() || found->first != *origin)
            return false;
        Link& link = m_draft.links[found->second];
        link.overriddenBy = &entry;
        link.a = *from;
        link.b = to.value_or(link.b);
        return true;
    }

private:
    [[nodiscard]] std::optional<End> resolve(const PortKey& key) const {
        const std::optional<DeviceIndex> device = m_directory.find(key.device);
        if (!device)
            return std::nullopt;
        const std::optional<PortIndex> port = m_draft.devices[*device].type->findPort(key.port);
        return port ? std::optional(End{*device, *port}) : std::nullopt;
    }

    Draft& m_draft;
    DeviceDirectory m_directory;
    std::vector<std::pair<End, LinkIndex>> m_byOrigin;
};

} // namespace

void applyLinkOverrides(Draft& draft, const Design& design) {
    if (design.linkOverrides.empty())
        return;
    Overrider overrider(draft);
    for (const LinkOverride& entry : design.linkOverrides) {
        if (!overrider.apply(entry, design))
            draft.orphans.links.push_back(&entry);
    }
    const auto removed = std::ranges::remove_if(draft.links, [](const Link& link) {
        return link.overriddenBy != nullptr && link.overriddenBy->isRemoved;
    });
    draft.links.erase(removed.begin(), removed.end());
    for (Link& link : draft.links) {
        if (draft.devices[link.a.device].role() > draft.devices[link.b.device].role())
            std::swap(link.a, link.b);
    }
}

} // namespace railyard

#include "core/planning/generate/Draft.h"

#include <set>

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
    bool apply(const LinkOverride& entry) {
        const std::optional<End> origin = resolve(entry.link);
        const std::optional<End> from = entry.from ? resolve(*entry.from) : origin;
        const std::optional<End> to = entry.to ? resolve(*entry.to) : origin;
        if (!origin || !from || !to)
            return false;
        // Of two links on one port, the explicit one comes last.
        const auto after =
            std::ranges::upper_bound(m_byOrigin, *origin, {}, &std::pair<End, LinkIndex>::first);
        if (after == m_byOrigin.begin() || std::prev(after)->first != *origin)
            return false;
        Link& link = m_draft.links[std::prev(after)->second];
        link.overriddenBy = &entry;
        link.a = *from;
        link.b = entry.to ? *to : link.b;
        return true;
    }

    [[nodiscard]] std::optional<End> resolve(const PortKey& key) const {
        const std::optional<DeviceIndex> device = m_directory.find(key.device);
        if (!device)
            return std::nullopt;
        const std::optional<PortIndex> port = m_draft.devices[*device].type->findPort(key.port);
        return port ? std::optional(End{*device, *port}) : std::nullopt;
    }

private:
    Draft& m_draft;
    DeviceDirectory m_directory;
    std::vector<std::pair<End, LinkIndex>> m_byOrigin;
};

// A link on a switch's dead or reserved port takes that switch's last free port. With none free it stays, and
// a rule reports it.
void divertFromBlockedPorts(Draft& draft) {
    std::map<DeviceIndex, std::set<PortIndex>> taken;
    for (const auto& [end, state] : draft.blocked)
        taken[end.device].insert(end.port);
    std::vector<std::pair<Link*, End*>> stranded;
    for (Link& link : draft.links) {
        for (End* end : {&link.a, &link.b}) {
            if (const auto ports = taken.find(end->device); ports != taken.end())
                ports->second.insert(end->port);
            if (draft.blocked.contains(*end) && isSwitch(draft.devices[end->device].roleAt(end->port)))
                stranded.emplace_back(&link, end);
        }
    }
    // By the blocked port, so that UFM and the node that later takes its place go the same way.
    std::map<End, PortIndex> detours;
    for (const auto& [blocked, state] : draft.blocked) {
        const bool isUsed =
            std::ranges::any_of(stranded, [&](const auto& entry) { return *entry.second == blocked; });
        for (int port = draft.devices[blocked.device].type->dataPorts() - 1;
             isUsed && port >= 0 && !detours.contains(blocked); --port) {
            if (taken[blocked.device].insert(PortIndex{port}).second)
                detours[blocked] = PortIndex{port};
        }
    }
    for (const auto& [link, end] : stranded) {
        if (const auto detour = detours.find(*end); detour != detours.end()) {
            end->port = detour->second;
            link->isDiverted = true;
        }
    }
}

} // namespace

void applyLinkOverrides(Draft& draft, const Design& design) {
    if (design.linkOverrides.empty() && design.portOverrides.empty() && design.deviceOverrides.empty() &&
        std::ranges::none_of(draft.links, &Link::isAdded))
        return;
    Overrider overrider(draft);
    for (const LinkOverride& entry : design.linkOverrides) {
        if (!overrider.apply(entry))
            draft.orphans.links.push_back(&entry);
    }
    for (const PortOverride& entry : design.portOverrides) {
        if (const std::optional<End> end = overrider.resolve(entry.port))
            draft.blocked[*end] = entry.state;
        else
            draft.orphans.ports.push_back(&entry);
    }
    const auto removed = std::ranges::remove_if(draft.links, [&](const Link& link) {
        return (link.overriddenBy != nullptr && link.overriddenBy->isRemoved) ||
               draft.devices[link.a.device].isRemoved() || draft.devices[link.b.device].isRemoved();
    });
    draft.links.erase(removed.begin(), removed.end());
    for (Link& link : draft.links) {
        if (draft.devices[link.a.device].roleAt(link.a.port) >
            draft.devices[link.b.device].roleAt(link.b.port))
            std::swap(link.a, link.b);
    }
    divertFromBlockedPorts(draft);
}

} // namespace railyard

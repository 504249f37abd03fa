#include "core/base/Text.h"
#include "core/site/field/Matching.h"
#include "core/site/field/Rounds.h"

#include <algorithm>

// The merge lets the newest sighting of a port win, but it cannot know that two systems without a name are
// one switch. The matching does, so the same rule is applied here again.
namespace railyard {
namespace {

struct SightingEnd {
    const Sighting* sighting = nullptr;
    const FieldPort* near = nullptr;
    const FieldPort* far = nullptr;
    SeenIndex node{};

    [[nodiscard]] int source() const { return sighting->source->at.source; }
};

std::array<SightingEnd, 2> endsOfSighting(const Sighting& sighting) {
    return {{{&sighting, &sighting.a, &sighting.b, sighting.source->a.node},
             {&sighting, &sighting.b, &sighting.a, sighting.source->b.node}}};
}

bool hasDeviceTwice(const Fabric& fabric, const std::vector<Sighting>& sightings) {
    Table<DeviceIndex, std::optional<SeenIndex>> nodes(fabric.devices().size());
    for (const Sighting& sighting : sightings) {
        for (const SightingEnd& end : endsOfSighting(sighting)) {
            if (const std::optional<DeviceIndex> device = end.near->device;
                device && sighting.protocol == Protocol::Ethernet && !sighting.isManagement &&
                std::exchange(nodes[*device], end.node).value_or(end.node) != end.node)
                return true;
        }
    }
    return false;
}

// Files that were collected or copied together get times in any order.
bool isClearlyLater(const Capture& capture, int source, int other) {
    const QDateTime& time = capture.sources[source].time();
    const QDateTime& otherTime = capture.sources[other].time();
    return source > other &&
           (!time.isValid() || !otherTime.isValid() || std::abs(otherTime.secsTo(time)) > sameMomentSeconds);
}

enum class PortNews : std::uint8_t { None, Disputed, Gone }; // Of the cable that was seen in it.

class NewestSightings {
public:
    NewestSightings(const Capture& capture, const std::vector<Sighting>& sightings) : m_capture(capture) {
        const auto note = [](SightingEnd& newest, const SightingEnd& end) {
            newest = newest.sighting == nullptr || end.source() > newest.source() ? end : newest;
        };
        for (const Sighting& sighting : sightings) {
            for (const SightingEnd& end : endsOfSighting(sighting)) {
                const std::optional<End> port = end.near->end();
                if (!port || sighting.protocol != Protocol::Ethernet)
                    continue;
                note(m_atPort[*port], end);
                if (end.near == &sighting.a && capture.nodes[end.node].listsAllPorts)
                    note(m_lists[port->device], end);
            }
        }
    }

    // What newer sightings under another guise say of the port at this end.
    [[nodiscard]] PortNews newsOf(const SightingEnd& end) const {
        const std::optional<End> port = end.near->end();
        if (!port || end.sighting->protocol != Protocol::Ethernet)
            return PortNews::None;
        if (const SightingEnd& newest = m_atPort.at(*port); newest.source() > end.source()) {
            const bool isOtherCable =
                newest.node != end.node && newest.far->end() != end.far->end() &&
                (newest.far->end() || isClearlyLater(m_capture, newest.source(), end.source()));
            return isOtherCable ? PortNews::Gone : PortNews::None;
        }
        const auto list = m_lists.find(port->device);
        if (list == m_lists.end() || list->second.node == end.node || list->second.source() <= end.source() ||
            end.sighting->isManagement)
            return PortNews::None;
        return isClearlyLater(m_capture, list->second.source(), end.source()) ? PortNews::Gone
                                                                              : PortNews::Disputed;
    }

private:
    const Capture& m_capture;
    std::map<End, SightingEnd> m_atPort;
    std::map<DeviceIndex, SightingEnd> m_lists; // An entry of each device's newest list.
};

// Nobody has looked at their ports since.
void dropSightings(Matching& matching, const std::function<bool(const Sighting&)>& isOutlived) {
    std::erase_if(matching.sightings, [&](const Sighting& sighting) {
        if (!isOutlived(sighting))
            return false;
        for (const std::optional<End>& port : {sighting.a.end(), sighting.b.end()}) {
            if (port)
                matching.stalePorts.insert(*port);
        }
        return true;
    });
}

// What newer captures have taken from one list.
struct ListLosses {
    int links = 0;
    std::set<std::optional<DeviceIndex>> neighbours;
};

// A switch is dead or cut off when several neighbours no longer show a third of its links, and nothing newer
// shows it. The rest of its old list must not make it, or its hosts, look alive.
void dropOutlivedSightings(std::map<SeenIndex, ListLosses> losses, Matching& matching) {
    std::map<SeenIndex, int> left;
    std::map<std::optional<DeviceIndex>, int> lastSeenIn;
    for (const Sighting& sighting : matching.sightings) {
        ++left[sighting.source->a.node];
        for (const std::optional<DeviceIndex>& device : {sighting.a.device, sighting.b.device})
            lastSeenIn[device] = std::max(lastSeenIn[device], sighting.source->at.source);
    }
    dropSightings(matching, [&](const Sighting& sighting) {
        const ListLosses& lost = losses[sighting.source->a.node];
        return lost.neighbours.size() > 1 && lost.links * 2 >= left[sighting.source->a.node] &&
               lastSeenIn[sighting.a.device] == sighting.source->at.source;
    });
}

// The same holds for a leaf that has lost all of its uplinks, to several switches, however few they are
// beside its hosts.
void dropSightingsOfCutOffLeaves(const Fabric& fabric, const Capture& capture, Matching& matching) {
    if (matching.stalePorts.empty())
        return;
    Table<DeviceIndex, int> lastSeenIn(fabric.devices().size(), -1);
    Table<DeviceIndex, char> hasUplink(fabric.devices().size());
    for (const Sighting& sighting : matching.sightings) {
        for (const auto& [near, far] : {std::pair(sighting.a.device, sighting.b.device),
                                        std::pair(sighting.b.device, sighting.a.device)}) {
            if (!near || sighting.protocol != Protocol::Ethernet)
                continue;
            lastSeenIn[*near] = std::max(lastSeenIn[*near], sighting.source->at.source);
            if (far && isSwitch(fabric[*far].role()) && !sighting.isManagement)
                hasUplink[*near] = 1;
        }
    }
    std::map<std::optional<DeviceIndex>, std::set<DeviceIndex>> lostBy;
    for (const End port : matching.stalePorts) {
        const std::optional<LinkIndex> link = fabric.linkAt(port);
        if (!link || fabric[port.device].role() != Role::Leaf || hasUplink[port.device] != 0 ||
            lastSeenIn[port.device] < 0)
            continue;
        const DeviceIndex far = fabric[*link].farFrom(port.device).device;
        if (isSwitch(fabric[far].role()) && lastSeenIn[far] >= 0 &&
            isClearlyLater(capture, lastSeenIn[far], lastSeenIn[port.device]))
            lostBy[port.device].insert(far);
    }
    std::erase_if(lostBy, [](const auto& entry) { return entry.second.size() < 2; });
    dropSightings(matching, [&](const Sighting& sighting) {
        return lostBy.contains(sighting.a.device) || lostBy.contains(sighting.b.device);
    });
}

void dropSightingsUnderOldGuises(const Capture& capture, Matching& matching) {
    const NewestSightings newest(capture, matching.sightings);
    std::vector<Sighting> standing;
    std::map<SeenIndex, ListLosses> losses;
    for (const Sighting& sighting : matching.sightings) {
        const auto [a, b] = endsOfSighting(sighting);
        const std::array ends{std::pair(a.near->end(), newest.newsOf(a)),
                              std::pair(b.near->end(), newest.newsOf(b))};
        if (ends[0].second == PortNews::None && ends[1].second == PortNews::None) {
            standing.push_back(sighting);
            continue;
        }
        if (ends[1].second == PortNews::Gone) {
            ++losses[a.node].links;
            losses[a.node].neighbours.insert(sighting.b.device);
        }
        for (const auto& [port, own] : ends) {
            if (port && own != PortNews::Gone)
                matching.stalePorts.insert(*port);
        }
    }
    matching.sightings = std::move(standing);
    dropOutlivedSightings(std::move(losses), matching);
}

} // namespace

void dropSupersededSightings(const Fabric& fabric, const Capture& capture, Matching& matching) {
    if (capture.sources.size() < 2)
        return;
    if (hasDeviceTwice(fabric, matching.sightings))
        dropSightingsUnderOldGuises(capture, matching);
    dropSightingsOfCutOffLeaves(fabric, capture, matching);
}

QStringList unplacedListsText(const Capture& capture, const Matching& matching) {
    constexpr int minLinks = 3;
    int oldestInUse = sizeOf(capture.sources) - 1;
    std::map<std::pair<int, SeenIndex>, int> linksBetweenUnknown;
    for (const Sighting& sighting : matching.sightings) {
        const SeenLink& link = *sighting.source;
        if (sighting.protocol != Protocol::Ethernet)
            continue;
        if (sighting.a.device || sighting.b.device)
            oldestInUse = std::min(oldestInUse, link.at.source);
        else if (sighting.a.known == Known::Nothing && sighting.b.known == Known::Nothing)
            ++linksBetweenUnknown[{link.at.source, link.a.node}];
    }
    QStringList files;
    for (const auto& [list, links] : linksBetweenUnknown) {
        if (links >= minLinks && isClearlyLater(capture, list.first, oldestInUse))
            files += capture.sources[list.first].name;
    }
    files.removeDuplicates();
    if (files.isEmpty())
        return {};
    return {
        Text::tr(
            "Assumed: the lists in %1 are of no switch of the plan, since neither they nor their neighbours "
            "are identified. If one is, say which device it was taken on, or capture it with a command "
            "that shows chassis addresses.")
            .arg(shortList(files))};
}

} // namespace railyard

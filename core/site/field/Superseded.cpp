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

bool hasSwitchTwice(const Fabric& fabric, const std::vector<Sighting>& sightings) {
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

class NewestSightings {
public:
    NewestSightings(const Capture& capture, const std::vector<Sighting>& sightings)
        : m_rounds(roundsOf(capture.sources)) {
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

    // Whether a newer sighting under another guise has another cable in that port, or a newer list has none.
    [[nodiscard]] bool supersede(const SightingEnd& end) const {
        const std::optional<End> port = end.near->end();
        if (!port || end.sighting->protocol != Protocol::Ethernet)
            return false;
        const auto isOfLaterRound = [&](const SightingEnd& other) {
            return other.node != end.node && m_rounds[other.source()] > m_rounds[end.source()];
        };
        if (const SightingEnd& newest = m_atPort.at(*port); newest.source() > end.source()) {
            const bool isOtherCable = newest.node != end.node && newest.far->end() != end.far->end();
            return isOtherCable && (newest.far->end() || isOfLaterRound(newest));
        }
        const auto list = m_lists.find(port->device);
        return list != m_lists.end() && isOfLaterRound(list->second) && !end.sighting->isManagement;
    }

private:
    std::vector<int> m_rounds;
    std::map<End, SightingEnd> m_atPort;
    std::map<DeviceIndex, SightingEnd> m_lists; // An entry of each device's newest list.
};

} // namespace

void dropSupersededSightings(const Fabric& fabric, const Capture& capture, Matching& matching) {
    if (capture.sources.size() < 2 || !hasSwitchTwice(fabric, matching.sightings))
        return;
    const NewestSightings newest(capture, matching.sightings);
    std::vector<Sighting> standing;
    for (const Sighting& sighting : matching.sightings) {
        const auto [a, b] = endsOfSighting(sighting);
        const bool isGoneAtA = newest.supersede(a);
        const bool isGoneAtB = newest.supersede(b);
        if (!isGoneAtA && !isGoneAtB)
            standing.push_back(sighting);
        else if (const std::optional<End> unasked = (isGoneAtA ? b : a).near->end();
                 unasked && isGoneAtA != isGoneAtB)
            matching.stalePorts.insert(*unasked);
    }
    matching.sightings = std::move(standing);
}

QStringList unplacedListsText(const Capture& capture, const Matching& matching) {
    constexpr int minLinks = 3;
    const std::vector<int> rounds = roundsOf(capture.sources);
    int oldestInUse = std::numeric_limits<int>::max();
    std::map<std::pair<int, SeenIndex>, int> linksBetweenUnknown;
    for (const Sighting& sighting : matching.sightings) {
        const SeenLink& link = *sighting.source;
        if (sighting.protocol != Protocol::Ethernet)
            continue;
        if (sighting.a.device || sighting.b.device)
            oldestInUse = std::min(oldestInUse, rounds[link.at.source]);
        else if (sighting.a.known == Known::Nothing && sighting.b.known == Known::Nothing)
            ++linksBetweenUnknown[{link.at.source, link.a.node}];
    }
    QStringList files;
    for (const auto& [list, links] : linksBetweenUnknown) {
        if (links >= minLinks && rounds[list.first] > oldestInUse)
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

#include "core/site/field/Matching.h"

#include <algorithm>
#include <map>

namespace railyard {

void doubtStrangers(const Fabric& fabric, Matching& matching) {
    if (!fabric.design().tenancy.tenants.empty())
        return;
    struct Stranger {
        std::vector<FieldPort*> ports;
        std::map<DeviceIndex, int> inPlaceOf;
    };
    std::map<QString, Stranger> strangers;
    for (Sighting& sighting : matching.sightings) {
        for (const auto& [near, far] :
             {std::pair(&sighting.a, &sighting.b), std::pair(&sighting.b, &sighting.a)}) {
            const std::optional<End> end = far->end();
            if (near->known != Known::Stranger || !end)
                continue;
            Stranger& stranger = strangers[near->deviceName];
            stranger.ports.push_back(near);
            if (const std::optional<End> planned = plannedFarEnd(fabric, *end);
                planned && matching.isSeen[planned->device] == 0)
                ++stranger.inPlaceOf[planned->device];
        }
    }
    const auto standsInFor = [](const Stranger& stranger, int minCables) {
        return std::ranges::any_of(stranger.inPlaceOf, [&](const auto& host) {
            return host.second >= minCables && host.second * 2 >= sizeOf(stranger.ports);
        });
    };
    // One cable says too little, unless other hosts show that names have changed.
    if (std::ranges::none_of(strangers, [&](const auto& entry) { return standsInFor(entry.second, 2); }))
        return;
    for (const auto& [name, stranger] : strangers) {
        if (!standsInFor(stranger, 1))
            continue;
        for (FieldPort* port : stranger.ports)
            port->known = Known::Nothing;
    }
}

void resolveByElimination(const Fabric& fabric, std::vector<Sighting>& sightings) {
    std::map<DeviceIndex, std::vector<FieldPort*>> open;
    for (Sighting& sighting : sightings) {
        for (FieldPort* spot : {&sighting.a, &sighting.b}) {
            if (spot->device && spot->known == Known::Nothing && !isSwitch(fabric[*spot->device].role()))
                open[*spot->device];
        }
    }
    for (Sighting& sighting : sightings) {
        for (FieldPort* spot : {&sighting.a, &sighting.b}) {
            if (const auto host = spot->device ? open.find(*spot->device) : open.end();
                host != open.end() && !sighting.isManagement)
                host->second.push_back(spot);
        }
    }
    for (const auto& [host, spots] : open) {
        const auto unknown = std::ranges::find(spots, Known::Nothing, &FieldPort::known);
        const bool isAlone = std::ranges::count(spots, Known::Port, &FieldPort::known) + 1 == sizeOf(spots);
        std::vector<LinkIndex> links;
        std::ranges::copy_if(fabric.linksOf(host), std::back_inserter(links),
                             [&](LinkIndex link) { return fabric[link].fabric == NetworkId::Compute; });
        const bool areAllCompute = std::ranges::all_of(spots, [&](const FieldPort* spot) {
            return !spot->port || fabric.port({host, *spot->port}).purpose == Purpose::Compute;
        });
        if (unknown == spots.end() || !(*unknown)->portName.isEmpty() || !isAlone || !areAllCompute ||
            spots.size() != links.size())
            continue;
        for (const LinkIndex link : links) {
            const End end = fabric.endAt(link, host);
            if ((*unknown)->known == Known::Nothing &&
                std::ranges::none_of(spots, [&](const FieldPort* spot) { return spot->port == end.port; }))
                **unknown = spotOf(fabric, end);
        }
    }
}

} // namespace railyard

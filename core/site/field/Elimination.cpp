#include "core/base/Text.h"
#include "core/model/design/ListedPanel.h"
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

namespace {

// Unset unless the plan has exactly one link between the two.
std::optional<LinkIndex> onlyLinkBetween(const Fabric& fabric, DeviceIndex host, DeviceIndex leaf) {
    const auto isToLeaf = [&](LinkIndex link) { return fabric[link].b.device == leaf; };
    const std::span<const LinkIndex> links = fabric.linksOf(host);
    return std::ranges::count_if(links, isToLeaf) == 1 ? std::optional(*std::ranges::find_if(links, isToLeaf))
                                                       : std::nullopt;
}

} // namespace

void convictMisplacedHosts(const Fabric& fabric, std::vector<Sighting>& sightings,
                           const std::function<bool(SeenIndex)>& isNameSure) {
    std::map<std::pair<DeviceIndex, DeviceIndex>, int> cables; // Between a host and a switch.
    std::vector<std::pair<FieldPort*, const FieldPort*>> open;
    for (Sighting& sighting : sightings) {
        for (const auto& [near, far, node] :
             {std::tuple(&sighting.a, &sighting.b, sighting.source->a.node),
              std::tuple(&sighting.b, &sighting.a, sighting.source->b.node)}) {
            if (near->device && near->known == Known::Nothing && far->known != Known::Nothing &&
                far->device && !isSwitch(fabric[*near->device].role()) && !sighting.isManagement &&
                isNameSure(node))
                open.emplace_back(near, far);
        }
    }
    for (std::size_t i = 0; i < sightings.size() && !open.empty(); ++i) {
        if (const Sighting& one = sightings[i]; one.a.device && one.b.device)
            ++cables[std::minmax(*one.a.device, *one.b.device)];
    }
    for (const auto& [near, far] : open) {
        const DeviceIndex host = near->device.value_or(DeviceIndex{});
        const DeviceIndex leaf = far->device.value_or(DeviceIndex{});
        const std::optional<End> end = far->end();
        const std::optional<End> planned = end ? plannedFarEnd(fabric, *end) : std::nullopt;
        if (planned && (planned->device == host || fabric[planned->device].type->id.text == listedPanelModel))
            continue;
        if (const std::optional<LinkIndex> link = onlyLinkBetween(fabric, host, leaf);
            link && cables[std::minmax(host, leaf)] == 1)
            *near = spotOf(fabric, fabric[*link].a);
        else if (planned)
            *near = {Known::Device,
                     host,
                     {},
                     near->deviceName,
                     near->portName.isEmpty() ? Text::tr("(unknown port)") : near->portName};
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

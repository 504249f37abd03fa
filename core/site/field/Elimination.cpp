#include "core/base/Text.h"
#include "core/model/design/ListedPanel.h"
#include "core/planning/tenancy/Occupancy.h"
#include "core/site/field/Matching.h"

#include <algorithm>
#include <map>

namespace railyard {

namespace {

struct Stranger {
    std::vector<FieldPort*> ports;
    std::map<std::pair<DeviceIndex, Protocol>, int> inPlaceOf; // How many of its cables are that device's.
    std::vector<End> routed; // The planned ports whose place it has on Ethernet.
};

std::map<QString, Stranger> strangersIn(const Fabric& fabric, std::vector<Sighting>& sightings) {
    std::map<QString, Stranger> strangers;
    for (Sighting& sighting : sightings) {
        for (const auto& [near, far] :
             {std::pair(&sighting.a, &sighting.b), std::pair(&sighting.b, &sighting.a)}) {
            const std::optional<End> end = far->end();
            if (near->known != Known::Stranger || !end)
                continue;
            Stranger& stranger = strangers[near->deviceName];
            stranger.ports.push_back(near);
            const std::optional<End> planned = plannedFarEnd(fabric, *end);
            if (!planned)
                continue;
            ++stranger.inPlaceOf[{planned->device, sighting.protocol}];
            if (sighting.protocol == Protocol::Ethernet)
                stranger.routed.push_back(*planned);
        }
    }
    return strangers;
}

// A host sets its name for LLDP and for InfiniBand in different places, so one may be stale.
std::set<std::pair<DeviceIndex, Protocol>> namedDevices(const Fabric& fabric, const Matching& matching) {
    std::set<std::pair<DeviceIndex, Protocol>> named;
    for (const Sighting& sighting : matching.sightings) {
        for (const FieldPort* spot : {&sighting.a, &sighting.b}) {
            if (showsDeviceOn(fabric, *spot))
                named.emplace(spot->device.value_or(DeviceIndex{}), sighting.protocol);
        }
    }
    return named;
}

// The cables of a host that a capture shows to one switch.
struct CablesToSwitch {
    std::set<PortIndex> switchPorts;
    std::set<PortIndex> hostPorts; // Those that are identified.
    int count = 0;
};

std::map<std::pair<DeviceIndex, DeviceIndex>, CablesToSwitch>
cablesToSwitches(const Fabric& fabric, const std::vector<Sighting>& sightings) {
    std::map<std::pair<DeviceIndex, DeviceIndex>, CablesToSwitch> cables;
    for (const Sighting& sighting : sightings) {
        for (const auto& [near, far] :
             {std::pair(&sighting.a, &sighting.b), std::pair(&sighting.b, &sighting.a)}) {
            if (!near->device || !far->device || isSwitch(fabric[*near->device].role()))
                continue;
            CablesToSwitch& own = cables[{*near->device, *far->device}];
            ++own.count;
            if (near->port)
                own.hostPorts.insert(*near->port);
            if (far->port)
                own.switchPorts.insert(*far->port);
        }
    }
    return cables;
}

// The planned link to the switch that none of `seen` can be, for the cable in the switch's port `at`. Of
// several, it is the one on the same lane, since modules are moved with their fibres. Unset when that leaves
// a doubt.
std::optional<LinkIndex> onlyLinkLeft(const Fabric& fabric, DeviceIndex host, const FieldPort& at,
                                      const CablesToSwitch& seen) {
    std::vector<LinkIndex> left;
    int planned = 0;
    for (const LinkIndex index : fabric.linksOf(host)) {
        const Link& link = fabric[index];
        planned += link.b.device == at.device ? 1 : 0;
        if (link.b.device == at.device && !seen.switchPorts.contains(link.b.port) &&
            !seen.hostPorts.contains(link.a.port))
            left.push_back(index);
    }
    if (const std::optional<End> end = at.end(); end && left.size() > 1)
        std::erase_if(
            left, [&](LinkIndex link) { return fabric.port(fabric[link].b).lane != fabric.port(*end).lane; });
    return left.size() == 1 && planned == seen.count ? std::optional(left.front()) : std::nullopt;
}

} // namespace

void doubtStrangers(const Fabric& fabric, Matching& matching) {
    const std::map<QString, Stranger> strangers = strangersIn(fabric, matching.sightings);
    if (strangers.empty())
        return;
    const std::set<std::pair<DeviceIndex, Protocol>> named = namedDevices(fabric, matching);
    const Occupancy occupancy(fabric, fabric.design().tenancy);
    const auto isInTenantsVrf = [&](End planned) { return occupancy.ownerAt(fabric, planned) != nullptr; };
    for (const auto& [name, stranger] : strangers) {
        const auto mayBe = [&named, cables = sizeOf(stranger.ports)](const auto& device) {
            return !named.contains(device.first) && device.second * 2 >= cables;
        };
        if (std::ranges::none_of(stranger.inPlaceOf, mayBe) ||
            std::ranges::any_of(stranger.routed, isInTenantsVrf))
            continue;
        for (FieldPort* port : stranger.ports)
            port->known = Known::Nothing;
    }
}

void convictMisplacedHosts(const Fabric& fabric, Matching& matching,
                           const std::function<bool(SeenIndex)>& isNameSure) {
    std::vector<Sighting>& sightings = matching.sightings;
    std::map<std::pair<DeviceIndex, DeviceIndex>, CablesToSwitch> cables; // By the host and the switch.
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
    if (!open.empty())
        cables = cablesToSwitches(fabric, sightings);
    for (const auto& [near, far] : open) {
        const DeviceIndex host = near->device.value_or(DeviceIndex{});
        const DeviceIndex leaf = far->device.value_or(DeviceIndex{});
        const std::optional<End> end = far->end();
        const std::optional<End> planned = end ? plannedFarEnd(fabric, *end) : std::nullopt;
        if (planned && (planned->device == host || fabric[planned->device].type->id.text == listedPanelModel))
            continue;
        // Isolation goes by the GPU behind a port, so with tenants no port is supposed.
        if (const std::optional<LinkIndex> link = onlyLinkLeft(fabric, host, *far, cables[{host, leaf}]);
            link && fabric.design().tenancy.tenants.empty()) {
            *near = spotOf(fabric, fabric[*link].a);
            cables[{host, leaf}].hostPorts.insert(fabric[*link].a.port);
            matching.supposedPorts.push_back(near->text());
        } else if (planned) {
            *near = {Known::Device,
                     host,
                     {},
                     near->deviceName,
                     near->portName.isEmpty() ? Text::tr("(unknown port)") : near->portName};
        }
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

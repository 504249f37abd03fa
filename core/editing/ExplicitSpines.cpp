#include "core/editing/ExplicitSpines.h"

#include "core/base/NameSeries.h"
#include "core/base/Text.h"
#include "core/editing/NewRows.h"
#include "core/editing/RackContents.h"
#include "core/planning/generate/SpineGroups.h"

namespace railyard {
namespace {

using LinksBySpine = std::map<DeviceIndex, std::vector<LinkIndex>>;

// In racks like the first spine's, so many to each as that one holds.
std::vector<Place> placesInNewRacks(Design& design, const Fabric& fabric,
                                    const std::vector<DeviceIndex>& spines, int count) {
    const Device& first = fabric[spines.front()];
    const Rack model = fabric.design().racks[first.rack];
    if (!model.isPlaced)
        return std::vector<Place>(count, Place{{}, 0});
    const auto perRack = static_cast<int>(
        std::ranges::count(spines, first.rack, [&](DeviceIndex spine) { return fabric[spine].rack; }));
    const std::vector<RackId> racks = addNetworkRacks(design, ceilDiv(count, perRack), model.id);
    for (Rack& rack : design.racks) {
        if (std::ranges::find(racks, rack.id) != racks.end()) {
            rack.powerLimit = model.powerLimit;
            rack.hasPowerLimit = model.hasPowerLimit;
        }
    }
    std::vector<Place> places;
    places.reserve(count);
    const int top = design.catalog().racks[design.recipe.rack].heightU;
    for (int i = 0; i < count; ++i)
        places.push_back(
            {racks[i / perRack], std::max(1, top + 1 - (((i % perRack) + 1) * first.type->heightU))});
    return places;
}

// Beside the other spines, as far as their racks have room.
std::vector<Place> placesForSpines(Design& design, const Fabric& fabric,
                                   const std::vector<DeviceIndex>& spines, int count) {
    std::vector<RackIndex> racks;
    std::ranges::transform(spines, std::back_inserter(racks),
                           [&](DeviceIndex spine) { return fabric[spine].rack; });
    RackContents contents(fabric);
    std::vector<Place> places;
    while (sizeOf(places) < count) {
        if (const std::optional<Place> place = contents.takePlace(racks, fabric[spines.back()]))
            places.push_back(*place);
        else
            std::ranges::copy(placesInNewRacks(design, fabric, spines, count - sizeOf(places)),
                              std::back_inserter(places));
    }
    return places;
}

std::vector<DeviceKey> addSpinesLike(Design& design, const Fabric& fabric,
                                     const std::vector<DeviceIndex>& spines, int count) {
    const Device& model = fabric[spines.back()];
    QStringList taken;
    for (const ExplicitDevice& device : design.wiring->devices)
        taken += device.name;
    std::vector<DeviceKey> keys;
    for (const Place& place : placesForSpines(design, fabric, spines, count)) {
        taken += continueNames({model.name}, {{model.name}}, 0, taken, design.seats.retiredNames);
        keys.push_back(newExplicitKey(design, model.key));
        design.wiring.toChange().devices.push_back({.key = keys.back(),
                                                    .name = taken.back(),
                                                    .part = model.type->id,
                                                    .place = place,
                                                    .spineGroup = model.spineGroup});
    }
    return keys;
}

// What a plan stated of a cable still holds while its ends stay in their racks.
void moveToSpine(ExplicitWiring& wiring, ExplicitLink& link, const PortKey& port) {
    const auto rackOf = [&](const PortKey& end) { return wiring.findDevice(end.device)->place.rack; };
    if (rackOf(port).isEmpty() || rackOf(port) != rackOf(link.b))
        link.facts.fill({});
    for (qsizetype fact = 0; fact < link.facts.size(); ++fact) {
        if (wiring.factColumns[fact] == "port_b")
            link.facts[fact].clear();
    }
    link.b = port;
    link.bGuid = Guid::None;
}

} // namespace

Status addExplicitSpines(Design& design, const Fabric& fabric, const std::vector<DeviceIndex>& spines,
                         int moreLeaves) {
    const DeviceType& type = *fabric[spines.back()].type;
    std::map<DeviceIndex, LinksBySpine> leaves;
    bool isPlain = true;
    int otherPorts = 0;
    for (const DeviceIndex spine : spines) {
        int others = 0;
        for (const LinkIndex link : fabric.linksOf(spine)) {
            const End far = fabric[link].farFrom(spine);
            if (fabric.roleAt(far) == Role::Leaf && fabric.roleAt(fabric.endAt(link, spine)) == Role::Spine)
                leaves[far.device][spine].push_back(link);
            else if (fabric.roleAt(fabric.endAt(link, spine)) == Role::Spine)
                ++others;
            isPlain = isPlain && fabric.roleAt(far) != Role::Core && fabric[link].given != nullptr &&
                      fabric[link].overriddenBy == nullptr;
        }
        isPlain = isPlain && fabric[spine].type == &type && fabric[spine].isExplicit;
        otherPorts = std::max(otherPorts, others);
    }
    const int perPair = leaves.empty() ? 0 : sizeOf(leaves.begin()->second.begin()->second);
    for (const auto& [leaf, links] : leaves)
        isPlain = isPlain && links.size() == spines.size() &&
                  std::ranges::all_of(links, [&](const auto& one) { return sizeOf(one.second) == perPair; });
    const int seats = sizeOf(leaves) + moreLeaves;
    if (!isPlain || perPair == 0 || seats > type.radix() - otherPorts)
        return failure(Text::tr("%1 has too few free ports for another SU. Railyard adds spines only to two "
                                "tiers of one spine part, "
                                "wired evenly and without overrides, that have a port for every leaf. Place "
                                "and cable the switches by hand.")
                           .arg(fabric[spines.front()].name));
    const int uplinks = perPair * sizeOf(spines);
    const int count = spinesFor(seats, uplinks, type.radix() - otherPorts, sizeOf(spines) + 1);
    const std::vector<DeviceKey> added = addSpinesLike(design, fabric, spines, count - sizeOf(spines));
    const int kept = uplinks / count;
    ExplicitWiring& wiring = design.wiring.toChange();
    for (int seat = 0; const auto& [leaf, links] : leaves) {
        int moved = 0;
        for (const auto& [spine, parallel] : links) {
            for (const LinkIndex link : std::span(parallel).subspan(kept)) {
                const PortIndex port{(seat * kept) + (moved % kept)};
                moveToSpine(wiring, wiring.links[fabric[link].given - fabric.design().wiring->links.data()],
                            {added[moved / kept], type.ports[port].name});
                ++moved;
            }
        }
        ++seat;
    }
    return Done{};
}

} // namespace railyard

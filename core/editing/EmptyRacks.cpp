#include "core/editing/EmptyRacks.h"

#include "core/base/Text.h"
#include "core/model/design/Floor.h"
#include "core/model/design/References.h"

namespace railyard {

Status checkHasRules(const Design& design) {
    if (design.compute().hasRules())
        return Done{};
    return failure(Text::tr("This design lists its devices one by one, and has no rules to fill racks by. "
                            "Choose Design > Add an SU."));
}

std::set<RackId> idleRackIds(const Design& design) {
    std::set<RackId> idle;
    std::ranges::transform(design.racks, std::inserter(idle, idle.end()), &Rack::id);
    for (const std::vector<RackId>* list : rackListsOf(design)) {
        for (const RackId& rack : *list)
            idle.erase(rack);
    }
    return idle;
}

std::set<RackId> emptyRackIds(const Design& design) {
    std::set<RackId> empty = idleRackIds(design);
    for (const ExplicitDevice& device : design.wiring->devices)
        empty.erase(device.place.rack);
    for (const DeviceOverride& entry : design.deviceOverrides)
        empty.erase(entry.place.value_or(Place()).rack);
    for (const auto& [key, seat] : design.seats.devices)
        empty.erase(seat.place.value_or(Place()).rack);
    return empty;
}

std::vector<RackIndex> inFillingOrder(const Design& design, const std::set<RackId>& ids) {
    std::vector<RackIndex> racks;
    for (const RackIndex rack : design.racks.indices()) {
        if (ids.contains(design.racks[rack].id) && design.racks[rack].isPlaced)
            racks.push_back(rack);
    }
    std::ranges::sort(racks, {}, [&](RackIndex index) {
        const Rack& rack = design.racks[index];
        const bool isUpright = standsInUprightRow(rack);
        return std::tuple(rack.phase, isUpright, isUpright ? rack.centre.x : rack.centre.y,
                          isUpright ? rack.centre.y : rack.centre.x);
    });
    return racks;
}

QString lackOf(const Design& design, RackIndex index, int nodes) {
    const DeviceType& node = design.catalog().servers[design.recipe.node];
    const Rack& rack = design.racks[index];
    // Nodes that come in a rack of their own take the place of the one that stands there.
    const RackType& type = design.catalog().racks[design.recipe.nodeRack.value_or(rack.type)];
    if (type.id != rack.type && (rack.free || type.width > design.typeOf(index).width))
        return Text::tr("no place for a %1").arg(type.id.text);
    if (rack.free.value_or(USpan{design.policies.firstNodeU, type.heightU}).size() < nodes * node.heightU)
        return Text::tr("less than %1 U free").arg(nodes * node.heightU);
    if (!rack.hasPowerLimit)
        return Text::tr("no known power limit");
    if (rack.powerLimit < node.power * nodes)
        return Text::tr("a power limit under %1").arg(display(node.power * nodes));
    return {};
}

} // namespace railyard

#include "core/editing/NextNode.h"

#include "core/base/NameRanges.h"
#include "core/base/Text.h"
#include "core/editing/LinkCopier.h"
#include "core/editing/RackContents.h"
#include "core/planning/generate/Generate.h"

namespace railyard {
namespace {

// Those of the SU's commonest part.
std::vector<DeviceIndex> usualNodesOf(const Fabric& fabric, UnitNumber unit) {
    std::map<PartId, std::vector<DeviceIndex>> byPart;
    for (const DeviceIndex index : fabric.devices().indices()) {
        if (const Device& device = fabric[index]; device.role() == Role::Node && device.key.unit == unit)
            byPart[device.hasPart() ? device.type->id : PartId()].push_back(index);
    }
    std::vector<DeviceIndex> most;
    for (const auto& [part, nodes] : byPart)
        most = nodes.size() > most.size() ? nodes : most;
    return most;
}

Place placeBeside(const Fabric& fabric, const std::vector<DeviceIndex>& nodes) {
    const Design& design = fabric.design();
    const Device& last = fabric[nodes.back()];
    std::vector<RackIndex> racks;
    std::ranges::transform(nodes, std::back_inserter(racks),
                           [&](DeviceIndex node) { return fabric[node].rack; });
    std::ranges::copy(emptyRacksOf(fabric), std::back_inserter(racks));
    // The node's own row comes first.
    std::ranges::stable_sort(std::span(racks).subspan(nodes.size()), {}, [&](RackIndex rack) {
        const Point from = design.racks[last.rack].centre;
        const Point to = design.racks[rack].centre;
        return std::pair(distance(from.y, to.y), distance(from.x, to.x));
    });
    return RackContents(fabric).takePlace(racks, last).value_or(Place{{}, 0});
}

// It counts on from the last node whose name ends in a number.
QString nameAfter(const Fabric& fabric, const std::vector<DeviceIndex>& nodes) {
    QSet<QString> taken;
    for (const Device& device : fabric.devices())
        taken += device.name.toCaseFolded();
    for (const QString& name : fabric.design().seats.retiredNames)
        taken += name.toCaseFolded();
    QString name = fabric[nodes.back()].name;
    for (const DeviceIndex node : nodes)
        name = nextName(fabric[node].name).isEmpty() ? name : fabric[node].name;
    return firstFreeName(name, taken);
}

// Where a switch's ports for nodes begin.
End firstNodePort(const Fabric& fabric, End used) {
    for (const LinkIndex link : fabric.linksOf(used.device)) {
        if (fabric.roleAt(fabric[link].a) == Role::Node)
            used = std::min(used, fabric.endAt(link, used.device));
    }
    return used;
}

} // namespace

Status addNodeLikeTheOthers(Design& design, UnitNumber unit) {
    const Result<Fabric> generated = generateFabric(std::make_shared<const Design>(design));
    if (!generated)
        return generated.error();
    const Fabric& fabric = *generated;
    const std::vector<DeviceIndex> nodes = usualNodesOf(fabric, unit);
    if (nodes.empty())
        return failure(
            Text::tr("Drag a server from the catalogue into a rack, and cable it to this SU's leaves."));
    const Place place = placeBeside(fabric, nodes);
    // The fullest cabled one. Its neighbour in the rack shows which management switch serves that rack.
    const DeviceIndex model = std::ranges::max(nodes, {}, [&](DeviceIndex node) {
        return std::tuple(fabric.linksOf(node).size(), fabric.rackName(node) == place.rack.text, node);
    });
    ExplicitDevice node = *design.wiring->findDevice(fabric[model].key);
    node.key = newExplicitKey(design, node.key);
    node.name = nameAfter(fabric, nodes);
    node.place = place;
    LinkCopier cabler(fabric);
    for (const LinkIndex index : fabric.linksOf(model)) {
        const Link& link = fabric[index];
        if (!isSwitch(fabric.roleAt(link.b)))
            continue;
        const DeviceIndex upper = properUpperOf(fabric, link);
        const std::optional<End> far = cabler.takePortFrom(firstNodePort(fabric, {upper, link.b.port}));
        if (!far)
            return lackOfPorts(fabric[upper]);
        design.wiring.toChange().links.push_back(
            cabler.copyOf(index, node.name, {node.key, fabric.port(link.a).name}, fabric.keyOf(*far)));
    }
    design.wiring.toChange().devices.push_back(std::move(node));
    return Done{};
}

} // namespace railyard

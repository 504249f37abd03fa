#include "core/site/field/TableBinding.h"

#include "core/base/Text.h"
#include "core/site/field/Matching.h"

namespace railyard {
namespace {

// One end of a seen cable, and what it is plugged into.
struct SeenPlug {
    End end;
    const SeenPort* port = nullptr;
    const SeenPort* far = nullptr;
};

std::vector<SeenPlug> computePlugsOf(const Fabric& fabric, const Matching& matching) {
    std::vector<SeenPlug> plugs;
    for (const Sighting& sighting : matching.sightings) {
        if (sighting.source == nullptr || sighting.protocol != Protocol::InfiniBand)
            continue;
        const SeenLink& link = *sighting.source;
        for (const auto& [spot, port, far] :
             {std::tuple(&sighting.a, &link.a, &link.b), std::tuple(&sighting.b, &link.b, &link.a)}) {
            if (const std::optional<End> end = spot->end();
                end && fabric.networkAt(*end) == NetworkId::Compute)
                plugs.push_back({*end, port, far});
        }
    }
    return plugs;
}

// A capture keeps one LID for an adapter. Those of an adapter with several ports are what their leaves
// deliver.
Lid lidDeliveredTo(const SeenPort& leafPort, const Capture& capture, const TableDump& dump) {
    const auto table = dump.switches.find(capture.nodes[leafPort.node].guid);
    if (table == dump.switches.end())
        return Lid::None;
    const std::vector<std::uint8_t>& ports = table->second.ports;
    const auto entry = std::ranges::find(ports, leafPort.number);
    return entry == ports.end() ? Lid::None : static_cast<Lid>(entry - ports.begin());
}

} // namespace

Result<ForwardingTables> bindTables(const Fabric& fabric, const Capture& capture, const TableDump& dump) {
    const auto refusal = [&](const QString& message) { return Error{{dump.source}, message}; };
    Table<SeenIndex, int> cables(capture.nodes.size());
    for (const SeenLink& link : capture.links) {
        ++cables[link.a.node];
        ++cables[link.b.node];
    }
    ForwardingTables tables{dump.source};
    std::map<DeviceIndex, Guid> chips;
    for (const auto& [end, port, far] : computePlugsOf(fabric, matchCapture(fabric, capture))) {
        const SeenNode& node = capture.nodes[port->node];
        if (!isSwitch(fabric.roleAt(end))) {
            if (node.lid != 0)
                tables.lids[end] =
                    cables[port->node] > 1 ? lidDeliveredTo(*far, capture, dump) : static_cast<Lid>(node.lid);
            continue;
        }
        const auto table = dump.switches.find(node.guid);
        if (table == dump.switches.end())
            continue;
        const auto [chip, isNew] = chips.try_emplace(end.device, node.guid);
        if (chip->second != node.guid)
            return refusal(Text::tr("%1 has several chips, and the plan does not know the links between "
                                    "them. Predict without the tables.")
                               .arg(fabric[end.device].name));
        ForwardingTables::Switch& own = tables.switches[end.device];
        if (isNew)
            own.table = table->second;
        own.ports[port->number] = end.port;
    }
    if (tables.switches.empty())
        return refusal(
            Text::tr("No switch of these tables, such as %1, is a compute switch of the plan in the "
                     "capture. Give tables and an InfiniBand capture of the same fabric.")
                .arg(toText(dump.switches.empty() ? Guid::None : dump.switches.begin()->first)));
    if (tables.lids.empty())
        return refusal(
            Text::tr("The capture gives no LIDs of the plan's hosts. Take one with ibnetdiscover or "
                     "iblinkinfo while the subnet manager runs."));
    return tables;
}

} // namespace railyard

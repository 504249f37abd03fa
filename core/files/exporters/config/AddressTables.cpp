#include "core/files/exporters/config/ConfigFiles.h"
#include "core/files/exporters/config/DeviceFiles.h"
#include "core/site/field/TenantHealth.h"

namespace railyard {
namespace {

// `rowOf` gives no cells for a link that has no row.
Status writeLinkRows(const ExportRequest& request, QIODevice& out, const QStringList& headings,
                     const std::function<QStringList(LinkIndex)>& rowOf) {
    constexpr qsizetype chunk = 1 << 16;
    const std::vector<LinkIndex> links = request.links();
    QString text;
    appendCsvRow(text, headings);
    for (int done = 0, rows = 0; done < sizeOf(links) && !request.isPastPreview(rows); ++done) {
        if (const QStringList cells = rowOf(links[done]); !cells.isEmpty()) {
            appendCsvRow(text, cells);
            ++rows;
        }
        if (text.size() < chunk)
            continue;
        out.write(std::exchange(text, {}).toUtf8());
        if (!request.progress.reached(done, sizeOf(links)))
            return cancelled();
    }
    out.write(text.toUtf8());
    return Done{};
}

QString interfaceAt(const Fabric& fabric, End end) {
    const Port& port = fabric.port(end);
    return port.netdev.isEmpty() ? port.name : port.netdev;
}

} // namespace

Status writeAddressesCsv(const ExportRequest& request, QIODevice& out) {
    const Evaluation& evaluation = *request.evaluation;
    const Fabric& fabric = evaluation.fabric;
    if (Status routed = checkRouted(evaluation, request.fabric); !routed)
        return routed;
    const auto rowOf = [&](LinkIndex index) {
        const Link& link = fabric[index];
        if (!evaluation.addresses.routes(link.fabric))
            return QStringList();
        const std::optional<int> rail = fabric.rail(index);
        QStringList cells{fabric.cableId(index), keyword(link.fabric), QString::number(fabric.plane(index)),
                          rail ? QString::number(*rail) : QString()};
        for (const End end : {link.a, link.b}) {
            const std::optional<Ipv4> address = evaluation.addresses.addressAt(fabric, index, end);
            const std::optional<Asn>& asn = evaluation.addresses.routers[end.device].asn;
            cells += {fabric[end.device].name, fabric.port(end).name, interfaceAt(fabric, end),
                      address ? toText(*address, 31) : QString(),
                      asn && isSwitch(fabric.roleAt(end)) ? toText(*asn) : QString()};
        }
        const Holding* owner = evaluation.occupancy.ownerAt(fabric, link.a);
        return cells << (owner != nullptr ? owner->network->vrf : QString());
    };
    return writeLinkRows(request, out,
                         {"cable_id", "fabric", "plane", "rail", "a_device", "a_port", "a_interface",
                          "a_address", "a_asn", "b_device", "b_port", "b_interface", "b_address", "b_asn",
                          "vrf"},
                         rowOf);
}

Status writeRoutersCsv(const ExportRequest& request, QIODevice& out) {
    const Evaluation& evaluation = *request.evaluation;
    const Fabric& fabric = evaluation.fabric;
    if (Status routed = checkRouted(evaluation, request.fabric); !routed)
        return routed;
    std::set<DeviceIndex> switches;
    for (const LinkIndex link : request.links()) {
        for (const End end : {fabric[link].a, fabric[link].b}) {
            if (isSwitch(fabric.roleAt(end)) && evaluation.addresses.routes(fabric[link].fabric))
                switches.insert(end.device);
        }
    }
    QString text;
    appendCsvRow(text, {"device", "fabric", "plane", "role", "loopback", "router_id", "asn"});
    for (const DeviceIndex index : switches) {
        const Device& device = fabric[index];
        const auto& [loopback, asn] = evaluation.addresses.routers[index];
        appendCsvRow(text, {device.name, keyword(device.key.fabric), QString::number(device.key.plane),
                            keyword(device.role()), loopback ? toText(*loopback, 32) : QString(),
                            loopback ? toText(*loopback) : QString(), asn ? toText(*asn) : QString()});
    }
    out.write(text.toUtf8());
    return Done{};
}

Status writeTenantsCsv(const ExportRequest& request, QIODevice& out) {
    const Evaluation& evaluation = *request.evaluation;
    const Fabric& fabric = evaluation.fabric;
    if (Status let = checkHasGpuNetworks(evaluation); !let)
        return let;
    const auto rowOf = [&](LinkIndex index) {
        const Link& link = fabric[index];
        const Holding* owner = evaluation.occupancy.ownerAt(fabric, link.a);
        if (owner == nullptr)
            return QStringList();
        const GpuNetwork& network = *owner->network;
        const std::optional<Ipv4> loopback = evaluation.addresses.routers[link.b.device].loopback;
        const std::optional<Ipv4> address = evaluation.addresses.links[index];
        const QStringList cells{owner->tenant->name,
                                network.project,
                                network.name,
                                fabric[link.a.device].name,
                                QString::number(fabric.rail(index).value_or(0)),
                                fabric.cableId(index),
                                fabric[link.b.device].name,
                                fabric.port(link.b).name};
        if (fabric.specOf(index).protocol == Protocol::InfiniBand)
            return cells + QStringList(5, QString()) + QStringList{toText(network.key)};
        return cells + QStringList{address ? toText(*address, 31) : QString(),
                                   network.vrf,
                                   QString::number(number(network.vni)),
                                   loopback ? routeDistinguisher(*loopback, network) : QString(),
                                   routeTarget(network),
                                   QString()};
    };
    return writeLinkRows(request, out,
                         {"tenant", "project", "gpu_network", "node", "gpu", "cable_id", "leaf", "leaf_port",
                          "address", "vrf", "vni", "rd", "route_target", "pkey"},
                         rowOf);
}

} // namespace railyard

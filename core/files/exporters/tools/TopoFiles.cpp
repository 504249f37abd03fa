#include "core/files/exporters/tools/ToolFiles.h"

#include <QRegularExpression>

namespace railyard {
namespace {

QString topoType(const DeviceType& type) {
    static const QRegularExpression unsafe("[^A-Za-z0-9_]");
    if (!type.toolType.isEmpty())
        return type.toolType;
    if (type.deviceClass == DeviceClass::Switch)
        return QString(type.productName()).replace(unsafe, "_");
    // NVIDIA's sample has HCA_mlx5_3, which is taken to name the host's last adapter.
    QString last = "mlx5_0";
    for (const Port& port : type.ports) {
        if (port.toolName.startsWith("mlx") && naturalLess(last, port.toolName.section('/', 0, 0)))
            last = port.toolName.section('/', 0, 0);
    }
    return "HCA_" + last.replace(unsafe, "_");
}

QString topoPort(const Fabric& fabric, End end) {
    const QString& name = fabric.port(end).toolName;
    if (isSwitch(fabric.roleAt(end)))
        return 'P' + (name.toInt() > 0 ? name : QString::number(number(end.port) + 1));
    return name.contains('/') ? name : name + "/P1";
}

Status writeTopoWith(const ExportRequest& request, const Excerpt& excerpt, bool statesSpeeds,
                     QIODevice& out) {
    const Fabric& fabric = excerpt.fabric;
    if (excerpt.protocol() != Protocol::InfiniBand)
        return failure(
            Text::tr("A .topo file is of an InfiniBand network, and this one is Ethernet. Export ptm-dot."));
    out.write(stampComment(request));
    for (const auto& [index, links] : excerpt.devices) {
        const Device& device = fabric[index];
        if (Status holds = checkHostName(device.name, ".topo"); !holds)
            return holds;
        if (!excerpt.isSwitchIn(index))
            continue;
        QString block = '\n' + topoType(*device.type) + ' ' + device.name + '\n';
        for (const LinkIndex link : links) {
            const End far = fabric[link].farFrom(index);
            const QString port = topoPort(fabric, far);
            if (Status holds = checkHostName(QString(port).remove('/'), ".topo"); !holds)
                return holds;
            // A port that takes a quarter of an eight-lane cage, or half of a four-lane one, has two lanes.
            const auto isNarrow = [&](End end) {
                return fabric.cage(end).plug.ports > (fabric.cage(end).plug.form.startsWith("OSFP") ? 2 : 1);
            };
            const int lanes =
                fabric.hasParts(link) && (isNarrow(far) || isNarrow(fabric.endAt(link, index))) ? 2 : 4;
            const QString arrow =
                statesSpeeds && fabric.hasSpeeds()
                    ? QString("-%1x-%2G->").arg(lanes).arg(fabric.speed(link).amount / lanes)
                    : "->";
            block += "   " +
                     QStringList{topoPort(fabric, fabric.endAt(link, index)), arrow,
                                 topoType(*fabric[far.device].type), fabric[far.device].name, port}
                         .join(' ') +
                     '\n';
        }
        out.write(block.toUtf8());
        if (!request.progress.reached(number(index), sizeOf(fabric.devices())))
            return cancelled();
    }
    return Done{};
}

} // namespace

Status writeTopo(const ExportRequest& request, QIODevice& out) {
    return writeTopoWith(request, Excerpt(request), true, out);
}

// The open-source ibdm knows neither today's speeds nor today's systems, so it gets a netlist for each type.
Status writeClassicTopo(const ExportRequest& request, const Folder& folder) {
    const Excerpt excerpt(request);
    const Fabric& fabric = excerpt.fabric;
    if (Status written = folder.add(
            "fabric.topo", [&](QIODevice& out) { return writeTopoWith(request, excerpt, false, out); });
        !written)
        return written;
    std::map<QString, int> switchPorts;
    std::map<QString, std::set<QString>> hostPorts;
    for (const auto& [index, links] : excerpt.devices) {
        const QString type = topoType(*fabric[index].type);
        for (const LinkIndex link : links) {
            const QString port = topoPort(fabric, fabric.endAt(link, index));
            if (excerpt.isSwitchIn(index))
                switchPorts[type] =
                    std::max({switchPorts[type], fabric[index].type->dataPorts(), port.mid(1).toInt()});
            else
                hostPorts[type].insert(port);
        }
    }
    std::map<QString, QString> netlists;
    for (const auto& [type, ports] : switchPorts) {
        netlists[type] = QString("\nNODE SW %1 SWITCH U1\n").arg(ports);
        for (int port = 1; port <= ports; ++port)
            netlists[type] += QString("   %1 -> P%1\n").arg(port);
    }
    for (const auto& [type, ports] : hostPorts) {
        for (int chip = 0; const QString& port : ports)
            netlists[type] += QString("\nNODE CA 1 ADAPTER U%1\n   1 -> %2\n").arg(++chip).arg(port);
    }
    for (const auto& [type, nodes] : netlists) {
        if (Status written = folder.add(type + ".ibnl", ("TOPSYSTEM " + type + '\n' + nodes).toUtf8());
            !written)
            return written;
    }
    return Done{};
}

} // namespace railyard

#include "tests/benchmark/Timing.h"

namespace railyard {
namespace {

using BuiltPorts = std::map<End, End>; // The far end of each port in use.

// With faults, the upper ends of the first two of every 200 links have changed places.
BuiltPorts portsOf(const Fabric& fabric, NetworkId network, bool hasFaults) {
    std::vector<std::pair<End, End>> cables;
    for (const LinkIndex link : fabric.installedLinks()) {
        if (fabric[link].fabric == network)
            cables.emplace_back(fabric[link].a, fabric[link].b);
    }
    for (std::size_t first = 0; hasFaults && first + 1 < cables.size(); first += 200)
        std::swap(cables[first].second, cables[first + 1].second);
    BuiltPorts ports;
    for (const auto& [a, b] : cables) {
        ports[a] = b;
        ports[b] = a;
    }
    return ports;
}

QByteArray discovered(const Fabric& fabric, const BuiltPorts& ports) {
    const auto isChip = [&](End end) { return isSwitch(fabric[end.device].role()); };
    const auto idOf = [&](End end) {
        return QString("%1-02%2")
            .arg(isChip(end) ? 'S' : 'H')
            .arg((qint64{number(end.device)} * 256) + (isChip(end) ? 0 : number(end.port) + 1), 14, 16,
                 QChar('0'));
    };
    const auto nameOf = [&](End end) {
        return isChip(end) ? "MF0;" + fabric[end.device].name + ":MQM9700/U1"
                           : fabric[end.device].name + ' ' + fabric.port(end).toolName;
    };
    const auto portOf = [&](End end) {
        return isChip(end) ? QString("[%1]").arg(number(end.port) + 1) : "[1](" + idOf(end).mid(3) + ") ";
    };
    QString text;
    QString block;
    for (const auto& [near, far] : ports) {
        if (const QString id = idOf(near); std::exchange(block, id) != id)
            text +=
                QString("\nvendid=0x2c9\ndevid=0x1021\nsysimgguid=0x%1\n%2guid=0x%1\n%3 \"%4\"\t\t# \"%5\"\n")
                    .arg(id.mid(3), isChip(near) ? "switch" : "ca", isChip(near) ? "Switch\t65" : "Ca\t1", id,
                         nameOf(near));
        text += portOf(near) + "\t\"" + idOf(far) + '"' + portOf(far) + "\t\t# \"" + nameOf(far) +
                "\" lid 1234 4xNDR\n";
    }
    return text.toUtf8();
}

// Every switch's table, each after its prompt.
QByteArray neighbours(const Fabric& fabric, const BuiltPorts& ports) {
    const auto nameOf = [&](End end) { return fabric.port(end).toolNameOn(Protocol::Ethernet); };
    const auto line = [](const QString& local, const QString& far, const QString& farPort,
                         const QString& last) {
        return local.leftJustified(14) + far.leftJustified(28) + farPort.leftJustified(22) + last + '\n';
    };
    QString text;
    std::optional<DeviceIndex> device;
    for (const auto& [near, far] : ports) {
        // A switch lists what its management port hears, too.
        if (const Device& own = fabric[near.device];
            !isSwitch(own.role()) || knownProtocol(fabric.design(), own.key.fabric) != Protocol::Ethernet)
            continue;
        if (std::exchange(device, near.device) != near.device)
            text += fabric[near.device].name + "#show lldp neighbors\n" +
                    line("Port", "Neighbor Device ID", "Neighbor Port ID", "TTL");
        text += line(nameOf(near), fabric[far.device].name, nameOf(far), "120");
    }
    return text.toUtf8();
}

} // namespace

QList<QByteArray> capturesOf(const Fabric& fabric, bool hasFaults) {
    QList<QByteArray> texts;
    BuiltPorts ethernet;
    for (const FabricSpec& spec : fabric.design().fabrics) {
        BuiltPorts ports = portsOf(fabric, spec.id, hasFaults);
        if (spec.protocol == Protocol::Ethernet)
            ethernet.merge(ports);
        else if (!ports.empty())
            texts += discovered(fabric, ports);
    }
    if (!ethernet.empty())
        texts += neighbours(fabric, ethernet);
    return texts;
}

} // namespace railyard

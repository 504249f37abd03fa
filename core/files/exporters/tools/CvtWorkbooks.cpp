#include "core/files/exporters/KeptCables.h"
#include "core/files/exporters/Stamp.h"
#include "core/files/exporters/Workbook.h"
#include "core/files/exporters/tools/ToolFiles.h"
#include "core/model/design/Design.h"
#include "core/model/design/Walls.h"

#include <QRegularExpression>

namespace railyard {
namespace {

// CVT leaves out the "1/" that an InfiniBand switch's command line puts before each port.
QString cvtPort(const Excerpt& excerpt, LinkIndex link, End end) {
    const QString& name = excerpt.fabric.port(end).name;
    if (!isSwitch(excerpt.fabric.roleAt(end)) || excerpt.protocol() == Protocol::Ethernet)
        return excerpt.toolPort(link, end);
    return name.startsWith("1/") && excerpt.fabric[end.device].hasPart()
               ? name.mid(2)
               : name.mid(name.count('/') == 2 ? 2 : 0);
}

// What "ip address" shows for a host's port. On InfiniBand, systemd makes it from the PCI address, so it is
// empty for a port without one.
QString interfaceNameOf(const Excerpt& excerpt, LinkIndex link, End end) {
    static const QRegularExpression address(
        R"(^(?:([[:xdigit:]]{4}):)?([[:xdigit:]]{2}):([[:xdigit:]]{2})\.(\d)$)");
    const Port& port = excerpt.fabric.port(end);
    if (excerpt.protocol() == Protocol::Ethernet)
        return excerpt.toolPort(link, end);
    if (port.netdev.startsWith("ib"))
        return port.netdev;
    const QRegularExpressionMatch match = address.match(port.pci);
    if (!match.hasMatch())
        return {};
    const auto decimal = [&](int group) { return QString::number(match.captured(group).toInt(nullptr, 16)); };
    const bool hasFunctions =
        std::ranges::count_if(excerpt.fabric[end.device].type->ports, [&](const Port& other) {
            return other.pci.startsWith(port.pci.chopped(1));
        }) > 1;
    return "ib" + (decimal(1) == "0" ? QString() : 'P' + decimal(1)) + 'p' + decimal(2) + 's' + decimal(3) +
           (hasFunctions || decimal(4) != "0" ? 'f' + decimal(4) : QString());
}

// The unified workbook names a host's port by its interface, or else by the name that its profile gives it.
QString unifiedPort(const Excerpt& excerpt, LinkIndex link, End end) {
    const QString name =
        isSwitch(excerpt.fabric.roleAt(end)) ? QString() : interfaceNameOf(excerpt, link, end);
    return name.isEmpty() ? cvtPort(excerpt, link, end) : name;
}

QString cvtUnit(const Device& device) {
    return device.u > 0 ? QString::number(device.u) : QString();
}

void addCvtNodes(Workbook& book, const Excerpt& excerpt, const QString& network) {
    const Fabric& fabric = excerpt.fabric;
    book.addSheet("Nodes",
                  {"FabricId", "Rack", "Unit", "TrayIndex", "NodeName", "NodeType", "NodeOs", "NodeModel",
                   "ServerProfile", "Managed", "CredentialProfile", "IP"},
                  {false, false, true});
    std::map<RackIndex, std::pair<UnitNumber, bool>> racks;
    for (const auto& [index, links] : excerpt.devices) {
        const Device& device = fabric[index];
        const bool isHost = !excerpt.isSwitchIn(index);
        book.addRow({network,
                     fabric.rackName(index),
                     cvtUnit(device),
                     {},
                     device.name,
                     isHost ? "host" : "switch",
                     isHost ? "linux" : "",
                     device.type->productName(),
                     isHost ? device.type->id.text : QString(),
                     isHost ? "no" : "yes"});
        auto& [unit, holdsNodes] = racks[device.rack];
        unit = unit == UnitNumber::None ? device.key.unit : unit;
        holdsNodes = holdsNodes || device.role() == Role::Node;
    }
    const Design& design = fabric.design();
    book.addSheet("DC Floor Layout",
                  {"FabricId", "DataHall", "ScalableUnit", "Rack", "RackType", "RackGroup"});
    for (const auto& [rack, contents] : racks)
        book.addRow(
            {network, roomOf(design, rack).name,
             contents.first == UnitNumber::None ? QString() : "SU" + QString::number(number(contents.first)),
             design.racks[rack].id.text, contents.second ? "GPURack" : "NetworkRack"});
}

void addCvtProfiles(Workbook& book, const Excerpt& excerpt) {
    std::map<std::pair<PartId, PortIndex>, std::pair<LinkIndex, End>> ports;
    for (const LinkIndex link : excerpt.links) {
        if (const End end = excerpt.fabric[link].a; !excerpt.isSwitchIn(end.device))
            ports.try_emplace({excerpt.fabric[end.device].type->id, end.port}, link, end);
    }
    book.addSheet("Server Profile",
                  {"ServerProfile", "PhysicalPort", "RDMAName", "CustomNICName", "NICOSName", "PCIAddress"});
    for (const auto& [key, use] : ports) {
        const Port& port = excerpt.fabric.port(use.second);
        const QString name = interfaceNameOf(excerpt, use.first, use.second);
        book.addRow({key.first.text, QString::number(number(key.second) + 1), port.toolName,
                     name.isEmpty() ? excerpt.toolPort(use.first, use.second) : QString(), name,
                     port.pci.count(':') == 1 ? "0000:" + port.pci : port.pci});
    }
}

} // namespace

Status writeCvtUnified(const ExportRequest& request, QIODevice& out) {
    const Excerpt excerpt(request);
    const Fabric& fabric = excerpt.fabric;
    const Result<EvaluationPtr> actual = withKeptCables(request);
    if (!actual)
        return actual.error();
    const Evaluation& evaluation = **actual;
    Workbook book(stampOf(request));
    addCvtNodes(book, excerpt, keyword(request.fabric.value_or(NetworkId::Compute)));
    book.addSheet("Links",
                  {"A-Node", "A-Port", "Z-Node", "Z-Port", "Protocol", "A-Module-PN", "Z-Module-PN"});
    QString protocol;
    if (knownProtocol(fabric.design(), request.fabric.value_or(NetworkId::Compute)))
        protocol = excerpt.protocol() == Protocol::Ethernet ? "ethernet" : "ib";
    const auto module = [](const ModuleType* type) {
        return type != nullptr ? type->productName() : QString();
    };
    for (int done = 0; const LinkIndex index : excerpt.links) {
        const Link& link = fabric[index];
        const Cable& cable = evaluation.cables[index];
        book.addRow({fabric[link.a.device].name, unifiedPort(excerpt, index, link.a),
                     fabric[link.b.device].name, unifiedPort(excerpt, index, link.b), protocol,
                     module(cable.aModule), module(cable.bModule)});
        if (++done; done % 1024 == 0 && !request.progress.reached(done, sizeOf(excerpt.links)))
            return cancelled();
    }
    addCvtProfiles(book, excerpt);
    return book.writeTo(out);
}

Status writeCvtLegacy(const ExportRequest& request, QIODevice& out) {
    static const QRegularExpression adapter(R"(^mlx5_(\d+)$)");
    const Excerpt excerpt(request);
    const Fabric& fabric = excerpt.fabric;
    const bool isEthernet = excerpt.protocol() == Protocol::Ethernet;
    Workbook book(stampOf(request));
    if (isEthernet)
        book.addSheet("P2P",
                      {"A-Rack", "A-U", "A-Node Name", "A-Type", "A-Port", "Z-Rack", "Z-RU", "Z-Node Name",
                       "Z-Type", "Z-Port"},
                      {false, true, false, false, false, false, true});
    else
        book.addSheet("P2P", {"Rack", "U", "Name", "HCA/Port", "Rack", "U", "Name", "Port"},
                      {false, true, false, false, false, true});
    for (int done = 0; const LinkIndex link : excerpt.links) {
        QStringList cells;
        for (const End end : {fabric[link].a, fabric[link].b}) {
            const bool isHost = !isSwitch(fabric.roleAt(end));
            cells += {fabric.rackName(end.device), cvtUnit(fabric[end.device]), fabric[end.device].name};
            if (isEthernet)
                cells += isHost ? "Host" : "Switch";
            cells += cvtPort(excerpt, link, end);
            if (isEthernet || !isHost)
                continue;
            const QRegularExpressionMatch match = adapter.match(cells.back());
            if (!match.hasMatch())
                return failure(Text::tr("This workbook numbers adapters after mlx5_0, mlx5_1 and so on, and "
                                        "cannot hold “%1”. Export the unified workbook.")
                                   .arg(fabric[end.device].name + ' ' + cells.back()));
            cells.back() = QString::number(match.captured(1).toInt() + 1);
        }
        book.addRow(cells);
        if (++done; done % 1024 == 0 && !request.progress.reached(done, sizeOf(excerpt.links)))
            return cancelled();
    }
    return book.writeTo(out);
}

} // namespace railyard

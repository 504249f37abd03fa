#include "core/base/NamePattern.h"
#include "core/base/Text.h"
#include "core/files/storage/CatalogReader.h"

#include <set>

namespace railyard {
namespace {

constexpr int maxPorts = 1024;

QStringList deviceKeys(const QStringList& own) {
    return QStringList{"protocols", "height_u", "power_w", "weight_kg", "plug", "port_gbps"} + own;
}

DeviceType readDevice(const YamlFields& fields, DeviceClass deviceClass) {
    DeviceType type;
    readPart(type, fields);
    type.deviceClass = deviceClass;
    type.protocols = readProtocols(fields["protocols"]);
    type.heightU = fields["height_u"].integer(1, 100);
    type.power = {fields["power_w"].integer(0, 1'000'000)};
    if (const std::optional<YamlValue> weight = fields.find("weight_kg"))
        type.mass = {weight->thousandths(0, 10'000'000)};
    return type;
}

void addHostPort(DeviceType& type, const YamlValue& entry, const Plug& usual, Bandwidth speed) {
    const YamlFields fields(entry, {"gpu", "cage", "port", "name", "rdma", "netdev", "pci", "numa", "fabric",
                                    "plane", "form", "gbps"});
    const Plug plug = fields.has("form") ? Plug{fields["form"].text().toUpper()} : usual;
    const Purpose fabric = fields.choiceOr("fabric", Purpose::Compute);
    const QString cage = fields["cage"].text();
    Port port{.name = fields.textOr("name", cage),
              .toolName = fabric == Purpose::Compute
                              ? fields["rdma"].text()
                              : fields.textOr("rdma", fields.textOr("netdev", fields.textOr("name", cage))),
              .netdev = fields.textOr("netdev"),
              .cage = static_cast<int>(std::ranges::find(type.cages, cage, &Cage::name) - type.cages.begin()),
              .lane = fields.integerOr("port", 1, plug.ports, 1) - 1,
              .speed = fields.has("gbps") ? gbps(fields["gbps"].integer(1, 12'800)) : speed,
              .purpose = fabric,
              .plane = fields.integerOr("plane", 0, 15, 0),
              .pci = fields.textOr("pci")};
    if (type.deviceClass == DeviceClass::Server && port.purpose == Purpose::Compute)
        port.gpu = fields["gpu"].integer(0, type.gpus - 1);
    if (const std::optional<YamlValue> numa = fields.find("numa"))
        port.numa = numa->integer(0, 255);
    const auto clashes = [&](const Port& other) {
        return (other.cage == port.cage && other.lane == port.lane) || other.toolName == port.toolName;
    };
    if (type.findPort(port.name) || std::ranges::any_of(type.ports, clashes))
        entry.fail(
            Text::tr(
                "An earlier port has the same name, RDMA device or place in cage %1. Give each port its own.")
                .arg(cage));
    if (port.cage == sizeOf(type.cages))
        type.cages.push_back({cage, plug});
    type.ports.add(std::move(port));
}

NamePattern readPortPattern(const YamlValue& value) {
    return value.orFail(NamePattern::parse(value.text(), {"cage", "cage0", "port", "port0", "number",
                                                          "number0", "lane", "lane_number0", "pair", "leg"}));
}

void addCages(DeviceType& type, const YamlFields& fields, int cages, const Plug& plug, Bandwidth speed) {
    constexpr int lanesPerCage =
        8; // Electrical ones, by which Arista and SONiC name the ports of a split cage.
    const NamePattern name = readPortPattern(fields["port_name"]);
    const NamePattern toolName = readPortPattern(fields.find("tool_port_name").value_or(fields["port_name"]));
    std::set<QString> names;
    for (const Port& port : type.ports)
        names.insert(port.name);
    for (int added = 0; added < cages; ++added) {
        const int cage = sizeOf(type.cages);
        type.cages.push_back({QString::number(cage + 1), plug});
        for (int lane = 0; lane < plug.ports; ++lane) {
            const int index = sizeOf(type.ports);
            const int firstLane = lane * lanesPerCage / plug.ports;
            const std::initializer_list<NamePattern::Value> values{
                cage + 1,       cage,          lane + 1,      lane,
                index + 1,      index,         firstLane + 1, (cage * lanesPerCage) + firstLane,
                (lane / 2) + 1, (lane % 2) + 1};
            type.ports.add({.name = name.expand(values),
                            .toolName = toolName.expand(values),
                            .cage = cage,
                            .lane = lane,
                            .speed = speed});
            if (!names.insert(type.ports.back().name).second)
                fields["port_name"].fail(Text::tr(
                    "The pattern gives two ports the same name. Use {number}, or {cage} and {port}."));
        }
    }
}

} // namespace

DeviceType readHost(const YamlValue& entry, DeviceClass deviceClass) {
    const bool isServer = deviceClass == DeviceClass::Server;
    const YamlFields fields = partFields(
        entry, deviceKeys(isServer ? QStringList{"gpus", "ports", "nvlink_nodes"} : QStringList{"ports"}));
    DeviceType type = readDevice(fields, deviceClass);
    type.gpus = isServer ? fields["gpus"].integer(1, 64) : 0;
    type.domainNodes = isServer ? fields.integerOr("nvlink_nodes", 1, 1024, 1) : 1;
    const Plug plug = readPlug(fields["plug"]);
    const std::vector<YamlValue> ports = fields["ports"].items();
    if (ports.empty() || sizeOf(ports) > maxPorts)
        fields["ports"].fail(Text::tr("List from 1 to %1 ports.").arg(maxPorts));
    for (const YamlValue& port : ports)
        addHostPort(type, port, plug, readPortSpeed(fields));
    return type;
}

DeviceType readSwitch(const YamlValue& entry) {
    const YamlFields fields = partFields(entry, deviceKeys({"cages", "port_name", "tool_port_name",
                                                            "addresses", "uplinks", "management_port"}));
    DeviceType type = readDevice(fields, DeviceClass::Switch);
    type.addresses = fields.integerOr("addresses", 1, 256, 1);
    const Plug plug = readPlug(fields["plug"]);
    addCages(type, fields, fields["cages"].integer(1, maxPorts / plug.ports), plug, readPortSpeed(fields));
    if (const std::optional<YamlValue> value = fields.find("uplinks")) {
        const YamlFields uplinks(*value, {"cages", "form", "port_gbps"});
        type.uplinkPorts = uplinks["cages"].integer(1, maxPorts);
        addCages(type, fields, type.uplinkPorts, {uplinks["form"].text().toUpper()}, readPortSpeed(uplinks));
    }
    if (const QString name = fields.textOr("management_port"); !name.isEmpty()) {
        if (type.findPort(name))
            fields["management_port"].fail(Text::tr("Another port has this name. Give each its own."));
        type.ports.add({.name = name,
                        .toolName = name,
                        .cage = sizeOf(type.cages),
                        .speed = gbps(1),
                        .purpose = Purpose::Oob});
        type.cages.push_back({name, {"RJ45"}});
        type.managementPorts = 1;
    }
    return type;
}

} // namespace railyard

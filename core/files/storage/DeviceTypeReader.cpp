#include "core/base/NamePattern.h"
#include "core/base/Text.h"
#include "core/files/storage/CatalogReader.h"
#include "core/model/catalog/PortNames.h"

#include <set>

namespace railyard {
namespace {

constexpr int maxPorts = 1024;

QStringList deviceKeys(const QStringList& own) {
    return QStringList{"protocols", "height_u", "power_w",  "weight_kg",      "plug",
                       "port_gbps", "liquid_w", "supplies", "supplies_needed"} +
           own;
}

DeviceType readDevice(const YamlFields& fields, DeviceClass deviceClass) {
    DeviceType type;
    readPart(type, fields);
    type.deviceClass = deviceClass;
    type.protocols = readProtocols(fields["protocols"]);
    type.heightU = fields["height_u"].integer(deviceClass == DeviceClass::Appliance ? 0 : 1, 100);
    type.power = {fields["power_w"].integer(0, 1'000'000)};
    type.liquidHeat = {fields.integerOr("liquid_w", 0, static_cast<int>(type.power.amount), 0)};
    if (fields.has("supplies") || fields.has("supplies_needed")) {
        type.supplies = fields["supplies"].integer(1, 64);
        type.suppliesNeeded = fields["supplies_needed"].integer(1, type.supplies);
    }
    if (const std::optional<YamlValue> weight = fields.find("weight_kg"))
        type.mass = {weight->thousandths(0, 10'000'000)};
    return type;
}

void addHostPort(DeviceType& type, const YamlValue& entry, const Plug& usual, Bandwidth speed) {
    const YamlFields fields(entry, {"gpu", "cage", "port", "name", "rdma", "netdev", "pci", "numa", "fabric",
                                    "plane", "form", "gbps", "gpus"});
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
    if (type.deviceClass == DeviceClass::Server && port.purpose == Purpose::Compute) {
        const int first = fields["gpu"].integer(0, type.gpus - 1);
        port.gpu = first;
        port.gpuCount = fields.integerOr("gpus", 1, type.gpus - first, 1);
    }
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

NamePattern readPortPattern(const YamlValue& value, const QString& text) {
    return value.orFail(NamePattern::parse(text, {"cage", "cage0", "port", "port0", "number", "number0",
                                                  "lane", "lane_number0", "pair", "leg", "slot"}));
}

// A run of like cages.
struct CageGroup {
    Plug plug;
    Bandwidth speed;
    NamePattern name;
    NamePattern toolName;
};

// One slot of a modular chassis.
struct CardSlot {
    int slot = 0;  // From 1; 0 in a fixed switch.
    int label = 0; // What the switch's own system calls it.
};

// `ordinal` counts from 0 within the card, or within a fixed switch.
void addCage(DeviceType& type, const CageGroup& group, int ordinal, CardSlot card) {
    // Electrical ones, by which Arista and SONiC name the ports of a split cage.
    const int cage = sizeOf(type.cages);
    const QString ofSlot = card.slot > 0 ? QString::number(card.label) + '/' : QString();
    type.cages.push_back({ofSlot + QString::number(ordinal + 1), group.plug, card.slot});
    for (int lane = 0; lane < group.plug.ports; ++lane) {
        const int index = sizeOf(type.ports);
        const int firstLane = firstLaneOf(lane, group.plug.ports);
        const std::initializer_list<NamePattern::Value> values{
            ordinal + 1,    ordinal,        lane + 1,      lane,
            index + 1,      index,          firstLane + 1, firstLaneOf(lane, group.plug.ports, cage),
            (lane / 2) + 1, (lane % 2) + 1, card.label};
        type.ports.add({.name = group.name.expand(values),
                        .toolName = group.toolName.expand(values),
                        .cage = cage,
                        .lane = lane,
                        .speed = group.speed});
    }
}

bool hasTwinNames(const DeviceType& type) {
    std::set<QString> names;
    return !std::ranges::all_of(
        type.ports, [&](const Port& port) { return names.insert(port.name.toCaseFolded()).second; });
}

// Adds the cages that `group` describes. Where it names no ports, the switch's patterns do.
void addCages(DeviceType& type, const YamlFields& ofSwitch, const YamlFields& group, CardSlot card = {}) {
    const YamlFields& naming = group.has("port_name") ? group : ofSwitch;
    // A list of names replaces what the pattern gives.
    const bool isListed = !naming.has("port_name") && ofSwitch.has("port_names");
    const YamlValue where = naming[isListed ? "port_names" : "port_name"];
    const NamePattern name = readPortPattern(where, isListed ? "{number}" : where.text());
    const std::optional<YamlValue> tool =
        (group.has("tool_port_name") ? group : ofSwitch).find("tool_port_name");
    const CageGroup like{group.has("form") ? Plug{group["form"].text().toUpper()} : readPlug(group["plug"]),
                         readPortSpeed(group), name, tool ? readPortPattern(*tool, tool->text()) : name};
    const int cages =
        group["cages"].integer(1, std::max(1, (maxPorts - sizeOf(type.ports)) / like.plug.ports));
    for (int added = 0; added < cages; ++added) {
        addCage(type, like, card.slot > 0 ? added : sizeOf(type.cages), card);
        // The split takes the next cage's lanes, so that one has no port.
        if (group.has("neighbour_off") && group["neighbour_off"].flag())
            type.cages.push_back(
                {QString::number(sizeOf(type.cages) + 1), {like.plug.form, like.plug.shell}});
    }
    if (hasTwinNames(type))
        where.fail(
            card.slot > 1
                ? Text::tr("The pattern gives two line cards the same port names. Use {slot} or {number}.")
                : Text::tr("The pattern gives two ports the same name. Use {number}, or {cage} and {port}."));
}

// The switch's “cages” are those of one card.
void addLineCards(DeviceType& type, const YamlFields& ofSwitch, const YamlValue& value) {
    const YamlFields fields(value, {"slots", "first_slot", "part", "description", "power_w"});
    type.lineCard =
        Part{.id = {fields["part"].text()}, .description = fields.textOr("description"), .maker = type.maker};
    const int firstLabel = fields.integerOr("first_slot", 0, 100, 1);
    addCages(type, ofSwitch, ofSwitch, {1, firstLabel});
    type.lineCardSlots = fields["slots"].integer(1, maxPorts / sizeOf(type.ports));
    type.lineCardPower = {
        fields.integerOr("power_w", 0, static_cast<int>(type.power.amount / type.lineCardSlots), 0)};
    for (int slot = 2; slot <= type.lineCardSlots; ++slot)
        addCages(type, ofSwitch, ofSwitch, {slot, firstLabel + slot - 1});
}

void nameListedPorts(DeviceType& type, const YamlValue& list, bool hasToolNames) {
    const std::vector<YamlValue> names = list.items();
    if (sizeOf(names) != sizeOf(type.ports))
        list.fail(Text::tr("The switch has %1 ports, and the list %2 names. Give each port one.")
                      .arg(grouped(sizeOf(type.ports)), grouped(sizeOf(names))));
    for (const PortIndex index : type.ports.indices()) {
        Port& port = type.ports[index];
        port.name = names[number(index)].text();
        port.toolName = hasToolNames ? port.toolName : port.name;
    }
    if (hasTwinNames(type))
        list.fail(Text::tr("Another port has this name. Give each its own."));
}

void addDataPorts(DeviceType& type, const YamlFields& fields) {
    const QStringList groupKeys{"cages",     "plug",           "form",         "port_gbps",
                                "port_name", "tool_port_name", "neighbour_off"};
    if (const std::optional<YamlValue> cards = fields.find("line_cards"))
        addLineCards(type, fields, *cards);
    else
        addCages(type, fields, fields);
    for (const YamlValue& group : fields.list("cage_groups"))
        addCages(type, fields, YamlFields(group, groupKeys));
    if (const std::optional<YamlValue> value = fields.find("uplinks")) {
        const int common = sizeOf(type.ports);
        addCages(type, fields, YamlFields(*value, groupKeys));
        type.uplinkPorts = sizeOf(type.ports) - common;
    }
    if (const std::optional<YamlValue> names = fields.find("port_names"))
        nameListedPorts(type, *names, fields.has("tool_port_name"));
}

// A port that has a cage to itself, after the switch's own.
void addLonePort(DeviceType& type, const YamlValue& where, Port port, const Plug& plug) {
    if (type.findPort(port.name))
        where.fail(Text::tr("Another port has this name. Give each its own."));
    port.cage = sizeOf(type.cages);
    type.cages.push_back({port.name, plug});
    type.ports.add(std::move(port));
}

} // namespace

DeviceType readHost(const YamlValue& entry, DeviceClass deviceClass) {
    const bool isServer = deviceClass == DeviceClass::Server;
    const YamlFields fields =
        partFields(entry, deviceKeys(isServer ? QStringList{"gpus", "ports", "nvlink_nodes"}
                                              : QStringList{"ports", "output_w"}));
    DeviceType type = readDevice(fields, deviceClass);
    type.gpus = isServer ? fields["gpus"].integer(1, 64) : 0;
    type.domainNodes = isServer ? fields.integerOr("nvlink_nodes", 1, 1024, 1) : 1;
    type.output = {isServer ? 0 : fields.integerOr("output_w", 1, 1'000'000, 0)};
    const Plug plug = readPlug(fields["plug"]);
    const std::vector<YamlValue> ports = fields["ports"].items();
    if (ports.empty() || sizeOf(ports) > maxPorts)
        fields["ports"].fail(Text::tr("List from 1 to %1 ports.").arg(maxPorts));
    for (const YamlValue& port : ports)
        addHostPort(type, port, plug, readPortSpeed(fields));
    return type;
}

DeviceType readSwitch(const YamlValue& entry) {
    const YamlFields fields =
        partFields(entry, deviceKeys({"cages", "port_name", "tool_port_name", "addresses", "cage_groups",
                                      "uplinks", "fabric_management_port", "management_port", "port_names",
                                      "line_cards", "switches_in_box"}));
    DeviceType type = readDevice(fields, DeviceClass::Switch);
    type.addresses = fields.integerOr("addresses", 1, 256, 1);
    type.switchesInBox = fields.integerOr("switches_in_box", 1, 8, 1);
    addDataPorts(type, fields);
    if (const std::optional<YamlValue> value = fields.find("fabric_management_port")) {
        const YamlFields port(*value, {"name", "tool_name", "plug", "port_gbps"});
        addLonePort(type, port["name"],
                    {.name = port["name"].text(),
                     .toolName = port.textOr("tool_name", QString::number(sizeOf(type.ports) + 1)),
                     .speed = readPortSpeed(port)},
                    readPlug(port["plug"]));
        type.fnmPorts = 1;
    }
    if (const QString name = fields.textOr("management_port"); !name.isEmpty()) {
        addLonePort(type, fields["management_port"],
                    {.name = name, .toolName = name, .speed = gbps(1), .purpose = Purpose::Oob}, {"RJ45"});
        type.managementPorts = 1;
    }
    return type;
}

} // namespace railyard

#include "core/files/storage/ExplicitTables.h"

#include "core/base/Text.h"
#include "core/model/catalog/Placeholder.h"

#include <QHash>

namespace railyard {

using namespace Qt::StringLiterals;

namespace {

constexpr int maxPlaceholderPorts = 4096;
constexpr QLatin1String statedPrefix("stated_");

QString unlessZero(std::int64_t value) {
    return value == 0 ? QString() : QString::number(value);
}

QString guidCell(Guid guid) {
    return guid == Guid::None ? QString() : toText(guid);
}

QString networkCell(NetworkId network) {
    return network == NetworkId::Compute ? QString() : keyword(network);
}

QString devicesBlock(const ExplicitWiring& wiring) {
    const auto column = [&](const char* heading, auto cell) {
        return BlockColumn{heading,
                           [&wiring, cell](int row) -> QString { return cell(wiring.devices[row]); }};
    };
    using Row = const ExplicitDevice&;
    const auto rails = [](Row row) {
        QStringList numbers;
        for (const int rail : row.rails)
            numbers += QString::number(rail);
        return numbers.join(' ');
    };
    return tableBlockText("devices",
                          {column("key", [](Row row) { return toText(row.key); }),
                           column("name", [](Row row) { return row.name; }),
                           column("part", [](Row row) { return row.part.text; }),
                           column("port_list", [](Row row) { return unlessZero(row.placeholder + 1); }),
                           column("rack", [](Row row) { return row.place.rack.text; }),
                           column("u", [](Row row) { return unlessZero(row.place.u); }),
                           column("rails", rails),
                           column("spine_group", [](Row row) { return unlessZero(row.spineGroup + 1); })},
                          sizeOf(wiring.devices));
}

QString linksBlock(const ExplicitWiring& wiring) {
    const auto column = [&](const QString& heading, auto cell) {
        return BlockColumn{heading, [&wiring, cell](int row) -> QString { return cell(wiring.links[row]); }};
    };
    using Row = const ExplicitLink&;
    std::vector columns{
        column("cable_id", [](Row row) { return row.isIdMadeUp ? QString() : row.id; }),
        column("made_up_id", [](Row row) { return row.isIdMadeUp ? row.id : QString(); }),
        column("fabric",
               [](Row row) { return row.network == row.b.device.fabric ? QString() : keyword(row.network); }),
        column("from", [](Row row) { return toText(row.a); }),
        column("to", [](Row row) { return toText(row.b); }),
        column("gbps", [](Row row) { return unlessZero(row.speed.amount); }),
        column("from_guid", [](Row row) { return guidCell(row.aGuid); }),
        column("to_guid", [](Row row) { return guidCell(row.bGuid); })};
    for (qsizetype fact = 0; fact < wiring.factColumns.size(); ++fact)
        columns.push_back(column(statedPrefix + wiring.factColumns[fact],
                                 [fact](Row row) { return row.facts.value(fact); }));
    return tableBlockText("links", columns, sizeOf(wiring.links));
}

QString portsBlock(const ExplicitWiring& wiring) {
    struct PortRow {
        int list;
        const DeviceType& type;
        const Port& port;
    };
    std::vector<PortRow> rows;
    for (int list = 1; const DeviceType& type : wiring.placeholders) {
        for (const Port& port : type.ports)
            rows.push_back({list, type, port});
        ++list;
    }
    const auto column = [&](const char* heading, auto cell) {
        return BlockColumn{heading, [&rows, cell](int row) -> QString { return cell(rows[row]); }};
    };
    using Row = const PortRow&;
    const auto unlessName = [](Row row, const QString& text) {
        return text == row.port.name ? QString() : text;
    };
    return tableBlockText(
        "ports",
        {column("port_list", [](Row row) { return QString::number(row.list); }),
         column("model", [](Row row) { return row.type.id.text; }),
         column("port", [](Row row) { return row.port.name; }),
         column("tool_port", [=](Row row) { return unlessName(row, row.port.toolName); }),
         column("cage", [=](Row row) { return unlessName(row, row.type.cages[row.port.cage].name); }),
         column("gbps", [](Row row) { return unlessZero(row.port.speed.amount); }),
         column("fabric", [](Row row) { return networkCell(usualIdFor(row.port.purpose)); }),
         column("plane", [](Row row) { return unlessZero(row.port.plane); }),
         column("rail", [](Row row) { return row.port.gpu ? QString::number(*row.port.gpu) : QString(); }),
         column("pci", [](Row row) { return row.port.pci; })},
        sizeOf(rows));
}

NetworkId networkIn(const BlockRows& rows, const Design& design, NetworkId usual) {
    const QString cell = rows.text("fabric"_L1);
    const Result<NetworkId> network = cell.isEmpty() ? usual : parseNetworkId(cell);
    if (!network || design.findFabric(*network) == nullptr)
        rows.fail(Text::tr("The design has no network “%1”. Add it under “fabrics”.").arg(cell));
    return *network;
}

Purpose purposeIn(const BlockRows& rows) {
    const QString cell = rows.text("fabric"_L1);
    const std::optional<Purpose> purpose = cell.isEmpty() ? Purpose::Compute : fromKeyword<Purpose>(cell);
    if (!purpose)
        rows.fail(Text::tr("A port's “fabric” is one of %1.").arg(allKeywords<Purpose>().join(", ")));
    return *purpose;
}

struct PortList {
    QString model;
    std::vector<PlaceholderPort> ports;
    int placeholder = -1; // Once a device has it.
};

std::map<int, PortList> readPortLists(const TableBlock& block) {
    BlockRows rows(
        block, {"port_list", "model", "port", "tool_port", "cage", "gbps", "fabric", "plane", "rail", "pci"});
    std::map<int, PortList> lists;
    while (rows.next()) {
        PortList& list = lists[rows.integerOr("port_list"_L1, 1, maxSheetRows, 1)];
        list.model = rows.text("model"_L1);
        Port port{.name = rows.text("port"_L1),
                  .toolName = rows.text("tool_port"_L1),
                  .speed = gbps(rows.integerOr("gbps"_L1, 0, 1'000'000, 0)),
                  .purpose = purposeIn(rows),
                  .plane = rows.integerOr("plane"_L1, 0, 15, 0),
                  .pci = rows.text("pci"_L1)};
        port.toolName = port.toolName.isEmpty() ? port.name : port.toolName;
        if (const int rail = rows.integerOr("rail"_L1, 0, maxPlaceholderPorts, -1); rail >= 0)
            port.gpu = rail;
        if (port.name.isEmpty() || sizeOf(list.ports) > maxPlaceholderPorts)
            rows.fail(Text::tr("Give each port a name, and a device at most %1.")
                          .arg(grouped(maxPlaceholderPorts)));
        list.ports.push_back({std::move(port), rows.text("cage"_L1)});
    }
    return lists;
}

DeviceKey deviceKeyIn(const BlockRows& rows, const Design& design) {
    const QString text = rows.text("key"_L1);
    const std::optional<DeviceKey> key = parseDeviceKey(text);
    if (!key || key->plane > 15 || (key->role != Role::Leaf && key->ordinal < 1) ||
        (key->unit != UnitNumber::None && key->ordinal > rows.size() + maxUnitSize))
        rows.fail(Text::tr("“%1” is not a device's key. Write one like su2/node10, su2/leaf1 or "
                           "spine5; the inspector shows keys.")
                      .arg(text));
    if (key->unit != UnitNumber::None && !design.findUnit(key->unit))
        rows.fail(Text::tr("The design has no SU %1.").arg(number(key->unit)));
    if (design.findFabric(key->fabric) == nullptr)
        rows.fail(
            Text::tr("The design has no network “%1”. Add it under “fabrics”.").arg(keyword(key->fabric)));
    return *key;
}

void readPartOrPorts(ExplicitDevice& device, const BlockRows& rows, Design& design,
                     std::map<int, PortList>& lists) {
    if (const PartId part{rows.text("part"_L1)}; !part.isEmpty()) {
        const DeviceType* type = design.catalog().shelfOf(part).find(part);
        if (type == nullptr || (isSwitch(device.key.role) && type->deviceClass != DeviceClass::Switch))
            rows.fail(
                Text::tr(
                    "The catalogue has no device “%1” for this role. Correct it, or add it under “parts”.")
                    .arg(part.text));
        device.part = type->id;
        return;
    }
    const auto list = lists.find(rows.integerOr("port_list"_L1, 1, maxSheetRows, 0));
    if (list == lists.end())
        rows.fail(Text::tr("Give the device a part, or the number of a list under “ports”."));
    std::vector<DeviceType>& placeholders = design.wiring.toChange().placeholders;
    if (list->second.placeholder < 0) {
        list->second.placeholder = sizeOf(placeholders);
        placeholders.push_back(
            placeholderType(list->second.model, isSwitch(device.key.role), list->second.ports));
    }
    device.placeholder = list->second.placeholder;
}

void readDevices(Design& design, const TableBlock& block, std::map<int, PortList> lists) {
    BlockRows rows(block, {"key", "name", "part", "port_list", "rack", "u", "rails", "spine_group"});
    std::set<RackId> racks{RackId()};
    for (const Rack& rack : design.racks)
        racks.insert(rack.id);
    std::set<DeviceKey> seen;
    for (const ExplicitDevice& device : design.wiring->devices)
        seen.insert(device.key);
    while (rows.next()) {
        ExplicitDevice device{.key = deviceKeyIn(rows, design), .name = rows.text("name"_L1)};
        if (!seen.insert(device.key).second)
            rows.fail(
                Text::tr("An earlier device has the key %1. Give each its own.").arg(toText(device.key)));
        readPartOrPorts(device, rows, design, lists);
        const auto rack = racks.find({rows.text("rack"_L1)});
        if (rack == racks.end())
            rows.fail(Text::tr("There is no rack %1. Correct the name, or add the rack under “racks”.")
                          .arg(rows.text("rack"_L1)));
        device.place = {*rack, rows.integerOr("u"_L1, 0, 100, 0)};
        for (const QString& rail : rows.text("rails"_L1).split(' ', Qt::SkipEmptyParts))
            device.rails.push_back(std::clamp(rail.toInt(), 0, maxPlaceholderPorts));
        device.spineGroup = rows.integerOr("spine_group"_L1, 0, std::max(rows.size(), 4096), 0) - 1;
        design.wiring.toChange().devices.push_back(std::move(device));
    }
}

void readLinks(Design& design, const TableBlock& block) {
    BlockRows rows(block, {"cable_id", "made_up_id", "fabric", "from", "to", "gbps", "from_guid", "to_guid"},
                   statedPrefix);
    ExplicitWiring& wiring = design.wiring.toChange();
    std::vector<qsizetype> factPlaces;
    for (qsizetype column = 0; column < rows.headings().size(); ++column) {
        if (rows.headings()[column].startsWith(statedPrefix)) {
            wiring.factColumns += rows.headings()[column].mid(statedPrefix.size());
            factPlaces.push_back(column);
        }
    }
    QHash<QString, std::optional<DeviceKey>> keys;
    const auto endIn = [&](QLatin1String heading) {
        const QString text = rows.text(heading);
        const qsizetype colon = text.indexOf(':');
        auto key = keys.find(text.left(colon));
        if (key == keys.end())
            key = keys.insert(text.left(colon), parseDeviceKey(text.left(colon).trimmed()));
        const std::optional<DeviceKey> device = *key;
        if (colon < 0 || !device)
            rows.fail(
                Text::tr("“%1” is not a port's key. Write the device's key, a colon and the port, as in "
                         "su2/leaf1:1/5/2; the inspector shows keys.")
                    .arg(text));
        return PortKey{*device, text.mid(colon + 1).trimmed()};
    };
    wiring.links.reserve(rows.size());
    while (rows.next()) {
        ExplicitLink link{endIn("from"_L1), endIn("to"_L1), {}, rows.text("cable_id"_L1)};
        link.network = networkIn(rows, design, link.b.device.fabric);
        if (link.id.isEmpty()) {
            link.id = rows.text("made_up_id"_L1);
            link.isIdMadeUp = !link.id.isEmpty();
        }
        if (link.id.contains(' '))
            rows.fail(Text::tr("A cable id cannot hold a space. Use a hyphen."));
        link.speed = gbps(rows.integerOr("gbps"_L1, 0, 1'000'000, 0));
        link.aGuid = parseGuid(rows.text("from_guid"_L1)).value_or(Guid::None);
        link.bGuid = parseGuid(rows.text("to_guid"_L1)).value_or(Guid::None);
        for (const qsizetype column : factPlaces)
            link.facts += rows.textAt(column);
        wiring.links.push_back(std::move(link));
    }
}

} // namespace

void readExplicitTables(Design& design, const DesignTables& tables) {
    if (tables.devices)
        readDevices(design, *tables.devices,
                    tables.ports ? readPortLists(*tables.ports) : std::map<int, PortList>());
    if (tables.links)
        readLinks(design, *tables.links);
}

QStringList explicitTableBlocks(const Design& design) {
    QStringList blocks{devicesBlock(*design.wiring), portsBlock(*design.wiring), linksBlock(*design.wiring)};
    blocks.removeAll(QString());
    return blocks;
}

} // namespace railyard

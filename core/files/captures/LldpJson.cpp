#include "core/files/captures/Formats.h"
#include "core/files/captures/JsonText.h"
#include "core/files/captures/Lldp.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <utility>

namespace railyard::captures {
namespace {

// These tools write one item bare, and several as an array.
std::vector<QJsonObject> itemsOf(const QJsonValue& value) {
    if (value.isObject())
        return {value.toObject()};
    std::vector<QJsonObject> items;
    for (const auto& item : value.toArray())
        items.push_back(item.toObject());
    return items;
}

QJsonObject firstOf(const QJsonValue& value) {
    return value.isArray() ? value[0].toObject() : value.toObject();
}

// A string, or one wrapped as [{"value": ...}] or [{"data": ...}].
QString textOf(const QJsonValue& value) {
    const QJsonObject wrapper = firstOf(value);
    const QJsonValue inner =
        wrapper.isEmpty() ? value : wrapper[wrapper.contains(u"data") ? u"data" : u"value"];
    return inner.toVariant().toString().trimmed();
}

// The plain form uses the name as the key, unless there is none.
Neighbour lldpdChassis(const QJsonValue& value) {
    QJsonObject chassis = firstOf(value);
    Neighbour entry{.name = textOf(chassis.value(u"name"))};
    if (!chassis.contains(u"id") && !chassis.contains(u"name") && !chassis.isEmpty()) {
        entry.name = chassis.constBegin().key();
        chassis = chassis.value(entry.name).toObject();
    }
    entry.chassis = textOf(chassis.value(u"id"));
    for (const QJsonObject& capability : itemsOf(chassis.value(u"capability"))) {
        if (capability[u"enabled"].toBool() || capability[u"enabled"] == "on")
            entry.capabilities += textOf(capability[u"type"]) + ' ';
    }
    return entry;
}

void addLldpdEntry(NeighbourList& list, const QString& port, const QJsonObject& fields) {
    Neighbour entry = lldpdChassis(fields[u"chassis"]);
    entry.localPort = port;
    entry.portId = textOf(firstOf(fields[u"port"]).value(u"id"));
    entry.portDescription = textOf(firstOf(fields[u"port"]).value(u"descr"));
    if (fields[u"via"] == "unknown")
        list.localName = entry.name;
    else
        list.entries.push_back(entry);
}

void readLldpdJson(NeighbourList& list, const QJsonValue& lldp) {
    list.survey.format = lldp.isArray() ? "lldpd-json0" : "lldpd-json";
    list.localKind = SeenKind::Unknown;
    for (const QJsonObject& item : itemsOf(firstOf(lldp).value(u"interface"))) {
        if (item[u"name"].isString()) {
            addLldpdEntry(list, item[u"name"].toString(), item);
            continue;
        }
        for (const QString& port : item.keys()) {
            for (const QJsonObject& fields : itemsOf(item[port]))
                addLldpdEntry(list, port, fields);
        }
    }
}

// The keys of an object of flags that are set.
QString enabledIn(const QJsonObject& flags) {
    QStringList keys = flags.keys();
    keys.removeIf([&](const QString& key) { return flags[key] == false || flags[key] == "off"; });
    return keys.join(' ');
}

void readNvueJson(NeighbourList& list, const QString& port, const QJsonObject& neighbours) {
    list.survey.format = "nvue-json";
    list.localKind = SeenKind::Switch;
    for (const QString& key : neighbours.keys()) {
        const QJsonValue chassis = neighbours[key][u"chassis"];
        const QJsonValue far = neighbours[key][u"port"];
        list.entries.push_back({.localPort = port,
                                .chassis = textOf(chassis[u"chassis-id"]),
                                .name = chassis[u"system-name"].toString(key),
                                .portId = textOf(far[u"name"]),
                                .portDescription = textOf(far[u"description"]),
                                .capabilities = enabledIn(chassis[u"capability"].toObject())});
    }
}

void readEosJson(NeighbourList& list, const QJsonValue& neighbours) {
    list.survey.format = "eos-json";
    for (const QJsonObject& row : itemsOf(neighbours.toArray()))
        list.entries.push_back({.localPort = textOf(row[u"port"]),
                                .name = textOf(row[u"neighborDevice"]),
                                .portId = textOf(row[u"neighborPort"])});
    const QJsonObject byPort = neighbours.toObject();
    for (const QString& port : byPort.keys()) {
        for (const QJsonObject& row : itemsOf(byPort[port][u"lldpNeighborInfo"])) {
            const QJsonValue far = row[u"neighborInterfaceInfo"];
            list.entries.push_back({.localPort = port,
                                    .chassis = textOf(row[u"chassisId"]),
                                    .name = textOf(row[u"systemName"]),
                                    .portId = textOf(far[u"interfaceId"]).remove('"'),
                                    .portDescription = textOf(far[u"interfaceDescription"]),
                                    .capabilities = enabledIn(row[u"systemCapabilities"].toObject())});
        }
    }
}

// The brief form has no system name, and gives that as the chassis id.
void readNxosJson(NeighbourList& list, const QJsonValue& rows, bool isDetailed) {
    list.survey.format = "nxos-json";
    for (const QJsonObject& row : itemsOf(rows))
        list.entries.push_back(
            {.localPort = textOf(row[u"l_port_id"]),
             .chassis = textOf(row[u"chassis_id"]),
             .name = textOf(row[isDetailed || row.contains(u"sys_name") ? u"sys_name" : u"chassis_id"]),
             .portId = textOf(row[u"port_id"]),
             .portDescription = textOf(row[u"port_desc"]),
             .capabilities = textOf(row[u"enabled_capability"])});
}

// The local port id is a name in the brief form, and an index in the detailed one.
void readJunosJson(NeighbourList& list, const QJsonValue& information) {
    list.survey.format = "junos-json";
    for (const QJsonObject& row : itemsOf(firstOf(information).value(u"lldp-neighbor-information"))) {
        const QString port = textOf(row[u"lldp-local-interface"]);
        const QString id = textOf(row[u"lldp-remote-port-id"]);
        const QString description = textOf(row[u"lldp-remote-port-description"]);
        list.entries.push_back({.localPort = port.isEmpty() ? textOf(row[u"lldp-local-port-id"]) : port,
                                .chassis = textOf(row[u"lldp-remote-chassis-id"]),
                                .name = textOf(row[u"lldp-remote-system-name"]),
                                .portId = id.isEmpty() ? description : id,
                                .portDescription = description,
                                .capabilities = textOf(row[u"lldp-remote-system-capabilities-enabled"])});
    }
}

// Searches the whole tree, as remote interfaces and scripts wrap the output. `owner` is the object's key.
void findNeighbours(NeighbourList& list, const QJsonObject& object, const QString& owner) {
    for (const QString& key : object.keys()) {
        const QJsonValue value = object[key];
        if (key == "lldp" && value.toObject().contains(u"neighbor"))
            readNvueJson(list, owner, value[u"neighbor"].toObject());
        else if (key == "lldp" && (owner.isEmpty() || firstOf(value).contains(u"interface")))
            readLldpdJson(list, value);
        else if (key == "local-chassis")
            list.localName = lldpdChassis(firstOf(value).value(u"chassis")).name;
        else if (key == "lldpNeighbors")
            readEosJson(list, value);
        else if (key == "ROW_nbor" || key == "ROW_nbor_detail")
            readNxosJson(list, value, key != "ROW_nbor");
        else if (key == "lldp-neighbors-information")
            readJunosJson(list, value);
        else {
            for (const QJsonObject& item : itemsOf(value))
                findNeighbours(list, item, key);
        }
    }
}

} // namespace

bool isLldpJson(Chars line) {
    constexpr std::array<Chars, 5> keys{"\"lldp\"", "\"lldpNeighbors\"", "\"lldp-neighbors-information\"",
                                        "\"TABLE_nbor\"", "\"TABLE_nbor_detail\""};
    return std::ranges::any_of(keys, [&](Chars key) {
        Scanner scanner(line);
        return scanner.until(key) && scanner.take(":") &&
               (scanner.rest().empty() || scanner.take("{") || scanner.take("["));
    });
}

Survey readLldpJson(const Passage& passage) {
    NeighbourList list{{.format = "lldp-json"}};
    for (const QJsonDocument& document : jsonIn(passage, list.survey)) {
        for (const QJsonObject& root :
             itemsOf(document.isArray() ? QJsonValue(document.array()) : document.object()))
            findNeighbours(list, root, {});
    }
    if (passage.command.contains("net show"))
        list.localKind = SeenKind::Switch;
    if (!list.survey.truncation.isEmpty())
        std::erase_if(list.entries, [](const Neighbour& entry) { return entry.portId.isEmpty(); });
    return lldpSurvey(std::move(list), passage);
}

} // namespace railyard::captures

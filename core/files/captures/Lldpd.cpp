#include "core/files/captures/Formats.h"
#include "core/files/captures/Lldp.h"

#include <algorithm>
#include <array>
#include <utility>

namespace railyard::captures {
namespace {

constexpr std::array<Chars, 6> idSubtypes{"ifname", "ifalias", "local", "mac", "ip", "unhandled"};

bool isIdSubtype(Chars word) {
    return std::ranges::find(idSubtypes, word) != idSubtypes.end();
}

// "mac 52:54:00:2d:fa:de"
QString withoutSubtype(Chars value) {
    Scanner scanner(value);
    return toString(isIdSubtype(scanner.word()) ? scanner.rest() : value);
}

void readLldpdDetail(Neighbour& entry, const Detail& detail) {
    if (detail.key == "ChassisID")
        entry.chassis = withoutSubtype(detail.value);
    else if (detail.key == "SysName")
        entry.name = toString(detail.value);
    else if (detail.key == "PortID")
        entry.portId = withoutSubtype(detail.value);
    else if (detail.key == "PortDescr")
        entry.portDescription = toString(detail.value);
    else if (detail.key == "Capability" && detail.value.ends_with(", on"))
        entry.capabilities += toString(detail.value);
}

// `key` follows the interface: "chassis.name".
void readLldpdKey(Neighbour& entry, Chars key, Chars value) {
    if (key == "chassis.name")
        entry.name = toString(value);
    else if (key == "port.descr")
        entry.portDescription = toString(value);
    else if (key.starts_with("chassis.") && isIdSubtype(key.substr(8)))
        entry.chassis = toString(value);
    else if (key.starts_with("port.") && isIdSubtype(key.substr(5)))
        entry.portId = toString(value);
    else if (key.starts_with("chassis.") && key.ends_with(".enabled") && value == "on")
        entry.capabilities += toString(key);
}

// An interface's name can hold dots, so it ends where a known key begins. Npos for any other key.
std::size_t endOfInterface(Chars key) {
    return key.ends_with(".via") ? key.size() - 4 : std::min(key.find(".chassis."), key.find(".port."));
}

} // namespace

bool isLldpdPlain(Chars line) {
    return line == "LLDP neighbors:" || line.starts_with("ChassisID:") ||
           (line.starts_with("Interface:") && has(line, ", via:"));
}

// SONiC's "show lldp neighbors" and NVUE's "lldp-detail" print this too.
Survey readLldpdPlain(const Passage& passage) {
    const bool isSwitch = passage.command.contains("show lldp") || passage.command.contains("nv show");
    NeighbourList list{{.format = "lldpd-plain"}, isSwitch ? SeenKind::Switch : SeenKind::Unknown};
    DetailFilter filter;
    Neighbour own;
    bool isOwn = true;
    for (const Line& line : passage) {
        const Detail detail(line.text);
        if (detail.key == "Interface" || detail.key == "Local chassis") {
            filter.begin(line);
            // "show interfaces" describes the local system in the same form.
            isOwn = detail.key != "Interface" || has(detail.value, "via: unknown");
            if (!isOwn)
                list.add(line.number, detail.value.substr(0, detail.value.find(',')));
            if (!isOwn && !has(detail.value, ",") && !mayBeCut(line, passage)) {
                list.survey.format = "nvue-detail";
                list.localKind = SeenKind::Switch;
            }
        } else if (detail.key != "LLDP neighbors" && detail.key != "LLDP interfaces" &&
                   !filter.accepts(line, detail)) {
            list.survey.skip(line);
        } else if (detail.key != "PortID" || !mayBeCut(line, passage)) {
            readLldpdDetail(isOwn ? own : list.entries.back(), detail);
        }
    }
    list.localName = own.name;
    return lldpSurvey(std::move(list), passage);
}

bool isLldpdKeyValue(Chars line) {
    return line.starts_with("lldp.") && has(line, "=") &&
           endOfInterface(line.substr(0, line.find('='))) != Chars::npos;
}

Survey readLldpdKeyValue(const Passage& passage) {
    NeighbourList list{{.format = "lldpd-keyvalue"}, SeenKind::Unknown};
    std::map<Chars, std::size_t> newestOn;
    bool isInDescription = false;
    for (const Line& line : passage) {
        Scanner scanner(line.text);
        const bool isOwn = scanner.take("local-chassis.");
        const std::optional<Chars> key = isOwn || scanner.take("lldp.") ? scanner.until("=") : std::nullopt;
        if (!key) {
            if (!isInDescription)
                list.survey.skip(line);
            continue;
        }
        isInDescription = key->ends_with(".descr");
        const std::size_t end = endOfInterface(*key);
        if (isOwn && key == "chassis.name")
            list.localName = toString(scanner.rest());
        if (isOwn || end == Chars::npos)
            continue;
        const Chars port = key->substr(0, end);
        if (key->ends_with(".via") || !newestOn.contains(port)) {
            newestOn[port] = list.entries.size();
            list.add(line.number, port);
        }
        readLldpdKey(list.entries[newestOn.at(port)], key->substr(end + 1), scanner.rest());
    }
    return lldpSurvey(std::move(list), passage);
}

} // namespace railyard::captures

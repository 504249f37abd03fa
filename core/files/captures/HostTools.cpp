#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/Lldp.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard::captures {
namespace {

// A RoCE port's GUID is its MAC address in the form of EUI-64. None where it is not.
Guid macInPortGuid(Guid guid) {
    const auto bits = static_cast<std::uint64_t>(guid);
    if (((bits >> 24U) & 0xffffU) != 0xfffeU)
        return Guid::None;
    return Guid{(((bits >> 40U) ^ 0x020000U) << 24U) | (bits & 0xffffffU)};
}

void readIbstatField(HostPort& port, const Detail& detail) {
    constexpr std::size_t guidLetters = 18;
    if (detail.key == "Physical state") {
        port.isUp = detail.value == "LinkUp";
    } else if (detail.key == "Port GUID" && detail.value.size() == guidLetters) {
        port.adapter.guid = guidOf(detail.value);
    } else if (detail.key == "Link layer" && detail.value == "Ethernet") {
        port.protocol = Protocol::Ethernet;
        port.adapter.guid = macInPortGuid(port.adapter.guid);
    }
}

std::optional<Protocol> protocolOfInterface(const QString& name) {
    if (name.startsWith("ib"))
        return Protocol::InfiniBand;
    return name.startsWith("en") || name.startsWith("eth") ? std::optional(Protocol::Ethernet) : std::nullopt;
}

bool isVirtualInterface(const QString& name) {
    static const QRegularExpression virtualName(
        R"([@.]|^(?:lo$|bond|team|br|docker|veth|virbr|vnet|cali|cni|flannel|tun|tap|vx|vlan|vrf|mgmt$|peerlink|usb))");
    return name.contains(virtualName);
}

// An InfiniBand address has 20 bytes, of which the last 8 are the port's GUID.
void setLinkAddress(HostPort& port, const QString& address) {
    constexpr qsizetype infiniBandLetters = 59;
    constexpr qsizetype guidLetters = 23;
    if (address.size() == infiniBandLetters) {
        port.protocol = Protocol::InfiniBand;
        port.adapter.guid = parseGuid(address.right(guidLetters)).value_or(Guid::None);
    } else if (const Guid mac = macIn(address); mac != Guid::None) {
        port.protocol = Protocol::Ethernet;
        port.adapter.guid = mac;
    }
}

// The members of a bond share one address, which then says nothing of any.
void dropSharedAddresses(std::vector<HostPort>& ports) {
    std::map<Guid, int> bearers;
    for (const HostPort& port : ports)
        ++bearers[port.adapter.guid];
    for (HostPort& port : ports)
        port.adapter.guid = bearers[port.adapter.guid] > 1 ? Guid::None : port.adapter.guid;
}

// A host's interface that is merely not configured may have a link all the same.
std::optional<bool> carrierIn(const QString& name, const QString& flags) {
    if (flags.contains("LOWER_UP"))
        return true;
    return flags.contains("NO-CARRIER") || name.startsWith("swp") ? std::optional(false) : std::nullopt;
}

} // namespace

bool isIbstat(Chars line) {
    return line.starts_with("CA '") && line.ends_with('\'');
}

Survey readIbstat(const Passage& passage) {
    Survey survey{.format = "ibstat"};
    HostPort adapter;
    bool isInPort = false;
    for (const Line& line : passage) {
        const Detail detail(line.text);
        if (isIbstat(line.text)) {
            adapter = {.adapter = {.name = toString(quoted(line.text, '\'').value_or(Chars()))},
                       .protocol = Protocol::InfiniBand};
            isInPort = false;
        } else if (detail.key.empty() && !isRule(line.text)) {
            survey.skip(line);
        } else if (detail.key == "Firmware version") {
            adapter.reading = PortReading{.adapter = {.firmware = toString(detail.value)}};
        } else if (detail.key.starts_with("Port ") && detail.value.empty() &&
                   !adapter.adapter.name.isEmpty()) {
            survey.hostPorts.emplace_back(adapter).number = smallNumberOf(detail.key.substr(5));
            isInPort = true;
        } else if (isInPort && (detail.key != "Physical state" || !mayBeCut(line, passage))) {
            readIbstatField(survey.hostPorts.back(), detail);
        }
    }
    if (!isInPort || !survey.hostPorts.back().isUp)
        survey.cutShort(Text::tr("its last entry is cut short"));
    return survey;
}

bool isIbdev2netdev(Chars line) {
    return line.ends_with(')') && has(line, " ==> ") && has(line, " port ") && !has(line, "==(");
}

// 0000:18:00.0 mlx5_0 (MT4129 - MT2300X00001) ConnectX-7 fw 28.39.1002 port 1 (ACTIVE) ==> ibp24s0 (Up)
// The state at the end is only that of the interface, which may be down on a sound link.
Survey readIbdev2netdev(const Passage& passage) {
    static const QRegularExpression form(
        R"(^(?:(?<pci>[[:xdigit:]]{4,8}:[[:xdigit:]]{2}:[[:xdigit:]]{2}\.\d) +)?(?<name>\S+) .*?)"
        R"((?:fw (?<firmware>[\d.]+) +)?port (?<port>\d+) +(?:\((?<state>\w+) *\) +)?==> (?<interface>\S+))");
    Survey survey{.format = "ibdev2netdev"};
    for (const Line& line : passage) {
        const QRegularExpressionMatch match = form.match(toString(line.text.substr(0, 1000)));
        if (!match.hasMatch() || !isIbdev2netdev(line.text)) {
            if (!isRule(line.text))
                survey.skip(line);
            continue;
        }
        HostPort port{.adapter = {.name = match.captured("name"),
                                  .interface = match.captured("interface"),
                                  .pciAddress = match.captured("pci").toLower()},
                      .number = match.captured("port").toInt(),
                      .protocol = protocolOfInterface(match.captured("interface"))};
        if (!match.captured("state").isEmpty())
            port.isUp = match.captured("state") != "DOWN";
        if (!match.captured("firmware").isEmpty())
            port.reading = PortReading{.adapter = {.firmware = match.captured("firmware")}};
        survey.hostPorts.push_back(port);
    }
    return survey;
}

bool isSysfsListing(Chars line) {
    return line.starts_with("lrwx") && has(line, "/devices/") &&
           (has(line, "/infiniband/") || has(line, "/net/"));
}

// "ls -l /sys/class/infiniband /sys/class/net" needs no vendor's tool, and each link leads to a PCI address.
Survey readSysfsListing(const Passage& passage) {
    static const QRegularExpression form(
        R"(/([[:xdigit:]]{4,8}:[[:xdigit:]]{2}:[[:xdigit:]]{2}\.\d)/(infiniband|net)/([^/\s]+)$)");
    Survey survey{.format = "sysfs"};
    for (const Line& line : passage) {
        const QRegularExpressionMatch match = form.match(toString(line.text));
        if (mayBeCut(line, passage) || !match.hasMatch())
            continue;
        HostPort& port = survey.hostPorts.emplace_back(HostPort{{.pciAddress = match.captured(1).toLower()}});
        (match.captured(2) == "net" ? port.adapter.interface : port.adapter.name) = match.captured(3);
        port.protocol = protocolOfInterface(port.adapter.interface);
    }
    return survey;
}

bool isIpLink(Chars line) {
    if (line.ends_with('>'))
        return has(line, "BROADCAST,") || has(line, "<LOOPBACK");
    return isDigit(line.front()) && has(line, ": <") && has(line, "> mtu ");
}

// "ip link" and "ip address", long, on one line or brief.
Survey readIpLink(const Passage& passage) {
    static const QRegularExpression head(R"(^(?:\d+: )?([^\s:]+):? .*?<([A-Z_,-]*)>)");
    static const QRegularExpression address(
        R"((?:link/\w+|permaddr|UP|DOWN|UNKNOWN|DORMANT) +((?:[\da-f]{2}:){5,19}[\da-f]{2})\b)");
    Survey survey{.format = "ip-link"};
    bool isInPort = false;
    for (const Line& line : passage) {
        const QString text = toString(line.text.substr(0, 2000));
        if (const QRegularExpressionMatch match = head.match(text); match.hasMatch()) {
            isInPort = !isVirtualInterface(match.captured(1));
            if (isInPort)
                survey.hostPorts.push_back({.adapter = {.interface = match.captured(1)},
                                            .isUp = carrierIn(match.captured(1), match.captured(2))});
        } else if (line.indent == 0 && !isRule(line.text) && !line.text.starts_with("link/")) {
            survey.skip(line);
        }
        if (!isInPort || line.text.starts_with("vf "))
            continue;
        for (const QRegularExpressionMatch& match : address.globalMatch(text))
            setLinkAddress(survey.hostPorts.back(), match.captured(1));
    }
    // An InfiniBand interface has no carrier until a subnet manager runs, whatever its cable does.
    for (HostPort& port : survey.hostPorts)
        port.isUp = port.protocol == Protocol::Ethernet ? port.isUp : std::nullopt;
    dropSharedAddresses(survey.hostPorts);
    return survey;
}

} // namespace railyard::captures

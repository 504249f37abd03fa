#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/Lldp.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard::captures {
namespace {

// The adapter that the command's -d names. Unset for an MST device, a switch's port and a shell variable.
std::optional<HostAdapter> adapterInCommand(const QString& command) {
    static const QRegularExpression option(R"((?:-d|--device)[ =]+['"]?(?:((?:mlx\d_|ibp|rocep)\w+)|)"
                                           R"(([[:xdigit:]]{4}:)?([[:xdigit:]]{2}:[[:xdigit:]]{2}\.\d))\b)");
    const QRegularExpressionMatch match = option.match(command);
    if (!match.hasMatch())
        return std::nullopt;
    if (match.hasCaptured(3))
        return HostAdapter{
            .pciAddress =
                ((match.captured(2).isEmpty() ? "0000:" : match.captured(2)) + match.captured(3)).toLower()};
    return HostAdapter{.name = match.captured(1)};
}

// "1.886,1.989,2.281,1.976 [-10.41..6]"
void readLanePowers(PortReading& reading, Chars value) {
    std::vector<double> powers;
    for (const Chars lane : cellsOf(value.substr(0, value.find('[')), ',')) {
        if (const std::optional<double> dbm = realOf(lane))
            powers.push_back(*dbm);
    }
    setLight(reading, powers);
}

void readMlxlinkFigure(PortReading& reading, const Detail& detail) {
    const QString text = detail.value == "N/A" ? QString() : toString(detail.value);
    if (detail.key == "Link Down Counter")
        reading.linkDowns = countOf(detail.value);
    else if (detail.key == "Link Error Recovery Counter")
        reading.linkRecoveries = countOf(detail.value);
    else if (detail.key == "Symbol Errors")
        reading.symbolErrors = countOf(detail.value);
    else if (detail.key == "Raw Physical BER")
        reading.rawBer = realOf(detail.value);
    else if (detail.key == "Effective Physical BER")
        reading.effectiveBer = realOf(detail.value);
    else if (detail.key == "Symbol BER")
        reading.symbolBer = realOf(detail.value);
    else if (detail.key == "Rx Power Current [dBm]")
        readLanePowers(reading, detail.value);
    else if (detail.key == "Vendor Serial Number")
        reading.module.serial = text;
    else if (detail.key == "FW Version")
        reading.module.firmware = text;
    else if (detail.key == "Firmware Version")
        reading.adapter.firmware = text;
}

} // namespace

bool isMlxlink(Chars line) {
    return line == "Operational Info" || line == "Physical Counters and BER Info" || line == "Module Info";
}

Survey readMlxlink(const Passage& passage) {
    Survey survey{.format = "mlxlink"};
    HostPort port;
    PortReading reading;
    std::map<Chars, int> sections;
    bool isOfSeveral = false;
    for (const Line& line : passage) {
        const Detail detail(line.text);
        if (isMlxlink(line.text))
            isOfSeveral = ++sections[line.text] > 1 || isOfSeveral;
        else if (mayBeCut(line, passage) && !line.text.ends_with(']'))
            survey.skip(line);
        else if (detail.key == "State")
            port.isUp = detail.value == "Active" || detail.value == "Physical LinkUp";
        else if (detail.key == "Speed" && detail.value != "N/A")
            port.protocol = detail.value.starts_with("IB") ? Protocol::InfiniBand : Protocol::Ethernet;
        else
            readMlxlinkFigure(reading, detail);
    }
    const std::optional<HostAdapter> adapter = adapterInCommand(passage.command);
    if (!adapter || isOfSeveral) {
        survey.remark =
            Text::tr("Output of mlxlink that does not say which adapter it is of was left out. Keep "
                     "each command, with -d mlx5_0 or a PCI address, or put that name above it.");
        return survey;
    }
    port.adapter = *adapter;
    // A port without a link reports the worst of figures.
    port.reading =
        port.isUp == false ? PortReading{.module = reading.module, .adapter = reading.adapter} : reading;
    survey.hostPorts.push_back(port);
    return survey;
}

} // namespace railyard::captures

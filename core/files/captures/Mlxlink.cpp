#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/JsonText.h"
#include "core/files/captures/Lldp.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <set>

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

void readMlxlinkFigure(PortReading& reading, Chars key, Chars value) {
    const QString text = value == "N/A" ? QString() : toString(value);
    if (key == "Link Down Counter")
        reading.linkDowns = countOf(value);
    else if (key == "Link Error Recovery Counter")
        reading.linkRecoveries = countOf(value);
    else if (key == "Symbol Errors")
        reading.symbolErrors = countOf(value);
    else if (key == "Raw Physical BER")
        reading.rawBer = realOf(value);
    else if (key == "Effective Physical BER")
        reading.effectiveBer = realOf(value);
    else if (key == "Symbol BER")
        reading.symbolBer = realOf(value);
    else if (key == "Rx Power Current [dBm]")
        readLanePowers(reading, value);
    else if (key == "Vendor Serial Number")
        reading.module.serial = text;
    else if (key == "FW Version")
        reading.module.firmware = text;
    else if (key == "Firmware Version")
        reading.adapter.firmware = text;
}

constexpr std::array<Chars, 3> mlxlinkSections{"Operational Info", "Physical Counters and BER Info",
                                               "Module Info"};

// One run of mlxlink. Its text and its JSON have the same sections and keys.
class MlxlinkRun {
public:
    void beginSection(Chars name) {
        m_isOfSeveral = !m_sections.insert(toString(name)).second || m_isOfSeveral;
    }

    void add(Chars key, Chars value) {
        if (key == "State")
            m_port.isUp = value == "Active" || value == "Physical LinkUp";
        else if (key == "Speed" && value != "N/A")
            m_port.protocol = value.starts_with("IB") ? Protocol::InfiniBand : Protocol::Ethernet;
        else
            readMlxlinkFigure(m_reading, key, value);
    }

    void finish(Survey& survey, const QString& command) {
        const std::optional<HostAdapter> adapter = adapterInCommand(command);
        if (!adapter || m_isOfSeveral) {
            survey.remark =
                Text::tr("Output of mlxlink that does not say which adapter it is of was left out. Keep "
                         "each command, with -d mlx5_0 or a PCI address, or put that name above it.");
            return;
        }
        m_port.adapter = *adapter;
        // A port without a link reports the worst of figures.
        m_port.reading = m_port.isUp == false
                             ? PortReading{.module = m_reading.module, .adapter = m_reading.adapter}
                             : m_reading;
        survey.hostPorts.push_back(m_port);
    }

private:
    HostPort m_port;
    PortReading m_reading;
    std::set<QString> m_sections;
    bool m_isOfSeveral = false;
};

// A figure for each lane is one text with commas, or a list under "values".
QByteArray textOfMlxlinkValue(const QJsonValue& value) {
    return (value.isObject() ? value["values"].toVariant().toStringList().join(',')
                             : value.toVariant().toString())
        .trimmed()
        .toUtf8();
}

} // namespace

bool isMlxlink(Chars line) {
    return std::ranges::count(mlxlinkSections, line) > 0;
}

Survey readMlxlink(const Passage& passage) {
    Survey survey{.format = "mlxlink"};
    MlxlinkRun run;
    for (const Line& line : passage) {
        const Detail detail(line.text);
        if (isMlxlink(line.text))
            run.beginSection(line.text);
        else if (mayBeCut(line, passage) && !line.text.ends_with(']'))
            survey.skip(line);
        else
            run.add(detail.key, detail.value);
    }
    run.finish(survey, passage.command);
    return survey;
}

bool isMlxlinkJson(Chars line) {
    return line.find('"') != Chars::npos && std::ranges::any_of(mlxlinkSections, [&](Chars section) {
               Scanner scanner(line);
               return scanner.until(section) && scanner.take("\"") && scanner.take(":");
           });
}

Survey readMlxlinkJson(const Passage& passage) {
    Survey survey{.format = "mlxlink"};
    MlxlinkRun run;
    for (const QJsonDocument& document : jsonIn(passage, survey)) {
        const QJsonObject sections = document["result"]["output"].toObject();
        for (const QString& name : sections.keys()) {
            run.beginSection(name.toStdString());
            const QJsonObject section = sections[name].toObject();
            for (const QString& key : section.keys())
                run.add(key.toStdString(), textOfMlxlinkValue(section[key]).toStdString());
        }
    }
    run.finish(survey, passage.command);
    return survey;
}

} // namespace railyard::captures

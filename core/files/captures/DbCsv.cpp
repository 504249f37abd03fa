#include "core/base/Text.h"
#include "core/files/captures/Columns.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/InfiniBand.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace railyard::captures {
namespace {

// Quotes inside a quoted cell are not doubled, so the cell ends at a quote before a comma.
std::vector<Chars> databaseCells(Chars line) {
    constexpr std::size_t most = 1024;
    std::vector<Chars> cells;
    while (cells.size() < most) {
        line = trimmed(line);
        const bool isQuoted = line.starts_with('"');
        const std::size_t end = line.find(',', isQuoted ? line.find("\",", 1) : 0);
        const Chars cell = line.substr(0, end);
        cells.push_back(trimmed(isQuoted ? quoted(cell).value_or(cell) : cell));
        if (end == Chars::npos)
            break;
        line.remove_prefix(end + 1);
    }
    return cells;
}

// PortInfo's bit masks. ibdiagnet shifts the extended speeds by 8 bits, FDR10 by 16 and XDR by 24.
int lanesInMask(std::int64_t mask) {
    for (const auto& [bit, lanes] : {std::pair(8, 12), {4, 8}, {2, 4}, {16, 2}, {1, 1}}) {
        if ((mask & bit) != 0)
            return lanes;
    }
    return 0;
}

double rateInMask(std::int64_t mask) {
    for (const auto& [bits, rate] : {std::pair(0x1001000, 200.0),
                                     {0x800, 100},
                                     {0x400, 50},
                                     {0x200, 25},
                                     {0x100, 14},
                                     {0x10004, 10},
                                     {2, 5},
                                     {1, 2.5}}) {
        if ((mask & bits) != 0)
            return rate;
    }
    return 0;
}

struct PortFacts {
    PortReading reading;
    bool isMeasured = false;
    bool isDown = false;
    std::int64_t width = 0;
    std::int64_t speed = 0;
    std::int64_t possibleWidths = 0;
    std::int64_t possibleSpeeds = 0;
};

class DatabaseReader {
public:
    Survey read(const Passage& passage) {
        for (const Line& line : passage) {
            if (!readLine(line))
                m_survey.skip(line);
        }
        if (!m_table.empty())
            m_survey.cutShort(Text::tr("the table %1 has no END_ line").arg(toString(m_table.substr(0, 80))));
        else if (m_expectsIndex)
            m_survey.cutShort(Text::tr("the index table at its end is absent"));
        if (!m_hasAllLinks && m_survey.links.empty())
            m_survey.remark =
                Text::tr("It has no LINKS table, so it shows no cables. Add the .lst or .net_dump "
                         "file of the same run.");
        finish();
        return std::move(m_survey);
    }

private:
    bool readLine(const Line& line) {
        if (line.text.starts_with("START_")) {
            m_table = cellsOf(line.text.substr(6), ',', 2).front();
            m_columns = {};
        } else if (line.text.starts_with("END_")) {
            m_hasAllLinks = m_hasAllLinks || (m_table == "LINKS" && m_survey.lastUnread < m_headingLine);
            m_expectsIndex = m_expectsIndex && m_table != "INDEX_TABLE";
            m_table = {};
        } else if (m_table.empty()) {
            m_expectsIndex = m_expectsIndex || line.text.starts_with("# INDEX_TABLE");
            return line.text.starts_with('#');
        } else if (m_columns.size() == 0) {
            m_columns = Columns(databaseCells(line.text));
            m_headingLine = line.number;
        } else {
            return readRow(line);
        }
        return true;
    }

    bool readRow(const Line& line) {
        using Reader = void (DatabaseReader::*)(PortFacts&);
        const bool isOfHardware = m_table == "NODES_INFO" || m_table == "SYSTEM_GENERAL_INFORMATION";
        Reader ofPort = nullptr;
        if (m_table == "PORTS")
            ofPort = &DatabaseReader::readPort;
        else if (m_table == "PORT_HIERARCHY_INFO")
            ofPort = &DatabaseReader::readLabel;
        else if (m_table == "PM_INFO")
            ofPort = &DatabaseReader::readCounters;
        else if (m_table == "PHY_DB16" || m_columns.contains("rawber") || m_columns.contains("rawbercoef"))
            ofPort = &DatabaseReader::readErrorRates;
        else if (m_columns.contains("rx1power") || m_table == "CABLE_INFO")
            ofPort = &DatabaseReader::readModule;
        else if (m_table != "NODES" && m_table != "LINKS" && !isOfHardware)
            return true;
        m_row = databaseCells(line.text);
        if (m_row.size() < m_columns.size() && ofPort == nullptr)
            return false;
        if (isOfHardware)
            readHardware();
        if (ofPort == nullptr)
            return isOfHardware || (m_table == "NODES" ? readNode() : readLink(line));
        PortFacts* const facts =
            factsAt("nodeguid", m_columns.contains("portnum") ? "portnum" : "portnumber");
        if (facts != nullptr)
            (this->*ofPort)(*facts);
        return facts != nullptr;
    }

    [[nodiscard]] Chars cell(Chars name) const { return m_columns.cell(m_row, name); }
    [[nodiscard]] std::int64_t mask(Chars name) const { return countOf(cell(name)).value_or(0); }

    PortFacts* factsAt(Chars guidColumn, Chars portColumn) {
        const Guid guid = guidOf(cell(guidColumn));
        if (guid == Guid::None || !countOf(cell(portColumn)))
            return nullptr;
        const SeenPort port{m_survey.node(guid, SeenKind::Unknown, {}), smallNumberOf(cell(portColumn))};
        return &m_ports.try_emplace({port.node, port.number}, PortFacts{{port}}).first->second;
    }

    bool readNode() {
        constexpr std::array kinds{SeenKind::Unknown, SeenKind::Adapter, SeenKind::Switch, SeenKind::Router};
        const Guid guid = guidOf(cell("nodeguid"));
        if (guid == Guid::None)
            return false;
        SurveyNode& node =
            m_survey.nodes[m_survey.node(guid, kinds.at(mask("nodetype") % 4), cell("nodedesc"))];
        node.system = guidOf(cell("systemimageguid"));
        node.portCount = smallNumberOf(cell("numports"));
        return true;
    }

    bool readLink(const Line& line) {
        const PortFacts* const a = factsAt("nodeguid1", "portnum1");
        const PortFacts* const b = factsAt("nodeguid2", "portnum2");
        if (a == nullptr || b == nullptr)
            return false;
        m_survey.links.push_back({.a = a->reading.port, .b = b->reading.port, .at = {0, line.number}});
        return true;
    }

    void readPort(PortFacts& facts) {
        SurveyNode& node = m_survey.nodes[facts.reading.port.node];
        if (node.kind != SeenKind::Switch)
            facts.reading.port.guid = guidOf(cell("portguid"));
        node.lid = node.lid == 0 ? smallNumberOf(cell("lid")) : node.lid;
        facts.isDown = mask("portstate") == 1;
        facts.width = mask("linkwidthactv");
        facts.speed = mask("linkspeedactv");
        facts.possibleWidths = mask("linkwidthsup") & mask("linkwidthen");
        facts.possibleSpeeds = mask("linkspeedsup") & mask("linkspeeden");
    }

    void readLabel(PortFacts& facts) {
        if (cell("label") != "N/A" && smallNumberOf(cell("label")) != facts.reading.port.number)
            facts.reading.port.label = toString(cell("label"));
    }

    void readCounters(PortFacts& facts) {
        // The short counters stop at their limit, and not every device has the extended ones.
        const auto counter = [&](const std::string& name) {
            return std::max(countOf(cell(name)), countOf(cell(name + "ext")));
        };
        facts.reading.symbolErrors = counter("symbolerrorcounter");
        facts.reading.receiveErrors = counter("portrcverrors");
        facts.reading.linkDowns = counter("linkdownedcounter");
        facts.reading.linkRecoveries = counter("linkerrorrecoverycounter");
        facts.isMeasured = true;
    }

    // A rate is a number, or a coefficient and a negative power of ten, which PHY_DB16 leaves unnamed.
    [[nodiscard]] std::optional<double> errorRate(const std::string& name, int field) const {
        if (m_columns.contains(name))
            return realOf(cell(name));
        const bool isNamed = m_columns.contains(name + "coef");
        const std::int64_t coefficient = mask(isNamed ? name + "coef" : "field" + std::to_string(field));
        const std::int64_t power = mask(isNamed ? name + "magnitude" : "field" + std::to_string(field + 1));
        if (power == 0)
            return std::nullopt;
        return static_cast<double>(coefficient) * std::pow(10.0, -static_cast<double>(power));
    }

    void readErrorRates(PortFacts& facts) {
        const auto update = [](std::optional<double>& figure, std::optional<double> value) {
            figure = value ? value : figure;
        };
        update(facts.reading.rawBer, errorRate("rawber", 12));
        update(facts.reading.effectiveBer, errorRate("effectiveber", 14));
        update(facts.reading.symbolBer, errorRate("symbolber", 16));
        facts.isMeasured = true;
    }

    void readModule(PortFacts& facts) {
        std::vector<double> powers;
        for (int lane = 1; lane <= 8; ++lane) {
            const Chars text = cell("rx" + std::to_string(lane) + "power");
            const std::size_t unit = text.find_first_of(" dm");
            const bool isMilliwatts = unit != Chars::npos && trimmed(text.substr(unit)).starts_with("mW");
            if (const std::optional<double> figure = realOf(text.substr(0, unit)))
                powers.push_back(isMilliwatts ? 10 * std::log10(*figure) : *figure);
        }
        facts.reading.module = {statedText("sn"), statedText("fwversion")};
        facts.isMeasured =
            setLight(facts.reading, powers) || !facts.reading.module.serial.isEmpty() || facts.isMeasured;
    }

    [[nodiscard]] QString statedText(Chars name) const {
        return cell(name) == "N/A" || cell(name) == "NA" ? QString() : toString(cell(name));
    }

    // The last part of a firmware version has four digits, as NVIDIA's tools print it.
    void readHardware() {
        const auto known = m_survey.byGuid.find(guidOf(cell("nodeguid")));
        if (known == m_survey.byGuid.end())
            return;
        SurveyNode& node = m_survey.nodes[known->second];
        if (m_columns.contains("serialnumber"))
            node.serial = statedText("serialnumber");
        if (const std::int64_t major = mask("fwinfoextendedmajor"); major > 0)
            node.firmware = QString("%1.%2.%3")
                                .arg(major)
                                .arg(mask("fwinfoextendedminor"))
                                .arg(mask("fwinfoextendedsubminor"), 4, 10, QChar('0'));
    }

    void finish() {
        for (SurveyNode& node : m_survey.nodes) {
            node.hasNodeGuid = true;
            node.listsAllPorts = m_hasAllLinks;
        }
        for (SeenLink& link : m_survey.links) {
            const PortFacts& a = m_ports.at({link.a.node, link.a.number});
            const PortFacts& b = m_ports.at({link.b.node, link.b.number});
            link.a = a.reading.port;
            link.b = b.reading.port;
            link.lanes = lanesInMask(a.width);
            link.speed = speedOf(link.lanes, rateInMask(a.speed));
            const Bandwidth possible = speedOf(lanesInMask(a.possibleWidths & b.possibleWidths),
                                               rateInMask(a.possibleSpeeds & b.possibleSpeeds));
            if (possible > link.speed && !link.speed.isZero())
                link.couldBe = possible;
        }
        for (const auto& [place, facts] : m_ports) {
            if (place.second > 0 && facts.isDown)
                m_survey.downPorts.push_back(facts.reading.port);
            else if (place.second > 0 && facts.isMeasured)
                m_survey.readings.push_back(facts.reading);
        }
    }

    Survey m_survey{.format = "ibdiagnet-db_csv"};
    std::map<std::pair<SeenIndex, int>, PortFacts> m_ports;
    Chars m_table;
    Columns m_columns;
    std::vector<Chars> m_row;
    int m_headingLine = 0;
    bool m_hasAllLinks = false;
    bool m_expectsIndex = false;
};

} // namespace

bool isDbCsv(Chars line) {
    return line == "START_NODES" || line == "START_LINKS" || line == "START_RUN_INFO" ||
           line == "START_PORTS" || line == "START_PM_INFO" || line == "START_CABLE_INFO";
}

Survey readDbCsv(const Passage& passage) {
    return DatabaseReader().read(passage);
}

} // namespace railyard::captures

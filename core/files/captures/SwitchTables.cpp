#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/Lldp.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdlib>
#include <set>

namespace railyard::captures {
namespace {

constexpr auto ignoringCase = QRegularExpression::CaseInsensitiveOption;

bool looksLikeInterface(const QString& word) {
    static const QRegularExpression form(
        R"(^(?:[a-z][a-z_-]*\d[\w/:.]*|\d+GE[\d/:.]+|\d+/\d+/\d+(?::\d+)?)$)", ignoringCase);
    return word.contains(form);
}

// No cable is plugged into a bundle, a tunnel or a VLAN.
bool isCabledInterface(const QString& word) {
    static const QRegularExpression logical(
        R"(\.|^(?:po|ae|lag|bond|b(?:ridge-)?agg|r(?:oute-)?agg|eth-trunk|peer|v[xltn]|nve|esi|sup-|lo|tu|irb|nu|br))",
        ignoringCase);
    return looksLikeInterface(word) && !word.contains(logical);
}

Survey switchSurvey(const char* format) {
    Survey survey{.format = format};
    survey.nodes.add({{.kind = SeenKind::Switch, .protocol = Protocol::Ethernet}, false, true});
    return survey;
}

struct MacRow {
    Guid mac = Guid::None;
    QString port; // Empty for the switch's own addresses and for those behind a bundle.
    bool isLearned = true;
};

std::optional<MacRow> macRowIn(Chars line) {
    static const QRegularExpression configured(R"(\b(?:static|config\w*|blackhole|remote)\b| S\w{0,2} )",
                                               ignoringCase);
    static const QRegularExpression unit(R"(\.0$)");
    constexpr std::uint64_t groupBit = std::uint64_t{1} << 40U;
    const QString text = toString(line.substr(0, 1000));
    const QStringList words = text.simplified().split(' ');
    const auto address =
        std::ranges::find_if(words, [](const QString& word) { return macIn(word) != Guid::None; });
    if (address == words.end())
        return std::nullopt;
    MacRow row{.mac = macIn(*address), .isLearned = !text.contains(configured)};
    const auto port = std::find_if(address + 1, words.end(), looksLikeInterface);
    if (port != words.end() && isCabledInterface(QString(*port).remove(unit)) && !has(line, "permanent") &&
        (static_cast<std::uint64_t>(row.mac) & groupBit) == 0)
        row.port = QString(*port).remove(unit);
    return row;
}

// With some rows left out, an uplink may seem to have one address.
bool isFilteredTable(const QString& command) {
    static const QRegularExpression filter(R"(\| *(?!no-more|tee |json)\S|[ -](?:vlan|address) +[\da-f])",
                                           ignoringCase);
    return command.contains(filter);
}

int statedMacCount(Chars line) {
    static const QRegularExpression total(
        R"(^(?:Total (?:Mac Addresses for this criterion|items displayed|number of entries)|Number of MAC addresses))"
        R"( *[:=]? *(\d+)$)");
    return line.starts_with("Total") || line.starts_with("Number")
               ? total.match(toString(line)).captured(1).toInt()
               : 0;
}

// Unset for any other word.
std::optional<bool> isUpWord(Chars word) {
    word = word.substr(0, word.find(':'));
    static const QRegularExpression down(
        R"(^(?:[*^#]?down(?:\(\w+\))?|adm|notconnect?|disabled|err-?disabl(?:ed)?|(?:sfp|xcvr)absent?|linkflape\w*)$)",
        ignoringCase);
    if (word == "connected" || word == "up" || word == "UP" || word == "Up")
        return true;
    return toString(word).contains(down) ? std::optional(false) : std::nullopt;
}

// A description may hold such words as "down" too, so the state is the one under its title.
std::optional<bool> stateInRow(const std::vector<Word>& words, const Line& row, const Line& heading) {
    constexpr int maxOffset = 3;
    int column = -1;
    for (const Chars title : {"Oper", "PHY", "Link", "Status"})
        column = column < 0 ? columnOf(heading, title) : column;
    std::vector<bool> states;
    for (const Word& word : std::span(words).subspan(1)) {
        const std::optional<bool> isUp = isUpWord(word.text);
        if (isUp && has(heading.text, "  ") && std::abs(word.column - column) <= maxOffset)
            return isUp;
        if (isUp)
            states.push_back(*isUp);
    }
    const bool isAligned = has(heading.text, "  ") && has(row.text, "  ") && !has(row.text, "\t");
    return states.size() == 1 && !isAligned ? std::optional<bool>(states.front()) : std::nullopt;
}

Bandwidth speedInRow(const std::vector<Word>& words, const Line& heading) {
    constexpr int maxOffset = 3;
    const int column = columnOf(heading, "Speed");
    for (const Word& word : words) {
        Scanner scanner(word.text);
        scanner.take("a-");
        const std::optional<int> figure = scanner.number();
        if (figure && column >= 0 && std::abs(word.column - column) <= maxOffset && scanner.take("G") &&
            (scanner.rest().empty() || scanner.rest() == "(a)"))
            return gbps(*figure);
    }
    return {};
}

} // namespace

bool isMacTable(Chars line) {
    static const QRegularExpression heading(
        R"(^[^:,;|]*(?:mac ?addr(?:ess)?|destination address)\b[^:,;|]*\b(?:ports?|interface|learned-from)\b[^:,;]*$)",
        ignoringCase);
    constexpr std::size_t macLetters = 17;
    if (line.size() > macLetters && line[2] == ':' && line.substr(macLetters).starts_with(" dev "))
        return true;
    return line.starts_with("Ethernet switching table") || line.starts_with("Ethernet-switching table") ||
           (line.size() < 200 && (has(line, "ddress") || has(line, "ADDR")) &&
            line.find_first_of(":\t") == Chars::npos && toString(line).contains(heading));
}

Survey readMacTable(const Passage& passage) {
    Survey survey = switchSurvey("mac-table");
    std::map<QString, std::set<Guid>> addresses;
    std::map<QString, LoneMac> learned;
    int rows = 0;
    int total = 0;
    for (const Line& line : passage) {
        total = std::max(total, statedMacCount(line.text));
        const std::optional<MacRow> row = macRowIn(line.text);
        rows += row ? 1 : 0;
        if (!row || row->port.isEmpty())
            continue;
        addresses[row->port].insert(row->mac);
        if (row->isLearned)
            learned[row->port] = {{.label = row->port}, row->mac, {0, line.number}};
    }
    if (total > rows)
        survey.cutShort(Text::tr("it counts %Ln entry(s) and shows %1", nullptr, total).arg(rows));
    else if (isFilteredTable(passage.command))
        survey.remark = Text::tr("A MAC table that was filtered shows no links. Give the whole table.");
    if (!survey.truncation.isEmpty() || !survey.remark.isEmpty())
        return survey;
    survey.macTable.emplace();
    for (const auto& [port, lone] : learned) {
        if (addresses[port].size() == 1)
            survey.macTable->push_back(lone);
    }
    return survey;
}

bool isPortStatus(Chars line) {
    static const QRegularExpression heading(
        R"(^(?:Port|Interface) [^:,;|]*?(?:Status .*(?:Duplex|Vlan|Speed)|Oper +Admin|PHY +Protocol|Admin +Link|)"
        R"(Link +(?:Speed|Protocol))[^:,;|]*$)");
    return (line.starts_with("Port ") || line.starts_with("Interface ")) && !has(line, ":") &&
           line.size() < 300 && toString(line).contains(heading);
}

Survey readPortStatus(const Passage& passage) {
    Survey survey = switchSurvey("port-status");
    const Line* heading = nullptr;
    for (const Line& line : passage) {
        heading = isPortStatus(line.text) ? &line : heading;
        const std::vector<Word> words = placedWords(line);
        const SeenPort port{.label = toString(words.front().text)};
        if (heading == nullptr || !isCabledInterface(port.label))
            continue;
        if (const std::optional<bool> isUp = stateInRow(words, line, *heading); !isUp)
            survey.skip(line);
        else if (*isUp)
            survey.upPorts.push_back({port, speedInRow(words, *heading)});
        else
            survey.downPorts.push_back(port);
    }
    return survey;
}

} // namespace railyard::captures

#include "core/files/captures/Formats.h"
#include "core/files/captures/Lldp.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace railyard::captures {
namespace {

bool isCiscoHeading(Chars line) {
    return line.starts_with("Device ID") && has(line, "Local Intf") && has(line, "Hold-time");
}

bool isCiscoLegend(Chars line) {
    return isCapabilityLegend(line) || isCiscoHeading(line);
}

// Name, local port, hold time, capabilities, port id. The hold time is the anchor, as the others can be
// absent or hold blanks.
std::optional<Neighbour> ciscoRow(const Line& line, const Line& heading, bool followsName) {
    const std::vector<Word> words = placedWords(line);
    const int holdColumn = columnOf(heading, "Hold-time");
    std::size_t hold = 0;
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
        if (countOf(words[i].text) && isDigit(words[i - 1].text.back()) &&
            (hold == 0 || std::abs(words[i].column - holdColumn) < std::abs(words[hold].column - holdColumn)))
            hold = i;
    }
    if (hold == 0)
        return std::nullopt;
    Neighbour entry{line.number};
    Chars local = words[hold - 1].text;
    // IOS cuts a name at the column's width, and runs it into the local port.
    const int overlap = columnOf(heading, "Local Intf") - words[hold - 1].column;
    if (overlap > 1 && overlap + 2 < sizeOf(local) && (!followsName || hold > 1))
        local.remove_prefix(overlap);
    entry.localPort = toString(local);
    entry.name = toString({line.text.begin(), local.begin()});
    std::span<const Word> rest = std::span(words).subspan(hold + 1);
    if (rest.front().text == "N/A" && rest.size() > 1) {
        rest = rest.subspan(1);
    } else if (rest.front().text.find_first_not_of("RBTCWPSO,") == Chars::npos) {
        entry.capabilities = toString(rest.front().text);
        rest = rest.subspan(1);
    }
    entry.portId = joined(rest);
    return entry;
}

Survey readCiscoTable(const Passage& passage) {
    NeighbourList list{{.format = "nxos-table"}};
    const Line* heading = nullptr;
    const Line* name = nullptr; // A long name has a line to itself.
    for (const Line& line : passage) {
        heading = isCiscoHeading(line.text) ? &line : heading;
        if (isCiscoLegend(line.text) || isRule(line.text) || list.checkTotal(line.text))
            continue;
        std::optional<Neighbour> entry =
            heading != nullptr ? ciscoRow(line, *heading, name != nullptr) : std::nullopt;
        if (name != nullptr && entry && entry->name.isEmpty())
            entry->name = toString(name->text);
        else if (name != nullptr)
            list.survey.skip(*name);
        name = entry ? nullptr : &line;
        if (entry)
            list.entries.push_back(*entry);
    }
    if (name != nullptr)
        list.survey.skip(*name);
    return lldpSurvey(std::move(list), passage);
}

void readCiscoField(Neighbour& entry, const Detail& detail) {
    if (detail.key == "Port id")
        entry.portId = toString(detail.value);
    else if (detail.key == "Local Port id")
        entry.localPort = toString(detail.value);
    else if (detail.key == "Port Description")
        entry.portDescription = toString(detail.value);
    else if (detail.key == "System Name")
        entry.name = toString(detail.value);
    else if (detail.key == "Enabled Capabilities")
        entry.capabilities = toString(detail.value);
}

Survey readCiscoDetail(const Passage& passage) {
    NeighbourList list{{.format = "nxos-detail"}};
    DetailFilter filter;
    Chars port; // IOS names it before the entry.
    for (const Line& line : passage) {
        const Detail detail(line.text);
        if (detail.key == "Local Intf") {
            port = detail.value;
        } else if (detail.key == "Chassis id") {
            filter.begin(line);
            list.add(line.number, std::exchange(port, {})).chassis = toString(detail.value);
        } else if (isCiscoLegend(line.text) || list.checkTotal(line.text) ||
                   has(line.text, "not advertised") || line.text.starts_with("Auto Negotiation - ")) {
            continue;
        } else if (!filter.accepts(line, detail)) {
            list.survey.skip(line);
        } else if (!list.entries.empty() && (detail.key != "Local Port id" || !mayBeCut(line, passage))) {
            readCiscoField(list.entries.back(), detail);
        }
    }
    if (!list.entries.empty() && list.entries.back().localPort.isEmpty() && passage.endsMidLine)
        list.entries.back() = {};
    return lldpSurvey(std::move(list), passage);
}

} // namespace

bool isNxos(Chars line) {
    return isCiscoHeading(line) || line.starts_with("Chassis id:");
}

// The detailed list begins with the table's heading too.
Survey readNxos(const Passage& passage) {
    const bool isDetailed = std::ranges::any_of(
        passage.lines, [](const Line& line) { return line.text.starts_with("Chassis id:"); });
    return isDetailed ? readCiscoDetail(passage) : readCiscoTable(passage);
}

} // namespace railyard::captures

#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/Lldp.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace railyard::captures {
namespace {

// Port, neighbour, neighbour's port, TTL. The name may be absent, and both middle cells may hold blanks.
bool readEosRow(NeighbourList& list, const Line& line, int portOffset) {
    const std::vector<Word> words = placedWords(line);
    if (words.size() < 3 || !countOf(words.back().text) || std::ranges::none_of(words.front().text, isDigit))
        return false;
    const std::span<const Word> middle = std::span(words).subspan(1, words.size() - 2);
    const int boundary = line.indent + portOffset;
    const bool hasName = middle.size() > 1 && middle.front().column < boundary - 3;
    const auto port = std::ranges::min_element(middle.subspan(hasName ? 1 : 0), {}, [&](const Word& word) {
        return std::abs(word.column - boundary);
    });
    Neighbour& entry = list.add(line.number, words.front().text);
    entry.name = joined({middle.begin(), port});
    entry.portId = joined({port, middle.end()});
    return true;
}

void readEosField(Neighbour& entry, const Detail& detail) {
    if (detail.key == "Chassis ID")
        entry.chassis = toString(detail.value);
    else if (detail.key == "Port ID" && entry.portId.isEmpty()) // The second is that of a link aggregation.
        entry.portId = toString(detail.value);
    else if (detail.key == "Port Description")
        entry.portDescription = toString(detail.value);
    else if (detail.key == "System Name")
        entry.name = toString(detail.value);
    else if (detail.key == "Enabled Capabilities")
        entry.capabilities = toString(detail.value);
}

} // namespace

bool isEosTable(Chars line) {
    return line.starts_with("Port") && has(line, "Neighbor Device ID");
}

Survey readEosTable(const Passage& passage) {
    NeighbourList list{{.format = "eos-table"}};
    std::optional<int> portOffset;
    for (const Line& line : passage) {
        if (isEosTable(line.text))
            portOffset = columnOf(line, "Neighbor Port ID") - line.indent;
        else if (isRule(line.text) || line.text.starts_with("Last table") ||
                 line.text.starts_with("Number of table"))
            continue;
        else if (!portOffset || !readEosRow(list, line, *portOffset))
            list.survey.skip(line);
    }
    return lldpSurvey(std::move(list), passage);
}

bool isEosDetail(Chars line) {
    return line.starts_with("Interface ") && has(line, " detected ") && has(line, "LLDP neighbor");
}

Survey readEosDetail(const Passage& passage) {
    NeighbourList list{{.format = "eos-detail"}};
    DetailFilter filter;
    Chars port;
    int awaited = 0;
    for (const Line& line : passage) {
        const Detail detail(line.text);
        if (isEosDetail(line.text)) {
            filter.begin(line);
            Scanner scanner(line.text.substr(line.text.find(' ')));
            port = scanner.word();
            awaited = scanner.take("detected") ? scanner.number().value_or(0) : 0;
        } else if (!port.empty() && line.text.starts_with("Neighbor ") && has(line.text, ", age ")) {
            list.add(line.number, port);
            --awaited;
        } else if (!filter.accepts(line, detail)) {
            list.survey.skip(line);
        } else if (!list.entries.empty() && (detail.key != "Port ID" || !mayBeCut(line, passage))) {
            readEosField(list.entries.back(), detail);
        }
    }
    if (awaited > 0)
        list.survey.cutShort(Text::tr("it lacks neighbours that it counts on %1").arg(toString(port)));
    return lldpSurvey(std::move(list), passage);
}

} // namespace railyard::captures

#include "core/files/captures/Lldp.h"

#include "core/base/Text.h"
#include "core/files/captures/HostNames.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace railyard::captures {
namespace {

// A table that is too narrow for a name ends it with an ellipsis.
bool isElided(const QString& text) {
    return text.endsWith(u'…') || text.endsWith(u"...");
}

QString stated(const QString& text) {
    static const QRegularExpression absent(
        R"(^(?:None|null|[Nn]ot (?:[Aa]dvertised|received)|N/A|--?|\(none\))$)");
    const bool mayBeAbsent =
        !text.isEmpty() && QStringView(u"Nn-(").contains(text.front()) && !text.back().isDigit();
    return (mayBeAbsent && text.contains(absent)) || isElided(text) ? QString() : text.trimmed();
}

SeenKind kindWith(const QString& capabilities) {
    static const QRegularExpression forwards(R"((?i:bridge|router)|^[A-Z, ]*[BR][A-Z, ]*$)");
    static const QRegularExpression station(R"((?i:station)|^S$)");
    if (capabilities.isEmpty())
        return SeenKind::Unknown;
    if (capabilities.contains(forwards))
        return SeenKind::Switch;
    return capabilities.contains(station) ? SeenKind::Adapter : SeenKind::Unknown;
}

// Any word with a digit among the command's arguments is an interface.
bool coversAllPorts(const QString& command) {
    static const QRegularExpression harmless(R"(^.*?(?=lldp|nv show)|json0|\d?>.*|\| *tee .*)");
    static const QRegularExpression narrowing(
        R"(\d|\| *(?:e?grep|in?|inc\w*|ex\w*|head|tail|match|sec\w*|b\w*)\b)");
    return !QString(command).remove(harmless).contains(narrowing);
}

// A terminal that is too narrow puts the end of a row on a line of its own, which is then not understood.
void dropWrappedRows(NeighbourList& list, Survey& survey) {
    const bool areAllKnown = survey.unreadCount == sizeOf(survey.unread);
    const auto isWrapped = [&](const Neighbour& entry) {
        return std::ranges::any_of(survey.unread, [&](const UnreadLine& line) {
            return line.line == entry.line + 1 && !line.text.contains(' ') && hasDigit(line.text);
        });
    };
    const auto first = std::ranges::find_if(list.entries, isWrapped);
    if (first == list.entries.end())
        return;
    survey.cutShort(Text::tr("its rows are wrapped"));
    const int lastKnown = survey.unread.back().line;
    std::erase_if(list.entries, [&](const Neighbour& entry) {
        return isWrapped(entry) || (!areAllKnown && entry.line > lastKnown);
    });
}

void addNeighbour(Survey& survey, const Neighbour& entry) {
    SurveyNode node{{.kind = kindWith(entry.capabilities.trimmed()),
                     .protocol = Protocol::Ethernet,
                     .description = stated(entry.name),
                     .guid = macIn(entry.chassis)}};
    // Tables show the chassis id of a neighbour without a name.
    if (const Guid mac = macIn(node.description); mac != Guid::None) {
        node.guid = node.guid == Guid::None ? mac : node.guid;
        node.description.clear();
    }
    const Guid portMac = macIn(entry.portId);
    survey.links.push_back({.a = {.label = entry.localPort},
                            .b = {.node = survey.nodes.add(node),
                                  .label = portMac == Guid::None ? stated(entry.portId) : QString(),
                                  .description = stated(entry.portDescription),
                                  .guid = portMac},
                            .speed = entry.speed,
                            .at = {0, entry.line}});
}

} // namespace

Guid macIn(const QString& text) {
    static const QRegularExpression mac(
        R"(^(?:(?:[0-9a-f]{2}[:\- ]){5}[0-9a-f]{2}|(?:[0-9a-f]{4}[.-]){2}[0-9a-f]{4})$)",
        QRegularExpression::CaseInsensitiveOption);
    const bool mayBeMac = (text.size() == 14 && !text[4].isLetterOrNumber()) ||
                          (text.size() == 17 && !text[2].isLetterOrNumber());
    return mayBeMac && text.contains(mac) ? parseGuid(QString(text).remove(' ')).value_or(Guid::None)
                                          : Guid::None;
}

bool NeighbourList::checkTotal(Chars line) {
    Scanner scanner(line);
    if (!scanner.take("Total entries displayed:") &&
        !(scanner.take("Total Neighbor Entries") && scanner.take(":")))
        return false;
    total = std::max<int>(total, scanner.number().value_or(0));
    return true;
}

Survey lldpSurvey(NeighbourList list, const Passage& passage) {
    Survey survey = std::move(list.survey);
    if (list.total > sizeOf(list.entries))
        survey.cutShort(
            Text::tr("it counts %Ln entry(s) and shows %1", nullptr, list.total).arg(list.entries.size()));
    if (!list.entries.empty() && list.entries.back().portId.isEmpty() &&
        list.entries.back().portDescription.isEmpty() &&
        (passage.endsMidLine || list.entries.back().name.isEmpty() || !survey.truncation.isEmpty())) {
        survey.cutShort(Text::tr("its last entry is cut short"));
        list.entries.pop_back();
    }
    const std::size_t entries = list.entries.size();
    dropWrappedRows(list, survey);
    // An unread line may have been a neighbour's row.
    const bool isWhole =
        coversAllPorts(passage.command) && entries == list.entries.size() &&
        (survey.unreadCount == 0 || (!list.entries.empty() && survey.lastUnread < list.entries.front().line));
    survey.lastBlock = survey.nodes.add({{.kind = list.localKind,
                                          .protocol = Protocol::Ethernet,
                                          .description = stated(list.localName),
                                          .listsAllPorts = isWhole},
                                         false,
                                         true});
    survey.links.reserve(list.entries.size());
    for (const Neighbour& entry : list.entries)
        addNeighbour(survey, entry);
    if (std::ranges::any_of(list.entries, [](const Neighbour& entry) {
            return isElided(entry.name) || isElided(entry.portId);
        }))
        survey.remark =
            Text::tr("Some names are cut short, so they identify nothing. Capture again in a wider "
                     "terminal, or as JSON.");
    for (const QString& port : list.downPorts)
        survey.downPorts.push_back({.label = port});
    return survey;
}

Detail::Detail(Chars line) {
    Scanner scanner(line);
    scanner.take("- ");
    key = trimmed(scanner.until(":").value_or(Chars()));
    value = scanner.rest();
    if (value.starts_with('"'))
        value = quoted(value).value_or(value.substr(1));
}

bool DetailFilter::accepts(const Line& line, const Detail& detail) {
    if (has(detail.key, "Descr") || has(detail.key, "descr"))
        m_isInDescription = true;
    else if (has(detail.key, "apabilit") || detail.key == "Time remaining" || detail.key == "TTL")
        m_isInDescription = false;
    return isRule(line.text) ||
           (m_indent && (!detail.key.empty() || line.indent > m_indent || m_isInDescription ||
                         line.text.starts_with("Port is aggregated") || line.text.starts_with("- ")));
}

bool mayBeCut(const Line& line, const Passage& passage) {
    return passage.endsMidLine && &line == &passage.lines.back();
}

bool isCapabilityLegend(Chars line) {
    return line.starts_with("Capability codes") || line.starts_with("(R) ") || line.starts_with("(W) ");
}

bool isRule(Chars line) {
    return line.starts_with("--") && line.find_first_not_of("- \t…") == Chars::npos;
}

std::vector<Word> placedWords(const Line& line) {
    std::vector<Word> words;
    words.reserve(8);
    int column = line.indent;
    const char* position = line.text.data();
    for (const Chars word : wordsOf(line.text.substr(0, 4000))) {
        for (; position != word.data(); ++position) {
            const bool continuesLetter = (static_cast<unsigned char>(*position) & 0xc0) == 0x80;
            column += *position == '\t' ? 8 - column % 8 : static_cast<int>(!continuesLetter);
        }
        words.push_back({word, column});
    }
    return words;
}

int columnOf(const Line& heading, Chars title) {
    const std::size_t offset = heading.text.find(title);
    for (const Word& word : placedWords(heading)) {
        if (static_cast<std::size_t>(word.text.data() - heading.text.data()) == offset)
            return word.column;
    }
    return -1;
}

QString joined(std::span<const Word> words) {
    return words.empty() ? QString() : toString({words.front().text.begin(), words.back().text.end()});
}

} // namespace railyard::captures

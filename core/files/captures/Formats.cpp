#include "core/files/captures/Formats.h"

#include "core/base/Text.h"

#include <QLocale>
#include <QTimeZone>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace railyard::captures {
namespace {

constexpr std::array formats{
    Format{isIbnetdiscover, readIbnetdiscover},
    Format{isPortList, readPortList},
    Format{isIblinkinfo, readIblinkinfo},
    Format{isNetDump, readNetDump},
    Format{isNetDumpExt, readNetDumpExt},
    Format{isLst, readLst},
    Format{isDbCsv, readDbCsv},
    Format{isLldpJson, readLldpJson},
    Format{isLldpdPlain, readLldpdPlain},
    Format{isLldpdKeyValue, readLldpdKeyValue},
    Format{isRuledTable, readRuledTable},
    Format{isEosTable, readEosTable},
    Format{isEosDetail, readEosDetail},
    Format{isNxos, readNxos},
    Format{isJunosTable, readJunosTable},
    Format{isJunosDetail, readJunosDetail},
    Format{isLldpTable, readLldpTable},
    Format{isSrLinux, readSrLinux},
    Format{isLldpBlocks, readLldpBlocks},
    Format{isJunosXml, readJunosXml},
    Format{isNodeNameMap, readNodeNameMap, false},
    Format{isInventory, readInventory, false},
    Format{isMlxlinkJson, readMlxlinkJson, false},
    Format{isIbstat, readIbstat, false, true},
    Format{isIbdev2netdev, readIbdev2netdev, false, true},
    Format{isSysfsListing, readSysfsListing, false, true},
    Format{isIpLink, readIpLink, false, true},
    Format{isMlxlink, readMlxlink, false, true},
    Format{isIbqueryerrors, readIbqueryerrors, false, true},
    Format{isMacTable, readMacTable, false, true},
    Format{isPortStatus, readPortStatus, false, true},
};

std::span<const Line> firstLines(const Passage& passage, std::size_t most) {
    return std::span(passage.lines).first(std::min(most, passage.lines.size()));
}

// "2025-03-31 23:43:18 UTC +0000"
QDateTime ibdiagnetTime(Chars text) {
    const std::vector<Chars> words = wordsOf(text);
    if (words.size() < 2)
        return {};
    const bool hasOffset = words.back().starts_with('+') || words.back().starts_with('-');
    return QDateTime::fromString(toString(words[0]) + 'T' + toString(words[1]) +
                                     (hasOffset ? toString(words.back()) : "Z"),
                                 Qt::ISODate);
}

// "Tue Jun  5 14:15:10 2007", which names no time zone.
// In local time, which marks it as a time without a zone.
QDateTime cTime(Chars text) {
    const std::vector<Chars> words = wordsOf(text);
    if (words.size() != 5)
        return {};
    const QString day = toString(words[1]) + ' ' + toString(words[2]) + ' ' + toString(words[4]);
    const QDate date = QLocale::c().toDate(day, "MMM d yyyy");
    return {date, QTime::fromString(toString(words[3]), Qt::ISODate)};
}

QDateTime statedTime(const Passage& passage) {
    Chars previous;
    for (const Line& line : firstLines(passage, 40)) {
        Scanner scanner(line.text);
        if (scanner.take("# Topology file: generated on"))
            return cTime(scanner.rest());
        if (scanner.take("# Running timestamp") && scanner.take(":"))
            return ibdiagnetTime(scanner.rest());
        if (const std::vector<Chars> cells = cellsOf(line.text, ',');
            previous.starts_with("IBDIAGNET_Version") && cells.size() > 4)
            return ibdiagnetTime(quoted(cells[4]).value_or(cells[4]));
        previous = line.text;
    }
    return {};
}

bool lacksClosingLine(const Passage& passage) {
    const auto starts = [](Chars start) {
        return [start](const Line& line) { return line.text.starts_with(start); };
    };
    return std::ranges::any_of(firstLines(passage, 40), starts("# File created at")) &&
           std::ranges::none_of(passage.lines, starts("# File closed at"));
}

// A loop over devices prints one list after another, with nothing that is known to say whose each is. The
// sign is a heading that comes again, and after it a local port that came before.
std::optional<Error> severalListsIn(const Format& format, const Passage& passage, const Survey& survey) {
    const auto first =
        std::ranges::find_if(passage.lines, [&](const Line& line) { return format.recognises(line.text); });
    if (survey.nodes.empty() || !survey.nodes.front().isLocal || first == passage.lines.end() ||
        std::ranges::any_of(first->text, isDigit))
        return std::nullopt;
    std::vector<int> headings;
    for (const Line& line : passage.lines) {
        if (line.text == first->text)
            headings.push_back(line.number);
    }
    std::map<QString, int> headingOfPort;
    for (const SeenLink& link : survey.links) {
        const auto next = std::ranges::lower_bound(headings, link.at.line);
        const int heading = next == headings.begin() ? 0 : *std::prev(next);
        if (headingOfPort.try_emplace(link.a.label, heading).first->second != heading)
            return Error{
                {{}, heading},
                Text::tr("Another list of neighbours begins here, and nothing says which device printed "
                         "it. Keep the prompts, or save each device's list in a file named after it.")};
    }
    return std::nullopt;
}

// Null while the output in the format `current` goes on.
const Format* formatBeginningAt(Chars line, const Format* current) {
    const auto recognises = [&](const Format& format) {
        return format.isCompanion && format.recognises(line);
    };
    // ibqueryerrors can quote rows of iblinkinfo.
    if (current != nullptr && (line.starts_with("Link info:") ||
                               (!current->isCompanion && std::ranges::none_of(formats, recognises))))
        return nullptr;
    const Format* format = formatOf(line);
    return format == current ? nullptr : format;
}

void dropAggregationLinks(Survey& survey) {
    for (SurveyNode& node : survey.nodes) {
        if (node.protocol == Protocol::InfiniBand && node.description.contains(u"Aggregation Node"))
            node.kind = SeenKind::Aggregation;
    }
    const auto isInside = [&](const SeenPort& port) {
        return survey.nodes[port.node].kind == SeenKind::Aggregation;
    };
    std::erase_if(survey.links, [&](const SeenLink& link) { return isInside(link.a) || isInside(link.b); });
    std::erase_if(survey.readings, [&](const PortReading& reading) { return isInside(reading.port); });
}

} // namespace

const Format* formatOf(const Passage& passage) {
    constexpr std::size_t maxLeadingLines = 5000;
    for (const Line& line : firstLines(passage, maxLeadingLines)) {
        if (const Format* format = formatOf(line.text))
            return format;
    }
    return nullptr;
}

const Format* formatOf(Chars line) {
    const auto* found =
        std::ranges::find_if(formats, [&](const Format& format) { return format.recognises(line); });
    return found == formats.end() ? nullptr : found;
}

std::vector<Passage> splitByTool(Passage passage) {
    constexpr std::size_t maxLines = 20'000; // Anything longer is the discovery of a whole fabric.
    std::vector<std::size_t> starts;
    const Format* current = nullptr;
    for (std::size_t i = 0; i < passage.lines.size() && passage.lines.size() <= maxLines; ++i) {
        const Format* next = formatBeginningAt(passage.lines[i].text, current);
        if (next != nullptr && current != nullptr)
            starts.push_back(i);
        current = next != nullptr ? next : current;
    }
    std::vector<Passage> parts;
    for (; !starts.empty(); starts.pop_back()) {
        const auto first = passage.lines.begin() + static_cast<std::ptrdiff_t>(starts.back());
        Passage part{.lines = {first, passage.lines.end()},
                     .host = passage.host,
                     .command = passage.command,
                     .isHostGuessed = passage.isHostGuessed,
                     .hasFailed = passage.hasFailed,
                     .endsMidLine = std::exchange(passage.endsMidLine, false)};
        passage.lines.erase(first, passage.lines.end());
        parts.push_back(std::move(part));
    }
    parts.push_back(std::move(passage));
    std::ranges::reverse(parts);
    return parts;
}

Survey surveyOf(const Format& format, const Passage& passage) {
    Survey survey = format.read(passage);
    if (!survey.refusal)
        survey.refusal = severalListsIn(format, passage, survey);
    survey.taken = statedTime(passage);
    if (passage.endsMidLine && survey.lastUnread == passage.lines.back().number)
        survey.cutShort(Text::tr("its last line is cut short"));
    if (survey.format != "ibdiagnet-db_csv" && lacksClosingLine(passage))
        survey.cutShort(Text::tr("ibdiagnet's closing line is absent"));
    if ((passage.hasFailed || !survey.truncation.isEmpty()) && survey.lastBlock)
        survey.nodes[*survey.lastBlock].listsAllPorts = false;
    dropAggregationLinks(survey);
    return survey;
}

} // namespace railyard::captures

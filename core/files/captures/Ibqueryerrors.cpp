#include "core/base/Text.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/InfiniBand.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace railyard::captures {
namespace {

struct QueriedCounter {
    Chars name;
    std::optional<std::int64_t> PortReading::* reading;
    std::optional<std::int64_t> ErrorCounts::* count;
};

// Old releases end the first two names without "Counter".
constexpr std::array<QueriedCounter, 3> queriedCounters{
    {{"SymbolError", &PortReading::symbolErrors, &ErrorCounts::symbolErrors},
     {"LinkDowned", &PortReading::linkDowns, &ErrorCounts::linkDowns},
     {"RcvErrors", &PortReading::receiveErrors, &ErrorCounts::receiveErrors}}};

bool isQueriedRow(Chars line) {
    return line.starts_with("GUID 0x") && has(line, " port ") && has(line, " == ");
}

// GUID 0x2c903006e29b0 port 1: [LinkDownedCounter == 8] [PortXmitWait == 4294967295]
bool addQueriedRow(Survey& survey, Chars row, Chars heading) {
    Scanner scanner(row.substr(5));
    const Guid guid = scanner.guid();
    const std::optional<Chars> port = scanner.take("port") ? scanner.until(":") : std::nullopt;
    if (!port || guid == Guid::None || !row.ends_with(']'))
        return false;
    const int number = smallNumberOf(*port);
    // Only a switch's heading has a GUID.
    const SeenKind kind = guessKind(toString(quoted(heading).value_or(Chars())), number,
                                    has(heading, "for 0x") ? SeenKind::Switch : SeenKind::Adapter);
    const SeenIndex node = survey.node(guid, kind, quoted(heading).value_or(Chars()));
    survey.nodes[node].isMention = true;
    PortReading reading{{node, number}};
    for (const QueriedCounter& counter : queriedCounters) {
        if (Scanner value(scanner.rest()); value.until(counter.name) && value.until("=="))
            reading.*counter.reading = value.number<std::int64_t>();
    }
    if (number > 0)
        survey.readings.push_back(reading);
    return true;
}

// A counter that is not listed is zero, unless the run suppresses it or has a threshold for it.
ErrorCounts unlistedCounts(const Passage& passage) {
    ErrorCounts zeros;
    for (const QueriedCounter& counter : queriedCounters) {
        if (std::ranges::none_of(passage.lines, [&](const Line& line) {
                return line.text.starts_with("##") && has(line.text, counter.name);
            }))
            zeros.*counter.count = 0;
    }
    return zeros;
}

} // namespace

bool isIbqueryerrors(Chars line) {
    return line.starts_with("Errors for ") || isQueriedRow(line) ||
           (line.starts_with("## Summary:") && has(line, "nodes checked"));
}

Survey readIbqueryerrors(const Passage& passage) {
    static const QRegularExpression narrowed(
        R"(ibqueryerrors.*(?: -[GDS]| --(?:switch|ca|router|port-guid|Direct)|\|))");
    Survey survey{.format = "ibqueryerrors"};
    Chars heading;
    std::optional<int> nodes;
    for (const Line& line : passage) {
        if (Scanner scanner(line.text); scanner.take("## Summary:"))
            nodes = scanner.number<int>();
        else if (line.text.starts_with("Errors for "))
            heading = line.text;
        else if (isQueriedRow(line.text)
                     ? !addQueriedRow(survey, line.text, heading)
                     : !line.text.starts_with('#') && !line.text.starts_with("Link info:"))
            survey.skip(line);
    }
    const bool isNarrowed = passage.command.contains(narrowed);
    if (!nodes && !isNarrowed)
        survey.cutShort(Text::tr("its summary is absent"));
    if (!nodes || survey.unreadCount > 0)
        return survey;
    const ErrorCounts zeros = unlistedCounts(passage);
    for (PortReading& reading : survey.readings) {
        for (const QueriedCounter& counter : queriedCounters)
            reading.*counter.reading = std::max(reading.*counter.reading, zeros.*counter.count);
    }
    if (!isNarrowed && passage.complaints.empty())
        survey.sweep = CounterSweep{zeros, *nodes};
    return survey;
}

} // namespace railyard::captures

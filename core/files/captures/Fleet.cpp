#include "core/files/captures/Fleet.h"

#include "core/base/Text.h"
#include "core/files/captures/FleetLines.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/HostNames.h"
#include "core/files/captures/JsonText.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

#include <algorithm>
#include <utility>

namespace railyard::captures {
namespace {

std::vector<Line> allLinesOf(const Passage& passage) {
    std::vector<Line> lines;
    std::ranges::merge(passage.lines, passage.complaints, std::back_inserter(lines), {}, &Line::number,
                       &Line::number);
    return lines;
}

// Many formats have lines such as "Key: value". Only under a host's prefix is there output behind the colon.
bool isPrefixed(const Passage& passage) {
    constexpr std::size_t maxSampled = 5000;
    constexpr int maxLeadingOthers = 20;
    int prefixed = 0;
    int others = 0;
    bool holdsOutput = false;
    for (const Line& line : std::span(passage.lines).first(std::min(maxSampled, passage.lines.size()))) {
        if (failureIn(line.text))
            continue;
        const std::optional<PrefixedLine> split = withoutHostPrefix(line);
        ++(split ? prefixed : others);
        if (others > maxLeadingOthers + prefixed / 4 ||
            (!split && !holdsOutput && formatOf(line.text) != nullptr))
            return false;
        holdsOutput =
            holdsOutput || (split && !split->line.text.empty() && formatOf(split->line.text) != nullptr);
    }
    return holdsOutput && prefixed > others;
}

// A heading counts only where one comes before any output, since a line of output may look like one.
std::optional<HeadingStyle> firstHeadingStyle(std::span<const Line> lines) {
    constexpr std::size_t maxLeadingLines = 200;
    for (std::size_t i = 0; i < std::min(maxLeadingLines, lines.size()); ++i) {
        const std::optional<HostHeading> heading = headingAt(lines.subspan(i));
        if (heading && (heading->style < HeadingStyle::Comment || i == 0))
            return heading->style;
        if (formatOf(lines[i].text) != nullptr)
            break;
    }
    return std::nullopt;
}

bool isAnsibleJson(const Passage& passage) {
    return !passage.lines.empty() && passage.lines.front().text.starts_with('{') &&
           std::ranges::any_of(passage.lines, [](const Line& line) {
               return has(line.text, "\"stdout\":") || has(line.text, "\"unreachable\":") ||
                      has(line.text, "\"changed\":");
           });
}

// The output in the result of a command, of a loop, or of a debug task that shows either.
QString outputIn(const QJsonValue& result) {
    if (result.isString())
        return result.toString() + '\n';
    QString text;
    for (const auto& item : result.toArray())
        text += outputIn(item);
    const QJsonObject fields = result.toObject();
    for (const char* ending : {"stdout", "stdout_lines", "results", "msg"}) {
        for (const QString& key : fields.keys()) {
            if (key.endsWith(ending))
                return outputIn(fields[key]);
        }
    }
    for (const QString& key : fields.keys())
        text += fields[key].isObject() && key != "invocation" ? outputIn(fields[key]) : QString();
    return text;
}

class FleetSplitter {
public:
    explicit FleetSplitter(QString fileHost) : m_fileHost(std::move(fileHost)) {}

    void add(Passage passage) {
        // A bare prompt under a heading, as in a script's trace, stays with that heading's host.
        if (!passage.host.isEmpty())
            m_heading = {};
        noteFailures(passage);
        if (isAnsibleJson(passage)) {
            addResultFile(passage);
        } else if (isPrefixed(passage)) {
            addPrefixed(passage);
        } else if (const std::optional<HeadingStyle> style = firstHeadingStyle(passage.lines);
                   style || !m_heading.hosts.isEmpty()) {
            m_style = style.value_or(m_style);
            addHeaded(passage);
        } else {
            m_fleet.passages.push_back(std::move(passage));
        }
    }

    Fleet finish() {
        for (Passage& passage : m_fleet.passages)
            passage.hasFailed = passage.hasFailed || m_failed.contains(passage.host);
        return std::move(m_fleet);
    }

private:
    void noteFailures(Passage& passage) {
        for (std::vector<Line>* lines : {&passage.lines, &passage.complaints}) {
            std::erase_if(*lines, [&](const Line& line) {
                const std::optional<HostFailure> failure = failureIn(line.text);
                if (failure && isWithinLimits(failure->hosts.size(), 0, line.number)) {
                    (failure->isUnreachable ? m_fleet.unreachable : m_fleet.asked) += failure->hosts;
                    m_failed += QSet(failure->hosts.begin(), failure->hosts.end());
                }
                return failure.has_value();
            });
        }
    }

    // A short text can fold the output of very many hosts.
    bool isWithinLimits(qsizetype hosts, qsizetype bytes, int line) {
        constexpr qsizetype maxOutputs = qsizetype{10} * maxFleetHosts;
        constexpr qsizetype maxBytes = qsizetype{256} << 20;
        m_outputs += hosts;
        m_bytes += hosts * bytes;
        if ((m_outputs > maxOutputs || m_bytes > maxBytes) && !m_fleet.refusal)
            m_fleet.refusal =
                Error{{{}, line},
                      Text::tr("Written out for each host, this is more than %1 outputs or %2 MiB. "
                               "Capture fewer hosts at a time.")
                          .arg(grouped(maxOutputs), grouped(maxBytes >> 20))};
        return !m_fleet.refusal;
    }

    // Gives each host of the heading its own copy of the lines.
    void addOutput(const HostHeading& heading, std::span<const Line> lines, const Passage& whole) {
        constexpr qsizetype bytesForLine = 32;
        std::vector<Passage> parts(1);
        parts.front().command = heading.adapter.isEmpty() ? whole.command : "-d " + heading.adapter;
        qsizetype bytes = 0;
        for (const Line& line : lines) {
            addLine(parts, line, whole.endsMidLine && line.text.end() == whole.lines.back().text.end());
            bytes += std::max<qsizetype>(sizeOf(line.text), bytesForLine);
        }
        const QStringList hosts = heading.hosts.isEmpty() ? QStringList{whole.host} : heading.hosts;
        if (!isWithinLimits(hosts.size(), hosts.size() > 1 ? bytes : 0,
                            lines.empty() ? 0 : lines.front().number))
            return;
        for (const QString& host : hosts) {
            for (Passage part : parts) {
                part.host = host;
                part.isHostGuessed =
                    !heading.hosts.isEmpty() && heading.style != HeadingStyle::Tool && !hasDigit(host);
                part.hasFailed = heading.hasFailed || heading.isUnreachable;
                m_fleet.passages.push_back(std::move(part));
            }
        }
    }

    void noteAsked(const HostHeading& heading) {
        if (heading.isUnreachable)
            m_fleet.unreachable += heading.hosts;
        else if (heading.style == HeadingStyle::Tool || hasDigit(heading.hosts.value(0)))
            m_fleet.asked += heading.hosts;
    }

    void addText(const HostHeading& heading, const QByteArray& text, int line, const Passage& whole) {
        const QByteArray& kept = m_fleet.texts.emplace_back(plainText(text));
        std::vector<Line> lines;
        for (Chars rest(kept.constData(), kept.size()); !rest.empty();) {
            const std::size_t end = std::min(rest.find('\n'), rest.size());
            if (const Line one = lineOf(rest.substr(0, end), line); !one.text.empty())
                lines.push_back(one);
            rest.remove_prefix(std::min(end + 1, rest.size()));
        }
        addOutput(heading, lines, whole);
    }

    void addResult(HostHeading heading, const QJsonObject& result, int line, const Passage& whole) {
        heading.hasFailed = heading.hasFailed || result[u"failed"].toBool() || result[u"rc"].toInt() != 0;
        heading.isUnreachable = heading.isUnreachable || result[u"unreachable"].toBool();
        noteAsked(heading);
        if (!heading.isUnreachable)
            addText(heading, outputIn(result).toUtf8(), line, whole);
    }

    // A file of --tree holds one host's result, and the JSON callback has them all by play and task.
    void addResultFile(const Passage& passage) {
        const int line = passage.lines.front().number;
        const QString own = m_fileHost.isEmpty() ? Text::tr("a nameless host") : m_fileHost;
        Survey survey;
        const std::vector<QJsonDocument> documents = jsonIn(passage, survey);
        m_fleet.refusal = m_fleet.refusal ? m_fleet.refusal : survey.refusal;
        if (!survey.truncation.isEmpty())
            m_fleet.unreachable += own;
        for (const QJsonDocument& document : documents) {
            if (!document.object().contains(u"plays"))
                addResult({.hosts = {own}}, document.object(), line, passage);
            for (const auto& play : document[u"plays"].toArray()) {
                for (const auto& task : play.toObject().value(u"tasks").toArray()) {
                    const QJsonObject results = task.toObject().value(u"hosts").toObject();
                    for (const QString& host : results.keys())
                        addResult({.hosts = {host}}, results[host].toObject(), line, passage);
                }
            }
        }
    }

    // The lines of hosts that run at once are interleaved.
    void addPrefixed(const Passage& passage) {
        std::map<Chars, std::vector<Line>> byHost;
        std::vector<Line> others;
        for (const Line& line : allLinesOf(passage)) {
            const std::optional<PrefixedLine> split = withoutHostPrefix(line);
            if (!split)
                others.push_back(line);
            else if (std::vector<Line>& lines = byHost[split->host]; !split->line.text.empty())
                lines.push_back(split->line);
        }
        addOutput({}, others, passage);
        for (const auto& [host, lines] : byHost) {
            // A line that has lost its prefix may be anybody's.
            const bool isDamaged =
                !others.empty() && !lines.empty() && others.back().number > lines.front().number;
            const HostHeading heading{.hosts = {toString(host)}, .hasFailed = isDamaged};
            noteAsked(heading);
            addOutput(heading, lines, passage);
        }
    }

    void addHeaded(const Passage& passage) {
        const std::vector<Line> all = allLinesOf(passage);
        std::vector<Line> body;
        int headingLine = 0;
        for (std::size_t i = 0; i < all.size(); ++i) {
            std::optional<HostHeading> next = headingAt(std::span(all).subspan(i));
            if (!next ||
                (next->style >= HeadingStyle::Comment && next->style != m_style && !next->hosts.isEmpty())) {
                addToBody(body, all[i]);
                continue;
            }
            addBody(std::exchange(body, {}), headingLine, passage);
            if (next->hosts.isEmpty())
                next->hosts = m_heading.hosts;
            m_heading = *next;
            headingLine = all[i].number;
            i += static_cast<std::size_t>(next->length) - 1;
        }
        addBody(std::move(body), headingLine, passage);
    }

    // clush -b prints each host's errors with a prefix, outside the folded output.
    void addToBody(std::vector<Line>& body, const Line& line) {
        const std::optional<PrefixedLine> split = withoutHostPrefix(line);
        if (const std::optional<HostFailure> failure = split ? failureIn(split->line.text) : std::nullopt)
            m_fleet.unreachable += toString(split->host);
        else if (!isPlaybookLine(line.text))
            body.push_back(line);
    }

    void addBody(std::vector<Line> body, int headingLine, const Passage& whole) {
        if (const Chars json = std::exchange(m_heading.json, {}); !json.empty()) {
            body.insert(body.begin(), {json, headingLine});
            Survey survey;
            const std::vector<QJsonDocument> results = jsonIn({.lines = std::move(body)}, survey);
            m_heading.isUnreachable = m_heading.isUnreachable || !survey.truncation.isEmpty();
            addResult(m_heading, results.empty() ? QJsonObject() : results.front().object(), headingLine,
                      whole);
            return;
        }
        noteAsked(m_heading);
        if (const Chars escaped = std::exchange(m_heading.escaped, {}); !escaped.empty())
            addText(m_heading, toString(escaped).replace("\\r", "").replace("\\n", "\n").toUtf8(),
                    headingLine, whole);
        else if (!body.empty())
            addOutput(m_heading, body, whole);
    }

    QString m_fileHost;
    Fleet m_fleet;
    HostHeading m_heading;
    HeadingStyle m_style = HeadingStyle::Tool;
    QSet<QString> m_failed;
    qsizetype m_outputs = 0;
    qsizetype m_bytes = 0;
};

} // namespace

Fleet splitByHost(std::vector<Passage> passages, const QString& fileHost) {
    FleetSplitter splitter(fileHost);
    for (Passage& passage : passages)
        splitter.add(std::move(passage));
    return splitter.finish();
}

} // namespace railyard::captures

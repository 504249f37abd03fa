#include "core/files/captures/Source.h"

#include "core/base/NameRanges.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/files/captures/Fleet.h"
#include "core/files/captures/Formats.h"
#include "core/files/captures/HostNames.h"
#include "core/site/field/Rounds.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <set>
#include <utility>

namespace railyard::captures {
namespace {

struct Run {
    Survey survey;
    QString host; // From its prompt or its heading.
    bool isHostGuessed = false;
};

bool hasLocalDevice(const Survey& survey) {
    return !survey.nodes.empty() && survey.nodes.front().isLocal;
}

// Whose output a run is, and whether that is only a guess. `own` is the name that the output states.
std::pair<QString, bool> deviceOf(const Run& run, const QString& own, const SourceNames& names,
                                  bool isOfMany) {
    // One name cannot stand for the several devices of a log.
    const bool isWeak = isCommonName(run.host) || run.isHostGuessed;
    if (!names.device.isEmpty() && (!isOfMany || run.host.isEmpty()) &&
        (!names.isOneOfMany || (isWeak && isCommonName(own))))
        return {names.device, false};
    if (!own.isEmpty() && isWeak)
        return {own, false};
    if (run.host.isEmpty() ||
        (isWeak && !isOfMany && !run.survey.hostPorts.empty() && hasDigit(names.hostInPath)))
        return {names.hostInPath, true};
    return {run.host, run.isHostGuessed};
}

// Gives the keys of the devices.
QSet<QString> nameLocalDevices(std::vector<Run>& runs, const SourceNames& names) {
    std::set<QString> hosts;
    for (const Run& run : runs) {
        if ((hasLocalDevice(run.survey) || !run.survey.hostPorts.empty()) && !run.host.isEmpty())
            hosts.insert(run.host);
    }
    QSet<QString> keys;
    for (Run& run : runs) {
        Survey& survey = run.survey;
        const bool isLocal = hasLocalDevice(survey);
        const auto [device, isGuessed] =
            deviceOf(run, isLocal ? survey.nodes.front().description : QString(), names, hosts.size() > 1);
        keys += {hostKey(device), hostKey(run.host)};
        if (isLocal) {
            survey.nodes.front().description = device;
            survey.nodes.front().isNameGuessed = isGuessed;
        }
        for (HostPort& port : survey.hostPorts)
            port.adapter.host = device;
        if (device.isEmpty() && (isLocal || !survey.hostPorts.empty())) {
            survey.hostPorts.clear();
            survey.remark =
                Text::tr("It does not say which device printed it. Name the device, copy the prompt "
                         "too, or save it in a file named after the device.");
        }
    }
    return keys;
}

void describe(CaptureSource& source, QStringList& remarks, const Survey& survey) {
    if (source.format.isEmpty())
        source.format = survey.format;
    if (survey.taken.isValid() && (!source.taken.isValid() || survey.taken > source.taken))
        source.taken = survey.taken;
    if (!survey.truncation.isEmpty() && source.state == CaptureState::Whole) {
        source.state = CaptureState::Truncated;
        remarks += Text::tr("The capture is truncated: %1. Capture again, straight into a file.")
                       .arg(survey.truncation);
    }
    if (!survey.remark.isEmpty() && !remarks.contains(survey.remark))
        remarks += survey.remark;
}

void addUnread(CaptureSource& source, const Survey& survey) {
    source.unreadCount += survey.unreadCount;
    for (const UnreadLine& line : survey.unread) {
        if (sizeOf(source.unread) < maxUnreadShown)
            source.unread.push_back(line);
    }
}

// The log of a good ibdiagnet run has errors too, among its "-I-" lines.
bool isFailedRun(const ReadSource& read, int complaints) {
    const bool isLog = std::ranges::any_of(
        read.source.unread, [](const UnreadLine& line) { return line.text.startsWith("-I-"); });
    if (read.surveys.empty())
        return complaints > 0 && complaints >= read.source.unreadCount && !isLog;
    return std::ranges::all_of(read.surveys, [&](const Survey& survey) {
        return survey.nodes.empty() && survey.nameMap.empty() && survey.inventory.empty() &&
               survey.hostPorts.empty() && !survey.sweep && complaints > 0;
    });
}

// A fleet's lists repeat the same names of devices and ports. One copy of each takes less memory, and is
// quicker to look up, than millions.
void shareNames(Survey& survey, QSet<QString>& known) {
    const auto share = [&](QString& name) {
        if (!name.isEmpty())
            name = *known.insert(name);
    };
    for (SurveyNode& node : survey.nodes)
        share(node.description);
    for (SeenLink& link : survey.links) {
        share(link.a.label);
        share(link.b.label);
    }
}

using PassageSurveys = std::vector<Survey>;

// A survey for each tool's output in each passage. Only those in no known format keep their lines. A log of a
// whole fleet has thousands, which are read side by side.
std::vector<PassageSurveys> surveysOf(std::vector<Passage>& passages, const Progress& progress) {
    constexpr int minForThread = 64;
    std::vector<PassageSurveys> surveys(passages.size());
    const auto readSome = [&](int first, int end) {
        QSet<QString> names;
        for (int i = first; i < end && !progress.stop.stop_requested(); ++i) {
            if (formatOf(passages[i]) == nullptr)
                continue;
            Passage whole = std::exchange(passages[i], {.complaints = passages[i].complaints,
                                                        .host = passages[i].host,
                                                        .isHostGuessed = passages[i].isHostGuessed});
            for (Passage& part : splitByTool(std::move(whole))) {
                part.progress = passages.size() == 1 ? progress : Progress{progress.stop};
                const Format* format = formatOf(part);
                if (format == nullptr)
                    continue;
                Survey& survey = surveys[i].emplace_back(surveyOf(*format, part));
                if (passages.size() >= minForThread)
                    shareNames(survey, names);
            }
        }
        return Done{};
    };
    inParts(sizeOf(passages), readSome, minForThread);
    return surveys;
}

// Also notes the lines that were not understood.
std::vector<Run> runsOf(std::vector<Passage>& passages, CaptureSource& source, const Progress& progress) {
    std::vector<Run> runs;
    std::vector<PassageSurveys> surveys = surveysOf(passages, progress);
    for (std::size_t i = 0; i < passages.size() && !progress.stop.stop_requested(); ++i) {
        const Passage& passage = passages[i];
        for (Survey& survey : surveys[i])
            addUnread(source,
                      runs.emplace_back(Run{std::move(survey), passage.host, passage.isHostGuessed}).survey);
        Survey other;
        for (const Line& line : passage) {
            if (!line.text.starts_with('#'))
                other.skip(line);
        }
        addUnread(source, other);
    }
    return runs;
}

// The first line of each file that the collection script writes.
QDateTime timeOfCollection(const QByteArray& text) {
    Scanner scanner(Chars(text.constData(), text.size()).substr(0, text.left(80).indexOf('\n')));
    return scanner.take("# Collected at") ? QDateTime::fromString(toString(scanner.rest()), Qt::ISODate)
                                          : QDateTime();
}

// mlxlink does not print which adapter it read, but its file may be named after that.
void lendAdapterOfFile(std::vector<Passage>& passages, const QString& file) {
    static const QRegularExpression adapter(R"(mlx\d_\d+(?=[^/]*$))");
    if (const QString name = adapter.match(file).captured();
        !name.isEmpty() && passages.size() == 1 && passages.front().command.isEmpty())
        passages.front().command = "-d " + name;
}

void noteUnanswered(ReadSource& read, const Fleet& fleet) {
    for (const QString& host : fleet.unreachable)
        read.answered -= hostKey(host);
    for (const QString& host : fleet.unreachable + fleet.asked) {
        if (!read.answered.contains(hostKey(host)))
            read.source.unanswered += host;
    }
    read.source.unanswered.removeDuplicates();
    if (read.source.format.isEmpty() && !fleet.unreachable.isEmpty())
        read.source.format = "errors";
}

void addComplaints(ReadSource& read, QStringList& remarks, const std::vector<Line>& complaints) {
    if (complaints.empty())
        return;
    const QString complaint = toString(complaints.front().text.substr(0, 200));
    if (isFailedRun(read, sizeOf(complaints))) {
        read.source.state = CaptureState::ErrorsOnly;
        read.source.format = read.source.format.isEmpty() ? "errors" : read.source.format;
        read.answered.clear();
        remarks = {
            Text::tr("The tool printed only errors, such as “%1”, so this says nothing about the wiring. "
                     "Mend the cause, often a port that is down or a missing sudo, and capture again.")
                .arg(complaint)};
    } else {
        remarks +=
            Text::tr("The tool printed warnings, the first on line %1: “%2”. Devices that did not answer "
                     "are absent; capture again if any are missing.")
                .arg(QString::number(complaints.front().number), complaint);
    }
}

} // namespace

ReadSource readSource(const QByteArray& text, const SourceNames& names, const Progress& progress) {
    Fleet fleet = splitByHost(passagesOf(text), names.device.isEmpty() ? names.hostInPath : names.device);
    ReadSource read{.source = {names.file}, .refusal = fleet.refusal};
    if (read.refusal)
        return read;
    lendAdapterOfFile(fleet.passages, names.file);
    std::vector<Line> complaints;
    for (const Passage& passage : fleet.passages)
        complaints.insert(complaints.end(), passage.complaints.begin(), passage.complaints.end());
    std::vector<Run> runs = runsOf(fleet.passages, read.source, progress);
    read.answered = nameLocalDevices(runs, names);
    // The merge takes later runs for newer ones.
    if (std::ranges::all_of(runs, [](const Run& run) { return run.survey.taken.isValid(); }))
        std::ranges::stable_sort(runs, {}, [](const Run& run) { return run.survey.taken; });
    QStringList remarks;
    for (Run& run : runs) {
        if (run.survey.nodes.empty() && run.survey.format == "ibnetdiscover" && complaints.empty())
            run.survey.cutShort(Text::tr("it ends before its first node"));
        read.refusal = read.refusal ? read.refusal : run.survey.refusal;
        describe(read.source, remarks, read.surveys.emplace_back(std::move(run.survey)));
    }
    if (const QDateTime collected = timeOfCollection(text); collected.isValid())
        read.source.taken = collected;
    addComplaints(read, remarks, complaints);
    noteUnanswered(read, fleet);
    read.source.remark = remarks.join(' ');
    return read;
}

void reportUnanswered(std::vector<ReadSource>& sources) {
    constexpr int maxNamed = 200;
    const auto timeOf = [](const CaptureSource& source) { return source.time().toSecsSinceEpoch(); };
    QHash<QString, qint64> lastAnswer;
    QSet<QString> kinds;
    for (const ReadSource& read : sources) {
        for (const QString& host : read.answered) {
            lastAnswer[host] = std::max(lastAnswer.value(host), timeOf(read.source));
            kinds += withoutDigits(host);
        }
    }
    for (ReadSource& read : sources) {
        CaptureSource& source = read.source;
        source.unanswered.removeIf([&](const QString& host) {
            // A file that is no capture speaks of a host only when others are named like it.
            if (source.format.isEmpty() && !kinds.contains(withoutDigits(hostKey(host))))
                return true;
            const auto last = lastAnswer.constFind(hostKey(host));
            return last != lastAnswer.cend() && *last + longestRoundSeconds >= timeOf(source);
        });
        if (source.unanswered.isEmpty())
            continue;
        std::ranges::sort(source.unanswered, naturalLess);
        source.state = source.state == CaptureState::Whole ? CaptureState::HostsMissing : source.state;
        source.remark = (Text::tr("Unreachable, or without usable output: %1. Capture them again.")
                             .arg(shortList(compressRanges(source.unanswered), maxNamed)) +
                         ' ' + source.remark)
                            .trimmed();
    }
}

} // namespace railyard::captures

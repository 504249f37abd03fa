#include "core/files/captures/Source.h"

#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/files/captures/Formats.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <set>

namespace railyard::captures {
namespace {

// "leaf01.lldp.txt" and "show_lldp_neighbors-leaf01.json" are both from leaf01.
QString deviceInFileName(const QString& path) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression suffix(R"((?:\.(?:txt|log|json0?|out|raw|kv|text|cap|dat))+$)", anyCase);
    static const QRegularExpression words(
        R"((?:^|[-_. ]+)(?:(?:nv|net)[-_. ]show(?:[-_. ]interface)?|show|lldp(?:ctl|cli|d)?|neighbou?rs?|)"
        R"(details?|keyvalue|json0?|table|output|\d{4}-\d\d-\d\d)(?=$|[-_. ]))",
        anyCase);
    static const QRegularExpression edges("^[-_. ]+|[-_. ]+$");
    if (path == "-")
        return {};
    return QFileInfo(path).fileName().remove(suffix).remove(words).remove(edges);
}

// A survey and the host of its prompt.
using Run = std::pair<Survey, QString>;

void nameLocalDevices(std::vector<Run>& runs, const QString& name, const QString& device) {
    const auto isLldp = [](const Survey& survey) {
        return !survey.nodes.empty() && survey.nodes.front().isLocal;
    };
    std::set<QString> hosts;
    for (const auto& [survey, host] : runs) {
        if (isLldp(survey) && !host.isEmpty())
            hosts.insert(host);
    }
    for (auto& [survey, host] : runs) {
        if (!isLldp(survey))
            continue;
        QString& local = survey.nodes.front().description;
        // One name cannot stand for the several devices of a log.
        if (!device.isEmpty() && (hosts.size() < 2 || host.isEmpty())) {
            local = device;
        } else if (!host.isEmpty() && (local.isEmpty() || !isCommonName(host))) {
            local = host;
        } else if (local.isEmpty()) {
            local = deviceInFileName(name);
            survey.nodes.front().isNameGuessed = true;
        }
        if (local.isEmpty())
            survey.remark =
                Text::tr("It does not say which device printed it. Name the device, copy the prompt "
                         "too, or save it in a file named after the device.");
    }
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
        return survey.nodes.empty() && survey.nameMap.empty() && survey.inventory.empty() && complaints > 0;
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

// Unset for a passage in no known format. A log of a whole fleet has thousands, which are read side by side.
std::vector<std::optional<Survey>> surveysOf(std::vector<Passage>& passages, const Progress& progress) {
    constexpr int minForThread = 64;
    std::vector<std::optional<Survey>> surveys(passages.size());
    const auto readSome = [&](int first, int end) {
        QSet<QString> names;
        for (int i = first; i < end && !progress.stop.stop_requested(); ++i) {
            passages[i].progress = passages.size() == 1 ? progress : Progress{progress.stop};
            if (const Format* format = formatOf(passages[i])) {
                Survey& survey = surveys[i].emplace(surveyOf(*format, passages[i]));
                if (passages.size() >= minForThread)
                    shareNames(survey, names);
            }
        }
        return Done{};
    };
    inParts(sizeOf(passages), readSome, minForThread);
    return surveys;
}

} // namespace

ReadSource readSource(const QByteArray& text, const QString& name, const QString& device,
                      const Progress& progress) {
    ReadSource read{{name}};
    std::vector<Run> runs;
    std::vector<Line> complaints;
    std::vector<Passage> passages = passagesOf(text);
    std::vector<std::optional<Survey>> surveys = surveysOf(passages, progress);
    for (std::size_t i = 0; i < passages.size() && !progress.stop.stop_requested(); ++i) {
        const Passage& passage = passages[i];
        complaints.insert(complaints.end(), passage.complaints.begin(), passage.complaints.end());
        if (std::optional<Survey>& survey = surveys[i]) {
            addUnread(read.source, runs.emplace_back(std::move(*survey), passage.host).first);
            continue;
        }
        Survey other;
        for (const Line& line : passage) {
            if (!line.text.starts_with('#'))
                other.skip(line);
        }
        addUnread(read.source, other);
    }
    nameLocalDevices(runs, name, device);
    // The merge takes later runs for newer ones.
    if (std::ranges::all_of(runs, [](const Run& run) { return run.first.taken.isValid(); }))
        std::ranges::stable_sort(runs, {}, [](const Run& run) { return run.first.taken; });
    QStringList remarks;
    for (auto& [survey, host] : runs) {
        if (survey.nodes.empty() && survey.format == "ibnetdiscover" && complaints.empty())
            survey.cutShort(Text::tr("it ends before its first node"));
        describe(read.source, remarks, read.surveys.emplace_back(std::move(survey)));
    }
    const QString complaint =
        complaints.empty() ? QString() : toString(complaints.front().text.substr(0, 200));
    if (isFailedRun(read, sizeOf(complaints))) {
        read.source.state = CaptureState::ErrorsOnly;
        read.source.format = read.source.format.isEmpty() ? "errors" : read.source.format;
        remarks = {
            Text::tr("The tool printed only errors, such as “%1”, so this says nothing about the wiring. "
                     "Mend the cause, often a port that is down or a missing sudo, and capture again.")
                .arg(complaint)};
    } else if (!complaints.empty()) {
        remarks +=
            Text::tr("The tool printed warnings, the first on line %1: “%2”. Devices that did not answer "
                     "are absent; capture again if any are missing.")
                .arg(QString::number(complaints.front().number), complaint);
    }
    read.source.remark = remarks.join(' ');
    return read;
}

} // namespace railyard::captures

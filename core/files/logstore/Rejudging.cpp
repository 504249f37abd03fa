#include "core/files/logstore/Rejudging.h"

#include "core/base/Encoding.h"
#include "core/files/logstore/IssuedDesign.h"
#include "core/files/logstore/OldCaptures.h"
#include "core/files/logstore/Replay.h"
#include "core/site/log/Evidence.h"
#include "core/site/log/Readings.h"

#include <QJsonArray>

namespace railyard {
namespace {

// A slow or marginal link that version 1 passed was checked with --ignore-speed, or with other limits.
void dropFaultsThatWereIgnored(LogAction& judged, const StoredAction& old) {
    QSet<QString> passed;
    for (const LogEntry& entry : judged.entries) {
        if (!isBadReading(entry))
            passed += entry.subject;
    }
    for (const LogEntry& entry : old.entries) {
        if (stageOf(entry) == Stage::Faulty)
            passed -= entry.subject;
    }
    std::erase_if(judged.entries, [&](const LogEntry& entry) {
        return isOfTheCableItself(entry) && passed.contains(entry.subject);
    });
}

// The old verdict stands on a link that the revision's design cannot identify, as when an alias came later.
void keepVerdictsOnUnknownLinks(LogAction& judged, const StoredAction& old) {
    const bool restsOnAssumption = !judged.summary["assumptions"].toArray().isEmpty();
    QSet<QString> known;
    for (const LogEntry& entry : judged.entries) {
        if (aspectOf(entry) == Aspect::Link &&
            (restsOnAssumption || entry.value != keyword(LinkReading::Unconfirmed)))
            known += entry.subject;
    }
    std::vector<LogEntry> kept;
    for (const LogEntry& entry : old.entries) {
        if (entry.topic == Topic::Stage && !known.contains(entry.subject))
            kept.emplace_back(readingOfVersion1(entry)).measures &= speedMeasure;
    }
    judged.entries.insert(judged.entries.begin(), kept.begin(), kept.end());
}

class CaptureJudge {
public:
    CaptureJudge(Database& database, const IssueChain& issues) : m_database(database), m_issues(issues) {}

    // The action as it would be made today.
    StoredAction judgeAgain(const StoredAction& old) {
        StoredAction action{static_cast<const ActionHead&>(old)};
        Result<LogAction> judged = judge(old);
        if (!judged) {
            judged = LogAction{static_cast<const ActionHead&>(old)};
            judged->summary["taken"] = isoTime(old.by.at);
            judged->summary["taken_last"] = isoTime(old.by.at);
        }
        keepVerdictsOnUnknownLinks(*judged, old);
        dropFaultsThatWereIgnored(*judged, old);
        judged->summary["judged_again"] = true;
        judged->stamp = old.stamp;
        dateBackIfCopy(*judged, m_judged);
        m_judged.push_back(static_cast<const ActionHead&>(*judged));
        action.summary = judged->summary;
        action.entries = std::move(judged->entries);
        // Version 1 kept no file's time, so output that states none stays where it was added. Of two
        // with the same time, the one that was added later is the newer.
        if (const QDateTime taken = action.captureTimes().first; taken < old.by.at)
            action.stamp = (taken.toMSecsSinceEpoch() * 1000) + sizeOf(m_judged);
        return action;
    }

private:
    Result<LogAction> judge(const StoredAction& old) {
        if (const int position = m_issues.workedTo(old).value_or(m_issues.size() - 1);
            position != m_position) {
            m_position = position;
            Result<Design> design =
                issuedDesign(m_database, readFiles(m_database, m_issues.issue(position).uid));
            m_plan = design ? evaluate(std::move(*design), m_database.progress()) : design.error();
            m_revision = readRevision(m_database, m_issues.issue(position));
        }
        if (!m_plan || !m_revision)
            return m_plan ? cancelled() : m_plan.error();
        std::vector<CaptureInput> inputs;
        // Nobody named an encoding then. A letter that is lost here can only keep a name from matching.
        for (const PackedFile& file : readFiles(m_database, old.uid))
            inputs.push_back({.name = file.name,
                              .bytes = previewText(unpack(m_database, file).bytes).toUtf8(),
                              .isFromFolder = true});
        Result<Capture> capture = readCaptures(inputs, m_database.progress());
        if (!capture)
            return capture.error();
        const Evaluation& plan = **m_plan;
        const bool isFromTheFuture = whenTaken(*capture).first > old.by.at;
        const Result<Verification> verification =
            verify(plan.fabric, plan.cables, std::make_shared<const Capture>(std::move(*capture)),
                   m_database.progress());
        if (!verification)
            return verification.error();
        return captureAction(*m_revision, plan.fabric, *verification, inputs, old.by,
                             isFromTheFuture ? old.by.at : QDateTime());
    }

    Database& m_database;
    const IssueChain& m_issues;
    std::vector<ActionHead> m_judged;
    int m_position = -1; // Of the revision that the next two are of.
    Result<EvaluationPtr> m_plan = EvaluationPtr();
    RevisionPtr m_revision;
};

// What `today` holds against the cables that `then` has as verified, as readings. Each bears the number of
// the capture that it follows from.
std::vector<Recorded> objectionsTo(const Ledger& then, const Ledger& today) {
    std::vector<Recorded> readings;
    for (const auto& [key, finding] : today.facts) {
        if (finding.topic != Topic::Finding || finding.value != keyword(Stage::Faulty) ||
            then.stageOf(finding.subject) != Stage::Verified)
            continue;
        Recorded& reading = readings.emplace_back(finding);
        reading.topic = Topic::Reading;
        if (aspectOf(finding) == Aspect::Link)
            reading.value = keyword(LinkReading::Wrong);
    }
    for (const Recorded& mark : then.marks) {
        if (then.stageOf(mark.subject) != Stage::Verified || today.stageOf(mark.subject) >= Stage::Verified)
            continue;
        const Recorded* absence = today.fact(mark.subject, Topic::Finding, keyword(Aspect::Link));
        if (absence == nullptr && mark.kind != ActionKind::Capture)
            continue;
        static_cast<LogEntry&>(readings.emplace_back(absence != nullptr ? *absence : mark)) = {
            mark.subject, Topic::Reading, keyword(Aspect::Link), keyword(LinkReading::Absent),
            Text::tr("Judged again at the upgrade, its capture does not prove it. Add a new one.")};
    }
    return readings;
}

// It is worded as of the newest revision, since the readings have followed their cables there.
StoredAction correctionOf(const StoredAction& capture, const ActionHead& newestIssue) {
    StoredAction action{static_cast<const ActionHead&>(capture)};
    action.uid += "-again"; // The same in every copy of the log.
    action.title = Text::tr("%1, judged again at the upgrade").arg(capture.title);
    action.summary["revision"] = newestIssue.title;
    action.summary["fingerprint"] = newestIssue.summary["fingerprint"];
    for (const char* ofCopies : {"digest", "file_digests", "repeats"})
        action.summary.remove(ofCopies);
    return action;
}

} // namespace

std::vector<StoredAction> correctionsOfVersion1(Database& database) {
    const std::vector<StoredAction> none;
    IssueChain issues(database, none);
    std::vector<StoredAction> history = readHistory(database, {});
    if (issues.size() == 0 || std::ranges::none_of(history, isCaptureOfVersion1))
        return {};
    const Ledger then = Replay(issues, {}, {}).play(history);
    CaptureJudge judge(database, issues);
    for (StoredAction& action : history) {
        if (isCaptureOfVersion1(action))
            action = judge.judgeAgain(action);
    }
    const Ledger today = Replay(issues, {}, {}).play(history);

    std::map<qint64, std::vector<LogEntry>> objections; // By the capture's number.
    for (const Recorded& reading : objectionsTo(then, today))
        objections[reading.action].push_back(static_cast<const LogEntry&>(reading));
    qint64 stamp = database.valueOf("SELECT max(stamp) FROM log_actions").toLongLong();
    std::vector<StoredAction> corrections;
    for (auto& [number, entries] : objections) {
        const StoredAction& capture = *std::ranges::find(history, number, &ActionHead::number);
        StoredAction& action =
            corrections.emplace_back(correctionOf(capture, issues.issue(issues.size() - 1)));
        std::ranges::sort(entries, {}, keyOf);
        action.summary["entries"] = sizeOf(entries);
        action.entries = std::move(entries);
        action.files = readFiles(database, capture.uid);
        action.stamp = ++stamp;
    }
    return corrections;
}

} // namespace railyard

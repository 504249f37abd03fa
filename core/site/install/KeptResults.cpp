#include "core/site/install/KeptResults.h"

#include "core/site/log/Actions.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>

namespace railyard {
namespace {

QString digestOfWords(const QStringList& words) {
    return QCryptographicHash::hash(words.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

// By keys, so that a renamed host keeps its results.
QString hostsDigest(const Fabric& fabric, const Trial& trial) {
    QStringList words = trial.environment.filter("CUDA_VISIBLE_DEVICES");
    for (const DeviceIndex host : trial.hosts)
        words += objectKey(fabric, host);
    return digestOfWords(words);
}

qint64 barOf(const Trial& trial) {
    return trial.kind == TrialKind::Application ? trial.percent
                                                : trial.threshold().value_or(ByteRate()).amount;
}

KeptResult resultOf(const Fabric& fabric, const AcceptancePlan& plan, const Verdict& verdict) {
    KeptResult result{verdict.trialId, QFileInfo(verdict.run.where.file).fileName(),
                      verdict.judgement == Judgement::Pass, verdict.reason};
    QStringList measured = verdict.run.rows.empty() ? QStringList{verdict.reason} : verdict.run.hosts;
    for (const NcclRow& row : verdict.run.rows)
        measured += QString::number(row.busBandwidth.amount);
    result.run = digestOfWords(measured);
    const Trial* trial = plan.find(verdict.trialId);
    result.hosts = trial != nullptr ? hostsDigest(fabric, *trial) : digestOfWords(verdict.run.hosts);
    result.bar = trial != nullptr ? barOf(*trial) : verdict.threshold.value_or(ByteRate()).amount;
    return result;
}

// Oldest first. Within one action the failures come last, so that no pass beside them hides them.
std::vector<KeptResult> resultsIn(const LogState& state) {
    const QSet<QString> withdrawn = withdrawnUids(state.withdrawals);
    std::vector<KeptResult> results;
    for (const ActionHead& action : state.acceptances) {
        const auto first = std::ssize(results);
        for (const QJsonValueRef value :
             withdrawn.contains(action.uid) ? QJsonArray() : action.summary["results"].toArray()) {
            const QJsonObject one = value.toObject();
            results.push_back({one["test"].toString(), one["file"].toString(),
                               one["result"] == keyword(Judgement::Pass), one["message"].toString(),
                               one["hosts"].toString(), one["run"].toString(), one["bar"].toInteger(),
                               action.by, action.summary["revision"].toString()});
        }
        std::stable_partition(results.begin() + first, results.end(),
                              [](const KeptResult& one) { return one.hasPassed; });
    }
    return results;
}

} // namespace

std::optional<LogAction> keepResultsAction(const LogState& state, const Fabric& fabric,
                                           const AcceptancePlan& plan, const std::vector<Verdict>& verdicts,
                                           const Signature& by) {
    const auto identityOf = [](const KeptResult& one) {
        return std::tuple(one.test, one.hosts, one.run, one.bar, one.hasPassed);
    };
    std::set<decltype(identityOf({}))> known;
    for (const KeptResult& result : resultsIn(state))
        known.insert(identityOf(result));
    QJsonArray results;
    QStringList names;
    for (const Verdict& verdict : verdicts) {
        const KeptResult one = resultOf(fabric, plan, verdict);
        if (verdict.judgement == Judgement::Unjudged || !known.insert(identityOf(one)).second)
            continue;
        results +=
            QJsonObject{{"test", one.test},      {"file", one.file},   {"result", keyword(verdict.judgement)},
                        {"message", one.reason}, {"hosts", one.hosts}, {"run", one.run},
                        {"bar", one.bar}};
        names += one.test.isEmpty() ? one.file : one.test;
    }
    if (results.isEmpty() || !state.revision)
        return std::nullopt;
    LogAction action = newAction(ActionKind::Record, by, acceptanceTitle);
    action.summary = summaryOfWorkTo(*state.revision);
    action.summary["results"] = results;
    action.summary["subjects"] = shortList(names);
    return action;
}

AcceptanceStanding acceptanceStandingOf(const LogState& state, const Evaluation& evaluation) {
    AcceptanceStanding standing;
    const std::vector<KeptResult> results = resultsIn(state);
    if (results.empty())
        return standing;
    const AcceptancePlan plan = acceptancePlan(evaluation);
    std::map<QString, QString> plannedHosts;
    for (const Trial& trial : plan.trials)
        plannedHosts[trial.id] = hostsDigest(evaluation.fabric, trial);
    std::map<std::pair<QString, QString>, KeptResult> newest; // By test and hosts.
    for (const KeptResult& result : results) {
        const auto planned = plannedHosts.find(result.test);
        if (result.hasPassed && planned != plannedHosts.end() && planned->second == result.hosts)
            std::erase_if(newest, [&](const auto& entry) { return entry.first.first == result.test; });
        newest[{result.test, result.hosts}] = result;
    }
    for (const auto& [key, result] : newest) {
        if (!result.hasPassed)
            standing.failed.push_back(result);
    }
    for (const Trial& trial : plan.trials) {
        const auto own = newest.find({trial.id, plannedHosts[trial.id]});
        if (own == newest.end() || (own->second.hasPassed && own->second.bar < barOf(trial)))
            standing.notRun += trial.id;
        else if (own->second.hasPassed)
            standing.passed.push_back(own->second);
    }
    standing.limits = plan.crossedRails;
    for (const QString& omission : plan.omissions)
        standing.limits += Text::tr("Not in this plan. %1").arg(omission);
    return standing;
}

QString AcceptanceStanding::text() const {
    if (isEmpty())
        return Text::tr("No acceptance test is recorded, so performance was not judged.");
    return Text::tr("Acceptance tests passed: %1, failed: %2, not run: %3.")
        .arg(grouped(sizeOf(passed)), grouped(sizeOf(failed)), grouped(notRun.size()));
}

Listing AcceptanceStanding::listing() const {
    Listing listing{{},
                    {Text::tr("Result"), Text::tr("Test"), Text::tr("Revision"), Text::tr("By"),
                     Text::tr("When"), Text::tr("Measured")}};
    for (const std::vector<KeptResult>* results : {&failed, &passed}) {
        for (const KeptResult& one : *results)
            listing.rows.push_back({display(one.hasPassed ? Judgement::Pass : Judgement::Fail),
                                    one.test.isEmpty() ? one.file : one.test, one.revision, one.by.user,
                                    timeText(one.by.at), one.reason});
    }
    return listing;
}

} // namespace railyard

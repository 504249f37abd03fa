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
    KeptResult result{verdict.trialId, QFileInfo(verdict.run.where.file).fileName(), verdict.judgement,
                      verdict.reason};
    result.ranAt = verdict.run.writtenAt;
    result.run =
        digestOfWords(verdict.run.rows.empty() ? QStringList{verdict.reason} : verdict.run.identity());
    const Trial* trial = plan.find(verdict.trialId);
    result.hosts = trial != nullptr ? hostsDigest(fabric, *trial) : digestOfWords(verdict.run.hosts);
    result.bar = trial != nullptr ? barOf(*trial) : verdict.threshold.value_or(ByteRate()).amount;
    return result;
}

Judgement judgementIn(const QJsonValue& word) {
    if (word == keyword(Judgement::Pass))
        return Judgement::Pass;
    return word == keyword(Judgement::Unjudged) ? Judgement::Unjudged : Judgement::Fail;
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
            results.push_back({one["test"].toString(), one["file"].toString(), judgementIn(one["result"]),
                               one["message"].toString(), one["hosts"].toString(), one["run"].toString(),
                               one["bar"].toInteger(), action.by, action.summary["revision"].toString(),
                               QDateTime::fromString(one["ran_at"].toString(), Qt::ISODate)});
        }
        std::stable_partition(results.begin() + first, results.end(),
                              [](const KeptResult& one) { return one.hasPassed(); });
    }
    // A run passes only the test that it was last given to.
    QHash<QString, QString> lastTestOfRun;
    for (const KeptResult& one : results) {
        if (!one.test.isEmpty())
            lastTestOfRun[one.run] = one.test;
    }
    std::erase_if(results, [&](const KeptResult& one) {
        return one.hasPassed() && lastTestOfRun.value(one.run) != one.test;
    });
    return results;
}

using TestAndHosts = std::pair<QString, QString>;

// Gives the result that stands for each test and set of hosts, and notes the eased and unjudged ones.
std::map<TestAndHosts, KeptResult> replay(const std::vector<KeptResult>& results,
                                          const std::map<QString, QString>& plannedHosts,
                                          AcceptanceStanding& standing) {
    std::map<TestAndHosts, KeptResult> newest;
    std::map<QString, KeptResult> unjudged;
    for (const KeptResult& result : results) {
        if (result.judgement == Judgement::Unjudged) {
            unjudged[result.test] = result;
            continue;
        }
        const auto planned = plannedHosts.find(result.test);
        const bool isAsPlanned = planned != plannedHosts.end() && planned->second == result.hosts;
        const auto isOfThisTest = [&](const auto& entry) {
            return entry.first.first == result.test && (isAsPlanned || entry.first.second == result.hosts);
        };
        const auto failedSince = [&](const auto& entry) {
            return isOfThisTest(entry) && !entry.second.hasPassed() && result.ranAt.isValid() &&
                   entry.second.ranAt > result.ranAt;
        };
        if (result.hasPassed()) {
            if (std::ranges::any_of(newest, failedSince))
                continue;
            for (const auto& entry : newest) {
                if (isOfThisTest(entry) && !entry.second.hasPassed() && entry.second.bar > result.bar)
                    standing.eased.push_back(entry.second);
            }
            std::erase_if(newest, isOfThisTest);
        }
        unjudged.erase(result.test);
        newest[{result.test, result.hosts}] = result;
    }
    for (const auto& [test, result] : unjudged)
        standing.unjudged.push_back(result);
    return newest;
}

Listing listingOf(const QString& title, const std::vector<KeptResult>& results) {
    Listing listing{title,
                    {Text::tr("Result"), Text::tr("Test"), Text::tr("Revision"), Text::tr("By"),
                     Text::tr("When"), Text::tr("Measured")}};
    for (const KeptResult& one : results)
        listing.rows.push_back({display(one.judgement), one.test.isEmpty() ? one.file : one.test,
                                one.revision, one.by.user, timeText(one.by.at), one.reason});
    return listing;
}

} // namespace

std::optional<LogAction> keepResultsAction(const LogState& state, const Fabric& fabric,
                                           const AcceptancePlan& plan, const std::vector<Verdict>& verdicts,
                                           const Signature& by) {
    const auto identityOf = [](const KeptResult& one) {
        return std::tuple(one.test, one.hosts, one.run, one.bar, one.judgement);
    };
    std::set<decltype(identityOf({}))> known;
    for (const KeptResult& result : resultsIn(state))
        known.insert(identityOf(result));
    QJsonArray results;
    QStringList names;
    for (const Verdict& verdict : verdicts) {
        const KeptResult one = resultOf(fabric, plan, verdict);
        if ((verdict.judgement == Judgement::Unjudged && one.test.isEmpty()) ||
            !known.insert(identityOf(one)).second)
            continue;
        results += QJsonObject{{"test", one.test},
                               {"file", one.file},
                               {"result", keyword(verdict.judgement)},
                               {"message", one.reason},
                               {"hosts", one.hosts},
                               {"run", one.run},
                               {"bar", one.bar},
                               {"ran_at", one.ranAt.toUTC().toString(Qt::ISODate)}};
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
    std::map<TestAndHosts, KeptResult> newest = replay(results, plannedHosts, standing);
    for (const Trial& trial : plan.trials) {
        const auto own = newest.find({trial.id, plannedHosts[trial.id]});
        if (own == newest.end() || (own->second.hasPassed() && own->second.bar < barOf(trial)))
            standing.notRun += trial.id;
        else if (own->second.hasPassed())
            standing.passed.push_back(newest.extract(own).mapped());
    }
    for (const auto& [key, result] : newest)
        (result.hasPassed() ? standing.outdated : standing.failed).push_back(result);
    standing.limits = plan.remarks();
    for (const QString& omission : plan.omissions)
        standing.limits += Text::tr("Not in this plan. %1").arg(omission);
    return standing;
}

QString AcceptanceStanding::text() const {
    if (isEmpty())
        return Text::tr("No acceptance test is recorded, so performance was not judged.");
    QStringList sentences{Text::tr("Acceptance tests passed: %1, failed: %2, not run: %3.")
                              .arg(grouped(sizeOf(passed)), grouped(sizeOf(failed)), grouped(notRun.size()))};
    if (!eased.empty())
        sentences += Text::tr("Failed before a threshold was lowered: %1.").arg(grouped(sizeOf(eased)));
    if (!unjudged.empty())
        sentences += Text::tr("Newest runs that could not be judged: %1.").arg(grouped(sizeOf(unjudged)));
    if (!outdated.empty())
        sentences += Text::tr("Passed outside today's plan: %1.").arg(grouped(sizeOf(outdated)));
    return sentences.join(' ');
}

std::vector<Listing> AcceptanceStanding::listings() const {
    return {listingOf(Text::tr("Failed"), failed),
            listingOf(Text::tr("Failed before a threshold was lowered"), eased),
            listingOf(Text::tr("Newest runs that could not be judged"), unjudged),
            listingOf(Text::tr("Passed"), passed),
            listingOf(Text::tr("Passed outside today's plan"), outdated)};
}

} // namespace railyard

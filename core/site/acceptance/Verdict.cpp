#include "core/site/acceptance/Verdict.h"

#include "core/base/Text.h"
#include "core/site/acceptance/TrialPlanner.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace railyard {
namespace {

QString plannedName(const Fabric& fabric, DeviceIndex host) {
    return fabric[host].name.section('.', 0, 0).toLower();
}

QString loggedName(const Fabric& fabric, const QString& host) {
    return aliased(fabric.design().field.deviceAliases, host.section('.', 0, 0)).toLower();
}

// The trial's hosts that the log does not list.
QStringList absentHosts(const Fabric& fabric, const Trial& trial, const NcclRun& run) {
    std::set<QString> hosts;
    for (const QString& host : run.hosts)
        hosts.insert(loggedName(fabric, host));
    QStringList absent;
    for (const DeviceIndex host : trial.hosts) {
        if (!hosts.contains(plannedName(fabric, host)))
            absent += fabric[host].name;
    }
    return absent;
}

// Why the run is not the trial; empty when it may be. Any one node may stand for the test of a node.
QString mismatchOf(const Fabric& fabric, const Trial& trial, const NcclRun& run) {
    if (!run.collective.isEmpty() && !run.collective.startsWith("all_reduce"))
        return Text::tr("of %1 where this test is all_reduce_perf").arg(run.collective);
    if (run.ranks == 0)
        return Text::tr("the log does not list its ranks, so it may be of any hosts");
    if (run.ranks != trial.ranks())
        return Text::tr("on %Ln rank(s) where this test has %1", nullptr, run.ranks)
            .arg(grouped(trial.ranks()));
    const QStringList absent = absentHosts(fabric, trial, run);
    if (trial.kind == TrialKind::Node ? run.hosts.size() == 1 : absent.isEmpty())
        return {};
    return Text::tr("on %1 where this test has %2")
        .arg(shortList(run.hosts, 2), shortList(absent.isEmpty() ? QStringList{nodeCount(1)} : absent, 2));
}

// A scheduler that sorts the hosts keeps a ring off the spines, which these tests are there to load.
bool sparesTheSpines(const Fabric& fabric, const Trial& trial, const NcclRun& run) {
    if (trial.kind != TrialKind::AcrossUnits && trial.kind != TrialKind::Concurrent &&
        trial.kind != TrialKind::FailedSpine)
        return false;
    QHash<QString, DeviceIndex> leafOf;
    std::vector<DeviceIndex> planned;
    planned.reserve(trial.hosts.size());
    for (const DeviceIndex host : trial.hosts)
        planned.push_back(leafOf[plannedName(fabric, host)] = firstLeafOf(fabric, host));
    std::vector<DeviceIndex> logged;
    logged.reserve(run.hosts.size());
    for (const QString& host : run.hosts)
        logged.push_back(leafOf.value(loggedName(fabric, host)));
    const auto crossings = [](const std::vector<DeviceIndex>& leaves) {
        int count = 0;
        for (std::size_t hop = 0; hop < leaves.size(); ++hop)
            count += leaves[hop] != leaves[(hop + 1) % leaves.size()] ? 1 : 0;
        return count;
    };
    // A ring in random order still loads them well.
    return 2 * crossings(logged) < crossings(planned);
}

// Why a figure above the threshold shows nothing; empty when it does.
QString whyTooEasy(const Fabric& fabric, const Trial& trial, const NcclRun& run) {
    if (trial.isSplit() && trial.ranksPerHost > 1 && run.groups == 1)
        return Text::tr("All ranks are in one group, so the rails ran as one ring. Build nccl-tests from "
                        "sources of February 2025 or later, and run the plan's command line.");
    if (sparesTheSpines(fabric, trial, run))
        return Text::tr("In this order of the hosts, the ring hardly crosses the spines. Run it in the order "
                        "of the plan's host list.");
    return {};
}

// Only where the hosts tell one run from all others.
const Trial* trialOnHosts(const Fabric& fabric, const AcceptancePlan& plan, const NcclRun& run) {
    std::vector<const Trial*> fitting;
    for (const Trial& trial : plan.trials) {
        if (trial.ranks() == run.ranks && absentHosts(fabric, trial, run).isEmpty())
            fitting.push_back(&trial);
    }
    return fitting.size() == 1 ? fitting.front() : nullptr;
}

const Trial* trialOf(const Fabric& fabric, const AcceptancePlan& plan, const NcclRun& run,
                     const Expectation& expected) {
    if (expected.least)
        return nullptr;
    for (const QString& id : {expected.trialId, run.trialId, QFileInfo(run.where.file).baseName()}) {
        if (const Trial* trial = plan.find(id); trial != nullptr && trial->kind != TrialKind::Application)
            return trial;
    }
    return trialOnHosts(fabric, plan, run);
}

std::pair<Judgement, QString> judgementOf(const Fabric& fabric, const Verdict& verdict, const Trial* trial) {
    constexpr int slackPercent = 102; // For the timer.
    const NcclRun& run = verdict.run;
    if (run.hasWrongValues)
        return {Judgement::Fail, Text::tr("The collective gave wrong values.")};
    if (run.isOfSeparateJobs)
        return {Judgement::Unjudged,
                Text::tr("Each process ran a job of its own, so nothing crossed the fabric. "
                         "Build nccl-tests with MPI=1, and run it again.")};
    if (!run.isComplete || run.rows.empty())
        return {Judgement::Fail,
                Text::tr("The run did not finish: its table or its last lines are missing.")};
    const NcclRow& largest = run.rows.back();
    const QString measured = Text::tr("%1 at %2").arg(display(largest.busBandwidth), sizeText(largest.bytes));
    if (trial == nullptr && !verdict.threshold)
        return {Judgement::Unjudged,
                Text::tr("%1. Say which test this is, or give a least bandwidth.").arg(measured)};
    if (const QString mismatch = trial != nullptr ? mismatchOf(fabric, *trial, run) : QString();
        !mismatch.isEmpty())
        return {Judgement::Unjudged,
                Text::tr("%1, but %2. Run it again, or give a least bandwidth.").arg(measured, mismatch)};
    if (!verdict.threshold)
        return {Judgement::Pass,
                Text::tr("%1, and no wrong values. This test has no ceiling.").arg(measured)};
    if (verdict.ceiling && trial != nullptr && trial->isSplit() &&
        largest.busBandwidth > *verdict.ceiling * 3 / 2)
        return {
            Judgement::Unjudged,
            Text::tr("%1 is far above the ceiling of %2, so the rails ran as one ring. Build nccl-tests from "
                     "sources of February 2025 or later, and run the plan's command line.")
                .arg(measured, display(*verdict.ceiling))};
    if (verdict.ceiling && largest.busBandwidth * 100 > *verdict.ceiling * slackPercent)
        return {Judgement::Unjudged,
                (trial != nullptr && trial->kind == TrialKind::FailedSpine
                     ? Text::tr("%1 is above the ceiling of %2. Check that the spine was off, and run the "
                                "plan's command line.")
                     : Text::tr(
                           "%1 is above the ceiling of %2, so NVLink or in-network reduction carried part of "
                           "it, or the ring was another. Run the plan's command line."))
                    .arg(measured, display(*verdict.ceiling))};
    if (largest.busBandwidth >= *verdict.threshold) {
        if (const QString why = trial != nullptr ? whyTooEasy(fabric, *trial, run) : QString();
            !why.isEmpty())
            return {Judgement::Unjudged, measured + ". " + why};
        return {Judgement::Pass,
                Text::tr("%1; the threshold is %2.").arg(measured, display(*verdict.threshold))};
    }
    if (largest.bytes < minTrialBytes)
        return {Judgement::Unjudged,
                Text::tr("%1, which is too small a message to fill the links. Run up to at least 1 GiB.")
                    .arg(measured)};
    return {Judgement::Fail,
            Text::tr("%1 is below the threshold of %2.").arg(measured, display(*verdict.threshold))};
}

} // namespace

QString display(Judgement judgement) {
    return QStringList{Text::tr("✓ Pass"), Text::tr("✗ Fail"), Text::tr("? Not judged")}.at(
        number(judgement));
}

Verdict judge(const Fabric& fabric, const AcceptancePlan& plan, NcclRun run, const Expectation& expected) {
    const Trial* trial = trialOf(fabric, plan, run, expected);
    Verdict verdict{.run = std::move(run), .threshold = expected.least};
    if (trial != nullptr) {
        verdict.trialId = trial->id;
        verdict.ceiling = trial->ceiling;
        verdict.threshold =
            trial->threshold(verdict.run.rows.empty() ? trialBytes : verdict.run.rows.back().bytes);
    }
    std::tie(verdict.judgement, verdict.reason) = judgementOf(fabric, verdict, trial);
    if (trial != nullptr && verdict.judgement == Judgement::Pass)
        verdict.reason = (verdict.reason + ' ' + trial->blindSpotText()).trimmed();
    if (verdict.run.unreadRows > 0)
        verdict.reason +=
            ' ' + Text::tr("Rows that could not be read: %1.").arg(grouped(verdict.run.unreadRows));
    return verdict;
}

void refuseCopies(std::vector<Verdict>& verdicts) {
    QHash<QStringList, QStringList> testsOfRun;
    for (const Verdict& verdict : verdicts) {
        if (QStringList& tests = testsOfRun[verdict.run.identity()];
            !verdict.trialId.isEmpty() && !tests.contains(verdict.trialId))
            tests += verdict.trialId;
    }
    for (Verdict& verdict : verdicts) {
        if (const QStringList tests = testsOfRun.value(verdict.run.identity());
            tests.size() > 1 && verdict.judgement == Judgement::Pass) {
            verdict.judgement = Judgement::Unjudged;
            verdict.reason =
                Text::tr("The same run is given for several tests: %1. Give each test its own log.")
                    .arg(shortList(tests));
        }
    }
}

Verdict judgeApplication(const Trial& application, double ofOneNode, double ofAllNodes) {
    const double percent = 100 * ofAllNodes / (ofOneNode * sizeOf(application.hosts));
    constexpr double maxCredible = 110; // Caches can make scaling a little better than perfect.
    if (percent > maxCredible)
        return {
            Judgement::Unjudged, application.id,
            Text::tr(
                "That would be %1 % scaling efficiency on %2. Check that both throughputs are in one unit, "
                "and that the first is of a whole node.")
                .arg(grouped(std::llround(std::min(percent, 1e15))), nodeCount(sizeOf(application.hosts)))};
    return {
        percent >= application.percent ? Judgement::Pass : Judgement::Fail, application.id,
        Text::tr("%1 % scaling efficiency on %2; the threshold is %3 %.")
            .arg(QString::number(std::floor(percent * 10) / 10, 'f', 1), nodeCount(sizeOf(application.hosts)))
            .arg(application.percent)};
}

Result<double> parseThroughput(const QString& text) {
    static const QRegularExpression thousands(R"(^\d{1,3},\d{3}$)");
    if (text.trimmed().contains(thousands))
        return failure(
            Text::tr("“%1” could be thousands or decimals. Write it without the comma, or with a point.")
                .arg(text));
    const double value = text.trimmed().replace(',', '.').toDouble();
    if (std::isnan(value) || value <= 0 || value >= 1e15)
        return failure(Text::tr("“%1” is not a number above zero. Write it like 1250.5.").arg(text));
    return value;
}

QStringList testsNotRun(const AcceptancePlan& plan, const std::vector<Verdict>& verdicts) {
    QStringList ids;
    for (const Trial& trial : plan.trials) {
        if (std::ranges::find(verdicts, trial.id, &Verdict::trialId) == verdicts.end())
            ids += trial.id;
    }
    return ids;
}

bool isComplete(const AcceptancePlan& plan, const std::vector<Verdict>& verdicts) {
    return !plan.trials.empty() && testsNotRun(plan, verdicts).isEmpty() &&
           std::ranges::count(verdicts, Judgement::Unjudged, &Verdict::judgement) == 0;
}

CheckOutcome outcomeOf(const AcceptancePlan& plan, const std::vector<Verdict>& verdicts) {
    if (std::ranges::count(verdicts, Judgement::Pass, &Verdict::judgement) < sizeOf(verdicts))
        return CheckOutcome::HasErrors;
    return isComplete(plan, verdicts) ? CheckOutcome::Fine : CheckOutcome::Incomplete;
}

QString outcomeText(const AcceptancePlan& plan, const std::vector<Verdict>& verdicts) {
    const CheckOutcome outcome = outcomeOf(plan, verdicts);
    if (outcome == CheckOutcome::HasErrors)
        return Text::tr("✗ Not every run passed.");
    if (verdicts.empty())
        return Text::tr("? Nothing was judged.");
    return outcome == CheckOutcome::Fine ? Text::tr("✓ Every test of the plan was run and passed.")
                                         : Text::tr("? No run failed, but not every test was run.");
}

QString sizeText(qint64 bytes) {
    const QStringList units{Text::tr("B"), Text::tr("KiB"), Text::tr("MiB"), Text::tr("GiB"),
                            Text::tr("TiB")};
    int power = 0;
    auto size = static_cast<double>(bytes);
    for (; size >= 1024 && power + 1 < units.size(); ++power)
        size /= 1024;
    return QString::number(size, 'g', 4) + ' ' + units[power];
}

Result<Expectation> expectAtLeast(const QString& gigabytesASecond) {
    const Result<double> least = parseThroughput(gigabytesASecond);
    return least ? Result<Expectation>({{}, ByteRate{std::llround(*least * 1000)}}) : least.error();
}

Result<std::optional<Verdict>> judgeApplication(const AcceptancePlan& plan, const QString& ofOneNode,
                                                const QString& ofAllNodes) {
    const auto trial = std::ranges::find(plan.trials, TrialKind::Application, &Trial::kind);
    if (trial == plan.trials.end())
        return std::optional<Verdict>();
    const Result<double> one = parseThroughput(ofOneNode);
    const Result<double> all = one ? parseThroughput(ofAllNodes) : one;
    if (!all)
        return all.error();
    return std::optional(judgeApplication(*trial, *one, *all));
}

} // namespace railyard

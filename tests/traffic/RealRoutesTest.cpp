#include "core/files/captures/TableDumps.h"
#include "core/site/acceptance/Trials.h"
#include "core/site/field/Forecast.h"
#include "core/site/field/Verification.h"
#include "tests/support/Captured.h"
#include "tests/support/SimulatedRoutes.h"
#include "tests/support/Simulator.h"
#include "tests/traffic/Jobs.h"

#include <QCryptographicHash>

#include <ranges>

namespace railyard::test {

// The real OpenSM's tables. RAILYARD_MORE_FABRICS=1 adds the other fabrics of docs/jobs.md, and prints its
// tally.
class RealRoutesTest : public QObject {
    Q_OBJECT

    std::map<QString, std::array<int, 3>> m_tally; // By job: the model is lower, the same, or higher.
    std::map<QString, double> m_worst;             // By job: the model over the real rate, at most.

    void tally(const QString& job, const Prediction& model, const Prediction& real) {
        const double over = slowestRail(model) / slowestRail(real);
        ++m_tally[job].at((over > 0.98 ? 1 : 0) + (over > 1.02 ? 1 : 0));
        m_worst[job] = std::max(m_worst[job], over);
        if (over > 1.02)
            qInfo("%s: the model is %.2f times the real rate", qPrintable(job), over);
    }

    static QString simulatedName(const Fabric& fabric, End end, bool hasPort) {
        const bool isHost = !isSwitch(fabric.roleAt(end));
        const QString name = fabric[end.device].name + (isHost ? ' ' + fabric.port(end).toolName : QString());
        return hasPort ? name + ':' + QString::number(isHost ? 1 : number(end.port) + 1) : name;
    }

    static std::map<QString, int>
    tracedFlows(const Fabric& fabric, const Job& job,
                const std::function<QStringList(const QString&, const QString&)>& trace) {
        std::map<QString, int> flows;
        for (const int rail : job.rails()) {
            QStringList adapters;
            for (const JobHost& host : job.hosts)
                adapters +=
                    simulatedName(fabric, fabric[linksOf(fabric, {host.node, rail}).front()].a, false);
            for (int from = 0; from < adapters.size(); ++from) {
                for (int step = 1; step < (job.isRing() ? 2 : adapters.size()); ++step) {
                    for (const QString& hop :
                         trace(adapters[from], adapters[(from + step) % adapters.size()]))
                        ++flows[hop];
                }
            }
        }
        return flows;
    }

    static std::map<QString, int> predictedFlows(const Forecast& forecast) {
        const Job& job = forecast.request.jobs.front();
        std::map<QString, int> flows;
        for (const RailPrediction& rail : forecast.now.jobs.front().rails) {
            for (const ArcLoad& load : rail.loads)
                flows[simulatedName(forecast.fabric(), forecast.predictor->graph().startOf(load.arc),
                                    true)] +=
                    qRound(load.amount * (job.isRing() ? 1 : sizeOf(job.hosts) - 1));
        }
        return flows;
    }

    static std::map<QString, Job> jobsToTry(const Fabric& fabric) {
        Job shuffled = jobOfAll(fabric);
        std::ranges::sort(shuffled.hosts, {}, [&](const JobHost& host) {
            return QCryptographicHash::hash(fabric[host.node].name.toUtf8(), QCryptographicHash::Md5);
        });
        return {{"in SU order", jobOfAll(fabric)},
                {"across SUs", ringAcrossUnits(fabric)},
                {"in random order", shuffled},
                {"all-to-all", asAllToAll(jobOfAll(fabric))}};
    }

private Q_SLOTS:
    void flowsEqualASeparateTrace_data() {
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("tiers");
        QTest::addColumn<int>("ratio");
        QTest::addColumn<QString>("engine");
        QTest::addColumn<QString>("down");
        std::vector<std::array<int, 3>> fabrics{{128, 2, 1}};
        if (qEnvironmentVariableIsSet("RAILYARD_MORE_FABRICS"))
            fabrics.insert(fabrics.end(),
                           {{127, 2, 1}, {100, 2, 1}, {95, 2, 1}, {48, 2, 1}, {128, 2, 2}, {128, 3, 1}});
        else // Here updn deals worse routes than ftree does.
            QTest::newRow("95 nodes, updn, spine") << 95 << 2 << 1 << "updn" << "spine";
        for (const auto& [nodes, tiers, ratio] : fabrics) {
            for (const char* engine : {"ftree", "updn", "minhop"}) {
                for (const char* down : {"nothing", "spine", "link"})
                    QTest::addRow("%d nodes, %d tiers, %d:1, %s, %s", nodes, tiers, ratio, engine, down)
                        << nodes << tiers << ratio << engine << down;
            }
        }
    }

    void flowsEqualASeparateTrace() {
        if (!Simulator::isInstalled())
            QSKIP("ibsim-utils, opensm or infiniband-diags is not installed.");
        QFETCH(const int, nodes);
        QFETCH(const int, tiers);
        QFETCH(const int, ratio);
        QFETCH(const QString, engine);
        QFETCH(const QString, down);
        Template source = templateNamed("dgx-h100");
        source.settings.compute().minTiers = tiers;
        source.settings.compute().oversubscription = {qint64{1000} * ratio};
        source.settings.compute().routing.kind = Routing::Static;
        // The fabric of 100 nodes is one that will grow.
        Design design = must(designFromTemplate(source, {nodes, nodes == 100 ? 127 : nodes}));
        design.field.ignoresSpeed = true;
        const EvaluationPtr plan = evaluated(design);
        const Fabric& fabric = plan->fabric;
        const LinkIndex uplink = fabric.linksOf(deviceNamed(fabric, "leaf-01-0"))[32];
        Failures failures;
        if (down == "spine")
            failures.devices = {fabric[uplink].b.device};
        else if (down == "link")
            failures.links = {uplink};

        const SimulatedRoutes real = simulateRoutes(plan, engine, failures);
        const Verification check =
            must(verify(fabric, plan->cables, std::make_shared<const Capture>(captured({real.capture}))));
        const auto outage = std::make_shared<const Outage>(outageOf(must(studyOf(plan, &check)), {}));
        const auto realOf = [&](const Job& job, const QByteArray& dump,
                                RoutingSettings routing = {Routing::Static}) {
            const auto tables = std::make_shared<const ForwardingTables>(
                must(bindTables(fabric, *check.capture, must(readTableDump(dump, "dump")))));
            return must(forecastOf(outage, {{job}, routing, tables}));
        };
        const auto trace = real.tracer();
        for (const auto& [name, job] : jobsToTry(fabric)) {
            const ForecastPtr forecast = realOf(job, job.isRing() ? real.fdbs : real.lfts);
            const std::map<QString, int> traced = tracedFlows(fabric, job, trace);
            QVERIFY(forecast->now.tableFaults.empty());
            QVERIFY(predictedFlows(*forecast) == traced);
            QCOMPARE(forecast->now.worstLinkFlows, std::ranges::max(traced | std::views::values));
            tally(name, predicted(fabric, job, {Routing::Static}, failures), forecast->now);
        }
        const RoutingSettings direct{.kind = Routing::Static, .usesPxn = false};
        const Job allToAll = asAllToAll(jobOfAll(fabric));
        tally("all-to-all without PXN", predicted(fabric, allToAll, direct, failures),
              realOf(allToAll, real.fdbs, direct)->now);

        // A rightly wired fabric passes its own tests, whichever engine routes it.
        const AcceptancePlan tests = acceptancePlan(*plan);
        if (const Trial* trial = tests.find(down == "spine" ? "failed-spine" : "across-sus");
            down != "link") {
            Job job = jobOfAll(fabric);
            std::ranges::transform(trial->hosts, job.hosts.begin(),
                                   [&](DeviceIndex host) { return must(jobHostOf(fabric, host)); });
            QVERIFY(must(realOf(job, real.fdbs)->now.jobs[0].slowestRail) >= must(trial->predicted));
        }
    }

    void cleanupTestCase() {
        for (const auto& [name, counts] : m_tally)
            qInfo("%s: the model is lower in %d, within 2%% in %d, and higher in %d, by at most %.2f times",
                  qPrintable(name), counts[0], counts[1], counts[2], m_worst[name]);
    }
};

RAILYARD_TEST(RealRoutesTest);

} // namespace railyard::test

#include "RealRoutesTest.moc"

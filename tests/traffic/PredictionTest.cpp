#include "core/analysis/traffic/HostOrder.h"
#include "tests/capacity/PlainFlow.h"
#include "tests/support/RandomDesigns.h"
#include "tests/traffic/Jobs.h"

#include <numeric>

namespace railyard::test {

class PredictionTest : public QObject {
    Q_OBJECT

    static constexpr RoutingSettings adaptive{Routing::Adaptive};
    static constexpr RoutingSettings fixed{Routing::Static};

    static bool isNear(double rate, double expected) {
        return std::abs(rate - expected) <= 0.002 + (expected / 2000);
    }

    static Failures someTrunksDown(const Fabric& fabric) {
        Failures failures;
        for (int turn = pick(0, 4); turn > 0; --turn) {
            if (const LinkIndex link{pick(0, fabric.installedLinks().size() - 1)};
                isSwitch(fabric.roleAt(fabric[link].a)))
                failures.links.insert(link);
        }
        return failures;
    }

    static Job inRandomOrder(Job job) {
        for (int position = 1; position < sizeOf(job.hosts); ++position)
            std::swap(job.hosts[position], job.hosts[pick(0, position)]);
        return job;
    }

    // A link, and the device that the traffic leaves by it.
    using Direction = std::pair<LinkIndex, DeviceIndex>;

    // The textbook's way: raise all rates until a link is full, stop the rings on it, and begin again.
    static std::vector<double> plainMaxMin(const Fabric& fabric,
                                           const std::vector<std::vector<Direction>>& rings) {
        std::vector<double> rates(rings.size());
        std::set<std::size_t> stopped;
        while (stopped.size() < rings.size()) {
            std::map<Direction, std::pair<double, int>>
                use; // What it carries, and how many flows still rise.
            for (std::size_t ring = 0; ring < rings.size(); ++ring) {
                for (const Direction& step : rings[ring]) {
                    use[step].first += rates[ring];
                    use[step].second += stopped.contains(ring) ? 0 : 1;
                }
            }
            const auto roomOn = [&](const Direction& step) {
                return ((fabric.speed(step.first) / gbps(8)) - use[step].first) / use[step].second;
            };
            std::map<std::size_t, double> rooms;
            double least = 1e9;
            for (std::size_t ring = 0; ring < rings.size(); ++ring) {
                if (!stopped.contains(ring))
                    least = std::min(least, rooms[ring] = roomOn(std::ranges::min(rings[ring], {}, roomOn)));
            }
            for (const auto& [ring, room] : rooms) {
                rates[ring] += least;
                if (room < least + 1e-9)
                    stopped.insert(ring);
            }
        }
        return rates;
    }

private Q_SLOTS:
    // Each figure is worked out by hand for 4 SUs of 32 nodes, whose leaves have 32 uplinks of 50 GB/s.
    void aSuperPodGivesWhatItsLinksAllow() {
        const EvaluationPtr pod = evaluated(designOf("dgx-h100", 128));
        const Fabric& fabric = pod->fabric;
        const Job across = ringAcrossUnits(fabric);
        const Failures spine{.devices = {deviceNamed(fabric, "spine-01")}};
        const Failures link{.links = {linkAt(fabric, "leaf-01-0", "1/17/1")}};
        QCOMPARE(slowestRail(predicted(fabric, across, fixed)), 50);
        QCOMPARE(predicted(fabric, across, fixed).worstLinkFlows, 1);
        QCOMPARE(slowestRail(predicted(fabric, across, fixed, spine)), 25);
        QCOMPARE(predicted(fabric, across, fixed, spine).worstLinkFlows, 2);
        QCOMPARE(slowestRail(predicted(fabric, across, adaptive, spine)), 50.0 * 30 / 32);
        QVERIFY(!predicted(fabric, across, adaptive).worstLinkFlows);
        QCOMPARE(slowestRail(predicted(fabric, jobOfAll(fabric), fixed, spine)), 50);

        const JobPrediction hurt = predicted(fabric, across, adaptive, link).jobs.front();
        QVERIFY(isNear(must(hurt.rails[0].rate) / ByteRate{1000}, 50.0 * 31 / 32));
        QCOMPARE(must(hurt.rails[1].rate), ByteRate{50'000});
        QCOMPARE(must(hurt.rate()), must(hurt.rails[0].rate) * 8);
        QVERIFY(std::ranges::count(hurt.limiting, linkAt(fabric, "leaf-01-0", "1/17/2")) == 1);

        // 96 of a GPU's 127 peers are in other SUs. ECMP sends two links' worth to the spine that has one
        // left.
        const Job all = asAllToAll(jobOfAll(fabric));
        QCOMPARE(slowestRail(predicted(fabric, all, adaptive)), 50);
        QVERIFY(isNear(slowestRail(predicted(fabric, all, adaptive, spine)), 50));
        QVERIFY(isNear(slowestRail(predicted(fabric, all, {Routing::Ecmp}, link)), 50.0 / 2 * 127 / 96));
    }

    void aSlowLinkCostsAdaptiveRoutingOnlyWhatIsMissing() {
        for (const int tiers : {2, 3}) {
            Template source = templateNamed("dgx-h100");
            source.settings.compute().minTiers = tiers;
            const EvaluationPtr pod = evaluated(must(designFromTemplate(source, {128, 128})));
            const Fabric& fabric = pod->fabric;
            Found found;
            for (const char* leaf : {"leaf-01-0", "leaf-02-0"}) {
                const LinkIndex slow = linkAt(fabric, leaf, "1/17/1");
                found.changed[slow] = {fabric[slow].a, fabric[slow].b, gbps(200)};
            }
            QVERIFY(isNear(slowestRail(predicted(fabric, ringAcrossUnits(fabric), adaptive, {}, found)),
                           50 * 31.5 / 32));
        }
    }

    // Two flows that each pick one of two links collide half of the time.
    void ecmpGivesTheMeanAndABadPercentileOfItsHashings() {
        const EvaluationPtr pod = evaluated(designOf("dgx-h100", 64));
        const Fabric& fabric = pod->fabric;
        Job job = ringAcrossUnits(fabric);
        job.hosts.resize(4);
        for (JobHost& host : job.hosts)
            host.gpus = {0};
        Failures failures;
        for (const char* leaf : {"leaf-01-0", "leaf-02-0"}) {
            std::set<DeviceIndex> kept;
            for (const LinkIndex link : fabric.linksOf(deviceNamed(fabric, leaf))) {
                if (isSwitch(fabric.roleAt(fabric[link].a)) &&
                    (kept.size() == 2 || !kept.insert(fabric[link].b.device).second))
                    failures.links.insert(link);
            }
        }
        const Prediction one = predicted(fabric, job, {Routing::Ecmp, 1}, failures);
        QVERIFY(std::abs(slowestRail(one) - ((50 * 0.25) + (25 * 0.75))) <
                2.5); // Both directions must be lucky.
        QCOMPARE(must(one.jobs[0].badRail), ByteRate{25'000});
        QCOMPARE(slowestRail(predicted(fabric, job, {Routing::Ecmp, 1}, failures)), slowestRail(one));
        QVERIFY(must(predicted(fabric, job, {Routing::Ecmp, 128}, failures).jobs[0].badRail) >
                ByteRate{42'000});
    }

    void nvlinkCarriesWhatStaysInsideADomain() {
        const EvaluationPtr racks = evaluated(designOf("gb200-nvl72", 36));
        Job job = jobOfAll(racks->fabric);
        QCOMPARE(Predictor(racks->fabric, {}, {}, adaptive).hopsOf(job).size(), 2 * 4);
        QCOMPARE(predicted(racks->fabric, asAllToAll(job), fixed).jobs[0].rails.size(), 4);
        QCOMPARE(predicted(racks->fabric, asAllToAll(job), fixed).links.back().flows, 18);
        job.hosts.resize(18);
        for (const Job& inside : {job, asAllToAll(job)}) {
            QVERIFY(!predicted(racks->fabric, inside, adaptive).jobs[0].slowestRail);
            QVERIFY(predicted(racks->fabric, inside, adaptive).links.empty());
        }
    }

    void allToAllNeedsPxnWhereRailsAreNotJoined() {
        Design design = designOf("dgx-h100", 16);
        design.compute().topology = Topology::LeafOnly;
        const EvaluationPtr rails = evaluated(design);
        const Job job = asAllToAll(jobOfAll(rails->fabric));
        QCOMPARE(slowestRail(predicted(rails->fabric, job, adaptive)), 50);
        QVERIFY(predicted(rails->fabric, job, {.usesPxn = false}).jobs[0].isBlocked());
    }

    void aGpuWithoutALinkStopsItsJobAndASecondPlaneSavesIt() {
        const EvaluationPtr pod = evaluated(designOf("dgx-h100", 4));
        const LinkIndex lost = linksOf(pod->fabric, {deviceNamed(pod->fabric, "dgx-002"), 3}).front();
        const JobPrediction stopped =
            predicted(pod->fabric, jobOfAll(pod->fabric), adaptive, {.links = {lost}}).jobs[0];
        QCOMPARE(must(stopped.rate()), ByteRate());
        QCOMPARE(stopped.limiting, std::vector{lost});

        const EvaluationPtr planes = evaluated(designOf("dgx-b300-spectrum-x", 128));
        const Job job = ringAcrossUnits(planes->fabric);
        QCOMPARE(slowestRail(predicted(planes->fabric, job, adaptive)), 100);
        QCOMPARE(slowestRail(predicted(planes->fabric, job, adaptive,
                                       {.links = {linksOf(planes->fabric, {job.hosts[5].node, 0}).front()}})),
                 50);
    }

    void hostsThatLackARailStandInWithAnotherGpu() {
        QCOMPARE(gpusOnRails({{}, {4, 5}}, std::vector{0, 1}), (std::vector{4, 5}));
        QCOMPARE(gpusOnRails({{}, {1, 7}}, std::vector{0, 1, 2, 3}), (std::vector{7, 1, 1, 7}));
        const EvaluationPtr pod = evaluated(designOf("dgx-h100", 2));
        Job job = jobOfAll(pod->fabric);
        job.hosts[1].gpus = {0, 1, 2, 3};
        QCOMPARE(must(predicted(pod->fabric, job, adaptive).jobs[0].rate()), ByteRate{4 * qint64{50'000}});
    }

    void theBestOrderLeavesEachLeafOnce() {
        const EvaluationPtr pod = evaluated(designOf("dgx-h100", 128));
        Predictor predictor(pod->fabric, {}, {}, fixed);
        const HostOrder order = bestHostOrder(predictor, ringAcrossUnits(pod->fabric));
        QCOMPARE(order.crossingsBefore, 1024);
        QCOMPARE(order.crossings, 4 * 8);
        QVERIFY(std::ranges::is_permutation(order.job.hosts, jobOfAll(pod->fabric).hosts));
    }

    void sharesEqualAPlainMaxMin() {
        QVERIFY(forAll(40, [] {
            const EvaluationPtr evaluation = evaluated(randomDesign().make());
            const Fabric& fabric = evaluation->fabric;
            std::vector<Job> jobs(2, inRandomOrder(jobOfAll(fabric)));
            const int split = sizeOf(jobs[0].hosts) / 2;
            assume(split >= 2 && linksOf(fabric, {jobs[0].hosts[0].node, 0}).size() == 1);
            jobs[0].hosts.resize(split);
            jobs[1].hosts.erase(jobs[1].hosts.begin(), jobs[1].hosts.begin() + split);
            Predictor predictor(fabric, {}, someTrunksDown(fabric), fixed);
            const Prediction prediction = must(predictor.predict(jobs));
            std::vector<std::vector<Direction>> rings;
            std::vector<double> rates;
            for (const int job : {0, 1}) {
                assume(!prediction.jobs[job].isBlocked() && prediction.jobs[job].slowestRail);
                const std::size_t first = rings.size();
                for (const RailPrediction& rail : prediction.jobs[job].rails)
                    rates.push_back(must(rail.rate) / ByteRate{1000});
                rings.resize(rates.size());
                for (const Hop& hop : predictor.hopsOf(jobs[job])) {
                    DeviceIndex at = hop.from.node;
                    for (const LinkIndex link : predictor.pathOf(hop, 0)) {
                        rings[first + hop.rail].emplace_back(link, at);
                        at = fabric[link].farFrom(at).device;
                    }
                    require(at == hop.to.node, "A path ends at its receiver.");
                }
            }
            require(std::ranges::equal(rates, plainMaxMin(fabric, rings), isNear),
                    "The shares are max-min fair.");
        }));
    }

    void noPredictionExceedsTheMaxFlow() {
        QVERIFY(forAll(80, [] {
            const EvaluationPtr evaluation = evaluated(randomDesign().make());
            const Fabric& fabric = evaluation->fabric;
            const Job ordered = jobOfAll(fabric);
            const int half = sizeOf(ordered.hosts) / 2;
            assume(half > 0);
            // A ring that goes back and forth between the halves sends the most across them.
            Job job = ordered;
            job.nvlink = NvlinkReach::Node;
            job.hosts.clear();
            std::array<std::vector<DeviceIndex>, 2> sides;
            for (int position = 0; position < 2 * half; ++position) {
                job.hosts.push_back(ordered.hosts[(position / 2) + (position % 2 * half)]);
                sides.at(position % 2).push_back(job.hosts.back().node);
            }
            job.collective = static_cast<Collective>(pick(1, 2));
            const Failures failures = someTrunksDown(fabric);
            const RoutingSettings routing{static_cast<Routing>(pick(0, 2)), pick(1, 4), pick(0, 1) == 1};
            const Prediction prediction = predicted(fabric, job, routing, failures);
            double sent = 0;
            for (const RailPrediction& rail : prediction.jobs[0].rails)
                sent +=
                    must(rail.rate) / ByteRate{1000} * half * (job.isRing() ? 1 : half / ((2.0 * half) - 1));
            const double most = PlainFlow(fabric, {}, failures).between(sides[0], sides[1]) / gbps(8);
            require(sent <= most + 1e-6, QString("%1 GB/s cross a cut of %2.").arg(sent).arg(most));
        }));
    }
};

RAILYARD_TEST(PredictionTest);

} // namespace railyard::test

#include "PredictionTest.moc"

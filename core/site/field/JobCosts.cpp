#include "core/site/field/JobCosts.h"

#include "core/analysis/traffic/Predictor.h"
#include "core/base/Text.h"

namespace railyard {
namespace {

bool maySlowAJob(const Fabric& fabric, const Fault& fault) {
    // A cable on the wrong port of the right switch is harmless on InfiniBand, and says its own cost on
    // Ethernet.
    const bool isMiswire = fault.kind > FaultKind::WrongPort && fault.kind <= FaultKind::WrongPlane;
    return (isMiswire || fault.kind == FaultKind::Degraded) && fault.breached.empty() &&
           std::ranges::any_of(fault.links,
                               [&](LinkIndex link) { return fabric[link].fabric == NetworkId::Compute; });
}

Found foundWithOnly(const Fabric& fabric, const Verification& verification, const Fault& fault) {
    Found found;
    const auto changed = [&](LinkIndex link) -> FoundLink& {
        return found.changed.try_emplace(link, fabric[link].a, fabric[link].b, fabric.weight(link))
            .first->second;
    };
    for (const Move& move : fault.moves) {
        if (const std::optional<End> built = move.unplug.end())
            (fabric[move.link].a == move.plug.end() ? changed(move.link).a : changed(move.link).b) = *built;
        else
            found.missing.push_back(move.link);
    }
    for (const LinkIndex link : fault.links) {
        if (const Bandwidth seen = verification.rates[link].speed;
            fault.kind == FaultKind::Degraded && fabric.hasSpeeds() && !seen.isZero())
            changed(link).weight = std::min(seen, fabric.weight(link));
    }
    return found;
}

// Each collective runs alone.
std::vector<ByteRate> ratesOfEach(const Fabric& fabric, const Found& found, std::span<const Job> jobs,
                                  const Progress& progress) {
    Predictor predictor(fabric, found, {}, fabric.design().compute().routing);
    std::vector<ByteRate> rates;
    rates.reserve(jobs.size());
    for (const Job& job : jobs) {
        const Result<Prediction> prediction = predictor.predict({&job, 1}, {progress.stop});
        rates.push_back(prediction ? prediction->jobs.front().slowestRail.value_or(ByteRate()) : ByteRate());
    }
    return rates;
}

QString lossText(const Job& job, ByteRate planned, ByteRate left) {
    // Adaptive routing is balanced only so finely, and another hashing is no loss.
    const int percent = planned.isZero() ? 0 : qRound(100 * (1 - (left / planned)));
    if (percent < 1)
        return {};
    if (left.isZero())
        return job.isRing() ? Text::tr("A ring over all hosts cannot run.")
                            : Text::tr("All-to-all over all hosts cannot run.");
    return (job.isRing() ? Text::tr("A ring over all hosts loses %1 % of its bandwidth.")
                         : Text::tr("All-to-all over all hosts loses %1 % of its bandwidth."))
        .arg(percent);
}

} // namespace

void addJobCosts(const Fabric& fabric, Verification& verification, const Progress& progress) {
    // A check stays quick: it spends about this many GPUs' worth of predictions.
    constexpr int budget = 82'000;
    std::vector<Fault*> faults;
    for (Fault& fault : verification.faults) {
        if (maySlowAJob(fabric, fault))
            faults.push_back(&fault);
    }
    std::vector<Job> jobs(2, faults.empty() ? Job() : jobOfAll(fabric));
    if (jobs.front().hosts.empty())
        return;
    jobs.back().collective = Collective::AllToAll;
    int turns = (budget / (sizeOf(jobs.front().hosts) * sizeOf(jobs.front().rails()))) - 1;
    // A site with so many faults is still being wired, and the cost of a few would not guide that.
    if (sizeOf(faults) > 10 * turns)
        turns = 0;
    const std::vector<ByteRate> planned =
        turns > 0 ? ratesOfEach(fabric, {}, jobs, progress) : std::vector<ByteRate>();
    for (Fault* fault : faults) {
        QStringList sentences{fault->cost};
        if (turns-- <= 0 || progress.stop.stop_requested()) {
            sentences += Text::tr("What it costs a job was not worked out: predict one as captured.");
        } else {
            const std::vector<ByteRate> left =
                ratesOfEach(fabric, foundWithOnly(fabric, verification, *fault), jobs, progress);
            for (std::size_t job = 0; job < jobs.size(); ++job)
                sentences += lossText(jobs[job], planned[job], left[job]);
        }
        sentences.removeAll(QString());
        fault->cost = sentences.join(' ');
    }
}

} // namespace railyard

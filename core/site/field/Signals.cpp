#include "core/base/Text.h"
#include "core/site/field/CounterRises.h"
#include "core/site/field/Diagnosis.h"
#include "core/site/field/SignalFigures.h"

#include <map>

namespace railyard {

namespace {

void reportSlowLinks(const Fabric& fabric, Verification& verification) {
    constexpr int maxSingly = 32; // So many alike have one cause, and it is not the cables.
    std::map<std::pair<Bandwidth, Bandwidth>, std::vector<LinkIndex>> slow;
    for (const LinkIndex link : fabric.installedLinks()) {
        const SeenRate& rate = verification.rates[link];
        // No cable has twelve lanes any more, although simulated ports offer them.
        const Bandwidth couldBe =
            rate.lanes == 4 && rate.couldBe == rate.speed * 3 ? rate.speed : rate.couldBe;
        const Bandwidth due =
            fabric.speed(link).isZero() || verification.isAudit ? couldBe : fabric.speed(link);
        if (!rate.speed.isZero() && rate.speed < due)
            slow[{rate.speed, due}].push_back(link);
    }
    for (const auto& [speeds, links] : slow) {
        const QString seen = display(speeds.first);
        const QString due = display(speeds.second);
        if (sizeOf(links) > maxSingly) {
            verification.faults.push_back(
                {.kind = FaultKind::Degraded,
                 .links = links,
                 .devices = {fabric[links.front()].a.device},
                 .problem = Text::tr("%1 run at %2, not %3.").arg(linkCount(sizeOf(links)), seen, due),
                 .steps = {Text::tr("So many alike point to port settings or firmware. For a simulator's "
                                    "capture, ignore speeds.")}});
            continue;
        }
        for (const LinkIndex link : links) {
            const int lanes = verification.rates[link].lanes;
            verification.faults.push_back(
                {.kind = FaultKind::Degraded,
                 .links = {link},
                 .devices = {fabric[link].a.device, fabric[link].b.device},
                 .problem = Text::tr("%1 runs at %2, not %3.")
                                .arg(plannedText(fabric, link),
                                     lanes > 0 ? Text::tr("%1 (width %2x)").arg(seen).arg(lanes) : seen, due),
                 .steps = {
                     Text::tr("%1: clean and reseat %2, then the far end. If it stays slow, check the port "
                              "settings, then replace the cable.")
                         .arg(whereText(fabric, fabric[link].a.device), fabric.port(fabric[link].a).name)}});
        }
    }
}

struct MeasuredLink {
    SignalSet measured = 0;
    SignalSet pastLimits = 0;
    std::map<End, QStringList> excesses;

    void add(End end, int position, const QStringList& own) {
        const auto bit = static_cast<SignalSet>(1U << position);
        measured |= bit;
        pastLimits |= own.isEmpty() ? SignalSet{} : bit;
        excesses[end] += own;
    }
};

// What is past a limit at each end of the links that were measured.
std::map<LinkIndex, MeasuredLink> measuredLinks(const Fabric& fabric, const Matching& matching,
                                                const Verification& verification) {
    const SignalLimits& limits = fabric.design().field.limits;
    std::map<LinkIndex, MeasuredLink> measured;
    std::map<End, QStringList> rises = counterRises(fabric, matching);
    for (const auto& [end, reading] : matching.readings) {
        const std::optional<LinkIndex> link = fabric.linkAt(end);
        // A port's figures are its cable's unless that is known to be another, or gone.
        if (!link || verification.states[*link] == LinkState::Missing ||
            (verification.states[*link] == LinkState::Wrong && verification.rates[*link].speed.isZero()))
            continue;
        if (const auto rise = rises.extract(end))
            measured[*link].add(end, sizeOf(signalLimits()), rise.mapped());
        for (int position = 0; const auto& [value, isPastLimit] : figuresOf(*reading, limits)) {
            const SignalLimit& limit = signalLimits()[position];
            if (value)
                measured[*link].add(
                    end, position,
                    isPastLimit ? QStringList{Text::tr("%1: %2 (limit %3)")
                                                  .arg(Text::tr(limit.title), QString::number(*value, 'g', 6),
                                                       QString::number(limits.*limit.value))}
                                : QStringList());
            ++position;
        }
    }
    return measured;
}

void reportMarginalLinks(const Fabric& fabric, const Matching& matching, Verification& verification) {
    const std::map<LinkIndex, MeasuredLink> measured = measuredLinks(fabric, matching, verification);
    verification.measured = sizeOf(measured);
    for (const auto& [link, own] : measured) {
        verification.signalsMeasured[link] = own.measured;
        Fault fault{.kind = FaultKind::Marginal,
                    .severity = Severity::Warning,
                    .links = {link},
                    .problem = Text::tr("%1 is marginal.").arg(plannedText(fabric, link)),
                    .pastLimits = own.pastLimits};
        for (const auto& [end, excesses] : own.excesses) {
            if (excesses.isEmpty())
                continue;
            fault.devices.push_back(end.device);
            fault.problem += ' ' + Text::tr("At %1: %2.").arg(endText(fabric, end), excesses.join("; "));
            fault.steps += Text::tr("%1: inspect, clean and reseat %2.")
                               .arg(whereText(fabric, end.device), fabric.port(end).name);
        }
        fault.steps += Text::tr("Then clear the counters and measure again.");
        if (!fault.devices.empty())
            verification.faults.push_back(std::move(fault));
    }
}

} // namespace

void checkSignals(const Fabric& fabric, const Matching& matching, Verification& verification) {
    if (!fabric.design().field.ignoresSpeed)
        reportSlowLinks(fabric, verification);
    reportMarginalLinks(fabric, matching, verification);
}

} // namespace railyard

#include "core/base/Text.h"
#include "core/site/field/CounterRises.h"
#include "core/site/field/Diagnosis.h"
#include "core/site/field/SignalFigures.h"

#include <map>

namespace railyard {

namespace {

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

} // namespace

void checkSignals(const Fabric& fabric, const Matching& matching, Verification& verification) {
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

} // namespace railyard

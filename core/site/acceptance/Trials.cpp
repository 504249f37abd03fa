#include "core/site/acceptance/Trials.h"

#include "core/base/Text.h"

namespace railyard {

ByteRate Trial::withLatency(ByteRate rate, qint64 bytes) const {
    // What NCCL's own tuning model (src/graph/tuning.cc) takes for a step of a ring with the Simple protocol.
    constexpr double networkStepSeconds = 14e-6;
    constexpr double nvlinkStepSeconds = 3.4e-6;
    const int ringRanks = isSplit() ? sizeOf(hosts) : ranks();
    if (ringRanks < 2)
        return rate;
    const int steps = 2 * (ringRanks - 1);
    const int networkSteps = kind == TrialKind::Node ? steps : std::min(steps, 2 * sizeOf(hosts));
    const double waiting = (networkSteps * networkStepSeconds) + ((steps - networkSteps) * nvlinkStepSeconds);
    const double gigabytes =
        static_cast<double>(std::clamp(bytes, minTrialBytes, trialBytes)) / 1e9 * steps / ringRanks;
    return rateOf(gigabytes / ((gigabytes / (rate / ByteRate{1000})) + waiting));
}

std::optional<ByteRate> Trial::threshold(qint64 bytes) const {
    return predicted ? std::optional(withLatency(*predicted, bytes) * percent / 100) : std::nullopt;
}

QString Trial::blindSpotText() const {
    if (missesSlowNodeLink)
        return Text::tr("It can pass with a node's link at half speed. The wiring check finds those.");
    return missesSlowSwitchLink
               ? Text::tr(
                     "It can pass with a link between switches at half speed. The wiring check finds those.")
               : QString();
}

bool Trial::isSplit() const {
    return !environment.filter("NCCL_TESTS_SPLIT=").isEmpty();
}

const Trial* AcceptancePlan::find(const QString& id) const {
    const auto found = std::ranges::find(trials, id.toLower(), &Trial::id);
    return found == trials.end() ? nullptr : &*found;
}

QString display(TrialKind kind) {
    return QStringList{Text::tr("One node"),     Text::tr("One SU"),          Text::tr("Each rail"),
                       Text::tr("Across SUs"),   Text::tr("Concurrent jobs"), Text::tr("Storage contention"),
                       Text::tr("Failed spine"), Text::tr("Application run")}
        .at(number(kind));
}

int passPercent(const AcceptanceSettings& settings, TrialKind kind) {
    // Our own starting points: no vendor publishes these.
    constexpr std::array usual{80, 90, 90, 90, 85, 85, 80, 90};
    const auto own = settings.percents.find(kind);
    return own != settings.percents.end() ? own->second : usual.at(number(kind));
}

QString thresholdText(const Trial& trial) {
    if (trial.kind == TrialKind::Application)
        return Text::tr("%1 % scaling efficiency").arg(trial.percent);
    const std::optional<ByteRate> least = trial.threshold();
    return least ? Text::tr("%1 (%2 %)").arg(display(*least)).arg(trial.percent)
                 : Text::tr("No wrong values");
}

} // namespace railyard

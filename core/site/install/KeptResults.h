#pragma once

#include "core/base/Listing.h"
#include "core/site/acceptance/Verdict.h"
#include "core/site/log/LogState.h"

namespace railyard {

// A run, as the field log keeps it.
struct KeptResult {
    QString test; // Empty for a run that is not of the plan.
    QString file;
    Judgement judgement = Judgement::Unjudged;
    QString reason;
    QString hosts;  // A digest of the test's hosts and GPUs.
    QString run;    // A digest of what was measured.
    qint64 bar = 0; // How high the threshold stood.
    Signature by;
    QString revision;
    QDateTime ranAt; // The time of its file.

    [[nodiscard]] bool hasPassed() const { return judgement == Judgement::Pass; }
};

// Those of `verdicts` that the log does not have yet, but for runs that are neither judged nor of a test.
// Unset when there are none, or when no revision is issued.
std::optional<LogAction> keepResultsAction(const LogState& state, const Fabric& fabric,
                                           const AcceptancePlan& plan, const std::vector<Verdict>& verdicts,
                                           const Signature& by);

// The log's results against today's plan. A failure stands until a later run of that test passes, on the same
// hosts or as it is planned today. A pass counts only on today's hosts, and against a threshold as high.
struct AcceptanceStanding {
    std::vector<KeptResult> failed;
    std::vector<KeptResult> passed;
    // None of these stands in the way, but whoever signs should know them.
    std::vector<KeptResult> eased;    // Failures whose test then passed under a lower threshold.
    std::vector<KeptResult> unjudged; // Runs since their test's result.
    std::vector<KeptResult> outdated; // Passes of tests that are now gone, on other hosts, or harder.
    QStringList notRun;               // Empty, like the rest, while the log has no result.
    QStringList limits;               // What the plan leaves out or cannot see.

    [[nodiscard]] bool isEmpty() const { return failed.empty() && passed.empty() && notRun.isEmpty(); }
    [[nodiscard]] QString text() const;
    [[nodiscard]] std::vector<Listing> listings() const;
};

AcceptanceStanding acceptanceStandingOf(const LogState& state, const Evaluation& evaluation);

} // namespace railyard

#pragma once

#include "core/site/log/LogState.h"
#include "core/site/revisions/Changes.h"

namespace railyard {

// Scripts and deviations name these ids: add to them, and never rename one.
namespace rules {
inline constexpr Rule firmwareDiffers{firmwareRuleId, Severity::Error};
inline constexpr Rule cableFaulty{faultyRuleId, Severity::Error};
inline constexpr Rule strayCable{strayRuleId, Severity::Error};
inline constexpr Rule hardwareReplaced{"install.replaced", Severity::Warning};
inline constexpr Rule serialTwice{"install.same-serial", Severity::Warning};
inline constexpr Rule installedMoved{"install.moved", Severity::Warning};
} // namespace rules

struct InstallFinding {
    Rule rule;
    QString subject;
    // The rule's id and the aspect of the subject, in the form in which a deviation names them.
    QString item;
    QString measure; // What was found. A deviation lapses when this changes.
    QString message;
    std::optional<Recorded> deviation;
    QString objection; // Why it cannot be accepted; mostly empty.
    bool isOfCapture = false;
    // The same finding on the other subjects of its cause, such as the second cable of a swap.
    std::vector<InstallFinding> alike;

    [[nodiscard]] QStringList subjects() const;
};

std::optional<InstallFinding> firmwareFinding(const Revision& revision, const LogEntry& fact,
                                              const std::vector<SoftwareEntry>& matrix);

// One for each cause, the open ones first. `pending` leads from the issued revision to the design as it is
// now, and may be null.
std::vector<InstallFinding> installFindings(const LogState& state, const std::vector<SoftwareEntry>& matrix,
                                            const Changes* pending, const Tenancy& tenancy = {});

std::vector<const CableChange*> installedAndDisturbed(const LogState& state, const Changes& pending);

// Accepts the findings on `subject`, each with the other subjects of its cause, or with none the subject as
// it stands. An empty reason withdraws that.
Result<LogAction> acceptAction(const LogState& state, const std::vector<InstallFinding>& findings,
                               const QString& subject, const QString& reason, const Signature& by);

// Deviations that still hold, each with what it accepts.
std::vector<std::pair<Recorded, QString>> standingDeviations(const LogState& state,
                                                             const std::vector<InstallFinding>& findings);

} // namespace railyard

#include "core/site/field/CheckOutcome.h"

#include "core/base/Text.h"
#include "core/site/field/Verification.h"

#include <algorithm>

namespace railyard {

CheckOutcome outcomeOf(const Verification& verification) {
    if (verification.count(Severity::Error) > 0)
        return CheckOutcome::HasErrors;
    return isComplete(verification) ? CheckOutcome::Fine : CheckOutcome::Incomplete;
}

bool isComplete(const Verification& verification) {
    const bool areWhole = std::ranges::all_of(verification.capture->sources, [](const CaptureSource& source) {
        return source.state == CaptureState::Whole;
    });
    // In an audit every link matches itself, so only the gaps tell what was left out.
    return areWhole && verification.assumptions.isEmpty() && !verification.scope.empty() &&
           judgedLinks(verification) == sizeOf(verification.scope) &&
           (!verification.isAudit || verification.gaps.empty());
}

int judgedLinks(const Verification& verification) {
    return static_cast<int>(std::ranges::count_if(verification.scope, [&](LinkIndex link) {
        return verification.states[link] != LinkState::NotObserved;
    }));
}

QString outcomeText(const Verification& verification) {
    const CheckOutcome outcome = outcomeOf(verification);
    if (outcome == CheckOutcome::HasErrors)
        return Text::tr("✗ The wiring has errors.");
    if (judgedLinks(verification) == 0)
        return Text::tr("? Nothing was judged.");
    if (outcome == CheckOutcome::Fine && verification.isAudit)
        return Text::tr("✓ The audit found no error. Only a plan can show that nothing is missing.");
    const QString text = outcome == CheckOutcome::Fine
                             ? Text::tr("✓ No error, and everything was judged.")
                             : Text::tr("? No error found, but not everything was judged.");
    return verification.scopeName.isEmpty() ? text
                                            : text + ' ' + Text::tr("Scope: %1.").arg(verification.scopeName);
}

} // namespace railyard

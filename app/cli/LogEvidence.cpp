#include "app/cli/LogCommands.h"
#include "core/files/logstore/CaptureActions.h"
#include "core/site/install/ReceiptReports.h"
#include "core/site/log/Actions.h"

#include <future>

namespace railyard::cli {
namespace {

// A capture of a whole hall verifies tens of thousands of cables, which only the JSON lists.
QString shortChangesText(const Receipt& receipt) {
    constexpr int maxRows = 40;
    const int more = changeRowCount(receipt) - maxRows;
    return toText(changeListing(receipt, maxRows)) +
           (more > 0 ? Text::tr("And %1 more.").arg(grouped(more)) + '\n' : QString());
}

// Records the actions, or with --dry-run only tells what they would change. `allIsWell` is told only if the
// status stays fine.
Result<ExitStatus> recordOrPreview(FieldLog& log, const std::vector<LogAction>& actions, QStringList lines,
                                   ExitStatus status, const Arguments& arguments,
                                   const QString& allIsWell = {}) {
    const bool isDryRun = arguments.log.isDryRun;
    const Result<Receipt> receipt = isDryRun ? log.preview(actions) : log.take(actions);
    if (!receipt)
        return receipt.error();
    if (status == ExitStatus::Fine && receipt->awaitingTime + receipt->awaitingMark > 0)
        status = ExitStatus::Incomplete;
    if (status == ExitStatus::Fine && !allIsWell.isEmpty())
        lines += allIsWell;
    if (arguments.wantsJson)
        return print(receiptJson(actions.back(), *receipt, !isDryRun), status);
    lines += changeCountText(*receipt);
    lines += isDryRun ? Text::tr("Nothing was recorded. Leave out --dry-run to record this.")
                      : Text::tr("This is now in the field log.");
    return print((lines.join('\n') + '\n' + shortChangesText(*receipt)).toUtf8(), status);
}

// Whether a capture that is taken for a copy would change more if it was taken anew.
bool hangsOnItsTime(FieldLog& log, const LogAction& capture) {
    if (!capture.summary["repeats"].toBool())
        return false;
    LogAction anew = capture;
    anew.summary["taken"] = capture.summary["taken_last"];
    anew.summary["time_given"] = true;
    anew.summary.remove("time_unconfirmed");
    const Result<Receipt> asCopy = log.preview({capture});
    const Result<Receipt> asNew = log.preview({anew});
    return !asCopy || !asNew || asCopy->changes.size() != asNew->changes.size();
}

Result<qint64> actionToWithdraw(const LogArguments& own, const std::vector<ActionHead>& history) {
    if (own.action > 0)
        return qint64{own.action};
    if (own.capture == 0)
        return failure(
            Text::tr("Say what to withdraw: --capture N as in “status”, or --action N as in “history”."));
    int count = 0;
    for (const ActionHead& action : history) {
        if (action.kind == ActionKind::Capture && ++count == own.capture)
            return action.number;
    }
    return failure(Text::tr("The log has no such capture; it holds %1.").arg(count));
}

} // namespace

Result<ExitStatus> recordCapture(const Arguments& arguments) {
    const Result<Signature> by = signatureFor(arguments.log);
    Result<EvaluationPtr> plan = EvaluationPtr();
    std::vector<CaptureInput> inputs;
    std::future<Result<Verification>> compared = std::async(std::launch::async, [&] {
        plan = evaluateForField(openDesign(arguments.plan, arguments), arguments);
        return plan ? verifyCaptures(**plan, arguments, &inputs) : plan.error();
    });
    Result<OpenedLog> opened = by ? readIssuedLog(arguments, LogDepth::Revisions) : by.error();
    Result<Verification> verification = compared.get();
    if (!opened || !verification)
        return opened ? verification.error() : opened.error();
    if (const Status narrowed = applyScopeOptions(*verification, (*plan)->fabric, arguments); !narrowed)
        return narrowed.error();
    const Result<std::vector<LogAction>> actions = captureActions(
        opened->log, *opened->state,
        {**plan, *verification, inputs, by->isLate ? by->at : QDateTime(), arguments.log.trustsFileTimes},
        signedNow(by->user));
    if (!actions)
        return actions.error();
    const LogAction& action = actions->back();
    // Cables that the design has elsewhere than the revision were judged against a plan that is not the
    // floor's.
    const bool isAllIssued = action.summary["not_issued"].toInt() == 0;
    ExitStatus status = exitStatusOf(*verification, arguments);
    // Such as the file that a switch left behind when tonight's collection did not reach it.
    const bool restsOnOlderFiles =
        action.summary["not_observed"].toInt() > verification->tally.of(LinkState::NotObserved);
    const bool isSound = status == ExitStatus::Fine;
    QStringList lines{capturesText(*actions)};
    if (!isSound)
        lines += outcomeText(*verification);
    if (restsOnOlderFiles)
        lines += Text::tr("Some of these links are only in the older files.");
    if (isSound && (((!isAllIssued || restsOnOlderFiles) && !arguments.allowsPartial) ||
                    hangsOnItsTime(opened->log, action)))
        status = ExitStatus::Incomplete;
    return recordOrPreview(opened->log, *actions, lines, status, arguments,
                           isSound ? outcomeText(*verification) : QString());
}

Result<ExitStatus> withdrawFromLog(const Arguments& arguments) {
    const Result<Signature> by = signatureFor(arguments.log);
    Result<OpenedLog> opened = by ? readIssuedLog(arguments, LogDepth::Revisions) : by.error();
    const Result<std::vector<ActionHead>> history = opened ? opened->log.actions() : opened.error();
    const Result<qint64> target = history ? actionToWithdraw(arguments.log, *history) : history.error();
    const Result<LogAction> action =
        target ? withdrawAction(*history, *target, arguments.log.note, *by) : target.error();
    if (!action)
        return action.error();
    return recordOrPreview(opened->log, {*action},
                           {Text::tr("Withdrawal of action %1: %2").arg(*target).arg(action->title)},
                           ExitStatus::Fine, arguments);
}

} // namespace railyard::cli

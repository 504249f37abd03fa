#include "app/cli/LogCommands.h"
#include "core/base/Files.h"
#include "core/base/NameRanges.h"
#include "core/files/logstore/Issuing.h"
#include "core/files/logstore/Outbox.h"
#include "core/files/logstore/StaleDesign.h"
#include "core/files/papers/LogReports.h"
#include "core/site/install/ReceiptReports.h"
#include "core/site/log/Actions.h"
#include "core/site/log/EndMarks.h"

#include <QFileInfo>

namespace railyard::cli {
namespace {

using ActionMaker = std::function<Result<LogAction>(const LogStatePtr& state, const Signature& by)>;

// When the log cannot be read, the entry is checked against the design itself, so that it can still be kept.
Result<LogStatePtr> stateToWriteOn(const Arguments& arguments) {
    if (const Result<OpenedLog> opened = readLog(arguments.plan, arguments.log, LogDepth::Revisions)) {
        const Status issued = opened->state->checkIssued();
        return issued ? Result(opened->state) : issued.error();
    }
    Result<Design> design = openDesign(arguments.plan, arguments);
    const Result<EvaluationPtr> evaluation = design ? evaluate(std::move(*design)) : design.error();
    const Result<RevisionPtr> draft =
        evaluation ? freeze(**evaluation, Text::tr("“draft”")) : evaluation.error();
    if (!draft)
        return draft.error();
    LogState state;
    state.revision = *draft;
    state.restage();
    return std::make_shared<const LogState>(std::move(state));
}

Result<ExitStatus> recordEntries(const Arguments& arguments, const ActionMaker& make) {
    const Result<LogAddress> address = addressFor(arguments.plan, arguments.log);
    const Result<Signature> by = address ? signatureFor(arguments.log) : address.error();
    const Result<LogStatePtr> state = by ? stateToWriteOn(arguments) : by.error();
    const Result<LogAction> action = state ? make(*state, *by) : state.error();
    const Result<Receipt> receipt = action ? recordOrKeep(*address, *action, tellConflict) : action.error();
    if (!receipt)
        return receipt.error();
    QStringList refusals;
    for (const LogConflict& conflict : receipt->conflicts)
        refusals += refusalText(conflict);
    // An entry that a later one has replaced counted for its own time, but does not count now.
    const int refused = static_cast<int>(std::ranges::count(
        receipt->conflicts, action->uid, [](const LogConflict& conflict) { return conflict.other.uid; }));
    const int counted = std::min(receipt->counted, sizeOf(action->entries) - refused);
    const int passed = sizeOf(action->entries) - counted - refused;
    QString text = Text::tr("Marked %1: %2.").arg(withEndsNamed(action->title, *action), cableCount(counted));
    if (action->kind != ActionKind::Mark)
        text = refused == 0
                   ? Text::tr("Recorded on %1.").arg(action->entries.front().subject)
                   : Text::tr("Kept only in the history of %1.").arg(action->entries.front().subject);
    for (const LogEntry& entry : action->entries) {
        if (entry.topic == Topic::Deviation && entry.item == faultyRuleId && !entry.detail.isEmpty())
            text += ' ' + entry.detail;
    }
    if (passed > 0)
        text += ' ' + Text::tr("Already that far: %1.").arg(cableCount(passed));
    return print((QStringList{text} + refusals).join('\n').toUtf8() + '\n');
}

Result<QStringList> labelsGiven(const Arguments& arguments) {
    QStringList labels = arguments.log.cables;
    if (labels.removeAll("-") == 0)
        return labels;
    const Result<QByteArray> bytes = readStandardInput(qint64{64} << 20);
    const Result<QString> text = bytes ? decodeText(*bytes, "-", arguments.encoding) : bytes.error();
    if (!text)
        return text.error();
    for (const QString& line : text->split('\n'))
        labels += line.trimmed().isEmpty() ? QStringList() : QStringList{line};
    return labels;
}

Result<std::vector<RowIndex>> sweptCables(const Revision& revision, const LogArguments& own) {
    std::vector<RowIndex> swept;
    for (const QString& bundle : own.bundles) {
        const Result<std::vector<RowIndex>> rows = cablesOfBundle(revision, bundle);
        if (!rows)
            return rows.error();
        swept.insert(swept.end(), rows->begin(), rows->end());
    }
    for (const QString& range : own.racks.join(',').split(',', Qt::SkipEmptyParts)) {
        const Result<QStringList> racks = expandRange(range.trimmed(), maxRacks);
        if (!racks)
            return racks.error();
        // A half-built row has racks without cables.
        const std::size_t before = swept.size();
        for (const QString& rack : *racks) {
            const Result<std::vector<RackEnd>> ends = endsInRack(revision, rack);
            if (ends)
                std::ranges::transform(*ends, std::back_inserter(swept), &RackEnd::row);
            else if (rack == racks->back() && swept.size() == before)
                return ends.error();
        }
    }
    return swept;
}

Result<ExitStatus> printMerge(const Result<MergeOutcome>& outcome, const Arguments& arguments) {
    if (!outcome)
        return outcome.error();
    return print(
        arguments.wantsJson ? mergeJson(*outcome)
                            : (mergeText(*outcome) + '\n' + toText(conflictListing(*outcome))).toUtf8(),
        outcome->conflicts.empty() && outcome->renamed.empty() ? ExitStatus::Fine : ExitStatus::HasErrors);
}

Result<ExitStatus> mergeBetween(const Result<LogAddress>& from, const Result<LogAddress>& into,
                                const Arguments& arguments) {
    if (!from || !into)
        return from ? into.error() : from.error();
    if (!from->isStarted() && Outbox(*from).isEmpty())
        return Error{{from->file}, Text::tr("There is no such log. Check its name.")};
    Result<FieldLog> source = openAndSend(*from, Access::Read, {}, tellConflict);
    Result<FieldLog> target = source ? openAndSend(*into, Access::Write, {}, tellConflict) : source.error();
    return printMerge(target ? target->mergeFrom(*source, signedNow(arguments.log.user)) : target.error(),
                      arguments);
}

void tellOfEntriesLeftBehind(const QString& plan, FieldLog& next) {
    const Result<LogAddress> present = logOfDesign(plan);
    Result<FieldLog> log = present ? FieldLog::open(*present, Access::Read) : present.error();
    const Result<std::vector<ActionHead>> had = log ? log->actions() : log.error();
    const Result<std::vector<ActionHead>> has = had ? next.actions() : had.error();
    if (!has)
        return;
    QSet<QString> left;
    for (const ActionHead& action : *had)
        left += action.uid;
    for (const ActionHead& action : *has)
        left -= action.uid;
    if (!left.isEmpty())
        tell(Text::tr("Actions that only %1 has: %2. “log merge” takes them in.")
                 .arg(present->text(), grouped(left.size())));
}

} // namespace

Result<Signature> signatureFor(const LogArguments& own) {
    Signature by = signedNow(own.user);
    if (const Status plain = checkPlainText(by.user); !plain)
        return plain.error();
    if (own.at.isEmpty())
        return by;
    const Result<QDateTime> at = parsePastTime(own.at);
    return at ? Result(Signature{by.user, *at, true}) : at.error();
}

Result<ExitStatus> issueRevision(const Arguments& arguments) {
    const Result<Signature> by = signatureFor(arguments.log);
    Result<OpenedLog> opened = by ? readLog(arguments.plan, arguments.log, LogDepth::Everything) : by.error();
    Result<Design> design = opened ? openDesign(arguments.plan, arguments) : opened.error();
    const Result<EvaluationPtr> evaluation = design ? evaluate(std::move(*design)) : design.error();
    if (!evaluation)
        return evaluation.error();
    const LogState& state = *opened->state;
    const DraftRevision draft(**evaluation);
    const Result<QString> stale =
        arguments.log.isForced ? QString() : whyOutOfDate(opened->log, state, draft);
    if (!stale)
        return stale.error();
    if (!stale->isEmpty())
        return Error{{arguments.plan},
                     *stale + ' ' +
                         Text::tr("“log export --format design” gives the newest one. To issue this file "
                                  "anyway, add --force.")};
    const QString name = arguments.log.revision.isEmpty() ? nextRevisionName(state, (*evaluation)->design())
                                                          : arguments.log.revision;
    const Result<LogAction> action = issueAction(draft, name, arguments.log.note, state, *by);
    Result<FieldLog> log = action ? FieldLog::open(opened->log.address(), Access::Write) : action.error();
    const Result<int> recorded = log ? log->record(*action) : log.error();
    if (!recorded)
        return recorded.error();
    if ((*evaluation)->hasOpenError())
        tell(Text::tr("The design has errors, which “check” lists."));
    return print(issueText(*action).toUtf8() + '\n');
}

Result<ExitStatus> markCables(const Arguments& arguments) {
    const LogArguments& own = arguments.log;
    const Result<Stage> stage = keywordFor<Stage>("STAGE", own.stage);
    if (!stage)
        return stage.error();
    const auto side = static_cast<int>(QStringList{"a", "b"}.indexOf(own.item.toLower()));
    if (!own.item.isEmpty() && (side < 0 || *stage != Stage::Patched))
        return failure(
            Text::tr("Only patching is marked for each end. Write “patched --end a” or “patched --end b”."));
    const Result<QStringList> labels = labelsGiven(arguments);
    if (!labels)
        return labels.error();
    return recordEntries(arguments, [&](const LogStatePtr& state, const Signature& by) -> Result<LogAction> {
        const Revision& revision = *state->revision;
        std::vector<RowIndex> named;
        for (const QString& label : *labels) {
            const Result<std::vector<RowIndex>> rows = cablesLabelled(revision, label);
            if (!rows)
                return rows.error();
            named.insert(named.end(), rows->begin(), rows->end());
        }
        const Result<std::vector<RowIndex>> swept = sweptCables(revision, own);
        if (swept && side >= 0)
            return patchEndsAction(revision, endsAtSide(named, side), endsAtSide(*swept, side), own.note, by);
        return swept ? markAction(revision, *stage, named, *swept, own.note, by) : swept.error();
    });
}

Result<ExitStatus> recordFact(const Arguments& arguments, Topic topic) {
    const LogArguments& own = arguments.log;
    return recordEntries(arguments, [&](const LogStatePtr& state, const Signature& by) -> Result<LogAction> {
        const Result<Design> design =
            topic == Topic::Firmware ? openDesign(arguments.plan, arguments) : Design();
        return design ? recordAction(*state->revision, {own.subject, topic, own.item, own.value},
                                     design->handover.software, by)
                      : design.error();
    });
}

Status keepResults(const Fabric& fabric, const AcceptancePlan& plan, const std::vector<Verdict>& verdicts,
                   const Arguments& arguments) {
    const Result<LogAddress> address = addressFor(arguments.plan, arguments.log);
    const Result<Signature> by = address ? signatureFor(arguments.log) : address.error();
    if (!by)
        return by.error();
    Result<LogStatePtr> state = std::make_shared<const LogState>();
    if (!arguments.log.address.isEmpty() || !startedLogOf(arguments.plan).isEmpty()) {
        const Result<OpenedLog> opened = readLog(arguments.plan, arguments.log, LogDepth::Everything);
        state = opened ? withWaiting(opened->log, opened->state) : stateToWriteOn(arguments);
    }
    if (!state)
        return state.error();
    if (!(*state)->revision) {
        tell(Text::tr("The results are not kept, since the field log has no revision yet."));
    } else if (const std::optional<LogAction> action =
                   keepResultsAction(**state, fabric, plan, verdicts, *by)) {
        const Result<Receipt> receipt = recordOrKeep(*address, *action);
        tell(receipt ? Text::tr("Kept in the field log: %1.").arg(action->summary["subjects"].toString())
                     : receipt.error().text());
    }
    return Done{};
}

Result<ExitStatus> acceptDeviation(const Arguments& arguments) {
    // What is accepted must be known, so this never waits in the outbox for want of a log to read.
    const Result<OpenedLog> opened = readIssuedLog(arguments);
    if (!opened)
        return opened.error();
    const LogStatePtr& state = opened->state;
    return recordEntries(arguments,
                         [&](const LogStatePtr& /*revisions*/, const Signature& by) -> Result<LogAction> {
                             const Result<LogComparison> standing = logComparisonFor(arguments, state);
                             return standing ? acceptAction(*state, standing->findings, arguments.log.subject,
                                                            arguments.log.value, by)
                                             : standing.error();
                         });
}

Result<ExitStatus> connectLog(const Arguments& arguments) {
    const LogArguments& own = arguments.log;
    const Result<LogAddress> address =
        addressFor(arguments.plan, {.address = own.wantsLocal ? logBeside(arguments.plan).file : own.other});
    if (!address)
        return address.error();
    if (own.wantsLocal || !own.other.isEmpty()) {
        Result<FieldLog> log = FieldLog::openToConnect(*address, Access::Read);
        if (log)
            tellOfEntriesLeftBehind(arguments.plan, *log);
        if (const Status set = log ? setLogOfDesign(arguments.plan, *address) : log.error(); !set)
            return set.error();
    }
    return print(address->text().toUtf8() + '\n');
}

Result<ExitStatus> mergeLog(const Arguments& arguments) {
    const Result<LogAddress> own = addressFor(arguments.plan, arguments.log);
    if (const Outbox outbox(arguments.log.other); own && QFileInfo(outbox.folder()).isDir())
        return printMerge(outbox.copyTo(*own), arguments);
    return mergeBetween(parseLogAddress(arguments.log.other), own, arguments);
}

Result<ExitStatus> copyLog(const Arguments& arguments) {
    return mergeBetween(addressFor(arguments.plan, arguments.log),
                        withDesign(parseLogAddress(arguments.log.other), arguments.plan), arguments);
}

} // namespace railyard::cli

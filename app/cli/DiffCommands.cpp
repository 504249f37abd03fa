#include "app/cli/LogCommands.h"
#include "core/base/Files.h"
#include "core/files/papers/WorkOrder.h"
#include "core/site/revisions/Phases.h"

#include <QFileInfo>

namespace railyard::cli {
namespace {

struct DiffSide {
    RevisionPtr revision;
    EvaluationPtr evaluation; // Null for an issued revision.
    LogStatePtr log;          // With `issue`, only for an issued revision.
    ActionHead issue;
};

Result<DiffSide> readSide(const QString& name, const Arguments& arguments) {
    const QString plan = name.section('@', 0, -2);
    const bool isRevision = !QFileInfo::exists(name) && QFileInfo::exists(plan);
    if (isRevision) {
        Result<OpenedLog> opened = readLog(plan, arguments.log, LogDepth::Everything);
        const Result<const ActionHead*> issue =
            opened ? opened->state->findRevision(name.section('@', -1)) : opened.error();
        if (issue && *issue == &opened->state->revisions.back())
            return DiffSide{opened->state->revision, {}, opened->state, **issue};
        const Result<RevisionPtr> revision = issue ? opened->log.revision(**issue) : issue.error();
        return revision ? Result(DiffSide{*revision, {}, opened->state, **issue}) : revision.error();
    }
    PlanSource source;
    Result<Design> design = openDesign(name, arguments, &source);
    const Result<EvaluationPtr> evaluation = design ? evaluate(std::move(*design)) : design.error();
    const Result<RevisionPtr> frozen = evaluation ? freezeFile(**evaluation, source) : evaluation.error();
    return frozen ? Result(DiffSide{*frozen, *evaluation}) : frozen.error();
}

} // namespace

Result<ExitStatus> diffDesigns(const Arguments& arguments) {
    const Result<DiffSide> before = readSide(arguments.plan, arguments);
    const Result<DiffSide> after = before ? readSide(arguments.log.other, arguments) : before.error();
    if (!after)
        return after.error();
    const QString& labels = arguments.log.labels;
    if (!labels.isEmpty() && !after->evaluation)
        return failure(Text::tr("Labels are printed from a design. Give NEW as a file; “log export --format "
                                "design” writes a revision as one."));
    const Changes changes = before->log
                                ? before->log->changesFrom(before->issue, before->revision, after->revision)
                                : changesBetween(before->revision, after->revision);
    if (const Status written =
            arguments.output.isEmpty() ? Done{} : exportWorkOrder(changes, arguments.output);
        !written)
        return written.error();
    if (!labels.isEmpty() && changes.labelsToPrint().isEmpty())
        tell(Text::tr("No label needs printing."));
    else if (const Status written =
                 labels.isEmpty()
                     ? Done{}
                     : exportChangedLabels(changes,
                                           withLogOf(arguments.log.other, arguments.log, {after->evaluation}),
                                           labels);
             !written)
        return written.error();
    return print(arguments.wantsJson ? changesJson(changes) : changesText(changes).toUtf8());
}

Result<ExitStatus> printGrowth(const Arguments& arguments) {
    std::vector<Design> designs;
    for (const QString& path : QStringList{arguments.plan} + arguments.plans) {
        Result<Design> design = openDesign(path, arguments);
        if (!design)
            return design.error();
        if (!designs.empty())
            design->name = QFileInfo(path).fileName();
        designs.push_back(std::move(*design));
    }
    const Result<std::vector<PhaseStep>> steps =
        growthPlan(designs.front(), {designs.begin() + 1, designs.end()});
    if (!steps)
        return steps.error();
    return print(arguments.wantsJson ? growthJson(*steps) : toText(growthListing(*steps)).toUtf8());
}

} // namespace railyard::cli

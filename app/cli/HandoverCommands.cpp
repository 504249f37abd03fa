#include "app/cli/Commands.h"
#include "app/cli/LogCommands.h"
#include "app/cli/OutputFiles.h"
#include "core/analysis/evaluate/Labels.h"
#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/base/Files.h"
#include "core/editing/Apply.h"
#include "core/files/exporters/report/BuyerFiles.h"
#include "core/files/hosts/NcclLog.h"
#include "core/files/storage/DesignFile.h"
#include "core/presentation/properties/HandoverProperties.h"

namespace railyard::cli {
namespace {

template <typename Enum>
Status takeKeyword(Enum& value, const QString& text, const char* option) {
    const Result<Enum> given = text.isEmpty() ? value : keywordFor<Enum>(option, text);
    if (!given)
        return given.error();
    value = *given;
    return Done{};
}

Result<Expectation> expectationOf(const AcceptancePlan& plan, const HandoverArguments& own) {
    if (!own.least.isEmpty())
        return expectAtLeast(own.least);
    if (own.test.isEmpty() || plan.find(own.test) != nullptr)
        return Expectation{own.test};
    QStringList ids;
    std::ranges::transform(plan.trials, std::back_inserter(ids), &Trial::id);
    return failure(Text::tr("The plan has no test “%1”. It has: %2.").arg(own.test, shortList(ids, 30)));
}

Result<std::vector<Verdict>> verdictsOf(const Evaluation& evaluation, const AcceptancePlan& plan,
                                        const Arguments& arguments) {
    const HandoverArguments& own = arguments.handover;
    const Result<Expectation> expected = expectationOf(plan, own);
    Result<std::vector<NcclRun>> runs =
        expected ? loadNcclLogs(own.files, {}, arguments.encoding) : expected.error();
    if (!runs)
        return runs.error();
    std::vector<Verdict> verdicts;
    for (NcclRun& run : *runs)
        verdicts.push_back(judge(evaluation.fabric, plan, std::move(run), *expected));
    refuseCopies(verdicts);
    if (own.throughputs.isEmpty())
        return verdicts;
    const Result<std::optional<Verdict>> judged =
        judgeApplication(plan, own.throughputs.front(), own.throughputs.back());
    if (!judged)
        return judged.error();
    if (const std::optional<Verdict>& verdict = *judged)
        verdicts.push_back(*verdict);
    return verdicts;
}

Result<const DeviceType*> chosenNodeType(const Design& design, const Arguments& arguments) {
    QStringList ids;
    const std::vector<const DeviceType*> types = nodeTypesOf(design);
    for (const DeviceType* type : types) {
        if (arguments.handover.type.isEmpty() ? types.size() == 1
                                              : type->id == PartId{arguments.handover.type})
            return type;
        ids += type->id.text;
    }
    return Error{{arguments.plan},
                 types.empty()
                     ? Text::tr("This plan has no node type. Draw the hall as a design, with an SU.")
                     : Text::tr("Choose the node type with --type: %1.").arg(ids.join(", "))};
}

Status saveFilled(const Design& design, const DeviceType& type, const std::vector<NicFact>& facts,
                  const Arguments& arguments) {
    const Result<Edit> edit = fillNicMap(design, type.id, facts);
    Design filled = design;
    if (Status changed = edit ? edit->change(filled) : edit.error(); !changed)
        return changed;
    return writeDesignFile(filled, arguments);
}

} // namespace

Result<Design> withHandover(Result<Design> design, const HandoverArguments& own) {
    if (!design)
        return design;
    Handover& handover = design->handover;
    for (const auto& [given, kept] :
         {std::pair(&own.revision, &handover.revision), std::pair(&own.stock, &handover.labels.stock),
          std::pair(&own.pattern, &handover.labels.pattern)}) {
        if (const Status plain = checkPlainText(*given); !plain)
            return plain.error();
        *kept = given->isEmpty() ? *kept : *given;
    }
    if (!own.revision.isEmpty())
        handover.issued.clear();
    handover.labels.hasQrCode = handover.labels.hasQrCode && !own.omitsQrCode;
    const Status columns =
        own.columns.isEmpty()
            ? Done{}
            : chooseScheduleColumns(own.columns == "all" ? allScheduleColumnIds() : own.columns.split(','))
                  .change(*design);
    for (const Status& taken : {columns, takeKeyword(handover.schedule.unit, own.unit, "--unit"),
                                takeKeyword(handover.schedule.rows, own.rows, "--rows"),
                                takeKeyword(handover.paper, own.paper, "--paper")}) {
        if (!taken)
            return taken.error();
    }
    return design;
}

Result<CableFilter> filterOf(const HandoverArguments& own) {
    return parseFilter(own.units.join(','), own.racks.join(','), own.phase, own.cables.join(','));
}

Result<ExitStatus> judgeAcceptance(const Arguments& arguments) {
    if (!arguments.fabric.isEmpty() && fromKeyword<Purpose>(arguments.fabric) != Purpose::Compute)
        return failure(Text::tr("The acceptance tests are of the compute fabric. Leave out --fabric."));
    const Result<EvaluationPtr> evaluation =
        evaluateForField(openDesign(arguments.plan, arguments), arguments);
    if (!evaluation)
        return evaluation.error();
    const Fabric& fabric = (*evaluation)->fabric;
    const Result<CableFilter> filter = filterOf(arguments.handover);
    if (const Status sound = filter ? checkFilter(fabric, NetworkId::Compute, *filter) : filter.error();
        !sound)
        return sound.error();
    const AcceptancePlan plan =
        acceptancePlan(**evaluation, filteredLinks(fabric, NetworkId::Compute, *filter));
    const Result<std::vector<Verdict>> verdicts = verdictsOf(**evaluation, plan, arguments);
    if (!verdicts)
        return verdicts.error();
    if (verdicts->empty())
        return failure(Text::tr("There is nothing to judge. Name logs of nccl-tests, or give --application. "
                                "“export --format acceptance” writes the plan."));
    if (!arguments.output.isEmpty() && !arguments.output.endsWith(".pdf", Qt::CaseInsensitive))
        return Error{{arguments.output}, Text::tr("The results are a PDF. End the name with .pdf.")};
    if (const Status written =
            arguments.output.isEmpty()
                ? Done{}
                : writeAtomically(
                      arguments.output,
                      [&](QIODevice& out) { return writeVerdictsPdf({*evaluation}, plan, *verdicts, out); });
        !written)
        return written.error();
    if (const Status kept = arguments.log.isDryRun ? Done{} : keepResults(fabric, plan, *verdicts, arguments);
        !kept)
        return kept.error();
    return print(arguments.wantsJson ? verdictsJson(plan, *verdicts) : verdictsText(plan, *verdicts).toUtf8(),
                 exitStatusOf(outcomeOf(plan, *verdicts), arguments.allowsPartial));
}

Result<ExitStatus> checkNicMap(const Arguments& arguments) {
    const Result<Design> design = openDesign(arguments.plan, arguments);
    const Result<const DeviceType*> type = design ? chosenNodeType(*design, arguments) : design.error();
    const Result<HostSurvey> survey =
        type ? loadHostSurvey(arguments.handover.files, arguments.encoding) : type.error();
    const Result<std::vector<NicFact>> facts = survey ? compareNicMap(**type, *survey) : survey.error();
    if (!facts)
        return facts.error();
    if (const Status saved =
            arguments.output.isEmpty() ? Done{} : saveFilled(*design, **type, *facts, arguments);
        !saved)
        return saved.error();
    QString text;
    bool isSound = true;
    for (const NicFact& fact : *facts) {
        const QStringList cells = nicFactCells(**type, fact);
        if (fact.state != NicFact::State::Same)
            text += Text::tr("%6: GPU %1, port %2, %3: the type has “%4”, the server shows %5")
                        .arg(cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]) +
                    '\n';
        isSound = isSound && fact.state != NicFact::State::Unclear &&
                  (fact.state != NicFact::State::Differs || !arguments.output.isEmpty());
    }
    return print(arguments.wantsJson ? nicMapJson(**type, *facts)
                                     : (text + nicMapHeadline(*facts) + '\n').toUtf8(),
                 isSound ? ExitStatus::Fine : ExitStatus::HasErrors);
}

} // namespace railyard::cli

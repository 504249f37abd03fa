#include "app/cli/PredictCommand.h"

#include "core/base/Files.h"
#include "core/files/captures/TableDumps.h"
#include "core/files/exporters/ForecastReports.h"
#include "core/files/hosts/JobChoice.h"

namespace railyard::cli {
namespace {

Result<std::vector<JobChoice>> jobChoicesOf(const Fabric& fabric, const Arguments& arguments) {
    const PredictArguments& own = arguments.predict;
    const Result<CableFilter> filter = filterOf(arguments.handover);
    if (const Status sound = filter ? checkFilter(fabric, NetworkId::Compute, *filter) : filter.error();
        !sound)
        return sound.error();
    std::vector<JobChoice> choices;
    for (const QString& path : own.hostFiles)
        choices.push_back({.hosts = JobChoice::Hosts::File, .names = {path}, .encoding = arguments.encoding});
    for (const UnitNumber unit : filter->units)
        choices.push_back({JobChoice::Hosts::Unit, {QString::number(number(unit))}});
    for (const QString& tenant : own.tenants)
        choices.push_back({JobChoice::Hosts::Tenant, {tenant}});
    choices.resize(std::max(1, sizeOf(choices)));
    if (own.collectives.size() > 1 && own.collectives.size() != sizeOf(choices))
        return failure(Text::tr("Give --collective once, or once for each job. The number of jobs is %1.")
                           .arg(sizeOf(choices)));
    for (int job = 0; !own.collectives.isEmpty() && job < sizeOf(choices); ++job) {
        const Result<Collective> collective =
            keywordFor<Collective>("--collective", own.collectives[job % own.collectives.size()]);
        if (!collective)
            return collective.error();
        choices[job].collective = *collective;
    }
    return choices;
}

Result<ForecastRequest> forecastRequestOf(const Evaluation& evaluation, const Arguments& arguments) {
    const PredictArguments& own = arguments.predict;
    const Result<std::vector<JobChoice>> choices = jobChoicesOf(evaluation.fabric, arguments);
    Result<std::vector<Job>> jobs = choices ? jobsOf(evaluation, *choices) : choices.error();
    if (!jobs)
        return jobs.error();
    if (!arguments.output.isEmpty() && jobs->size() > 1)
        return failure(Text::tr("--best-order writes the hosts of one job. Name only one."));
    RoutingSettings routing = evaluation.design().compute().routing;
    const Result<Routing> kind =
        own.routing.isEmpty() ? routing.kind : keywordFor<Routing>("--routing", own.routing);
    if (!kind)
        return kind.error();
    if (own.queuePairs && (*kind != Routing::Ecmp || *own.queuePairs > maxQueuePairs))
        return failure(
            Text::tr("--queue-pairs is for ECMP, and at most %1. Add --routing ecmp, or give fewer.")
                .arg(maxQueuePairs));
    routing = {*kind, own.queuePairs.value_or(routing.queuePairs), own.usesPxn.value_or(routing.usesPxn)};
    return ForecastRequest{std::move(*jobs), routing};
}

// Also gives the request its tables, since they need the capture.
Result<FailureStudyPtr> studyWithTables(const EvaluationPtr& evaluation, const Arguments& arguments,
                                        ForecastRequest& request) {
    const QString& path = arguments.predict.tables;
    if (arguments.captures.isEmpty())
        return path.isEmpty() ? studyOf(evaluation)
                              : failure(Text::tr("The tables name their destinations by LID. Add --capture "
                                                 "with a capture of the same moment."));
    const Result<Verification> verification = verifyCaptures(*evaluation, arguments);
    if (!verification)
        return verification.error();
    if (!path.isEmpty()) {
        const Result<TableDump> dump = loadTableDump(path, arguments.encoding);
        Result<ForwardingTables> tables =
            dump ? bindTables(evaluation->fabric, *verification->capture, *dump) : dump.error();
        if (!tables)
            return tables.error();
        request.tables = std::make_shared<const ForwardingTables>(std::move(*tables));
    }
    return studyOf(evaluation, &*verification);
}

} // namespace

void addPredictOptions(CLI::App& command, Arguments& arguments) {
    PredictArguments& own = arguments.predict;
    addTexts(command, "--collective", own.collectives,
             Text::tr("all-reduce (the default), all-gather or all-to-all"));
    addTexts(command, "--hosts", own.hostFiles,
             Text::tr("A job on these hosts, one to a line, in ring order"))
        ->type_name("FILE");
    addTexts(command, "--su", arguments.handover.units, Text::tr("A job on each of these SUs"));
    addTexts(command, "--tenant", own.tenants, Text::tr("A job on each GPU network of this tenant"));
    addText(command, "--routing", own.routing,
            Text::tr("static, ecmp or adaptive, in place of the design's"));
    addCount(command, "--queue-pairs", own.queuePairs,
             Text::tr("With ECMP: the queue pairs of one connection"));
    command.add_flag_function(
        "--pxn,!--no-pxn", [&own](std::int64_t count) { own.usesPxn = count > 0; },
        Text::tr("Whether all-to-all first crosses NVLink to the receiver's rail").toStdString());
    addText(command, "--tables", own.tables, Text::tr("Follow this dump of the forwarding tables"))
        ->type_name("FILE");
    addText(command, "--best-order", arguments.output,
            Text::tr("Also write the order that crosses the spines least to this host file"))
        ->type_name("FILE");
    command.add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());
}

Result<ExitStatus> predictJobs(const Arguments& arguments) {
    const Result<EvaluationPtr> evaluation =
        evaluateForField(openDesign(arguments.plan, arguments), arguments);
    Result<ForecastRequest> request =
        evaluation ? forecastRequestOf(**evaluation, arguments) : evaluation.error();
    const Result<std::vector<Target>> targets =
        request ? findTargets(**evaluation, arguments.scenario, arguments.failed) : request.error();
    const Result<FailureStudyPtr> study =
        targets ? studyWithTables(*evaluation, arguments, *request) : targets.error();
    const Result<ForecastPtr> made =
        study ? forecastOf(std::make_shared<const Outage>(outageOf(*study, *targets, {}, arguments.scenario)),
                           std::move(*request), toldProgress(Text::tr("Predicting: %1 %")))
              : study.error();
    if (!made)
        return made.error();
    const Forecast& forecast = **made;
    if (!arguments.output.isEmpty()) {
        const Result<QByteArray> hosts = hostFileOf(forecast.fabric(), forecast.orders.front().job);
        if (hosts && arguments.output == "-")
            return print(*hosts);
        if (const Status written = hosts ? writeAtomically(arguments.output, *hosts) : hosts.error();
            !written)
            return written.error();
    }
    return print(arguments.wantsJson ? forecastJson(forecast) : forecastText(forecast).toUtf8(),
                 forecast.now.tableFaults.empty() ? ExitStatus::Fine : ExitStatus::HasErrors);
}

} // namespace railyard::cli

#include "app/cli/TenantCommands.h"

#include "app/cli/LogCommands.h"
#include "app/cli/OutputFiles.h"
#include "core/editing/Apply.h"
#include "core/files/exporters/Reports.h"
#include "core/files/exporters/TenantReports.h"
#include "core/files/importers/Opening.h"
#include "core/files/logstore/IssuedIds.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/IdRecord.h"
#include "core/planning/tenancy/GivenIds.h"
#include "core/presentation/properties/AddressProperties.h"
#include "core/presentation/properties/TenantProperties.h"
#include "core/site/field/Verification.h"

namespace railyard::cli {
namespace {

using Planner = std::function<Result<Edit>(const Evaluation&)>;

Result<EvaluationPtr> evaluateFile(const Arguments& arguments) {
    return evaluateForField(openDesign(arguments.plan, arguments), arguments);
}

// All of a command's edits are made, or none. New findings are told.
Result<EvaluationPtr> editFile(const Arguments& arguments, const std::vector<Planner>& steps) {
    if (steps.empty())
        return evaluateFile(arguments);
    Result<Design> opened = openDesign(arguments.plan, arguments);
    // The file may be older than its log's revisions, whose ids must not be given again.
    const Result<LogStatePtr> log = knownStateOf(arguments.plan, arguments.log, LogDepth::Revisions);
    const Result<IdRecord> record =
        IdRecord::readFor(arguments.output.isEmpty() ? arguments.plan : arguments.output);
    if (!opened || !record)
        return opened ? record.error() : opened.error();
    const Tenancy issued = log ? issuedIds(**log, opened->tenancy) : Tenancy();
    addGivenIds(opened->tenancy, issued);
    addGivenIds(opened->tenancy, {.lastId = record->lastId()});
    NearbyIds nearby = idsRecordedNear(arguments.plan, opened->tenancy);
    addGivenIds(opened->tenancy, nearby.ids);
    NetworkNumbers known = record->networks();
    known.merge(log ? issuedNetworks(**log) : NetworkNumbers());
    known.merge(nearby.networks);
    Result<EvaluationPtr> now = evaluateForField(std::move(opened), arguments);
    if (!now)
        return now;
    if (arguments.output.isEmpty() && kindOfPlan(arguments.plan) != PlanKind::Design)
        return Error{{arguments.plan}, Text::tr("This is no design file. Name one to write with -o.")};
    const EvaluationPtr before = *now;
    for (const Planner& step : steps) {
        const Result<Edit> edit = step(**now);
        Result<Design> design = edit ? applyEdit((*now)->design(), *edit) : edit.error();
        if (design) {
            giveBackIds(design->tenancy, (*now)->design().tenancy, known);
            keepOutdatedEdition(design->tenancy, (*now)->design().tenancy, issued.edition);
        }
        now = design ? evaluate(std::move(*design)) : design.error();
        if (!now)
            return Error{{arguments.plan}, now.error().message};
    }
    if (!log && hasNewIds((*now)->design().tenancy, before->design().tenancy))
        return unknownIssuedIds(log.error());
    if (const Status saved = writeDesignFile((*now)->design(), arguments); !saved)
        return saved.error();
    if (const Tenancy& tenancy = (*now)->design().tenancy;
        tenancy.isOutdated && record->hasOvertaken(tenancy))
        tell(outdatedTenantsText() + ' ' + outdatedTenantsRemedy());
    for (const Finding& finding : (*now)->findings) {
        if (finding.waiver == nullptr && std::ranges::none_of(before->findings, [&](const Finding& old) {
                return qstrcmp(old.rule.id, finding.rule.id) == 0 && old.location == finding.location &&
                       (old.problem == finding.problem || !old.isOpenError());
            }))
            tell(findingText(finding).trimmed());
    }
    return now;
}

// A step for each KEY=VALUE, since one setting may change the choices of the next.
void addSettings(std::vector<Planner>& steps, const QStringList& settings,
                 const std::function<Result<Properties>(const Evaluation&)>& propertiesOf) {
    for (const QString& setting : settings)
        steps.emplace_back([setting, propertiesOf](const Evaluation& evaluation) -> Result<Edit> {
            const Result<Properties> properties = propertiesOf(evaluation);
            if (!properties)
                return properties.error();
            QStringList keys;
            for (const Property& property : *properties) {
                keys += property.id;
                if (!setting.startsWith(property.id + '=', Qt::CaseInsensitive))
                    continue;
                const Edit edit = property.editTo(setting.section('=', 1));
                if (const Result<Design> tried = applyEdit(evaluation.design(), edit); !tried)
                    return failure(property.id + ": " + tried.error().message);
                return edit;
            }
            return failure(Text::tr("“%1” sets nothing. Write KEY=VALUE with one of: %2.")
                               .arg(setting, keys.join(", ")));
        });
}

Result<ExitStatus> editTenancy(const Arguments& arguments, std::vector<Planner> steps) {
    const TenantPath path = TenantPath::of(arguments.tenancy.path);
    QStringList settings = arguments.tenancy.settings;
    std::ranges::stable_partition(settings, [](const QString& one) { return !one.startsWith("name="); });
    addSettings(steps, settings,
                [path](const Evaluation& now) { return tenantProperties(now.design(), path); });
    const Result<EvaluationPtr> evaluation = editFile(arguments, steps);
    if (!evaluation)
        return evaluation.error();
    for (const Holding& holding : (*evaluation)->occupancy.holdings()) {
        if (holding.name().compare(path.text(), Qt::CaseInsensitive) == 0)
            tell(Text::tr("%1 has %2. %3")
                     .arg(holding.name(), gpuCount(sizeOf(holding.gpus)),
                          shortList(gpuPhrases((*evaluation)->fabric, holding.gpus), 6))
                     .trimmed());
    }
    if (const QString shut = shutPortsText((*evaluation)->design().tenancy); !shut.isEmpty())
        tell(shut + ' ' + Text::tr("“tenant open” does that."));
    return ExitStatus::Fine;
}

std::vector<DeviceKey> absentNodesOf(const Evaluation& evaluation, const QString& name) {
    for (const Holding& holding : evaluation.occupancy.holdings()) {
        if (holding.name().compare(name, Qt::CaseInsensitive) == 0)
            return holding.absent;
    }
    return {};
}

Planner always(const Edit& edit) {
    return [edit](const Evaluation&) { return edit; };
}

} // namespace

Result<ExitStatus> listTenants(const Arguments& arguments) {
    const Result<EvaluationPtr> evaluation = evaluateFile(arguments);
    if (!evaluation)
        return evaluation.error();
    std::optional<Verification> verification;
    if (!arguments.captures.isEmpty()) {
        Result<Verification> verified = verifyCaptures(**evaluation, arguments);
        if (!verified)
            return verified.error();
        verification = std::move(*verified);
    }
    const Verification* found = verification ? &*verification : nullptr;
    const Result<std::vector<Target>> targets =
        findTargets(**evaluation, arguments.scenario, arguments.failed);
    const Result<FailureStudyPtr> study = targets ? studyOf(*evaluation, found) : targets.error();
    if (!study)
        return Error{{arguments.plan}, study.error().message};
    const Outage outage = outageOf(*study, *targets, {}, arguments.scenario);
    const std::vector<GpuNetworkState> states = gpuNetworkStates(**evaluation, &outage, found);
    const QString unjudged =
        found == nullptr && !states.empty() ? healthWithoutCaptureText() + '\n' : QString();
    return print(arguments.wantsJson ? tenantsJson(**evaluation, states)
                                     : (tenantsText(**evaluation, states) + unjudged).toUtf8());
}

Result<ExitStatus> createTenant(const Arguments& arguments) {
    return editTenancy(arguments, {always(createInTenancy(TenantPath::of(arguments.tenancy.path),
                                                          arguments.tenancy.project))});
}

Result<ExitStatus> changeTenant(const Arguments& arguments) {
    return editTenancy(arguments, {});
}

Result<ExitStatus> deleteTenant(const Arguments& arguments) {
    return editTenancy(arguments, {always(removeFromTenancy(TenantPath::of(arguments.tenancy.path)))});
}

Result<ExitStatus> openPorts(const Arguments& arguments) {
    return editTenancy(arguments, {always(openFreePorts())});
}

Result<ExitStatus> keepTenants(const Arguments& arguments) {
    return editTenancy(arguments, {always(keepOutdatedTenants())});
}

Result<ExitStatus> attachToTenant(const Arguments& arguments) {
    const TenancyArguments& own = arguments.tenancy;
    if (own.gpus.isEmpty() == (own.count == 0))
        return failure(Text::tr("Name the GPUs, or give their number with --gpus."));
    return editTenancy(arguments, {[&](const Evaluation& now) -> Result<Edit> {
                           if (own.count > 0)
                               return attachFreeGpus(now.fabric, now.design().tenancy,
                                                     TenantPath::of(own.path), own.count);
                           const Result<std::vector<Gpu>> gpus = findGpus(now.fabric, own.gpus);
                           if (!gpus)
                               return gpus.error();
                           return attachGpus(now.fabric, TenantPath::of(own.path), *gpus);
                       }});
}

Result<ExitStatus> detachFromTenant(const Arguments& arguments) {
    const TenancyArguments& own = arguments.tenancy;
    if (own.gpus.isEmpty() != (own.takesAll || own.takesAbsent))
        return failure(Text::tr("Name the GPUs, or give --all or --absent."));
    return editTenancy(arguments, {[&](const Evaluation& now) -> Result<Edit> {
                           if (own.takesAll)
                               return detachNodes(TenantPath::of(own.path), std::nullopt);
                           if (own.takesAbsent)
                               return detachNodes(TenantPath::of(own.path), absentNodesOf(now, own.path));
                           const Result<std::vector<Gpu>> gpus = findGpus(now.fabric, own.gpus);
                           if (!gpus)
                               return gpus.error();
                           return detachGpus(now.fabric, *gpus, TenantPath::of(own.path));
                       }});
}

Result<ExitStatus> planPools(const Arguments& arguments) {
    const Result<NetworkId> network =
        arguments.fabric.isEmpty() ? NetworkId::Compute : parseNetworkId(arguments.fabric);
    std::vector<Planner> steps;
    addSettings(steps, arguments.tenancy.settings, [&](const Evaluation& now) -> Result<Properties> {
        const FabricSpec* spec = network ? now.design().findFabric(*network) : nullptr;
        if (spec == nullptr || !canBeRouted(*spec))
            return failure(
                Text::tr("The design has no Ethernet network “%1” with switches of its own. Name another "
                         "with --fabric.")
                    .arg(network ? keyword(*network) : arguments.fabric));
        Properties properties = addressProperties(now.addresses, spec->id);
        properties.push_back(cumulusProperty());
        return properties;
    });
    const Result<EvaluationPtr> evaluation = editFile(arguments, steps);
    if (!evaluation)
        return evaluation.error();
    return print(arguments.wantsJson ? poolsJson(**evaluation) : poolsText(**evaluation).toUtf8());
}

Result<ExitStatus> planCloud(const Arguments& arguments) {
    const TenancyArguments& own = arguments.tenancy;
    std::vector<Planner> steps;
    if (own.takesAll || !own.settings.isEmpty())
        steps.push_back(always(own.takesAll ? removeCloudNetwork() : addCloudNetwork()));
    addSettings(steps, own.settings, [](const Evaluation& now) {
        Properties properties = cloudProperties(now.design());
        std::ranges::copy(quotaProperties(now.design()), std::back_inserter(properties));
        return properties;
    });
    const Result<EvaluationPtr> evaluation = editFile(arguments, steps);
    if (evaluation && own.takesAll)
        return ExitStatus::Fine;
    const Result<CloudPlan> plan = evaluation ? cloudPlanOf((*evaluation)->design()) : evaluation.error();
    if (!plan)
        return plan.error();
    return print(arguments.wantsJson ? cloudJson(*plan) : cloudText(*plan).toUtf8());
}

} // namespace railyard::cli

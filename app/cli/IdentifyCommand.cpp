#include "app/cli/IdentifyCommand.h"

#include "app/cli/OutputFiles.h"
#include "core/base/Files.h"
#include "core/base/Overwriting.h"
#include "core/files/exporters/FieldLists.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace railyard::cli {
namespace {

// A design with what its captures come to.
struct Identified {
    EvaluationPtr plan;
    Verification verification;
};

Result<Identified> identifiedIn(Design design, const CapturePtr& capture) {
    const Result<EvaluationPtr> plan = evaluate(std::move(design));
    Result<Verification> verification =
        plan ? verify((*plan)->fabric, (*plan)->cables, capture) : plan.error();
    if (!verification)
        return verification.error();
    return Identified{*plan, std::move(*verification)};
}

Result<Identified> identifiedAfter(const Identified& before, const std::vector<Edit>& edits) {
    if (edits.empty())
        return before;
    Design design = before.plan->design();
    const Status changed = combine({}, edits).change(design);
    return changed ? identifiedIn(std::move(design), before.verification.capture) : changed.error();
}

// The user's word on single switches comes first, since it may identify many others.
Result<Identified> withCorrections(const Identified& found, const QStringList& texts) {
    const Fabric& fabric = found.plan->fabric;
    std::vector<Edit> edits;
    for (const QString& text : texts) {
        const Result<SwitchIdentity> identity =
            findSeenSwitch(found.verification.identification, text.section('=', 0, 0).trimmed());
        const Result<DeviceIndex> device =
            identity ? findSwitch(fabric, text.section('=', 1)) : identity.error();
        if (!device)
            return device.error();
        tell(confirmationText(fabric, *identity, *device));
        edits.push_back(confirmSwitch(fabric, *identity, *device));
    }
    return identifiedAfter(found, edits);
}

Result<Identified> withConfirmations(const Identified& found, const IdentifyArguments& own) {
    const Identification& identification = found.verification.identification;
    std::vector<Edit> edits;
    if (own.confirmsSwitches && std::ranges::any_of(identification.switches, [](const SwitchIdentity& one) {
            return one.device.has_value();
        }))
        edits.push_back(confirmSwitches(found.plan->fabric, identification));
    if (own.confirmsAdapters)
        edits.push_back(confirmNamings(identification));
    return identifiedAfter(found, edits);
}

} // namespace

Result<ExitStatus> identifyDevices(const Arguments& arguments) {
    const IdentifyArguments& own = arguments.identifying;
    const bool edits = own.confirmsSwitches || own.confirmsAdapters || !own.switches.isEmpty();
    if (edits && arguments.output.isEmpty() && storedWorkAt(arguments.plan) != StoredWork::Design)
        return failure(Text::tr("Name the file to write with -o."));
    Result<Design> design = openDesign(arguments.plan, arguments);
    const Result<CapturePtr> capture = design ? loadCaptures(arguments) : design.error();
    Result<Identified> found = capture ? identifiedIn(std::move(*design), *capture) : capture.error();
    found = found ? withCorrections(*found, own.switches) : found;
    found = found ? withConfirmations(*found, own) : found;
    if (!found)
        return found.error();
    tellSources(**capture);
    const Fabric& fabric = found->plan->fabric;
    const Identification& identification = found->verification.identification;
    Status written = arguments.listFile.isEmpty()
                         ? Done{}
                         : writeAtomically(arguments.listFile, switchInventoryCsv(fabric, identification));
    if (written && (edits || !arguments.output.isEmpty()))
        written = writeDesignFile(fabric.design(), arguments);
    if (!written)
        return written.error();
    const QJsonObject json{{"switches", switchesJson(fabric, identification)},
                           {"adapter_names", namingsJson(fabric, identification)}};
    return print(arguments.wantsJson ? QJsonDocument(json).toJson()
                                     : identificationText(fabric, identification).toUtf8(),
                 identification.needsUser() ? ExitStatus::Incomplete : ExitStatus::Fine);
}

void defineIdentifyCommand(CLI::App& app, Arguments& arguments, Command& chosen) {
    IdentifyArguments& own = arguments.identifying;
    CLI::App& command =
        *app.add_subcommand(
                "identify",
                Text::tr("Say which switch and adapter of a capture is which, and confirm it").toStdString())
             ->callback([&chosen] { chosen = identifyDevices; });
    addText(command, "PLAN", arguments.plan, Text::tr("A design, a cable plan from elsewhere, or a capture"))
        ->required();
    addTexts(command, "CAPTURE", arguments.captures, Text::tr("Files, folders, or - for standard input"))
        ->required();
    addText(command, "--device", arguments.device, Text::tr("The device that LLDP output was taken on"));
    addTexts(command, "--switch", own.switches,
             Text::tr("This GUID or MAC address is that switch of the plan"))
        ->type_name("GUID=NAME");
    command.add_flag("--confirm-switches", own.confirmsSwitches,
                     Text::tr("Remember every switch as it is identified").toStdString());
    command.add_flag("--confirm-adapters", own.confirmsAdapters,
                     Text::tr("Remember the adapter names that were learned").toStdString());
    addText(command, "--inventory", arguments.listFile, Text::tr("Write the switches to this .csv file"));
    addText(command, "-o,--output", arguments.output, Text::tr("The design to write"));
    command.add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());
}

} // namespace railyard::cli

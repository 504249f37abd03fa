#include "app/cli/EditCommand.h"

#include "app/cli/ImportOptions.h"
#include "app/cli/OutputFiles.h"
#include "core/base/Text.h"
#include "core/editing/Apply.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/NamedEdits.h"
#include "core/editing/NewUnits.h"
#include "core/editing/Replan.h"
#include "core/editing/RoomEdits.h"
#include "core/files/importers/PlaceList.h"
#include "core/files/importers/RackList.h"
#include "core/files/papers/WorkOrder.h"
#include "core/planning/cabling/TrayLaying.h"
#include "core/planning/generate/Generate.h"

namespace railyard::cli {
namespace {

// Applies one edit after another, each to the design as the last one left it.
class EditRun {
public:
    explicit EditRun(Design design) : m_design(std::move(design)) {}

    [[nodiscard]] const Design& design() const { return m_design; }

    Status apply(const Edit& edit) {
        Result<EditOutcome> outcome = tryEdit(m_design, edit);
        if (!outcome)
            return outcome.error();
        if (!outcome->remark.isEmpty())
            tell(outcome->remark);
        m_design = std::move(outcome->design);
        return Done{};
    }

    // `make` gives the edit for one option's text.
    template <typename Make>
    Status applyEach(const QStringList& texts, Make make) {
        for (const QString& text : texts) {
            const Result<Fabric> fabric = generateFabric(std::make_shared<const Design>(m_design));
            const Result<Edit> edit = fabric ? make(*fabric, text) : fabric.error();
            if (Status applied = edit ? apply(*edit) : edit.error(); !applied)
                return applied;
        }
        return Done{};
    }

private:
    Design m_design;
};

Result<Edit> partEdit(const Fabric& fabric, const QString& text) {
    const Result<PartAssignment> assignment = parsePartAssignment(fabric, text);
    if (!assignment)
        return assignment.error();
    if (const QString order = portsMatchedByOrder(fabric, assignment->devices, assignment->part);
        !order.isEmpty())
        tell(order);
    return assignPart(assignment->devices, assignment->part);
}

Status applyHall(EditRun& run, const Arguments& arguments) {
    const EditArguments& own = arguments.edit;
    if (!own.racks.isEmpty()) {
        const Result<RackTable> table = rackTableOf(own, arguments.encoding);
        const Result<RackList> list =
            table ? readRackList(*table, run.design().recipe, LengthUnit::Metres) : table.error();
        if (Status applied = list ? run.apply(importRacks(list->racks)) : list.error(); !applied)
            return applied;
        if (!list->remark.isEmpty())
            tell(own.racks + ": " + list->remark);
    }
    return run.applyEach(own.pathways, [](const Fabric& fabric, const QString& text) {
        return pathwayBetweenNamed(fabric.design(), text);
    });
}

Status applyPlaceList(EditRun& run, const Arguments& arguments) {
    const EditArguments& own = arguments.edit;
    if (own.places.isEmpty())
        return Done{};
    const Result<PlaceList> list = loadPlaceList(own.places, arguments.encoding);
    if (list && !list->remark.isEmpty())
        tell(own.places + ": " + list->remark);
    if (!list)
        return list.error();
    return run.applyEach({own.places}, [&](const Fabric& fabric, const QString& path) -> Result<Edit> {
        if (const QString skipped = rowsOfNoDevice(fabric, list->rows); !skipped.isEmpty())
            tell(path + ": " + skipped);
        return placeDevices(list->rows);
    });
}

Status applyOptions(EditRun& run, const Arguments& arguments) {
    const EditArguments& own = arguments.edit;
    Status applied = run.applyEach(own.deletions, deleteNamed);
    applied = applied ? run.applyEach(own.renamings, renameNamed) : applied;
    applied = applied ? run.applyEach(own.parts, partEdit) : applied;
    applied = applied ? applyHall(run, arguments) : applied;
    applied = applied ? applyPlaceList(run, arguments) : applied;
    applied = applied && own.laysTrays ? run.apply(layTrays()) : applied;
    applied = applied ? run.applyEach(own.moreNodes, addNodesToNamed) : applied;
    for (int added = 0; applied && added < own.moreUnits; ++added)
        applied = run.apply(addUnit());
    return applied && own.replans ? run.apply(replan()) : applied;
}

} // namespace

void addHallOptions(CLI::App& command, EditArguments& own) {
    CLI::Option* racks =
        addText(command, "--racks", own.racks, Text::tr("A rack list with positions"))->type_name("LIST");
    addTexts(command, "--column", own.rackColumns,
             Text::tr("What a column of the rack list holds: name=Cabinet, or x=#4"))
        ->type_name("FIELD=HEADING")
        ->needs(racks);
    addText(command, "--heading-row", own.rackHeadingRow,
            Text::tr("The row that has the headings, or 0 for none"))
        ->type_name("ROW")
        ->needs(racks);
    command
        .add_flag("--hidden", own.takesHiddenRacks,
                  Text::tr("Take in hidden and struck-out rows").toStdString())
        ->needs(racks);
    addTexts(command, "--pathway", own.pathways, Text::tr("A way between two rooms, with its metres"))
        ->type_name("ROOM:ROOM=M");
}

Result<Design> withListedHall(Design design, const Arguments& arguments) {
    EditRun run(std::move(design));
    const Status applied = applyHall(run, arguments);
    return applied ? Result(run.design()) : applied.error();
}

Result<ExitStatus> editPlan(const Arguments& arguments) {
    if (arguments.output.isEmpty() && !arguments.edit.isDryRun)
        return failure(Text::tr("Name the file to write with -o, or give --dry-run."));
    Result<Design> design = openDesign(arguments.plan, arguments);
    const Result<EvaluationPtr> before = design ? evaluate(*design) : design.error();
    if (!before)
        return before.error();
    EditRun run(std::move(*design));
    const Status applied = applyOptions(run, arguments);
    const Result<EvaluationPtr> after = applied ? evaluate(run.design()) : applied.error();
    const Result<Changes> changes = after ? changesBetween(**before, **after) : after.error();
    if (const Status saved =
            changes ? (arguments.edit.isDryRun ? Done{} : writeDesignFile(run.design(), arguments))
                    : changes.error();
        !saved)
        return saved.error();
    if ((*after)->hasOpenError())
        tell(Text::tr("%1 has error findings. Run “check” before ordering from it.")
                 .arg(arguments.edit.isDryRun ? arguments.plan : arguments.output));
    return print(arguments.wantsJson ? changesJson(*changes) : changesText(*changes).toUtf8());
}

void defineEditCommand(CLI::App& app, Arguments& arguments, Command& chosen) {
    constexpr int maxUnitsAtOnce = 1024;
    EditArguments& own = arguments.edit;
    CLI::App& command =
        *app.add_subcommand("edit", Text::tr("Change a design, and print what changes").toStdString())
             ->callback([&chosen] { chosen = editPlan; });
    addText(command, "PLAN", arguments.plan, Text::tr("A design, a cable plan from elsewhere, or a capture"))
        ->required();
    addText(command, "-o,--output", arguments.output, Text::tr("The design to write"));
    addTexts(command, "--delete", own.deletions, Text::tr("A device, a rack, a cable id or su2"))
        ->type_name("WHAT");
    addTexts(command, "--rename", own.renamings, Text::tr("A device, a rack, a cable id or a tray"))
        ->type_name("OLD=NEW");
    addTexts(command, "--part", own.parts, Text::tr("A part for the devices of this name or pattern"))
        ->type_name("NAMES=PART");
    addHallOptions(command, own);
    addText(command, "--places", own.places, Text::tr("A list of hosts, racks and U"))->type_name("LIST");
    command.add_flag("--lay-trays", own.laysTrays, Text::tr("Lay trays over the rows").toStdString());
    addTexts(command, "--add-nodes", own.moreNodes, Text::tr("More nodes for an SU, as in su2=4"))
        ->type_name("SU=N");
    addCount(command, "--add-sus", own.moreUnits, Text::tr("SUs to add"))
        ->check(CLI::Range(1, maxUnitsAtOnce));
    command.add_flag("--replan", own.replans,
                     Text::tr("Renumber, repack and rewire as a new design would be").toStdString());
    command.add_flag("--dry-run", own.isDryRun,
                     Text::tr("Print what would change, and write nothing").toStdString());
    command.add_flag("--json", arguments.wantsJson, Text::tr("Print JSON").toStdString());
}

} // namespace railyard::cli

#include "core/analysis/checks/Rules.h"
#include "core/model/design/Floor.h"
#include "core/model/design/Walls.h"
#include "core/model/fabric/RackLoad.h"
#include "core/planning/cabling/TrayGeometry.h"
#include "core/planning/cabling/TrayLaying.h"

namespace railyard {
namespace {

QString whereRacks(const Fabric& fabric, const std::vector<RackIndex>& racks) {
    return racks.size() == 1 ? nameOf(fabric, racks.front()) : rackCount(sizeOf(racks));
}

// The first device of the rack that has no place of its own; empty when all have one.
QString spaceProblem(const Fabric& fabric, RackIndex rack) {
    const USpan usable = fabric.design().usableSpace(rack);
    const Device* below = nullptr;
    for (const DeviceIndex index : fabric.devicesIn(rack)) {
        const Device& device = fabric[index];
        if (device.u == 0 || !device.hasPart() || fabric.rackName(index).isEmpty())
            continue;
        if (below != nullptr && below->u + below->type->heightU > device.u)
            return Text::tr("%1 and %2 both take %3.")
                .arg(below->name, device.name, placeText(fabric, index));
        for (const Fixture& fixture : fabric.design().typeOf(rack).fixtures) {
            if (!comesWithRack(device.role()) && device.space().overlaps({fixture.firstU, fixture.lastU}))
                return Text::tr("%1 and %2 both take %3.")
                    .arg(fixture.name, device.name, placeText(fabric, index));
        }
        if (!usable.contains(device.space()))
            return Text::tr("%1 does not fit in the %2 free U of rack %3.")
                .arg(device.name, grouped(usable.size()), fabric.rackName(index));
        below = &device;
    }
    return {};
}

void reportSpace(const Fabric& fabric, Findings& findings) {
    std::vector<RackIndex> racks;
    for (const RackIndex rack : fabric.design().racks.indices()) {
        if (!spaceProblem(fabric, rack).isEmpty())
            racks.push_back(rack);
    }
    if (racks.empty())
        return;
    findings.push_back(
        {.rule = rules::rackSpace,
         .subjects = subjectsOf(racks),
         .problem = Text::tr("Out of space: %1. %2")
                        .arg(rackCount(sizeOf(racks)), spaceProblem(fabric, racks.front())),
         .remedy = Text::tr("Move a device to a free slot, or spread the equipment over more racks."),
         .location = whereRacks(fabric, racks)});
}

// The racks in which `excess` is above zero, the worst first.
template <typename Excess>
std::vector<RackIndex> racksOver(const Design& design, const Excess& excess) {
    std::vector<RackIndex> racks;
    for (const RackIndex rack : design.racks.indices()) {
        if (excess(rack) > Power())
            racks.push_back(rack);
    }
    if (!racks.empty())
        std::iter_swap(racks.begin(), std::ranges::max_element(racks, {}, excess));
    return racks;
}

void reportAirHeat(const Fabric& fabric, Power limit, Findings& findings) {
    const auto excess = [&](RackIndex rack) { return loadOf(fabric, rack).airHeat - limit; };
    const std::vector<RackIndex> racks = racksOver(fabric.design(), excess);
    if (racks.empty())
        return;
    findings.push_back(
        {.rule = rules::rackAirHeat,
         .subjects = subjectsOf(racks),
         .problem = Text::tr("Too much heat for the air: %1. %2 gives it up to %3, and the limit is %4.")
                        .arg(rackCount(sizeOf(racks)), nameOf(fabric, racks.front()),
                             display(loadOf(fabric, racks.front()).airHeat), display(limit)),
         .remedy = Text::tr("Put less equipment in the rack, or provide more cooling and raise the limit."),
         .location = whereRacks(fabric, racks),
         .measure = excess(racks.front()).amount});
}

void reportPower(const Fabric& fabric, Findings& findings) {
    const Design& design = fabric.design();
    const auto excess = [&](RackIndex rack) {
        return design.racks[rack].hasPowerLimit ? loadOf(fabric, rack).power - design.racks[rack].powerLimit
                                                : Power();
    };
    const std::vector<RackIndex> racks = racksOver(design, excess);
    if (racks.empty())
        return;
    const Rack& worst = design.racks[racks.front()];
    findings.push_back(
        {.rule = rules::rackPower,
         .subjects = subjectsOf(racks),
         .problem = Text::tr("Over the power limit: %1. %2 draws up to %3, and its limit is %4.")
                        .arg(rackCount(sizeOf(racks)), worst.id.text,
                             display(loadOf(fabric, racks.front()).power), display(worst.powerLimit)),
         .remedy = Text::tr("Put less equipment in the rack, or raise its limit if the feeds allow."),
         .location = whereRacks(fabric, racks),
         .tag = Text::tr("rack %1 over its power").arg(worst.id.text),
         .measure = excess(racks.front()).amount});
}

// `problem` has a place for the racks' names.
void reportRacks(const Fabric& fabric, const Rule& rule, const std::vector<RackIndex>& racks,
                 const QString& problem, const QString& remedy, Findings& findings) {
    if (racks.empty())
        return;
    QStringList names;
    for (const RackIndex rack : racks)
        names += nameOf(fabric, rack);
    findings.push_back({.rule = rule,
                        .subjects = subjectsOf(racks),
                        .problem = problem.arg(shortList(names, 4)),
                        .remedy = remedy,
                        .location = whereRacks(fabric, racks)});
}

// A rack's cables may also pass a wall on their way to the nearest tray.
void reportBarredTrays(const Fabric& fabric, const TrayGeometry& geometry, Findings& findings) {
    const Design& design = fabric.design();
    std::vector<ObjectRef> subjects;
    QStringList items;
    const auto note = [&](const ObjectRef& subject, const std::optional<QString>& barrier) {
        if (!barrier)
            return;
        subjects.push_back(subject);
        items += Text::tr("%1 at %2").arg(nameOf(fabric, subject), *barrier);
    };
    for (const TrayIndex tray : design.trays.indices())
        note(tray, barrierOf(design, design.trays[tray]));
    for (const RackIndex rack : design.racks.indices()) {
        if (const std::optional<TrayDrop>& drop = geometry.drops[rack];
            drop && !drop->access.sideways.isZero())
            note(rack, barrierBetween(design, design.racks[rack].centre, geometry.points[drop->vertex]));
    }
    if (!subjects.empty())
        findings.push_back(
            {.rule = rules::trayObstructed,
             .subjects = subjects,
             .problem = Text::tr("Cables would run through a wall or a column: %1.").arg(shortList(items, 4)),
             .remedy = Text::tr("Lead the trays round it, or draw an opening where the wall has one."),
             .location = nameOf(fabric, subjects.front()),
             .fix = Fix{Text::tr("Go round"), rerouteTrays()}});
}

void reportFloor(const Fabric& fabric, Findings& findings) {
    const Design& design = fabric.design();
    const TrayGeometry trays = joinTrays(design);
    std::vector<RackIndex> obstructed;
    std::vector<RackIndex> unreached;
    std::vector<RackIndex> early;
    for (const RackIndex rack : design.racks.indices()) {
        if (!design.racks[rack].isPlaced)
            continue;
        if (isObstructed(design, footprint(design.catalog(), design.racks[rack])))
            obstructed.push_back(rack);
        if (!trays.drops[rack])
            unreached.push_back(rack);
        if (design.racks[rack].phase > design.phase &&
            std::ranges::any_of(fabric.devicesIn(rack),
                                [&](DeviceIndex device) { return fabric[device].isInstalled; }))
            early.push_back(rack);
    }
    reportRacks(fabric, rules::rackOverlap, overlappingRacks(design),
                Text::tr("Racks overlap on the floor: %1."),
                Text::tr("Move them apart; until then their cable lengths are wrong."), findings);
    reportRacks(fabric, rules::rackObstructed, obstructed,
                Text::tr("Outside the room, or on a wall, column or keep-out area: %1."),
                Text::tr("Move the racks, or redraw the room."), findings);
    reportRacks(
        fabric, rules::rackWithoutTray, unreached, Text::tr("No tray reaches %1."),
        Text::tr("Draw a tray within %1 of each rack's centre.").arg(display(design.policies.trayReach)),
        findings);
    if (!unreached.empty())
        findings.back().fix = Fix{Text::tr("Lay trays"), layTrays()};
    reportBarredTrays(fabric, trays, findings);
    reportRacks(fabric, rules::rackNotThereYet, early,
                Text::tr("Equipment that is needed now stands in racks of a later phase: %1."),
                Text::tr("Bring the racks forward, or move the equipment."), findings);
}

} // namespace

void checkRacks(const CheckInput& input, Findings& findings) {
    reportSpace(input.fabric, findings);
    reportPower(input.fabric, findings);
    if (const std::optional<Power>& limit = input.fabric.design().materials.limits.rackAirHeat)
        reportAirHeat(input.fabric, *limit, findings);
    reportFloor(input.fabric, findings);
}

} // namespace railyard

#include "core/editing/Apply.h"

#include "core/base/Text.h"
#include "core/editing/Aftermath.h"
#include "core/editing/FloorEdits.h"
#include "core/editing/Housing.h"
#include "core/editing/KeptSeats.h"
#include "core/editing/MissingMedia.h"
#include "core/editing/SideEffects.h"
#include "core/editing/StayingCables.h"
#include "core/model/design/Walls.h"
#include "core/planning/generate/LeafDealing.h"
#include "core/planning/generate/Sizing.h"

namespace railyard {
namespace {

Status checkDesign(const Design& design) {
    std::int64_t gpus = 0;
    for (const Unit& unit : design.units) {
        gpus += std::int64_t{unit.size} * (unit.isGenerated() ? design.catalog().servers[unit.node].gpus : 1);
        if (Status fits = checkUnit(design, unit); !fits)
            return fits;
    }
    const Underlay underlay = design.underlay.value_or(Underlay());
    std::vector<Point> places{
        boundsOfRooms(design).least, boundsOfRooms(design).most, underlay.corner, {underlay.width, {}}};
    std::ranges::transform(design.racks, std::back_inserter(places), &Rack::centre);
    for (const Point place : places) {
        if (Status fits = checkPlace(place); !fits)
            return fits;
    }
    for (const Status& limit : {checkGpuLimit(gpus), checkHallLimits(design)}) {
        if (!limit)
            return limit;
    }
    if (const Result<FabricSizing> sizing = sizeFabric(design, design.compute()); !sizing)
        return sizing.error();
    return checkNetworkSettings(design);
}

Status runChange(Design& design, const Edit& edit) {
    if (Status changed = edit.change(design); !changed)
        return changed;
    refreshExplicitFacts(design);
    return checkNamedRacksExist(design);
}

// Where a rack stands matters only to out-of-band leaves, and mostly only to those outside the SUs.
bool areRacksAlikeToRules(const Design& a, const Design& b) {
    std::set<RackId> ofUnits;
    for (const Unit& unit : a.units) {
        ofUnits.insert(unit.racks.begin(), unit.racks.end());
        ofUnits.insert(unit.leafRacks.begin(), unit.leafRacks.end());
    }
    const FabricSpec* oob = a.firstFabricFor(Purpose::Oob);
    return std::ranges::equal(a.racks, b.racks, [&](const Rack& old, Rack now) {
        now.facing = old.facing;
        now.centre =
            oob != nullptr && (isDealtByPlace(*oob) || !ofUnits.contains(old.id)) ? now.centre : old.centre;
        return old == now;
    });
}

// Names may hold the name of a device's room.
bool hasSameRoomNames(const Design& a, const Design& b) {
    for (const RackIndex rack : IndexRange<RackIndex>{0, std::min(sizeOf(a.racks), sizeOf(b.racks))}) {
        if (roomOf(a, rack).name != roomOf(b, rack).name)
            return false;
    }
    return true;
}

// Whether the edit may have changed a device or a link, or something that a reference names.
bool touchesThings(const Design& a, const Design& b) {
    const auto generatorInputs = [](const Design& design) {
        return std::tie(design.parts, design.naming, design.policies.firstNodeU, design.fabrics,
                        design.serviceRacks, design.units, design.seats, design.wiring, design.portOverrides,
                        design.linkOverrides, design.deviceOverrides);
    };
    const bool hasSameRacks = a.firstGeneratedUnit() != nullptr
                                  ? areRacksAlikeToRules(a, b)
                                  : std::ranges::equal(a.racks, b.racks, {}, &Rack::id, &Rack::id);
    const bool keepsTrays =
        std::ranges::mismatch(a.trays, b.trays, {}, &Tray::name, &Tray::name).in1 == a.trays.end();
    return generatorInputs(a) != generatorInputs(b) || !hasSameRacks || !keepsTrays ||
           !hasSameRoomNames(a, b);
}

// Generates the edited design until everything in it has a part's ports, a place and a name of its own.
Result<SeatedFabric> settleDevices(Design& design, const Fabric& before, bool mayAddRacks,
                                   const Progress& progress) {
    constexpr int maxRounds = 40;
    const auto generate = [&]() -> Result<SeatedFabric> {
        if (progress.stop.stop_requested())
            return cancelled();
        return generateWithSeats(std::make_shared<const Design>(design));
    };
    Result<SeatedFabric> after = generate();
    if (after && followPartChanges(design, before, after->fabric))
        after = generate();
    // A design's first SUs are placed by the rules alone.
    if (before.design().firstGeneratedUnit() == nullptr)
        return after;
    for (int round = 0;
         after && round < maxRounds && houseDevices(design, before, after->fabric, mayAddRacks); ++round)
        after = generate();
    if (after && nameNewDevices(design, before, after->fabric))
        after = generate();
    return after;
}

QString movedByTheirParts(const Fabric& before, const Fabric& after) {
    QStringList moves;
    for (const DeviceIndex index : after.devices().indices()) {
        const Device& now = after[index];
        const std::optional<DeviceIndex> old = before.findDevice(now.key);
        if (old && !now.isRemoved() && !before[*old].isRemoved() &&
            before[*old].type->heightU < now.type->heightU &&
            placeText(before, *old) != placeText(after, index))
            moves += now.name + " → " + placeText(after, index);
    }
    return moves.isEmpty() ? QString()
                           : Text::tr("The taller part needed another place: %1.").arg(shortList(moves));
}

// When the last SU of the default part gets another, new SUs are to have that one.
void followNodePart(const Design& before, Design& after) {
    const PartId usual = before.recipe.node;
    if (after.recipe.node != usual || std::ranges::count(after.units, usual, &Unit::node) > 0)
        return;
    for (const Unit& old : before.units) {
        if (const std::optional<UnitIndex> now = after.findUnit(old.number); now && old.node == usual)
            after.recipe.node = after.units[*now].node;
    }
}

Result<EditOutcome> editThings(const SeatedFabric& before, const Edit& edit, const Progress& progress) {
    Design design = before.fabric.design();
    design.seats = completeSeats(before);
    keyScenarios(design, before.fabric);
    if (const Status changed = runChange(design, edit); !changed)
        return changed.error();
    // An edit that brings seats of its own has replaced the design.
    if (!design.seats.isComplete)
        return EditOutcome{std::move(design)};
    followNodePart(before.fabric.design(), design);
    releaseSeats(before.fabric, design);
    detachOrphanedEquipment(design, before);
    if (const Status valid = checkDesign(design); !valid)
        return valid.error();
    const Result<SeatedFabric> after = settleDevices(design, before.fabric, edit.mayAddRacks, progress);
    if (!after)
        return after.error();
    Successors successors(before.fabric, after->fabric);
    keepDetours(design, successors);
    keepCableIds(design, successors);
    forgetWhatIsGone(design, successors, edit.restoresCables);
    nameNewCables(design, before.fabric, after->fabric);
    refreshExplicitFacts(design);
    keepFewestSeats(design, *after);
    const Design& old = before.fabric.design();
    const QString newMedia = addMissingMedia(design, before.fabric, after->fabric);
    const bool isGrowth =
        design.units.size() > old.units.size() || design.compute().minSpines > old.compute().minSpines;
    return EditOutcome{std::move(design), countRewired(successors), isGrowth,
                       movedByTheirParts(before.fabric, after->fabric) + ' ' + newMedia};
}

} // namespace

Result<EditOutcome> tryEdit(const Design& design, const Edit& edit, const Progress& progress) {
    Result<EditOutcome> outcome = EditOutcome{design};
    if (const Status changed = runChange(outcome->design, edit); !changed)
        return changed.error();
    if (touchesThings(design, outcome->design)) {
        // A design that cannot be wired as it stands has nothing to keep, and the edit may be its remedy.
        if (const Result<SeatedFabric> before = generateWithSeats(std::make_shared<const Design>(design)))
            outcome = editThings(*before, edit, progress);
    }
    if (progress.stop.stop_requested())
        return cancelled();
    if (const Status valid = outcome ? checkDesign(outcome->design) : outcome.error(); !valid)
        return valid.error();
    if (Tenancy& tenancy = outcome->design.tenancy; tenancy != design.tenancy) {
        tenancy.lastIdOfFile.reset();
        tenancy.edition = std::min(design.tenancy.edition + 1, maxEdition);
    }
    outcome->remark = (sideEffects(design, outcome->design) + ' ' + outcome->remark).trimmed();
    return outcome;
}

Result<Design> applyEdit(const Design& design, const Edit& edit) {
    Result<EditOutcome> outcome = tryEdit(design, edit);
    if (!outcome)
        return outcome.error();
    return std::move(outcome->design);
}

} // namespace railyard

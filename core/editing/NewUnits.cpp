#include "core/editing/NewUnits.h"

#include "core/base/Text.h"
#include "core/editing/EmptyRacks.h"
#include "core/editing/FloorEdits.h"
#include "core/editing/NewRows.h"
#include "core/editing/NextUnit.h"
#include "core/editing/RackUses.h"
#include "core/editing/UnitEdits.h"
#include "core/model/design/Floor.h"

namespace railyard {
namespace {

std::vector<Rack> racksAt(const Design& design, const std::vector<RackIndex>& indices) {
    std::vector<Rack> racks;
    std::ranges::transform(indices, std::back_inserter(racks),
                           [&](RackIndex rack) { return design.racks[rack]; });
    return racks;
}

Unit unitIn(const Design& design, std::span<const Rack> racks, int nodesPerRack) {
    Unit unit{.node = design.recipe.node,
              .size = design.recipe.unitSize,
              .planned = design.recipe.unitSize,
              .nodesPerRack = nodesPerRack};
    const auto earliest =
        static_cast<std::size_t>(std::ranges::count(racks, racks.front().phase, &Rack::phase));
    for (std::size_t i = 0; i < racks.size(); ++i) {
        const bool takesLeaves = racks.size() > 1 && i == earliest / 2;
        (takesLeaves ? unit.leafRacks : unit.racks).push_back(racks[i].id);
        unit.nodes += !takesLeaves && racks[i].phase <= design.phase ? nodesPerRack : 0;
    }
    fitNodesToRacks(unit);
    return unit;
}

Unit fullUnit(const HallRecipe& recipe) {
    return {.node = recipe.node,
            .size = recipe.unitSize,
            .planned = recipe.unitSize,
            .nodes = recipe.unitSize,
            .nodesPerRack = recipe.nodesPerRack};
}

int leafRacksOfNextUnit(const Design& design) {
    return design.units.empty() ? 1 : std::max(1, sizeOf(design.units.back().leafRacks));
}

// A row like that of the last SU, with its leaves in the middle.
void addUnitInNewRow(Design& design) {
    const HallRecipe& recipe = design.recipe;
    const int nodeRacks = ceilDiv(recipe.unitSize, recipe.nodesPerRack);
    const int leafRacks = leafRacksOfNextUnit(design);
    const RackType& forNodes = design.catalog().racks[recipe.nodeRack.value_or(recipe.rack)];
    const RackType& forLeaves = design.catalog().racks[recipe.rack];
    const Length pitch = std::max(forNodes.width, forLeaves.width);
    const Point start = startOfNewRow(design, forNodes.depth > forLeaves.depth ? forNodes : forLeaves);
    const auto takesLeaves = [&](int slot) {
        return slot >= (nodeRacks + 1) / 2 && slot < ((nodeRacks + 1) / 2) + leafRacks;
    };
    std::vector<Rack> racks;
    racks.reserve(nodeRacks + leafRacks);
    for (int slot = 0; slot < nodeRacks + leafRacks; ++slot) {
        racks.push_back({.type = takesLeaves(slot) ? forLeaves.id : forNodes.id,
                         .centre = start + Point{pitch * slot, {}},
                         .phase = design.phase});
        supplyNewRack(design, racks.back(), !takesLeaves(slot));
    }
    Unit unit = fullUnit(recipe);
    for (int slot = 0; const RackId& id : addRowWithTray(design, std::move(racks)))
        (takesLeaves(slot++) ? unit.leafRacks : unit.racks).push_back(id);
    appendUnit(design, std::move(unit));
}

// Unset unless the hall's empty racks take a whole SU. Its leaves stand in those nearest to its nodes.
std::optional<Unit> unitInEmptyRacks(const Design& design) {
    const HallRecipe& recipe = design.recipe;
    std::set<RackId> idle = idleRackIds(design);
    std::vector<RackIndex> able = inFillingOrder(design, emptyRackIds(design));
    std::erase_if(able, [&](RackIndex index) {
        const Rack& rack = design.racks[index];
        return rack.phase > design.phase || rack.type != recipe.nodeRack.value_or(rack.type) ||
               !lackOf(design, index, recipe.nodesPerRack).isEmpty();
    });
    const std::vector<Rack> forNodes = racksAt(design, able);
    const int nodeRacks = ceilDiv(recipe.unitSize, recipe.nodesPerRack);
    if (sizeOf(forNodes) < nodeRacks)
        return std::nullopt;
    Unit unit = fullUnit(recipe);
    for (const Rack& rack : std::span(forNodes).first(nodeRacks)) {
        unit.racks.push_back(rack.id);
        idle.erase(rack.id);
    }
    std::vector<Rack> forLeaves = racksAt(design, inFillingOrder(design, idle));
    std::erase_if(forLeaves, [&](const Rack& rack) {
        return rack.phase > design.phase || rack.type == recipe.nodeRack ||
               rack.powerLimit < recipe.networkRackLimit;
    });
    if (sizeOf(forLeaves) < leafRacksOfNextUnit(design))
        return std::nullopt;
    std::ranges::stable_sort(forLeaves, {}, [&](const Rack& rack) {
        // The middle of an SU lies between its two middle racks of nodes.
        Length sum;
        for (const Point middle : {forNodes[(nodeRacks - 1) / 2].centre, forNodes[nodeRacks / 2].centre})
            sum += gridDistance(rack.centre, middle);
        return sum;
    });
    std::set<RackId> nearest;
    for (const Rack& rack : std::span(forLeaves).first(leafRacksOfNextUnit(design)))
        nearest.insert(rack.id);
    std::ranges::transform(racksAt(design, inFillingOrder(design, nearest)),
                           std::back_inserter(unit.leafRacks), &Rack::id);
    return unit;
}

// The part that every generated node has; unset when they differ, or there are none.
std::optional<PartId> partOfAllNodes(const Design& design) {
    std::set<PartId> parts;
    for (const Unit& unit : design.units) {
        for (DeviceKey key{.unit = unit.number, .ordinal = 1};
             unit.isGenerated() && key.ordinal <= unit.planned; ++key.ordinal) {
            if (const DeviceOverride* entry = design.findOverride(key); entry == nullptr || !entry->isRemoved)
                parts.insert(entry == nullptr || entry->type.isEmpty() ? unit.node : entry->type);
        }
    }
    return parts.size() == 1 ? std::optional(*parts.begin()) : std::nullopt;
}

// Where all nodes were given a part with other ports, the rules still wire them as the part that they had.
Status addGeneratedUnit(Design& design) {
    const bool isWiredAlike = !design.units.empty() && design.units.back().node == design.recipe.node;
    const PartId part =
        isWiredAlike ? partOfAllNodes(design).value_or(design.recipe.node) : design.recipe.node;
    if (std::optional<Unit> unit = unitInEmptyRacks(design))
        appendUnit(design, std::move(*unit));
    else
        addUnitInNewRow(design);
    const Unit& added = design.units.back();
    for (int ordinal = 1; part != added.node && ordinal <= added.planned; ++ordinal)
        design.deviceOverrides.push_back(
            {.device = {.unit = added.number, .ordinal = ordinal}, .type = part});
    return Done{};
}

} // namespace

Edit makeUnit(std::set<RackId> racks) {
    return {
        Text::tr("Make an SU"), [ids = std::move(racks)](Design& design) -> Status {
            if (Status can = checkHasRules(design); !can)
                return can;
            const std::vector<Rack> chosen = racksAt(design, inFillingOrder(design, ids));
            if (chosen.empty())
                return failure(Text::tr("Drag around the racks that the SU is to have."));
            for (const Rack& rack : chosen) {
                if (const RackRole role = roleOf(design, rack.id); role.use != RackUse::Nothing)
                    return failure(
                        Text::tr("Rack %1 is already in use. Leave it out, or set what it holds to nothing.")
                            .arg(rack.id.text));
            }
            appendUnit(design, unitIn(design, chosen, design.recipe.nodesPerRack));
            return Done{};
        }};
}

std::vector<Rack> unitStamp(const Design& design, Point centre) {
    const Length span = design.catalog().racks[design.recipe.rack].width *
                        ceilDiv(design.recipe.unitSize, design.recipe.nodesPerRack);
    const Point first =
        rowBetween(design, centre - Point{span / 2, {}}, centre - Point{span / 2, {}}).front().centre;
    std::vector<Rack> racks = rowBetween(design, first, first + Point{span, {}});
    supplyNewRack(design, racks[racks.size() / 2], false);
    return racks;
}

Edit stampUnit(Point centre) {
    return {Text::tr("Stamp an SU"), [centre](Design& design) {
                const std::vector<Rack> racks = unitStamp(design, centre);
                layTrayOver(design, racks);
                const std::vector<RackId> ids = addRow(design, racks);
                return makeUnit({ids.begin(), ids.end()}).change(design);
            }};
}

Edit addUnit() {
    return {Text::tr("Add an SU"),
            [](Design& design) {
                return design.compute().hasRules() ? addGeneratedUnit(design) : addUnitLikeTheOthers(design);
            },
            true};
}

} // namespace railyard

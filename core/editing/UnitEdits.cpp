#include "core/editing/UnitEdits.h"

#include "core/base/Text.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/NextNode.h"
#include "core/model/design/UnitCounts.h"

namespace railyard {
namespace {

// The imported leaves of other networks, which are of no SU, that serve nothing but the SUs that go.
std::set<DeviceKey> leavesServingOnly(const Design& design, const std::function<bool(UnitNumber)>& isGone) {
    std::map<DeviceKey, std::vector<DeviceKey>> served;
    for (const ExplicitLink& link : design.wiring->links) {
        const DeviceKey& leaf = link.b.device;
        const bool isPeer = link.a.device.role == Role::Leaf && link.a.device.fabric == leaf.fabric;
        if (leaf.role == Role::Leaf && leaf.unit == UnitNumber::None && !isPeer)
            served[leaf].push_back(link.a.device);
    }
    // Twice, since an out-of-band leaf may also manage the SU's front-end leaves.
    std::set<DeviceKey> idle;
    for (int round = 0; round < 2; ++round) {
        for (const auto& [leaf, devices] : served) {
            const auto goes = [&](const DeviceKey& key) { return isGone(key.unit) || idle.contains(key); };
            if (design.wiring->findDevice(leaf) != nullptr && std::ranges::all_of(devices, goes))
                idle.insert(leaf);
        }
    }
    return idle;
}

} // namespace

void fitNodesToRacks(Unit& unit) {
    unit.planned = std::min({unit.planned, unit.size, sizeOf(unit.racks) * unit.nodesPerRack});
    unit.nodes = std::min(unit.nodes, unit.planned);
}

void releaseRacks(Design& design, const std::set<RackId>& racks) {
    for (std::vector<RackId>* list : rackListsOf(design))
        std::erase_if(*list, [&](const RackId& id) { return racks.contains(id); });
    std::vector<UnitNumber> emptied;
    for (const Unit& unit : design.units) {
        if (unit.isGenerated() && unit.racks.empty())
            emptied.push_back(unit.number);
    }
    eraseUnits(design, emptied);
    for (Unit& unit : design.units) {
        if (!checkUnit(design, unit))
            fitNodesToRacks(unit);
    }
}

void eraseUnits(Design& design, const std::vector<UnitNumber>& units) {
    const auto isGone = [&](UnitNumber unit) { return std::ranges::find(units, unit) != units.end(); };
    design.units.removeIf([&](const Unit& unit) { return isGone(unit.number); });
    const std::set<DeviceKey> idle = leavesServingOnly(design, isGone);
    eraseExplicitDevices(design, [&](const ExplicitDevice& device) {
        return isGone(device.key.unit) || idle.contains(device.key);
    });
}

void appendUnit(Design& design, Unit unit) {
    unit.number = nextUnitNumber(design);
    design.units.add(std::move(unit));
}

Edit removeUnits(std::vector<UnitNumber> units) {
    return {Text::tr("Remove SUs"), [units = std::move(units)](Design& design) -> Status {
                eraseUnits(design, units);
                return Done{};
            }};
}

Edit groupIntoPod(std::vector<UnitNumber> units) {
    return {Text::tr("Group into a pod"), [units = std::move(units)](Design& design) -> Status {
                if (units.empty() || design.units.empty())
                    return failure(Text::tr("Select the SUs of the pod first."));
                const int pod = std::ranges::max(design.units, {}, &Unit::pod).pod + 1;
                for (Unit& unit : design.units)
                    unit.pod = std::ranges::find(units, unit.number) != units.end() ? pod : unit.pod;
                return Done{};
            }};
}

std::optional<int> freePositionOf(const Design& design, const Unit& unit) {
    std::optional<int> first = unit.nodes < unit.size ? std::optional(unit.nodes + 1) : std::nullopt;
    for (const DeviceOverride& entry : design.deviceOverrides) {
        if (entry.isRemoved && entry.device.role == Role::Node && entry.device.unit == unit.number &&
            entry.device.ordinal <= unit.nodes)
            first = std::min(first.value_or(entry.device.ordinal), entry.device.ordinal);
    }
    return unit.isGenerated() ? first : std::nullopt;
}

Edit addNode(UnitNumber unit) {
    return {Text::tr("Add a node"), [unit](Design& design) -> Status {
                const std::optional<UnitIndex> index = design.findUnit(unit);
                if (!index)
                    return failure(Text::tr("Select an SU first."));
                const Unit& own = design.units[*index];
                if (!own.isGenerated())
                    return addNodeLikeTheOthers(design, unit);
                const DeviceKey key{.unit = unit,
                                    .ordinal = freePositionOf(design, own).value_or(own.size + 1)};
                changeOverride(design, key, [&](DeviceOverride& entry) {
                    if (std::exchange(entry.isRemoved, false))
                        ++design.seats.history.refills[design.seats.history.lastingKey(key)];
                });
                return setUnitNodes(unit, std::max(own.nodes, key.ordinal), own.planned).change(design);
            }};
}

} // namespace railyard

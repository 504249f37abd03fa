#include "core/editing/Replan.h"

#include "core/base/Text.h"
#include "core/editing/Housing.h"
#include "core/editing/KeptSeats.h"
#include "core/editing/UnitEdits.h"
#include "core/model/design/References.h"
#include "core/model/design/UnitCounts.h"

namespace railyard {
namespace {

// A gap within an NVLink domain stays, since it would be filled from the next rack.
bool isDomainGone(const Design& design, const Unit& unit, DeviceKey node) {
    const int size = design.catalog().servers[unit.node].domainNodes;
    const int first = ((node.ordinal - 1) / size * size) + 1;
    for (node.ordinal = first; node.ordinal < first + size && node.ordinal <= unit.planned; ++node.ordinal) {
        if (const DeviceOverride* entry = design.findOverride(node); entry == nullptr || !entry->isRemoved)
            return false;
    }
    return true;
}

// Closes the gaps among the generated SUs and their nodes, and gives the keys that change.
struct Renumbering {
    std::map<UnitNumber, UnitNumber> units;
    std::map<DeviceKey, std::optional<int>> nodes; // Unset for a deleted one.

    explicit Renumbering(Design& design) {
        int next = 0;
        for (Unit& unit : design.units) {
            next = unit.isGenerated() ? next + 1 : number(unit.number);
            if (unit.isGenerated())
                closeGaps(design, unit);
            units[unit.number] = UnitNumber{next};
            unit.number = UnitNumber{next};
        }
    }

    void closeGaps(const Design& design, Unit& unit) {
        int kept = 0;
        int installed = 0;
        for (DeviceKey key{.unit = unit.number, .ordinal = 1}; key.ordinal <= unit.planned; ++key.ordinal) {
            nodes[key] = isDomainGone(design, unit, key) ? std::nullopt : std::optional(++kept);
            installed = key.ordinal <= unit.nodes ? kept : installed;
        }
        unit.planned = kept;
        unit.nodes = installed;
    }

    [[nodiscard]] std::optional<DeviceKey> operator()(DeviceKey key) const {
        if (const auto node = nodes.find(key); node != nodes.end()) {
            const std::optional<int> ordinal = node->second;
            if (!ordinal)
                return std::nullopt;
            key.ordinal = *ordinal;
        }
        key.unit = units.contains(key.unit) ? units.at(key.unit) : key.unit;
        return key;
    }
};

// It also covers the position after an SU's last node and the number after the last SU, for those to come.
KeyHistory historyAfter(const Design& before, const Renumbering& renumbering) {
    const KeyHistory& old = before.seats.history;
    KeyHistory history{.refills = old.refills, .replans = old.replans};
    UnitNumber last = UnitNumber::None;
    for (const Unit& unit : before.units) {
        last = renumbering.units.at(unit.number);
        int next = 1;
        DeviceKey key{.unit = unit.number, .ordinal = 1};
        for (; unit.isGenerated() && key.ordinal <= unit.planned; ++key.ordinal) {
            if (renumbering(key))
                history.note({.unit = last, .ordinal = next++}, old.lastingKey(key));
        }
        history.note({.unit = last, .ordinal = next}, old.lastingKey(key));
    }
    history.note({.unit = UnitNumber{number(last) + 1}}, old.lastingKey({.unit = nextUnitNumber(before)}));
    return history;
}

// The rules wire around the cables that were drawn by hand.
Result<SeatedFabric> planAnew(Design& design) {
    design.seats = {};
    const Result<Fabric> plain = generateFabric(std::make_shared<const Design>(design));
    if (!plain)
        return plain.error();
    for (const LinkIndex index : plain->plannedLinks()) {
        for (const End end : {(*plain)[index].a, (*plain)[index].b}) {
            if ((*plain)[index].given != nullptr && !(*plain)[end.device].isExplicit)
                design.seats.reservedPorts.insert({(*plain)[end.device].key, end.port});
        }
    }
    // The rules spread switches over their racks without a look at the power.
    Result<SeatedFabric> planned = generateWithSeats(std::make_shared<const Design>(design));
    const Fabric nothing(plain->sharedDesign(), {}, {}, {}, {});
    if (Design housed = design; planned && houseDevices(housed, nothing, planned->fabric, false)) {
        housed.seats.links = planned->seats.links;
        housed.seats.networks = planned->seats.networks;
        design = std::move(housed);
        planned = generateWithSeats(std::make_shared<const Design>(design));
    }
    return planned;
}

// What the new plan lacks, such as spines that it does not need, takes its references with it.
void followEquipmentAndSwitches(Design& design, const Seats& old, const Renumbering& renumbering,
                                const SeatedFabric& planned) {
    std::map<DeviceKey, DeviceKey> equipment;
    for (const auto& [oldSlot, ordinal] : old.equipment) {
        EquipmentSlot slot = oldSlot;
        slot.unit = renumbering.units.contains(slot.unit) ? renumbering.units.at(slot.unit) : slot.unit;
        const auto now = planned.seats.equipment.find(slot);
        equipment[{.role = slot.role, .ordinal = ordinal}] = {
            .role = slot.role, .ordinal = now != planned.seats.equipment.end() ? now->second : 0};
    }
    followReferences(design, {.device = [&](const DeviceKey& key) {
                         const DeviceKey now = equipment.contains(key) ? equipment.at(key) : key;
                         return planned.fabric.findDevice(now) ? std::optional(now) : std::nullopt;
                     }});
}

Status replanDesign(Design& design) {
    if (design.firstGeneratedUnit() == nullptr)
        return failure(Text::tr("The design has no generated SU, so there is nothing to plan anew."));
    const Design before = design;
    const Seats& old = before.seats;
    const Renumbering renumbering(design);
    followReferences(design, {.device = std::cref(renumbering), .unit = [&](UnitNumber unit) {
                                  return renumbering.units.contains(unit)
                                             ? std::optional(renumbering.units.at(unit))
                                             : std::nullopt;
                              }});
    for (ExplicitDevice& device : design.wiring.toChange().devices)
        device.key = renumbering(device.key).value_or(device.key);
    design.seats = {};
    for (const Unit& unit : design.units) {
        if (Status fits = checkUnit(design, unit); !fits)
            return fits;
    }
    const Result<SeatedFabric> first = generateWithSeats(std::make_shared<const Design>(design));
    if (!first)
        return first.error();
    if (old.isComplete)
        followEquipmentAndSwitches(design, old, renumbering, *first);
    const Result<SeatedFabric> planned = planAnew(design);
    if (!planned)
        return planned.error();
    keepFewestSeats(design, *planned);
    design.seats.history = historyAfter(before, renumbering);
    design.seats.history.replans += design != before ? 1 : 0;
    return Done{};
}

} // namespace

Edit replan() {
    return {Text::tr("Re-plan"), replanDesign};
}

} // namespace railyard

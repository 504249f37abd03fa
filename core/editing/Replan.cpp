#include "core/editing/Replan.h"

#include "core/base/Text.h"
#include "core/editing/Housing.h"
#include "core/editing/KeptSeats.h"
#include "core/editing/Renumbering.h"
#include "core/editing/UnitEdits.h"
#include "core/model/design/References.h"

namespace railyard {
namespace {

// The rules wire around the cables that were drawn by hand.
Result<SeatedFabric> planAnew(Design& design) {
    design.seats = {};
    const Result<Fabric> plain = generateFabric(std::make_shared<const Design>(design));
    if (!plain)
        return plain.error();
    QStringList inTheWay;
    for (const LinkIndex index : plain->plannedLinks()) {
        for (const End end : {(*plain)[index].a, (*plain)[index].b}) {
            const Device& device = (*plain)[end.device];
            if ((*plain)[index].given == nullptr || device.isExplicit)
                continue;
            design.seats.reservedPorts.insert({device.key, end.port});
            if (sizeOf(plain->linksOf(end.device)) > device.type->dataPorts())
                inTheWay += Text::tr("%1 on %2").arg(plain->cableId(index), device.name);
        }
    }
    // The rules spread switches over their racks without a look at the power.
    Result<SeatedFabric> planned = generateWithSeats(std::make_shared<const Design>(design));
    if (!planned && !inTheWay.isEmpty())
        return failure(
            Text::tr("The new plan leaves no port for these cables, which were drawn by hand: %1. Move or "
                     "delete them first.")
                .arg(shortList(inTheWay)));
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
    const std::map<DeviceKey, DeviceKey> equipment = renumbering.equipmentKeys(old, planned.seats);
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
    design.seats.history = historyAfter(before, renumbering, *planned);
    design.seats.history.replans += design != before ? 1 : 0;
    return Done{};
}

} // namespace

Edit replan() {
    return {Text::tr("Re-plan"), replanDesign};
}

} // namespace railyard

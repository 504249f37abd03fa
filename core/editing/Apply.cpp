#include "core/editing/Apply.h"

#include "core/base/Text.h"
#include "core/editing/FloorEdits.h"
#include "core/planning/generate/Sizing.h"

namespace railyard {
namespace {

Status checkDesign(const Design& design) {
    std::int64_t gpus = 0;
    for (const Unit& unit : design.units) {
        gpus += std::int64_t{unit.size} * design.catalog().servers[unit.node].gpus;
        if (Status fits = checkUnit(design, unit); !fits)
            return fits;
    }
    const Underlay underlay = design.underlay.value_or(Underlay());
    std::vector<Point> places{design.room.area().most, underlay.corner, {underlay.width, {}}};
    std::ranges::transform(design.racks, std::back_inserter(places), &Rack::centre);
    for (const Point place : places) {
        if (Status fits = checkPlace(place); !fits)
            return fits;
    }
    for (const Status& limit : {checkGpuLimit(gpus), checkHallLimits(design)}) {
        if (!limit)
            return limit;
    }
    if (const Result<FabricSizing> sizing = sizeFabric(design, design.fabrics.front()); !sizing)
        return sizing.error();
    return checkNetworkSettings(design);
}

Result<Design> applyToDrawn(Design design, const Edit& edit) {
    if (const Status changed = edit.change(design); !changed)
        return changed.error();
    if (const Status exist = checkNamedRacksExist(design); !exist)
        return exist.error();
    if (const Status valid = checkDesign(design); !valid)
        return valid.error();
    return design;
}

// A cable list has no hall and no rules to regenerate from, so only what lies on top of it can change.
Result<Design> applyToImported(const Design& design, const Edit& edit) {
    Design edited = design;
    if (const Status changed = edit.change(edited); !changed)
        return changed.error();
    Design allowed = design;
    allowed.name = edited.name;
    allowed.waivers = edited.waivers;
    allowed.field = edited.field;
    allowed.resilience = edited.resilience;
    allowed.handover = edited.handover;
    allowed.addresses = edited.addresses;
    allowed.tenancy = edited.tenancy;
    allowed.cloud = edited.cloud;
    allowed.linkOverrides = edited.linkOverrides;
    allowed.portOverrides = edited.portOverrides;
    allowed.deviceOverrides = edited.deviceOverrides;
    if (allowed != edited || std::ranges::any_of(edited.deviceOverrides, [](const DeviceOverride& entry) {
            return entry.place.has_value();
        }))
        return failure(
            Text::tr("This plan was imported as a list of cables. You can move, add and delete links and "
                     "rename things; for anything else, change the list and import it again."));
    return edited;
}

} // namespace

Result<Design> applyEdit(Design design, const Edit& edit) {
    const Tenancy before = design.tenancy;
    Result<Design> edited =
        design.imported ? applyToImported(design, edit) : applyToDrawn(std::move(design), edit);
    if (edited && edited->tenancy != before) {
        edited->tenancy.lastIdOfFile.reset();
        edited->tenancy.edition = std::min(before.edition + 1, maxEdition);
    }
    return edited;
}

} // namespace railyard

#include "core/editing/Apply.h"

#include "core/generate/Sizing.h"

namespace railyard {
namespace {

Status checkDesign(const Design& design) {
    std::int64_t gpus = 0;
    for (const Unit& unit : design.units) {
        gpus += std::int64_t{unit.size} * design.catalog().servers[unit.node].gpus;
        if (Status fits = checkUnit(unit); !fits)
            return fits;
    }
    for (const Status& limit : {checkGpuLimit(gpus), checkHallLimits(design)}) {
        if (!limit)
            return limit;
    }
    for (const FabricSpec& spec : design.fabrics) {
        if (const Result<FabricSizing> sizing = sizeFabric(design, spec); !sizing)
            return sizing.error();
    }
    return Done{};
}

} // namespace

Result<Design> applyEdit(Design design, const Edit& edit) {
    if (const Status changed = edit.change(design); !changed)
        return changed.error();
    if (const Status valid = checkDesign(design); !valid)
        return valid.error();
    return design;
}

} // namespace railyard

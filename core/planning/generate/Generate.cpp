#include "core/planning/generate/Generate.h"

#include "core/planning/generate/Draft.h"

namespace railyard {

Result<Fabric> generateFabric(DesignPtr design, const Progress& progress) {
    Draft draft;
    const auto finish = [&] {
        applyLinkOverrides(draft, *design);
        return Fabric(std::move(design), std::move(draft.devices), std::move(draft.links),
                      std::move(draft.blocked), std::move(draft.orphans));
    };
    if (design->imported) {
        copyImportedWiring(draft, *design);
        return finish();
    }
    if (const Status placed = placeDevices(draft, *design); !placed)
        return placed.error();
    if (progress.stop.stop_requested())
        return cancelled();
    wireFabrics(draft, *design);
    return finish();
}

} // namespace railyard

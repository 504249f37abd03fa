#include "core/generate/Generate.h"

#include "core/generate/Draft.h"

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
    for (const FabricSpec& spec : design->fabrics) {
        Result<FabricSizing> sizing = sizeFabric(*design, spec);
        if (!sizing)
            return sizing.error();
        draft.fabrics.push_back({&spec, std::move(*sizing)});
    }
    for (const auto stage : {placeDevices, wireFabrics}) {
        if (progress.stop.stop_requested())
            return cancelled();
        stage(draft, *design);
    }
    return finish();
}

} // namespace railyard

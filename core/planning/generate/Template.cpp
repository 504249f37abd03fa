#include "core/planning/generate/Template.h"

#include "core/base/Text.h"
#include "core/planning/generate/Sizing.h"

namespace railyard {
namespace {

Status checkFabricLimits(const Template& source, int nodes) {
    const Result<Design> design = withUnits(source.settings, source.recipe, {nodes, nodes});
    if (!design)
        return design.error();
    const FabricSpec& spec = design->compute();
    const Result<FabricSizing> sizing = sizeFabric(*design, spec);
    if (!sizing)
        return sizing.error();
    const std::int64_t addresses = subnetAddresses(*design, spec, *sizing);
    if (spec.protocol == Protocol::InfiniBand && addresses > maxSubnetAddresses)
        return failure(Text::tr("%1 and their switches need %2 addresses, and an InfiniBand subnet has %3.")
                           .arg(nodeCount(nodes), grouped(addresses), grouped(maxSubnetAddresses)));
    return Done{};
}

} // namespace

int largestSize(const Template& source) {
    int fits = 0;
    int fails = maxGpus + 1;
    while (fails - fits > 1) {
        const int middle = (fits + fails) / 2;
        (checkFabricLimits(source, middle) ? fits : fails) = middle;
    }
    return fits;
}

Status checkSize(const Template& source, ClusterSize size) {
    if (const int nodes = std::max(size.nodes, size.plannedNodes); nodes > 0) {
        if (const Status fits = checkFabricLimits(source, nodes); !fits)
            return failure(Text::tr("%1 The template %2 goes up to %3.")
                               .arg(fits.error().message, source.id, nodeCount(largestSize(source))));
    }
    return Done{};
}

Result<Design> designFromTemplate(const Template& source, ClusterSize size) {
    if (const Status fits = checkSize(source, size); !fits)
        return fits.error();
    return layOutHall(source.settings, source.recipe, size);
}

Design blankRoom(const Template& source, ClusterSize target) {
    Design design = source.settings;
    design.fabrics.resize(1); // The others need racks, which are the user's to draw first.
    design.name = Text::tr("Untitled");
    design.recipe = source.recipe;
    design.recipe.target = target;
    design.recipe.wantsOtherNetworks = source.settings.fabrics.size() > 1;
    design.rooms = {firstRoom(metres(18), metres(12))};
    return design;
}

Template withNetworks(Template source, const std::set<Purpose>& kinds) {
    std::erase_if(source.settings.fabrics, [&](const FabricSpec& spec) {
        const auto lacks = [&](Purpose kind) { return kind != Purpose::Compute && !kinds.contains(kind); };
        return lacks(spec.purpose) ||
               lacks(purposeNamedBy(spec.shares.value_or(NetworkId::Compute)).value_or(spec.purpose));
    });
    for (FabricSpec& spec : source.settings.fabrics) {
        if (spec.uplinksInto && source.settings.findFabric(*spec.uplinksInto) == nullptr)
            spec.uplinksInto.reset();
    }
    return source;
}

} // namespace railyard

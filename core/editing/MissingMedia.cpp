#include "core/editing/MissingMedia.h"

#include "core/base/Text.h"
#include "core/planning/cabling/Cabling.h"
#include "core/planning/cabling/Fitting.h"

namespace railyard {
namespace {

// What a cable cares about: the network, and the plug and the speed at each end.
using KindOfEnd = std::tuple<QString, Shell, int, Bandwidth>;
using KindOfLink = std::tuple<NetworkId, KindOfEnd, KindOfEnd>;

// The last link of each kind, among those that the rules make.
std::map<KindOfLink, LinkIndex> kindsOfLinks(const Fabric& fabric) {
    const auto kindOf = [&](End end) {
        const Plug& plug = fabric.cage(end).plug;
        return KindOfEnd{plug.form, plug.shell, plug.ports, fabric.port(end).speed};
    };
    std::map<KindOfLink, LinkIndex> kinds;
    for (const LinkIndex index : fabric.plannedLinks()) {
        if (const Link& link = fabric[index]; link.given == nullptr && link.overriddenBy == nullptr)
            kinds[{link.fabric, kindOf(link.a), kindOf(link.b)}] = index;
    }
    return kinds;
}

// Tries each fibre on the link itself. mediaFor() knows only the shapes of two ports, and not how a cage is
// split.
std::optional<PartId> fibreFor(const Fabric& fabric, LinkIndex link, const Cable& cable) {
    const Catalog& catalog = fabric.design().catalog();
    for (const Medium& medium : catalog.media) {
        std::array trial{cable};
        fitMedium(fabric, MediumParts(catalog, medium.id), std::array{link}, trial);
        if (needsModules(medium.kind) && trial.front().fit == Fit::Good)
            return medium.id;
    }
    return std::nullopt;
}

} // namespace

QString addMissingMedia(Design& design, const Fabric& before, const Fabric& after) {
    if (design.fabrics == before.design().fabrics && design.parts == before.design().parts)
        return {};
    std::map<KindOfLink, LinkIndex> kinds = kindsOfLinks(after);
    for (const auto& [kind, link] : kindsOfLinks(before))
        kinds.erase(kind);
    const Result<Cables> cables = kinds.empty() ? Cables() : chooseCables(after);
    if (!cables)
        return {};
    QStringList added;
    for (const auto& [kind, link] : kinds) {
        const Cable& cable = (*cables)[link];
        const std::optional<PartId> fibre =
            cable.fit == Fit::NoPart ? fibreFor(after, link, cable) : std::nullopt;
        std::vector<PartId>& media =
            std::ranges::find(design.fabrics, after[link].fabric, &FabricSpec::id)->media;
        if (fibre && std::ranges::count(media, *fibre) == 0) {
            media.push_back(*fibre);
            added += fibre->text;
        }
    }
    return added.isEmpty()
               ? QString()
               : Text::tr("These media were added for the new kinds of port: %1.").arg(shortList(added));
}

} // namespace railyard

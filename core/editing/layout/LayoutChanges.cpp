#include "core/editing/layout/LayoutChanges.h"

#include "core/editing/Apply.h"
#include "core/planning/cabling/CageGroups.h"
#include "core/planning/cabling/Fitting.h"

namespace railyard::layout {
namespace {

bool suitsGroup(const Fabric& fabric, const MediumParts& parts, std::span<const LinkIndex> group) {
    std::vector<Cable> cables(group.size(), {.route = Route{.rise = millimetres(10)}});
    fitMedium(fabric, parts, group, cables);
    return cables.front().fit == Fit::Good;
}

// Copper that is newly allowed must not replace a cable that lies in the hall.
std::vector<LinkOverride> mediaToKeep(const Evaluation& start, const MediaByNetwork& copper,
                                      const Pins& pins) {
    const Fabric& fabric = start.fabric;
    std::vector<LinkOverride> kept;
    for (const LinkIndex link : fabric.plannedLinks()) {
        const auto media = copper.find(fabric[link].fabric);
        const Cable& cable = start.cables[link];
        if (media == copper.end() || cable.medium == nullptr || cable.isMediumForced ||
            !joinsSwitches(fabric, link) || !pins.isInstalled(fabric, link))
            continue;
        const auto wouldTake = [&](const PartId& id) {
            return std::ranges::any_of(
                MediumParts(fabric.design().catalog(), id).cables, [&](const CableType* type) {
                    return type->longest().length >= cable.route.value_or(Route()).total();
                });
        };
        if (std::ranges::any_of(media->second, wouldTake))
            kept.push_back({.link = fabric.keyOf(link), .medium = cable.medium->id});
    }
    return kept;
}

} // namespace

Result<EvaluationPtr> withChanges(const EvaluationPtr& start, const LayoutChanges& changes, const Pins& pins,
                                  const Progress& progress) {
    if (changes.places.empty() && changes.links.empty() && changes.copper.empty())
        return start;
    const std::vector<LinkOverride> kept = mediaToKeep(*start, changes.copper, pins);
    const auto change = [&](Design& design) -> Status {
        for (const auto& [key, place] : changes.places) {
            if (design.wiring->findDevice(key) != nullptr)
                design.wiring.toChange().findDevice(key)->place = place;
            else
                design.seats.devices[key].place = place;
            // A name that the pattern gave follows the pattern, which may say where the switch stands.
            const auto& stored = start->design().seats.devices;
            if (const auto seat = design.seats.devices.find(key);
                seat != design.seats.devices.end() && !pins.keepsNames &&
                (!stored.contains(key) || stored.at(key).name.isEmpty()))
                seat->second.name.clear();
        }
        for (const auto& [lower, upper] : changes.links)
            design.seats.links[lower] = upper;
        for (FabricSpec& spec : design.fabrics) {
            if (const auto media = changes.copper.find(spec.id); media != changes.copper.end())
                spec.switchMedia = media->second;
        }
        for (const LinkOverride& one : kept)
            changeOverride(design, one.link, [&](LinkOverride& entry) { entry.medium = one.medium; });
        return Done{};
    };
    Result<EditOutcome> outcome = tryEdit(start->design(), {{}, change}, progress);
    return outcome ? evaluate(std::move(outcome->design), progress) : outcome.error();
}

MediaByNetwork copperThatSuits(const Fabric& fabric) {
    const Catalog& catalog = fabric.design().catalog();
    std::vector<MediumParts> copper;
    for (const Medium& medium : catalog.media) {
        if (isCopper(medium.kind))
            copper.emplace_back(catalog, medium.id);
    }
    // Of each kind the first that suits, and passive before active.
    std::map<NetworkId, std::map<MediumKind, PartId>> found;
    const CageGroups groups = groupByCages(fabric);
    for (int index = 0; index < groups.size(); ++index) {
        const std::span<const LinkIndex> group = groups[index];
        const auto isKnown = [&](LinkIndex link) {
            return joinsSwitches(fabric, link) && fabric.hasParts(link);
        };
        if (!std::ranges::all_of(group, isKnown))
            continue;
        for (const MediumParts& parts : copper) {
            std::map<MediumKind, PartId>& kinds = found[fabric[group.front()].fabric];
            if (!kinds.contains(parts.medium->kind) && suitsGroup(fabric, parts, group))
                kinds[parts.medium->kind] = parts.medium->id;
        }
    }
    MediaByNetwork media;
    for (const auto& [network, kinds] : found) {
        const FabricSpec& spec = *fabric.design().findFabric(network);
        std::vector<PartId> tried = spec.switchMedia;
        tried.insert(tried.end(), spec.media.begin(), spec.media.end());
        tried.erase(
            std::ranges::find_if(tried, [&](const PartId& id) { return !isCopper(catalog.media[id].kind); }),
            tried.end());
        if (std::ranges::all_of(
                kinds, [&](const auto& entry) { return std::ranges::count(tried, entry.second) > 0; }))
            continue;
        for (const auto& [kind, id] : kinds)
            media[network].push_back(id);
    }
    return media;
}

} // namespace railyard::layout

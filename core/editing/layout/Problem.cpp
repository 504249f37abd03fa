#include "core/editing/layout/Problem.h"

#include "core/analysis/checks/RedundantSets.h"
#include "core/planning/cabling/Cabling.h"
#include "core/planning/cabling/CageGroups.h"

namespace railyard::layout {
namespace {

std::vector<RackIndex> racksOfMovers(const Movers& movers) {
    std::vector<RackIndex> racks;
    for (const RackIndex rack : movers.rooms.indices()) {
        if (std::ranges::any_of(movers.all, [&](const Mover& mover) { return mover.mayEnter[rack] != 0; }))
            racks.push_back(rack);
    }
    return racks;
}

std::vector<RackIndex> withUpperRacks(const Fabric& fabric, const std::vector<RackIndex>& usable) {
    std::set<RackIndex> racks(usable.begin(), usable.end());
    for (const LinkIndex link : fabric.plannedLinks())
        racks.insert(fabric[fabric[link].b.device].rack);
    return {racks.begin(), racks.end()};
}

// Which port a link has may change, so its flaws go by its two devices.
std::map<std::pair<DeviceKey, DeviceKey>, std::uint8_t> flawsAtStart(const Evaluation& start) {
    std::map<std::pair<DeviceKey, DeviceKey>, std::uint8_t> flaws;
    const std::map<QString, int> byRule{{rules::thinMargin.id, ThinMargin},
                                        {rules::longPath.id, TooLong},
                                        {rules::overReach.id, NoCable | TooLong},
                                        {rules::tooShort.id, NoCable | TooLong},
                                        {rules::noPart.id, NoCable},
                                        {rules::lossBudget.id, NoCable}};
    for (const Finding& finding : start.findings) {
        const auto rule = byRule.find(finding.rule.id);
        if (rule == byRule.end())
            continue;
        for (const LinkIndex link : allOf<LinkIndex>(finding.subjects))
            flaws[{start.fabric[start.fabric[link].a.device].key,
                   start.fabric[start.fabric[link].b.device].key}] |= static_cast<std::uint8_t>(rule->second);
    }
    return flaws;
}

// A long chain of cages is cut into its cables, each of which is then taken to choose its own fibre. UFM has
// no say in its neighbours' medium, so its links stand alone too.
std::vector<std::vector<TariffLink>> partsOfGroup(const Evaluation& evaluation,
                                                  std::span<const LinkIndex> group) {
    const Fabric& fabric = evaluation.fabric;
    std::vector<LinkIndex> links(group.begin(), group.end());
    std::ranges::stable_partition(links, [&](LinkIndex link) { return !fabric[link].borrowsPort; });
    std::set<std::pair<DeviceIndex, int>> paid;
    std::map<int, std::vector<TariffLink>> parts;
    for (const LinkIndex link : links) {
        const auto pays = [&](End end) { return paid.emplace(end.device, fabric.port(end).cage).second; };
        if (evaluation.cables[link].fit == Fit::Unknown)
            continue;
        const int ofChain = sizeOf(links) > maxLinksInGroup ? number(evaluation.cables[link].assembly) : -1;
        parts[fabric[link].borrowsPort ? -2 - number(link) : ofChain].push_back(
            {link, {pays(fabric[link].a), pays(fabric[link].b)}});
    }
    std::vector<std::vector<TariffLink>> all;
    all.reserve(parts.size());
    for (auto& [key, part] : parts)
        all.push_back(std::move(part));
    return all;
}

std::vector<PartId> mediaOfPart(const Evaluation& evaluation, std::span<const LinkIndex> group,
                                LinkIndex first) {
    const Fabric& fabric = evaluation.fabric;
    if (const std::optional<PartId> forced = forcedMedium(fabric, group))
        return {*forced};
    if (const Medium* present = evaluation.cables[first].medium;
        fabric[first].borrowsPort && present != nullptr)
        return {present->id};
    std::vector<PartId> scratch;
    std::vector<PartId> media = mediaToTry(fabric, group, scratch);
    if (sizeOf(group) > maxLinksInGroup)
        std::erase_if(
            media, [&](const PartId& id) { return !needsModules(fabric.design().catalog().media[id].kind); });
    return media;
}

Positions positionsIn(const Fabric& fabric, const Distances& distances) {
    Positions positions;
    for (const Device& device : fabric.devices())
        positions.add(distances.positionOf(device.rack, device.space()));
    return positions;
}

} // namespace

Problem::Problem(const Evaluation& start, const Evaluation& prepared, const Pins& pins, Movers allMovers,
                 const PriceList* prices)
    : fabric(prepared.fabric), movers(std::move(allMovers)), usableRacks(racksOfMovers(movers)),
      distances(fabric.design(), withUpperRacks(fabric, usableRacks)),
      startPositions(positionsIn(fabric, distances)), tariffs(fabric, prices, distances.longestRoute()),
      groupsOf(movers.all.size()), neighboursOf(movers.all.size()), keptApart(movers.all.size()) {
    addGroups(start, prepared, pins);
    addLimits(start, prices);
    for (int group = 0; group < sizeOf(groups); ++group) {
        for (const auto& [lower, upper] : groups[group].ends) {
            for (const auto& [own, other] : {std::pair(lower, upper), std::pair(upper, lower)}) {
                const MoverIndex mover = movers.ofDevice[own];
                if (mover == MoverIndex::None)
                    continue;
                neighboursOf[mover].insert(neighboursOf[mover].end(), groups[group].count, other);
                if (groupsOf[mover].empty() || groupsOf[mover].back() != group)
                    groupsOf[mover].push_back(group);
            }
        }
    }
    addPhase(fabric);
    if (const std::optional<Fabric> complete = completedFabric(fabric))
        addPhase(*complete);
}

void Problem::addPhase(const Fabric& phase) {
    const Cables cables(phase.plannedLinks().size());
    for (const FabricSpec& spec : phase.design().fabrics) {
        if (!spec.shares)
            guards.emplace_back(fabric, Network(phase, cables, {}, spec.id), startPositions);
    }
    for (const RedundantSet& set : redundantSetsOf(phase, CommonCause::RackOrFeed)) {
        std::vector<DeviceIndex> members;
        std::set<RackIndex> racks;
        for (const DeviceIndex member : set.members) {
            if (const std::optional<DeviceIndex> own = fabric.findDevice(phase[member].key)) {
                members.push_back(*own);
                racks.insert(fabric[*own].rack);
            }
        }
        for (const DeviceIndex member : members) {
            if (movers.ofDevice[member] != MoverIndex::None && racks.size() > 1)
                keptApart[movers.ofDevice[member]].push_back(members);
        }
    }
}

void Problem::addGroups(const Evaluation& start, const Evaluation& prepared, const Pins& pins) {
    const auto oldFlaws = flawsAtStart(start);
    std::map<std::tuple<const Tariff*, decltype(Group::ends), const Medium*>, std::size_t> known;
    const CageGroups cages = groupByCages(fabric);
    for (int index = 0; index < cages.size(); ++index) {
        for (const std::vector<TariffLink>& part : partsOfGroup(prepared, cages[index])) {
            Group group{&tariffs.tariffOf(part, mediaOfPart(prepared, cages[index], part.front().link))};
            for (const TariffLink& one : part) {
                const auto [lower, upper] =
                    group.ends.emplace_back(fabric[one.link].a.device, fabric[one.link].b.device);
                if (const auto flaws = oldFlaws.find({fabric[lower].key, fabric[upper].key});
                    flaws != oldFlaws.end())
                    group.oldFlaws |= flaws->second;
                group.oldLongestRoute = std::max(
                    group.oldLongestRoute, distances.route(startPositions[lower], startPositions[upper]));
                if (pins.isInstalled(fabric, one.link))
                    group.installedMedium = prepared.cables[one.link].medium;
            }
            if (const auto [entry, isNew] =
                    known.try_emplace({group.tariff, group.ends, group.installedMedium}, groups.size());
                isNew)
                groups.push_back(std::move(group));
            else
                ++groups[entry->second].count;
        }
    }
}

// What is past a limit at the start may stay as it is.
void Problem::addLimits(const Evaluation& start, const PriceList* prices) {
    const Design& design = fabric.design();
    const SiteLimits& limits = design.materials.limits;
    const Table<RackIndex, int> copper = copperCablesOf(start);
    for (const RackIndex rack : design.racks.indices()) {
        fixedIn.add({});
        std::ranges::copy_if(fabric.devicesIn(rack), std::back_inserter(fixedIn.back()),
                             [&](DeviceIndex device) { return movers.ofDevice[device] == MoverIndex::None; });
        const bool isToBuy = prices != nullptr && movers.rooms[rack].isEmpty && !design.racks[rack].free;
        priceOfUsing.add(isToBuy ? priceOf(*prices, design.typeOf(rack)).value_or(Money()).amount : 0);
        topU.add(sizeOf(UnitSet()) - 1);
        while (topU.back() > 1 && !movers.rooms[rack].free[topU.back()])
            --topU.back();
        copperLimits.add(std::max(limits.rackCopperCables, mustMeetCopperLimit(design) ? 0 : copper[rack]));
    }
    for (const TrayIndex index : distances.traysOfStretches()) {
        const Tray& tray = design.trays[index];
        const FilledStretch& peak = start.trayPeaks.at(index);
        const auto area = static_cast<double>(tray.width.amount * tray.depth.amount);
        // Each cable's area is rounded up here, so a tray as full as at the start seems a little fuller.
        constexpr double rounding = 1.002;
        stretchLimits.push_back(
            {std::llround(area * 100 * (peak.share > maxTrayFill ? peak.share * rounding : maxTrayFill)),
             std::max(limits.trayMassPerMetre.value_or(Mass{1'000'000'000'000}), peak.massPerMetre).amount});
    }
}

} // namespace railyard::layout

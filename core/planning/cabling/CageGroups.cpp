#include "core/planning/cabling/CageGroups.h"

#include "core/base/DisjointSets.h"
#include "core/planning/cabling/StatedCable.h"

namespace railyard {

CageGroups groupByCages(const Fabric& fabric) {
    Table<DeviceIndex, int> firstCage;
    int cages = 0;
    for (const Device& device : fabric.devices())
        firstCage.add(std::exchange(cages, cages + sizeOf(device.type->cages)));

    const int count = fabric.plannedLinks().size();
    DisjointSets sets(count);
    std::vector<int> linkInCage(cages, -1);
    for (const LinkIndex link : fabric.plannedLinks()) {
        for (const End end : {fabric[link].a, fabric[link].b}) {
            if (const int other =
                    std::exchange(linkInCage[firstCage[end.device] + fabric.port(end).cage], number(link));
                other >= 0)
                sets.join(other, number(link));
        }
    }
    std::vector<int> next(count + 1, 0);
    for (int link = 0; link < count; ++link)
        ++next[sets.least(link) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    CageGroups groups{std::vector<LinkIndex>(count), next};
    groups.starts.erase(std::unique(groups.starts.begin(), groups.starts.end()), groups.starts.end());
    for (int link = 0; link < count; ++link)
        groups.links[next[sets.least(link)]++] = LinkIndex{link};
    return groups;
}

bool joinsSwitches(const Fabric& fabric, LinkIndex link) {
    return isSwitch(fabric.roleAt(fabric[link].a)) && isSwitch(fabric.roleAt(fabric[link].b));
}

std::optional<PartId> forcedMedium(const Fabric& fabric, std::span<const LinkIndex> group) {
    const LinkOverride* first = nullptr;
    for (const LinkIndex link : group) {
        if (const LinkOverride* entry = fabric[link].overriddenBy; entry != nullptr && entry->medium)
            first = first == nullptr ? entry : std::min(first, entry);
    }
    return first != nullptr ? first->medium : std::nullopt;
}

const std::vector<PartId>& mediaToTry(const Fabric& fabric, std::span<const LinkIndex> group,
                                      std::vector<PartId>& scratch) {
    const LinkIndex first = group.front();
    const FabricSpec& spec = fabric.specOf(first);
    const bool isBetweenSwitches =
        !spec.switchMedia.empty() &&
        std::ranges::all_of(group, [&](LinkIndex link) { return joinsSwitches(fabric, link); });
    if (!isBetweenSwitches && fabric[first].given == nullptr)
        return spec.media;
    scratch = spec.media;
    if (isBetweenSwitches)
        scratch.insert(scratch.begin(), spec.switchMedia.begin(), spec.switchMedia.end());
    const Catalog& catalog = fabric.design().catalog();
    if (fabric[first].given != nullptr)
        std::ranges::stable_partition(
            scratch, [&](const PartId& id) { return isAsStated(catalog, catalog.media[id], fabric, first); });
    return scratch;
}

} // namespace railyard

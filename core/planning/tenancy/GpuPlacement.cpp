#include "core/planning/tenancy/GpuPlacement.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

constexpr int placementLevels = 4;

struct Vacancy {
    DeviceIndex node{};
    std::array<int, placementLevels> groups{}; // Its SU, its first leaf, its NVLink domain and itself.
    int free = 0;
    bool isHome = false; // The network is on it already.
};

struct VacancyGroup {
    std::span<const Vacancy> nodes;
    int free = 0;
    bool isHome = false;
};

std::vector<VacancyGroup> groupsAt(std::span<const Vacancy> nodes, int level) {
    std::vector<VacancyGroup> groups;
    for (auto first = nodes.begin(); first != nodes.end();) {
        VacancyGroup group;
        auto last = first;
        for (; last != nodes.end() && last->groups.at(level) == first->groups.at(level); ++last) {
            group.free += last->free;
            group.isHome = group.isHome || last->isHome;
        }
        group.nodes = {std::exchange(first, last), last};
        if (group.free > 0)
            groups.push_back(group);
    }
    return groups;
}

// Taking the largest groups needs the fewest; taking the smallest that holds the rest keeps large ones whole.
void takeFrom(std::span<const Vacancy> nodes, int level, int count, std::map<DeviceIndex, int>& taken) {
    if (level == placementLevels) {
        taken[nodes.front().node] += count;
        return;
    }
    std::vector<VacancyGroup> groups = groupsAt(nodes, level);
    while (count > 0) {
        const auto best = std::ranges::min_element(groups, {}, [&](const VacancyGroup& group) {
            return std::tuple(!group.isHome, group.free < count, std::abs(group.free - count));
        });
        const int share = std::min(count, best->free);
        takeFrom(best->nodes, level + 1, share, taken);
        count -= share;
        groups.erase(best);
    }
}

Vacancy vacancyOf(const Fabric& fabric, const Occupancy& occupancy, const Holding& holding,
                  DeviceIndex node) {
    const std::span<const LinkIndex> links = fabric.linksOf(node);
    const auto first =
        std::ranges::find_if(links, [&](LinkIndex link) { return fabric.rail(link).has_value(); });
    Vacancy vacancy{node,
                    {number(fabric[node].key.unit),
                     first == links.end() ? -1 : number(fabric[*first].b.device), fabric[node].domain(),
                     number(node)}};
    for (int gpu = 0; gpu < gpusOf(fabric[node]); ++gpu) {
        const Holding* owner = occupancy.ownerOf({node, gpu});
        vacancy.free += owner == nullptr ? 1 : 0;
        vacancy.isHome = vacancy.isHome || owner == &holding;
    }
    return vacancy;
}

} // namespace

Result<std::vector<Gpu>> placeGpus(const Fabric& fabric, const Occupancy& occupancy, const Holding& holding,
                                   int count) {
    const auto domainOf = [&](DeviceIndex node) {
        return std::pair(fabric[node].key.unit, fabric[node].domain());
    };
    std::set<std::pair<UnitNumber, int>> othersDomains;
    for (const Holding& other : occupancy.holdings()) {
        for (const Gpu gpu : other.tenant != holding.tenant ? other.gpus : std::span<const Gpu>())
            othersDomains.insert(domainOf(gpu.node));
    }
    std::array<std::vector<Vacancy>, 2> choices; // Apart from other tenants, and beside them.
    std::array<int, 2> free{};
    for (const DeviceIndex node : fabric.devices().indices()) {
        if (gpusOf(fabric[node]) == 0 ||
            std::ranges::count(fabric.design().resilience.maintenance, fabric[node].key) > 0)
            continue;
        const int choice = othersDomains.contains(domainOf(node)) ? 1 : 0;
        choices.at(choice).push_back(vacancyOf(fabric, occupancy, holding, node));
        free.at(choice) += choices.at(choice).back().free;
    }
    if (count > free[0] + free[1])
        return failure(Text::tr("Free GPUs that are not in maintenance: %1. Ask for no more, or detach some.")
                           .arg(grouped(free[0] + free[1])));
    std::map<DeviceIndex, int> taken;
    for (const int choice : {0, 1}) {
        std::ranges::sort(choices.at(choice), {}, &Vacancy::groups);
        const int share = std::min(count, free.at(choice));
        takeFrom(choices.at(choice), 0, share, taken);
        count -= share;
    }
    std::vector<Gpu> gpus;
    for (auto [node, wanted] : taken) {
        for (int gpu = 0; wanted > 0; ++gpu) {
            if (occupancy.ownerOf({node, gpu}) == nullptr) {
                gpus.push_back({node, gpu});
                --wanted;
            }
        }
    }
    return gpus;
}

} // namespace railyard

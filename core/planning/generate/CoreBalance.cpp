#include "core/planning/generate/CoreBalance.h"

#include "core/base/Index.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace railyard {
namespace {

using CoreShares = std::vector<std::vector<int>>; // By group, then by core.

int linksToCore(const GroupAtCores& group, int core) {
    int total = 0;
    for (const std::vector<int>& ofSpine : group.links)
        total += ofSpine[core];
    return total;
}

// Every core gets an equal share of a group's links, and the rest go to one core each. With `keepsLinks` they
// go to cores that have them already, which may leave a later group no port.
std::optional<CoreShares> sharesOfCores(const std::vector<GroupAtCores>& groups, int cores, int corePorts,
                                        bool keepsLinks) {
    CoreShares shares;
    std::vector<int> rests;
    std::vector<int> room(cores, corePorts);
    for (const GroupAtCores& group : groups) {
        const int links = sizeOf(group.links) * group.uplinksPerSpine;
        shares.emplace_back(cores, links / cores);
        rests.push_back(links % cores);
        for (int& ports : room)
            ports -= links / cores;
    }
    std::vector<int> order(cores);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        std::vector<std::pair<bool, int>> merits;
        merits.reserve(cores);
        for (int core = 0; core < cores; ++core)
            merits.emplace_back(keepsLinks && room[core] > 0 &&
                                    linksToCore(groups[group], core) > shares[group][core],
                                room[core]);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater<>(), [&](int core) { return merits[core]; });
        for (int i = 0; i < rests[group]; ++i) {
            ++shares[group][order[i]];
            if (--room[order[i]] < 0 && keepsLinks)
                return std::nullopt;
        }
    }
    return shares;
}

void bringToShares(GroupAtCores& group, const std::vector<int>& shares) {
    const int spines = sizeOf(group.links);
    std::vector<int> lacking;
    lacking.reserve(spines);
    for (const std::vector<int>& ofSpine : group.links)
        lacking.push_back(group.uplinksPerSpine - std::reduce(ofSpine.begin(), ofSpine.end()));
    std::vector<int> order(spines);
    std::iota(order.begin(), order.end(), 0);
    for (int core = 0; core < sizeOf(shares); ++core) {
        for (int surplus = linksToCore(group, core) - shares[core]; surplus > 0; --surplus) {
            const int spine = std::ranges::max(
                order, {}, [&](int one) { return std::pair(group.links[one][core] > 0, -lacking[one]); });
            --group.links[spine][core];
            ++lacking[spine];
        }
    }
    for (int core = 0; core < sizeOf(shares); ++core) {
        for (int missing = shares[core] - linksToCore(group, core); missing > 0; --missing) {
            const int spine = std::ranges::max(
                order, {}, [&](int one) { return std::pair(lacking[one], -group.links[one][core]); });
            ++group.links[spine][core];
            --lacking[spine];
        }
    }
}

} // namespace

void balanceOverCores(std::vector<GroupAtCores>& groups, int cores, int corePorts) {
    std::optional<CoreShares> shares = sharesOfCores(groups, cores, corePorts, true);
    if (!shares)
        shares = sharesOfCores(groups, cores, corePorts, false);
    for (std::size_t group = 0; shares && group < groups.size(); ++group)
        bringToShares(groups[group], (*shares)[group]);
}

} // namespace railyard

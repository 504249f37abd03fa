#include "core/analysis/capacity/Twins.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

namespace railyard {

Table<DeviceIndex, DeviceIndex> firstTwins(const SurvivingNetwork& remains) {
    using Neighbours = std::vector<std::pair<DeviceIndex, Bandwidth>>;
    const Network& network = remains.network;
    Table<DeviceIndex, DeviceIndex> twins(remains.switches.size());
    std::map<std::tuple<Role, Bandwidth, Bandwidth, Neighbours>, DeviceIndex> first;
    for (const DeviceIndex device : network.switches) {
        Neighbours neighbours;
        for (const PairIndex pair : network.above[device])
            neighbours.emplace_back(network.pairs[pair].upper, remains.pairs[pair]);
        for (const PairIndex pair : network.below[device])
            neighbours.emplace_back(network.pairs[pair].lower, remains.pairs[pair]);
        std::ranges::sort(neighbours);
        const auto& [toFirst, toSecond, toNeither] = remains.hosts[device];
        twins[device] =
            first
                .try_emplace({network.fabric[device].role(), toFirst, toSecond, std::move(neighbours)},
                             device)
                .first->second;
    }
    return twins;
}

} // namespace railyard

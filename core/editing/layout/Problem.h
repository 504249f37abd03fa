#pragma once

#include "core/editing/layout/Movers.h"
#include "core/editing/layout/RackLoss.h"

namespace railyard::layout {

constexpr int maxLinksInGroup = 16;

// Bits for what can be wrong with a group's cables.
enum Flaw : std::uint8_t { NoCable = 1, ThinMargin = 2, TooLong = 4, NotAllowed = 8 };

// Links whose shared cages bind them to one medium.
struct Group {
    const Tariff* tariff = nullptr;
    std::vector<std::pair<DeviceIndex, DeviceIndex>> ends; // The lower, then the upper.
    int count = 1;                                         // Of groups that are just alike.
    // The flaws that it has at the start may stay, as long as its routes get no longer.
    std::uint8_t oldFlaws = 0;
    RouteLength oldLongestRoute = 0;
    const Medium* installedMedium = nullptr; // Null unless one of its cables is installed.
};

// The design as the search sees it. It does not change, so several searches can share it.
class Problem {
public:
    // `prepared` is `start` with the ports paired and the media allowed as the search is to take them.
    // Without prices the costs are modules and lengths.
    Problem(const Evaluation& start, const Evaluation& prepared, const Pins& pins, Movers allMovers,
            const PriceList* prices);

    const Fabric& fabric;
    Movers movers;
    std::vector<RackIndex> usableRacks; // That some mover may enter.
    Distances distances;
    Positions startPositions;
    TariffBook tariffs;
    std::vector<Group> groups;
    Table<MoverIndex, std::vector<int>> groupsOf;
    Table<MoverIndex, std::vector<DeviceIndex>> neighboursOf; // Once for each link.
    Table<RackIndex, std::vector<DeviceIndex>> fixedIn;
    Table<RackIndex, std::int64_t> priceOfUsing;
    Table<RackIndex, int> topU; // The highest that a mover may take.
    Table<RackIndex, int> copperLimits;
    std::vector<Bulk> stretchLimits;
    std::vector<RackLossGuard> guards; // For each network, as it is installed now and when it is complete.
    // Sets of devices that must not all come to stand in one rack, by each of their movers.
    Table<MoverIndex, std::vector<std::vector<DeviceIndex>>> keptApart;

private:
    void addGroups(const Evaluation& start, const Evaluation& prepared, const Pins& pins);
    void addPhase(const Fabric& phase);
    void addLimits(const Evaluation& start, const PriceList* prices);
};

} // namespace railyard::layout

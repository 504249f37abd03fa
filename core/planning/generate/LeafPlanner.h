#pragma once

#include "core/base/Index.h"
#include "core/model/catalog/Parts.h"

#include <functional>
#include <limits>
#include <span>

namespace railyard {

using LeafShare = IndexRange<int>; // The items of a zone that one leaf serves.

// Items that should share leaves, in order: the node positions of an SU on one rail group, or single ports.
struct LeafZone {
    enum class Division : std::uint8_t {
        Even,      // Shares differ by at most one item.
        LastShort, // All shares but the last are alike.
        Greedy     // Each leaf takes what it can.
    };

    const DeviceType* leaf = nullptr;
    int items = 0;
    int portsPerItem = 1;
    std::function<double(LeafShare)> loadOf; // In uplinks, at the network's ratio.
    Division division = Division::Even;
    int maxItems = std::numeric_limits<int>::max(); // On one leaf.
    int leafMultiple = 1;
    std::function<bool(int first, int other)> mayShare; // For Greedy.
};

// Gives every network its leaves: the fewest that hold a zone's ports and the uplinks for them. All leaves of
// a network have the same number of uplinks.
class LeafPlanner {
public:
    // A load counts as `slack` times itself, and uplinks come in multiples of `uplinkMultiple`.
    LeafPlanner(double slack, int uplinkMultiple) : m_slack(slack), m_uplinkMultiple(uplinkMultiple) {}

    [[nodiscard]] int uplinks() const { return m_uplinks; }
    void raiseUplinksTo(int uplinks) { m_uplinks = std::max(m_uplinks, uplinks); }
    [[nodiscard]] int uplinksFor(double load) const;

    // As if its leaves could have the uplinks that they need.
    [[nodiscard]] std::vector<LeafShare> divideFreely(const LeafZone& zone) const;
    // The same, and the network gets those uplinks.
    std::vector<LeafShare> divideAndRaiseUplinks(const LeafZone& zone);
    // For the uplinks that the network has.
    [[nodiscard]] std::vector<LeafShare> divideWithinUplinks(const LeafZone& zone) const;

    // A division that cannot fit ends with one item on each leaf, so its result needs this check.
    [[nodiscard]] bool fits(const LeafZone& zone, std::span<const LeafShare> shares) const;

private:
    [[nodiscard]] bool fitsWith(const LeafZone& zone, LeafShare share, std::optional<int> uplinks) const;
    [[nodiscard]] std::vector<LeafShare> divide(const LeafZone& zone, std::optional<int> uplinks) const;

    double m_slack;
    int m_uplinkMultiple;
    int m_uplinks = 0;
};

} // namespace railyard

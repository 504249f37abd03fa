#pragma once

#include "core/editing/layout/Problem.h"

namespace railyard::layout {

// Less is better.
struct Score {
    // Counts the cables with a flaw, and how far racks and trays are past their limits.
    std::int64_t breaches = 0;
    Cost cost;

    auto operator<=>(const Score&) const = default;
};

constexpr int highestFreeU = -1;

struct Step {
    MoverIndex mover{};
    Slot to; // Its U may be highestFreeU, which also stands in for one that is taken.
};

// Where all movers stand, and what follows from that. A move costs only as much as it touches.
class Arrangement {
public:
    explicit Arrangement(const Problem& problem);

    // Makes the steps at once, if there is room, no limit is passed further, and `accepts` likes the change
    // in cost. A move that mends a breach is made at any cost.
    bool tryMove(std::span<const Step> steps, const std::function<bool(Cost change)>& accepts);

    // To slots that an arrangement of the same problem has had.
    void restore(const Slots& slots);

    [[nodiscard]] Score score() const { return {m_flaws + m_copperExcess + m_trayExcess, m_cost}; }
    [[nodiscard]] const Slots& slots() const { return m_slots; }
    [[nodiscard]] RackIndex rackOf(DeviceIndex device) const { return m_positions[device].rack; }
    [[nodiscard]] const std::vector<MoverIndex>& moversIn(RackIndex rack) const {
        return m_racks[rack].movers;
    }
    [[nodiscard]] bool hasRoomFor(MoverIndex mover, RackIndex rack) const;

private:
    struct Cabling {
        const Option* option = nullptr;
        Cost cost;
        std::int64_t flaws = 0;
    };

    struct RackState : RackRoom {
        std::vector<MoverIndex> movers;
        int copperCables = 0;
    };

    [[nodiscard]] Cabling cablingOf(const Group& group) const;
    void lift(MoverIndex mover);
    void put(MoverIndex mover, Slot slot);
    bool putWhereItFits(const Step& step);
    void shift(std::span<const Step> steps);
    void addLoads(int group, const Cabling& cabling, int sign, const Cabling* other);
    void exchangeLoads(std::span<const Step> from, std::span<const Step> to);
    bool survivesRackLoss(std::span<const Step> from, std::span<const Step> to);

    const Problem& m_problem;
    std::vector<RackLossGuard> m_guards;
    Slots m_slots;
    Positions m_positions;
    Table<RackIndex, RackState> m_racks;
    std::vector<Cabling> m_cablings; // By group.
    std::vector<Bulk> m_stretches;
    Cost m_cost;
    std::int64_t m_flaws = 0;
    std::int64_t m_copperExcess = 0;
    std::int64_t m_trayExcess = 0;

    // Only within tryMove().
    std::vector<Step> m_from;
    std::vector<Step> m_to;
    std::vector<std::pair<int, Cabling>> m_changed;
    std::vector<std::int64_t> m_lastSeen;            // By group, the move that last looked at it.
    Table<DeviceIndex, std::int64_t> m_lastRehoused; // The move that last gave it another rack.
    std::int64_t m_move = 0;
    std::vector<DeviceIndex> m_inRack;
};

} // namespace railyard::layout

#include "core/editing/layout/Arrangement.h"

namespace railyard::layout {
namespace {

// A flaw that the design did not have outweighs any number of those that it had.
constexpr std::int64_t newFlaw = 1'000'000;

struct Quote {
    bool reaches = true;
    std::uint8_t flaws = 0;
    std::int64_t amount = 0;
};

Quote quoteFor(const Option& option, const std::array<RouteLength, maxLinksInGroup>& routes) {
    Quote quote{.flaws = option.lacksPrice ? std::uint8_t{NotAllowed} : std::uint8_t{0}};
    for (const Piece& piece : option.pieces) {
        RouteLength route = 0;
        for (const int link : piece.links)
            route = std::max(route, routes[link]);
        if (route > piece.rungs.back().longestRoute)
            return {.reaches = false};
        const Rung* rung = piece.rungs.data();
        while (rung->longestRoute < route)
            ++rung;
        quote.amount += rung->amount;
        quote.flaws |= static_cast<std::uint8_t>((route > piece.longestSafeRoute ? ThinMargin : 0) |
                                                 (rung->lacksPrice ? NotAllowed : 0));
    }
    return quote;
}

std::int64_t excessOf(Bulk load, Bulk limit) {
    return std::max<std::int64_t>(0, load.area - limit.area) +
           std::max<std::int64_t>(0, load.gramsPerMetre - limit.gramsPerMetre);
}

} // namespace

Arrangement::Arrangement(const Problem& problem)
    : m_problem(problem), m_guards(problem.guards), m_slots(problem.movers.all.size()),
      m_lastSeen(problem.groups.size(), 0), m_lastRehoused(problem.startPositions.size(), 0) {
    Slots start;
    for (const Mover& mover : problem.movers.all)
        start.add(mover.start);
    restore(start);
}

void Arrangement::restore(const Slots& slots) {
    m_positions = m_problem.startPositions;
    m_racks = {};
    for (const RackRoom& room : m_problem.movers.rooms)
        m_racks.add({room});
    m_stretches.assign(m_problem.stretchLimits.size(), {});
    m_cablings.clear();
    m_cost = {};
    m_flaws = m_copperExcess = m_trayExcess = 0;
    for (const MoverIndex mover : slots.indices())
        put(mover, slots[mover]);
    for (const Group& group : m_problem.groups) {
        const Cabling& cabling = m_cablings.emplace_back(cablingOf(group));
        m_cost = m_cost + cabling.cost;
        m_flaws += cabling.flaws;
        addLoads(sizeOf(m_cablings) - 1, cabling, 1, nullptr);
    }
}

// Chooses as chooseCables() does: the first medium that reaches, with a margin if the design asks for one.
Arrangement::Cabling Arrangement::cablingOf(const Group& group) const {
    std::array<RouteLength, maxLinksInGroup>
        routes; // NOLINT(*-member-init): only those that are set are read.
    RouteLength longest = 0;
    int flaws = 0;
    for (std::size_t link = 0; link < group.ends.size(); ++link) {
        routes[link] = m_problem.distances.route(m_positions[group.ends[link].first],
                                                 m_positions[group.ends[link].second]);
        longest = std::max(longest, routes[link]);
        flaws |= routes[link] > group.tariff->longestRoutes[link] ? TooLong : 0;
    }
    const Option* chosen = nullptr;
    Quote quote{.flaws = NoCable};
    for (const Option& option : group.tariff->options) {
        const Quote next = quoteFor(option, routes);
        const bool settles =
            (next.flaws & ThinMargin) == 0 || !m_problem.fabric.design().policies.keepsReachMargin;
        if (next.reaches && (settles || chosen == nullptr)) {
            chosen = &option;
            quote = next;
        }
        if (next.reaches && settles)
            break;
    }
    flaws |= quote.flaws;
    if (group.installedMedium != nullptr && chosen != nullptr && chosen->medium != group.installedMedium)
        flaws |= NotAllowed;
    const bool isNew = (flaws & ~group.oldFlaws) != 0 || (flaws != 0 && longest > group.oldLongestRoute);
    return {chosen, ((chosen != nullptr ? chosen->ofModules : Cost()) + Cost{0, quote.amount}) * group.count,
            (isNew ? newFlaw : (flaws & NoCable)) * group.count};
}

bool Arrangement::hasRoomFor(MoverIndex index, RackIndex rack) const {
    const Mover& mover = m_problem.movers.all[index];
    return mover.mayEnter[rack] != 0 && m_racks[rack].power >= mover.power &&
           m_racks[rack].mass >= mover.mass && m_racks[rack].free.any();
}

void Arrangement::lift(MoverIndex index) {
    const Mover& mover = m_problem.movers.all[index];
    const Slot slot = m_slots[index];
    RackState& rack = m_racks[slot.rack];
    rack.free |= unitsOf({slot.u, slot.u + mover.heightU - 1});
    rack.power += mover.power;
    rack.mass += mover.mass;
    std::erase(rack.movers, index);
    m_cost.amount -= rack.movers.empty() ? m_problem.priceOfUsing[slot.rack] : 0;
}

void Arrangement::put(MoverIndex index, Slot slot) {
    const Mover& mover = m_problem.movers.all[index];
    RackState& rack = m_racks[slot.rack];
    rack.free &= ~unitsOf({slot.u, slot.u + mover.heightU - 1});
    rack.power = rack.power - mover.power;
    rack.mass = rack.mass - mover.mass;
    m_cost.amount += rack.movers.empty() ? m_problem.priceOfUsing[slot.rack] : 0;
    rack.movers.push_back(index);
    m_slots[index] = slot;
    const int each = mover.heightU / sizeOf(mover.devices);
    for (int u = slot.u; const DeviceIndex device : mover.devices) {
        m_positions[device] = m_problem.distances.positionOf(slot.rack, {u, u + each - 1});
        u += each;
    }
}

bool Arrangement::putWhereItFits(const Step& step) {
    if (!hasRoomFor(step.mover, step.to.rack))
        return false;
    const int height = m_problem.movers.all[step.mover].heightU;
    // The units from which that many are free upwards.
    UnitSet starts = m_racks[step.to.rack].free;
    for (int more = 1; more < height; ++more)
        starts &= m_racks[step.to.rack].free >> more;
    if (starts.none())
        return false;
    int u = step.to.u > 0 && starts[step.to.u] ? step.to.u : m_problem.topU[step.to.rack];
    while (!starts[u])
        --u;
    put(step.mover, {step.to.rack, u});
    return true;
}

void Arrangement::shift(std::span<const Step> steps) {
    for (const Step& step : steps)
        lift(step.mover);
    for (const Step& step : steps)
        put(step.mover, step.to);
}

// With `other`, the cabling that it has on the other side of a move, links that stay as they are are left
// out.
void Arrangement::addLoads(int index, const Cabling& cabling, int sign, const Cabling* other) {
    if (cabling.option == nullptr)
        return;
    const Group& group = m_problem.groups[index];
    const int count = sign * group.count;
    for (std::size_t link = 0; link < group.ends.size(); ++link) {
        const auto [lower, upper] = group.ends[link];
        const Bulk bulk = cabling.option->bulks[link];
        const bool stays = other != nullptr && other->option == cabling.option &&
                           m_lastRehoused[lower] != m_move && m_lastRehoused[upper] != m_move;
        if (stays || bulk.area == 0)
            continue;
        m_problem.distances.forEachStretch(rackOf(lower), rackOf(upper), [&](int stretch) {
            Bulk& load = m_stretches[stretch];
            const Bulk limit = m_problem.stretchLimits[stretch];
            m_trayExcess -= excessOf(load, limit);
            load = {load.area + (bulk.area * count), load.gramsPerMetre + (bulk.gramsPerMetre * count)};
            m_trayExcess += excessOf(load, limit);
        });
    }
    if (!isCopper(cabling.option->medium->kind))
        return;
    // A copper cable carries its whole group, and counts once in each rack where it ends.
    QVarLengthArray<RackIndex, 8> racks;
    for (const auto& [lower, upper] : group.ends) {
        for (const RackIndex rack : {rackOf(lower), rackOf(upper)}) {
            if (racks.contains(rack))
                continue;
            racks.push_back(rack);
            int& cables = m_racks[rack].copperCables;
            m_copperExcess -= std::max(0, cables - m_problem.copperLimits[rack]);
            cables += count;
            m_copperExcess += std::max(0, cables - m_problem.copperLimits[rack]);
        }
    }
}

// The movers stand at `to` before and after. The changed cablings and the present ones change places.
void Arrangement::exchangeLoads(std::span<const Step> from, std::span<const Step> to) {
    shift(from);
    for (const auto& [group, next] : m_changed)
        addLoads(group, m_cablings[group], -1, &next);
    shift(to);
    for (auto& [group, next] : m_changed) {
        addLoads(group, next, 1, &m_cablings[group]);
        std::swap(next, m_cablings[group]);
    }
}

bool Arrangement::survivesRackLoss(std::span<const Step> from, std::span<const Step> to) {
    QVarLengthArray<RackIndex, 8> racks;
    for (std::size_t i = 0; i < to.size(); ++i) {
        const RackIndex now = to[i].to.rack;
        if (from[i].to.rack == now)
            continue;
        for (const std::vector<DeviceIndex>& set : m_problem.keptApart[to[i].mover]) {
            if (std::ranges::all_of(set, [&](DeviceIndex device) { return rackOf(device) == now; }))
                return false;
        }
        for (const RackIndex rack : {now, from[i].to.rack}) {
            if (!racks.contains(rack))
                racks.push_back(rack);
        }
    }
    return std::ranges::all_of(racks, [&](RackIndex rack) {
        m_inRack = m_problem.fixedIn[rack];
        for (const MoverIndex mover : m_racks[rack].movers)
            std::ranges::copy(m_problem.movers.all[mover].devices, std::back_inserter(m_inRack));
        return std::ranges::all_of(
            m_guards, [&](RackLossGuard& guard) { return guard.allows(rack, m_inRack, m_positions); });
    });
}

bool Arrangement::tryMove(std::span<const Step> steps, const std::function<bool(Cost change)>& accepts) {
    const Score before = score();
    ++m_move;
    m_from.clear();
    m_to.clear();
    for (const Step& step : steps) {
        m_from.push_back({step.mover, m_slots[step.mover]});
        lift(step.mover);
    }
    for (auto step = steps.begin(); step != steps.end() && putWhereItFits(*step); ++step)
        m_to.push_back({step->mover, m_slots[step->mover]});
    const auto giveUp = [&] {
        for (const Step& step : m_to)
            lift(step.mover);
        for (const Step& step : m_from)
            put(step.mover, step.to);
        return false;
    };
    if (m_to.size() < steps.size() || std::ranges::equal(m_from, m_to, {}, &Step::to, &Step::to))
        return giveUp();

    Cost ofCables;
    std::int64_t flaws = 0;
    m_changed.clear();
    for (std::size_t i = 0; i < steps.size(); ++i) {
        for (const DeviceIndex device : m_problem.movers.all[steps[i].mover].devices)
            m_lastRehoused[device] = m_from[i].to.rack != m_to[i].to.rack ? m_move : 0;
        for (const int group : m_problem.groupsOf[steps[i].mover]) {
            if (std::exchange(m_lastSeen[group], m_move) == m_move)
                continue;
            const Cabling next = cablingOf(m_problem.groups[group]);
            ofCables = ofCables + next.cost + (m_cablings[group].cost * -1);
            flaws += next.flaws - m_cablings[group].flaws;
            m_changed.emplace_back(group, next);
        }
    }
    const bool isLiked = accepts(ofCables + m_cost + (before.cost * -1));
    const bool mayMend = flaws < 0 || m_copperExcess + m_trayExcess > 0;
    if (flaws > 0 || !(isLiked || mayMend) || !survivesRackLoss(m_from, m_to))
        return giveUp();

    const std::pair excess(m_copperExcess, m_trayExcess);
    exchangeLoads(m_from, m_to);
    const bool mends = flaws < 0 || m_copperExcess < excess.first || m_trayExcess < excess.second;
    if (m_copperExcess > excess.first || m_trayExcess > excess.second || !(isLiked || mends)) {
        shift(m_from);
        exchangeLoads(m_to, m_from);
        return false;
    }
    m_cost = m_cost + ofCables;
    m_flaws += flaws;
    return true;
}

} // namespace railyard::layout

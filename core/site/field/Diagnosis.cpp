#include "core/site/field/Diagnosis.h"

#include <algorithm>
#include <map>
#include <set>

namespace railyard {

namespace {

// A chain mended from one side. Every seen cable is wrong, so no repair has fewer moves than one for each.
struct Repair {
    std::vector<Move> moves;
    std::vector<SeenCable> removals;
    std::optional<LinkIndex> leftOver;
};

struct Case {
    const Chain* chain = nullptr;
    Repair best;
    Repair other;
    bool isTaken = false;

    [[nodiscard]] bool isEitherWay() const { return chain->isRing; }
};

Repair repairOf(const Fabric& fabric, const Chain& chain, bool keepsB) {
    Repair repair;
    for (const Chain::Step& step : chain.steps) {
        const FieldPort& kept = keepsB ? step.cable.b : step.cable.a;
        if (const std::optional<LinkIndex> link = keepsB ? step.atB : step.atA)
            repair.moves.push_back(
                {keepsB ? step.cable.a : step.cable.b,
                 spotOf(fabric, fabric[*link].a == kept.end() ? fabric[*link].b : fabric[*link].a), *link});
        else
            repair.removals.push_back(step.cable);
    }
    if (!chain.isRing)
        repair.leftOver = keepsB ? chain.steps.front().atA : chain.steps.back().atB;
    return repair;
}

// A slip of the hand is short, so the side with the shortest moves is most likely the wrong one.
std::int64_t effortOf(const Fabric& fabric, const Move& move) {
    const std::optional<End> to = move.plug.end();
    if (!move.unplug.device || !to)
        return 1'000'000'000;
    const Device& from = fabric[*move.unplug.device];
    if (move.unplug.device == to->device)
        return move.unplug.port && from.type->ports[*move.unplug.port].cage == fabric.port(*to).cage ? 0 : 1;
    const Point apart =
        fabric.design().racks[from.rack].centre - fabric.design().racks[fabric[to->device].rack].centre;
    return (isSwitch(from.role()) ? 2 : 3) + std::abs(apart.x.amount) + std::abs(apart.y.amount);
}

Case caseOf(const Fabric& fabric, const Chain& chain, const IsPresent& isPresent) {
    Case found{&chain, repairOf(fabric, chain, true), repairOf(fabric, chain, false)};
    const auto rank = [&](const Repair& repair) {
        std::int64_t effort = 0;
        for (const Move& move : repair.moves)
            effort += effortOf(fabric, move);
        return std::tuple(repair.removals.size(), repair.leftOver && isPresent(*repair.leftOver), effort,
                          repair.moves.empty() ? std::nullopt : repair.moves.front().plug.device);
    };
    if (rank(found.other) < rank(found.best))
        std::swap(found.best, found.other);
    return found;
}

using DevicePair = std::pair<DeviceIndex, DeviceIndex>;

// The two devices between whose like-named ports all of these moves go.
std::optional<DevicePair> exchangedPair(const Repair& repair) {
    std::optional<DevicePair> pair;
    for (const Move& move : repair.moves) {
        if (!move.unplug.device || !move.plug.device || move.unplug.device == move.plug.device ||
            move.unplug.portName != move.plug.portName)
            return std::nullopt;
        const DevicePair own = std::minmax(*move.unplug.device, *move.plug.device);
        if (pair.value_or(own) != own)
            return std::nullopt;
        pair = own;
    }
    return repair.removals.empty() ? pair : std::nullopt;
}

// The step between ports that these moves on one device share. A ring's last move goes back to its start.
std::optional<std::pair<DeviceIndex, int>> shiftOf(const Case& found) {
    const std::vector<Move>& moves = found.best.moves;
    std::map<int, int> steps;
    for (const Move& move : moves) {
        if (!move.unplug.port || !move.plug.port || move.unplug.device != moves.front().plug.device ||
            move.plug.device != move.unplug.device)
            return std::nullopt;
        ++steps[number(*move.plug.port) - number(*move.unplug.port)];
    }
    const int wraps = found.chain->isRing ? 1 : 0;
    for (const auto& [step, times] : steps) {
        if (times + wraps == sizeOf(moves) && times >= 2 + wraps && std::abs(step) <= 2)
            return std::pair(moves.front().plug.device.value_or(DeviceIndex{}), step);
    }
    return std::nullopt;
}

// The cages that these moves take whole lanes between; empty when one changes its lane.
std::set<std::pair<DeviceIndex, int>> cagesOf(const Fabric& fabric, const Repair& repair) {
    std::set<std::pair<DeviceIndex, int>> cages;
    for (const Move& move : repair.moves) {
        const std::optional<End> from = move.unplug.end();
        const std::optional<End> to = move.plug.end();
        if (!from || !to || fabric.port(*from).lane != fabric.port(*to).lane ||
            fabric.cage(*to).plug.ports < 2)
            return {};
        cages.insert({{from->device, fabric.port(*from).cage}, {to->device, fabric.port(*to).cage}});
    }
    return cages;
}

Cause causeOf(const Fabric& fabric, const Case& found) {
    const std::vector<Move>& moves = found.best.moves;
    if (!found.chain->isRing)
        return Cause::Moved;
    if (moves.size() > 2)
        return Cause::Cycle;
    return effortOf(fabric, moves.front()) == 0 ? Cause::TwinPort : Cause::Swap;
}

Fault faultOf(const std::vector<Case*>& cases, Cause cause) {
    Fault fault{.cause = cause};
    const bool isEitherWay = std::ranges::all_of(cases, &Case::isEitherWay);
    for (Case* found : cases) {
        found->isTaken = true;
        fault.moves.insert(fault.moves.end(), found->best.moves.begin(), found->best.moves.end());
        fault.removals.insert(fault.removals.end(), found->best.removals.begin(), found->best.removals.end());
        if (isEitherWay)
            fault.otherMoves.insert(fault.otherMoves.end(), found->other.moves.begin(),
                                    found->other.moves.end());
        for (const Chain::Step& step : found->chain->steps)
            fault.seen.push_back(step.cable);
    }
    for (std::vector<Move>* moves : {&fault.moves, &fault.otherMoves})
        std::ranges::sort(*moves, {}, [](const Move& move) { return move.plug.end(); });
    for (const Move& move : fault.moves)
        fault.links.push_back(move.link);
    return fault;
}

void findExchanges(const Fabric& fabric, std::vector<Case>& cases, const IsPresent& isPresent,
                   std::vector<Fault>& faults) {
    std::map<DevicePair, std::vector<Case*>> byPair;
    for (Case& found : cases) {
        for (const Repair* repair : {&found.best, &found.other}) {
            if (const std::optional<DevicePair> pair = exchangedPair(*repair))
                byPair[*pair].push_back(&found);
        }
    }
    for (auto& [pair, own] : byPair) {
        std::erase_if(own, [](const Case* found) { return found->isTaken; });
        const auto live = std::min(std::ranges::count_if(fabric.linksOf(pair.first), isPresent),
                                   std::ranges::count_if(fabric.linksOf(pair.second), isPresent));
        if (own.size() < 2 || sizeOf(own) * 4 < live * 3)
            continue;
        for (Case* found : own) {
            if (exchangedPair(found->best) != pair)
                std::swap(found->best, found->other);
        }
        faults.push_back(faultOf(own, Cause::Exchange));
    }
}

template <typename KeyOf>
void findGroups(std::vector<Case>& cases, Cause cause, std::size_t least, const KeyOf& keyOf,
                std::vector<Fault>& faults) {
    using Key = decltype(keyOf(cases.front()));
    std::map<Key, std::vector<Case*>> groups;
    for (Case& found : cases) {
        if (Key key = found.isTaken ? Key() : keyOf(found); key != Key())
            groups[std::move(key)].push_back(&found);
    }
    for (const auto& [key, own] : groups) {
        if (own.size() >= least)
            faults.push_back(faultOf(own, cause));
    }
}

} // namespace

std::vector<Fault> diagnose(const Fabric& fabric, const std::vector<Chain>& chains,
                            const IsPresent& isPresent) {
    std::vector<Case> cases;
    cases.reserve(chains.size());
    for (const Chain& chain : chains)
        cases.push_back(caseOf(fabric, chain, isPresent));
    std::vector<Fault> faults;
    findExchanges(fabric, cases, isPresent, faults);
    findGroups(cases, Cause::Shift, 1, shiftOf, faults);
    findGroups(
        cases, Cause::Modules, 2, [&](const Case& found) { return cagesOf(fabric, found.best); }, faults);
    for (Case& found : cases) {
        if (!found.isTaken)
            faults.push_back(faultOf({&found}, causeOf(fabric, found)));
    }
    return faults;
}

} // namespace railyard

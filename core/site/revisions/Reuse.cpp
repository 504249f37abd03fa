#include "core/site/revisions/Reuse.h"

#include "core/site/revisions/Relabelling.h"
#include "core/site/revisions/RowPairing.h"

#include <deque>

namespace railyard {
namespace {

// The legs of a splitter are one cable, which its first link stands for.
bool isWholeCable(const CableTable& table, RowIndex row) {
    return table.cell(row, Heading::Quantity) != "0" && !table.cell(row, Heading::Part).isEmpty();
}

using Piles = std::map<std::pair<Length, QString>, std::deque<RowIndex>>; // The shortest first.

// Exact parts go first, so that none is used up by a link that could take a longer one, and of those the one
// that already lies there. Then a cable stays with its own link.
enum class ReusePass : std::uint8_t { InPlace, Exact, Own, Any };

// `candidate` is the one cable that the passes InPlace and Own may take.
std::optional<RowIndex> takeFreed(Piles& freed, const Changes& changes, std::optional<RowIndex> candidate,
                                  RowIndex row, ReusePass pass) {
    const bool takesOnlyOwn = pass == ReusePass::InPlace || pass == ReusePass::Own;
    if (takesOnlyOwn && !candidate)
        return std::nullopt;
    const RowIndex own = candidate.value_or(RowIndex{-1});
    const auto serves = [&](RowIndex old) { return canServe(*changes.before, old, *changes.after, row); };
    const StockKey key =
        pass == ReusePass::Own ? changes.before->actualCable(own) : changes.after->listedCable(row);
    const auto pile =
        pass == ReusePass::Any
            ? std::ranges::find_if(freed, [&](const auto& one) { return serves(one.second.front()); })
            : freed.find({key.length, key.part});
    if (pile == freed.end())
        return std::nullopt;
    const auto cable = takesOnlyOwn ? std::ranges::find(pile->second, own) : pile->second.begin();
    if (cable == pile->second.end() || (pass == ReusePass::Own && !serves(own)))
        return std::nullopt;
    const RowIndex taken = *cable;
    pile->second.erase(cable);
    if (pile->second.empty())
        freed.erase(pile);
    return taken;
}

Quantities partsOfChangedCables(const Changes& changes) {
    Quantities balance;
    for (const CableChange& change : changes.cables) {
        if (change.after && change.takes.isEmpty() &&
            (change.task == Task::Pull || change.task == Task::Replace) &&
            isWholeCable(changes.after->cables, *change.after))
            ++balance[changes.after->listedCable(*change.after)];
    }
    return balance;
}

// The difference in parts counts on a device that is taken out for one of its model that is mounted. But it
// may have left the site, and no task moves it.
void buyEveryNewDevice(Changes& changes) {
    Quantities needed;
    for (const DeviceChange& change : changes.devices) {
        if (change.task != DeviceTask::Mount)
            continue;
        if (const std::optional<StockKey> part = changes.after->partOf(*change.after))
            ++needed[*part];
    }
    for (const auto& [key, count] : needed) {
        const int lacking = count - (changes.toBuy.contains(key) ? changes.toBuy.at(key) : 0);
        if (lacking > 0) {
            changes.toBuy[key] += lacking;
            changes.leftOver[key] += lacking;
        }
    }
}

// One that gave its label to a new cable is not counted on, but is there all the same.
void leaveDeletedCablesOver(Changes& changes) {
    for (const CableChange& change : changes.cables) {
        if (change.isAnotherCable && change.before && !changes.faulty.contains(*change.before) &&
            isWholeCable(changes.before->cables, *change.before))
            ++changes.leftOver[changes.before->actualCable(*change.before)];
    }
}

} // namespace

bool canServe(const Revision& before, RowIndex old, const Revision& after, RowIndex now) {
    const StockKey has = before.actualCable(old);
    const StockKey needs = after.listedCable(now);
    if (has.part.isEmpty() || needs.part.isEmpty())
        return false;
    if (has.part == needs.part && has.length == needs.length)
        return true;
    const auto isSame = [&](Heading heading, int side) {
        return before.cables.cell(old, heading, side) == after.cables.cell(now, heading, side);
    };
    return !before.cables.cell(old, Heading::Type).isEmpty() && isSame(Heading::Type, 0) &&
           isSame(Heading::Module, 0) && isSame(Heading::Module, 1) && has.length > needs.length &&
           has.length * 2 <= needs.length * 3;
}

void planReuse(Changes& changes) {
    const CableTable& old = changes.before->cables;
    const CableTable& now = changes.after->cables;
    Quantities balance = changes.after->parts;
    for (const auto& [key, count] : changes.before->parts)
        balance[key] -= count;
    const auto reuse = [&](RowIndex from, RowIndex to) {
        changes.reuses.push_back({from, to});
        ++balance[changes.before->actualCable(from)];
        --balance[changes.after->listedCable(to)];
    };
    Piles freed;
    std::vector<RowIndex> servingTheirOwn;
    for (const CableChange& change : changes.cables) {
        const bool comesOut = change.task == Task::Remove || change.task == Task::Replace;
        if (!change.before || !isWholeCable(old, *change.before) || (!comesOut && change.takes.isEmpty()))
            continue;
        const StockKey key = changes.before->actualCable(*change.before);
        ++balance[changes.before->listedCable(*change.before)];
        --balance[key];
        // One that was deleted is not counted on, any more than a faulty one.
        if (comesOut && (change.isAnotherCable || changes.faulty.contains(*change.before)))
            ++balance[key];
        else if (comesOut && change.after &&
                 canServe(*changes.before, *change.before, *changes.after, *change.after))
            servingTheirOwn.push_back(*change.before);
        else if (comesOut)
            freed[{key.length, key.part}].push_back(*change.before);
        else if (change.after)
            reuse(*change.before, *change.after);
    }
    QHash<QString, std::optional<RowIndex>> byPlace;
    for (const auto& [key, pile] : freed) {
        for (const RowIndex row : pile)
            byPlace.insert(placedEndsOf(old, row), row);
    }
    // Other links take these last, or two like cables would change places.
    for (const RowIndex row : servingTheirOwn) {
        const StockKey key = changes.before->actualCable(row);
        freed[{key.length, key.part}].push_back(row);
    }
    std::set<RowIndex> toBeNew;
    for (const ReusePass pass : {ReusePass::InPlace, ReusePass::Exact, ReusePass::Own, ReusePass::Any}) {
        for (CableChange& change : changes.cables) {
            if ((change.task != Task::Pull && change.task != Task::Replace) || !change.takes.isEmpty() ||
                !change.after || !isWholeCable(now, *change.after) || toBeNew.contains(*change.after))
                continue;
            const RowIndex row = *change.after;
            const std::optional<RowIndex> from =
                takeFreed(freed, changes,
                          pass == ReusePass::InPlace ? byPlace.value(placedEndsOf(now, row)) : change.before,
                          row, pass);
            if (from && changes.foundFaultyLate.contains(*from)) {
                ++balance[changes.before->actualCable(*from)]; // Scrap.
                toBeNew.insert(row);
            } else if (from) {
                change.takes = old.id(*from);
                change.task = from == change.before ? Task::Reroute : change.task;
                reuse(*from, row);
            }
        }
    }
    // What a plan did not state is not known to be lacking, or to be left over.
    const auto isSilent = [](const Revision& revision) {
        return revision.cables.size() > 0 && isUnknownRow(revision, RowIndex{0});
    };
    const bool arePartsComparable =
        isSilent(*changes.before) == isSilent(*changes.after) && changes.uncompared.isEmpty();
    if (!arePartsComparable)
        balance = partsOfChangedCables(changes);
    for (const auto& [key, count] : balance) {
        if (count != 0 && !key.part.isEmpty())
            (count > 0 ? changes.toBuy : changes.leftOver)[key] = std::abs(count);
    }
    if (arePartsComparable)
        buyEveryNewDevice(changes);
    leaveDeletedCablesOver(changes);
    // Listed without a part, or the order would look complete.
    for (const CableChange& change : changes.cables) {
        if ((change.task == Task::Pull || change.task == Task::Replace) && change.after &&
            now.cell(*change.after, Heading::Part).isEmpty())
            ++changes.toBuy[StockKey()];
    }
}

std::map<RowIndex, StockKey> keptCables(const Changes& changes) {
    std::map<RowIndex, StockKey> kept;
    const auto carry = [&](const QString& oldId, const QString& newId) {
        const std::optional<RowIndex> old = changes.before->cables.find(oldId);
        if (const std::optional<RowIndex> row = changes.after->cables.find(newId); row && old)
            kept[*row] = changes.before->kept.contains(*old) ? changes.before->kept.at(*old)
                                                             : changes.after->listedCable(*row);
    };
    for (const auto& [old, cable] : changes.before->kept)
        carry(changes.before->cables.id(old), changes.before->cables.id(old));
    for (const auto& [oldId, newId] : changes.otherIds)
        carry(oldId, newId);
    for (const CableChange& change : changes.cables) {
        const std::optional<RowIndex> source = changes.before->cables.find(change.takes);
        if (change.after && source)
            kept[*change.after] = changes.before->actualCable(*source);
        else if (change.after && (change.task == Task::Replace || !change.before))
            kept.erase(*change.after);
    }
    std::erase_if(kept,
                  [&](const auto& entry) { return entry.second == changes.after->listedCable(entry.first); });
    return kept;
}

KeptCables keptById(const Revision& revision, const std::map<RowIndex, StockKey>& kept) {
    KeptCables cables;
    for (const auto& [row, cable] : kept)
        cables[revision.cables.id(row)] = {cable.part, cable.length};
    return cables;
}

} // namespace railyard

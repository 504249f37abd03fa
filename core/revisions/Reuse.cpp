#include "core/revisions/Reuse.h"

#include <deque>

namespace railyard {
namespace {

StockKey stockOf(const CableTable& table, RowIndex row) {
    return {Category::Cable, table.cell(row, Heading::Part),
            millimetres(fromDecimalText(table.cell(row, Heading::Metres)).value_or(0))};
}

// The legs of a splitter are one cable, which its first link stands for.
bool isWholeCable(const CableTable& table, RowIndex row) {
    return table.cell(row, Heading::Quantity) != "0" && !table.cell(row, Heading::Part).isEmpty();
}

} // namespace

bool canServe(const CableTable& before, RowIndex old, const CableTable& after, RowIndex now) {
    const StockKey has = stockOf(before, old);
    const StockKey needs = stockOf(after, now);
    if (has.part.isEmpty() || needs.part.isEmpty())
        return false;
    if (has.part == needs.part && has.length == needs.length)
        return true;
    const auto isSame = [&](Heading heading, int side) {
        return before.cell(old, heading, side) == after.cell(now, heading, side);
    };
    return !before.cell(old, Heading::Type).isEmpty() && isSame(Heading::Type, 0) &&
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
        ++balance[stockOf(old, from)];
        --balance[stockOf(now, to)];
    };
    std::map<std::pair<Length, QString>, std::deque<RowIndex>> freed; // The shortest first.
    for (const CableChange& change : changes.cables) {
        if (!change.before || !isWholeCable(old, *change.before))
            continue;
        const StockKey key = stockOf(old, *change.before);
        const bool comesOut = change.task == Task::Remove || change.task == Task::Replace;
        if (comesOut && changes.faulty.contains(*change.before))
            ++balance[key]; // Scrap.
        else if (comesOut)
            freed[{key.length, key.part}].push_back(*change.before);
        else if (!change.takes.isEmpty() && change.after)
            reuse(*change.before, *change.after);
    }
    // Exact parts go first, so that none is used up by a link that could take a longer one.
    for (const bool isExact : {true, false}) {
        for (CableChange& change : changes.cables) {
            if ((change.task != Task::Pull && change.task != Task::Replace) || !change.takes.isEmpty() ||
                !change.after || !isWholeCable(now, *change.after))
                continue;
            const RowIndex row = *change.after;
            const StockKey needs = stockOf(now, row);
            const auto found = isExact ? freed.find({needs.length, needs.part})
                                       : std::ranges::find_if(freed, [&](const auto& pile) {
                                             return canServe(old, pile.second.front(), now, row);
                                         });
            if (found == freed.end())
                continue;
            change.takes = old.id(found->second.front());
            reuse(found->second.front(), row);
            found->second.pop_front();
            if (found->second.empty())
                freed.erase(found);
        }
    }
    for (const auto& [key, count] : balance) {
        if (count != 0 && !key.part.isEmpty())
            (count > 0 ? changes.toBuy : changes.leftOver)[key] = std::abs(count);
    }
}

} // namespace railyard

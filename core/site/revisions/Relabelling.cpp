#include "core/site/revisions/Relabelling.h"

#include "core/site/revisions/RowPair.h"

namespace railyard {
namespace {

QString namedEndsOf(const CableTable& table, RowIndex row) {
    return table.endText(row, 0) + '\t' + table.endText(row, 1) + '\t' + table.partText(row);
}

bool isAtAddedDevice(const Changes& changes, RowIndex now) {
    return changes.after->cables.endsAtAnyOf(now, changes.added);
}

bool isAtDisplacedDevice(const Changes& changes, RowIndex old) {
    return changes.before->cables.endsAtAnyOf(old, changes.displaced);
}

bool wasPlannedAnew(const Revision& before, const Revision& after) {
    return !before.source.isCableList && !after.source.isCableList && before.designName == after.designName &&
           (before.replans != after.replans || before.shapes != after.shapes);
}

} // namespace

QString placedEndsOf(const CableTable& table, RowIndex row) {
    QStringList cells{table.partText(row)};
    for (const int side : {0, 1}) {
        const Heading within = table.cell(row, Heading::U, side).isEmpty() ? Heading::Device : Heading::U;
        cells << table.cell(row, Heading::Rack, side) << table.cell(row, within, side)
              << table.cell(row, Heading::Port, side);
    }
    return cells.join('\n');
}

void pairByPlaces(const Changes& changes, Table<RowIndex, std::optional<RowIndex>>& pairs) {
    if (!wasPlannedAnew(*changes.before, *changes.after))
        return;
    const CableTable& old = changes.before->cables;
    const CableTable& now = changes.after->cables;
    Table<RowIndex, std::optional<RowIndex>> heirOfId(old.size());
    for (const RowIndex row : now.rows()) {
        if (const std::optional<RowIndex> same = pairs[row])
            heirOfId[*same] = row;
    }
    QHash<QString, RowIndex> byPlace;
    for (const RowIndex row : old.rows())
        byPlace.insert(placedEndsOf(old, row), row);
    for (const RowIndex row : now.rows()) {
        const auto there = byPlace.constFind(placedEndsOf(now, row));
        if (there == byPlace.cend() || pairs[row] == *there || isAtAddedDevice(changes, row) ||
            taskKeepingCable(changes, {changes, *there, row}) != Task::None)
            continue;
        if (const std::optional<RowIndex> heir = heirOfId[*there]; heir && pairs[*heir] == *there)
            pairs[*heir].reset();
        pairs[row] = isAtDisplacedDevice(changes, *there) ? std::optional(*there) : std::nullopt;
        byPlace.erase(there);
    }
}

void findRelabelled(Changes& changes) {
    const CableTable& old = changes.before->cables;
    const CableTable& now = changes.after->cables;
    QHash<QString, CableChange*> removed;
    for (CableChange& change : changes.cables) {
        if (change.before && !change.after && !isAtDisplacedDevice(changes, *change.before)) {
            removed.insert(namedEndsOf(old, *change.before), &change);
            removed.insert(placedEndsOf(old, *change.before), &change);
        }
    }
    for (CableChange& change : changes.cables) {
        if (removed.isEmpty() || change.before || !change.after)
            continue;
        const RowIndex row = *change.after;
        const auto stayingAt = [&](const QString& ends) -> CableChange* {
            CableChange* gone = removed.value(ends);
            const bool stays =
                gone != nullptr && gone->becomes.isEmpty() &&
                taskKeepingCable(changes, {changes, gone->before.value_or(RowIndex{}), row}) == Task::None;
            return stays ? gone : nullptr;
        };
        CableChange* gone = stayingAt(namedEndsOf(now, row));
        if (gone == nullptr && !isAtAddedDevice(changes, row))
            gone = stayingAt(placedEndsOf(now, row));
        if (gone == nullptr)
            continue;
        gone->task = Task::None;
        gone->becomes = change.id;
        change.task = Task::Relabel;
        change.takes = gone->id;
        changes.reprints += change.id;
    }
}

} // namespace railyard

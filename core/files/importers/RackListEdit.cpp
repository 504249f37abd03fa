#include "core/base/Text.h"
#include "core/editing/RoomEdits.h"
#include "core/files/importers/ListedRooms.h"
#include "core/files/importers/RackList.h"
#include "core/files/storage/PartDraft.h"
#include "core/model/design/Floor.h"
#include "core/model/design/Walls.h"

#include <map>

namespace railyard {
namespace {

Rack updatedBy(Rack known, const ListedRack& row) {
    if (row.statesFacing || !known.isPlaced)
        known.facing = row.facing;
    if (row.statesPowerLimit) {
        known.powerLimit = row.powerLimit;
        known.hasPowerLimit = true;
    }
    if (row.statesFeeds)
        known.feeds = row.feeds;
    if (row.statesFeedLimit)
        known.feedLimit = row.feedLimit;
    if (row.statesPhase)
        known.phase = row.phase;
    if (row.free)
        known.free = row.free;
    known.centre = row.centre;
    known.isPlaced = true;
    return known;
}

// A plain rack of the stated size, which becomes a part of the design if the catalogue has none. What is not
// stated stays as in `present`, and so does a rack with built-in equipment.
Result<PartId> typeOfSize(Design& design, const PartId& present, RackSize size) {
    constexpr int maxTypes = 64;
    const RackType& type = design.catalog().racks[present];
    const auto sizeOfType = [](const RackType& own) { return RackSize{own.heightU, own.width, own.depth}; };
    size = {size.heightU > 0 ? size.heightU : type.heightU, size.width.isZero() ? type.width : size.width,
            size.depth.isZero() ? type.depth : size.depth};
    if (size == sizeOfType(type) || !type.fixtures.empty())
        return present;
    for (const RackType& other : design.catalog().racks) {
        if (other.fixtures.empty() && size == sizeOfType(other))
            return other.id;
    }
    if (design.catalog().racks.ids().size() >= maxTypes)
        return failure(
            Text::tr("The racks would come in more than %1 sizes. Check the columns of their height, "
                     "width and depth.")
                .arg(maxTypes));
    const QString id =
        QString("RACK-%1U-%2x%3").arg(size.heightU).arg(size.width.amount).arg(size.depth.amount);
    const Status stored =
        storeEntry(design, "racks",
                   QString("{id: %1, height_u: %2, width_m: %3, depth_m: %4}")
                       .arg(id, QString::number(size.heightU), decimalText(size.width.amount),
                            decimalText(size.depth.amount)));
    return stored ? Result(PartId{id}) : stored.error();
}

Status applyListedRacks(Design& design, const std::vector<ListedRack>& racks) {
    addListedRooms(design, racks);
    std::map<RackId, RackIndex> known;
    for (const RackIndex index : design.racks.indices())
        known[design.racks[index].id] = index;
    for (const ListedRack& row : withNamesOfTheirOwn(design, racks)) {
        const auto old = known.find(row.id);
        const Result<PartId> type =
            typeOfSize(design, old != known.end() ? design.racks[old->second].type : row.type, row.size);
        if (!type)
            return type.error();
        const RoomIndex room =
            roomOfRow(design, row, old != known.end() ? &design.racks[old->second] : nullptr);
        const RackIndex index = old != known.end() ? old->second : design.racks.add(row);
        known[row.id] = index;
        Rack& rack = design.racks[index];
        rack = updatedBy(rack, row);
        rack.type = *type;
        rack.centre = row.centre + design.rooms[room].origin;
        growRoom(design, room, footprint(design.catalog(), rack));
        // In another room it would get that one's cable lengths, without any finding.
        if (const RoomIndex found = roomAt(design, rack.centre).value_or(room);
            !row.room.isEmpty() && found != room &&
            !design.rooms[room].bounds().contains(design.rooms[found].bounds()))
            return failure(Text::tr("The list has rack %1 in %2, but its position lies in %3. Check the "
                                    "position, or move the rooms apart.")
                               .arg(row.id.text, row.room, design.rooms[found].name));
    }
    return Done{};
}

} // namespace

Edit importRacks(std::vector<ListedRack> racks) {
    const QString name = Text::tr("Import %1").arg(rackCount(sizeOf(racks)));
    return {name, [racks = std::move(racks)](Design& design) { return applyListedRacks(design, racks); }};
}

} // namespace railyard

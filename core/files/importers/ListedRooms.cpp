#include "core/files/importers/ListedRooms.h"

#include "core/editing/RoomEdits.h"
#include "core/model/design/Floor.h"
#include "core/model/design/Walls.h"

namespace railyard {
namespace {

struct ListedRoom {
    QString name;
    Area racks; // What they cover, in the room's own positions.
    std::set<RackId> ids;
};

// In the order of their first rows.
std::vector<ListedRoom> roomsOfRows(const Design& design, const std::vector<ListedRack>& racks) {
    std::vector<ListedRoom> rooms;
    for (const ListedRack& row : racks) {
        if (row.room.isEmpty() || sizeOf(rooms) > maxRooms)
            continue;
        const RackType& usual = design.catalog().racks[row.type];
        Point half{(row.size.width.isZero() ? usual.width : row.size.width) / 2,
                   (row.size.depth.isZero() ? usual.depth : row.size.depth) / 2};
        half = standsInUprightRow(row) ? Point{half.y, half.x} : half;
        const Area area{row.centre - half, row.centre + half};
        auto room = std::ranges::find_if(rooms, [&](const ListedRoom& one) {
            return one.name.compare(row.room, Qt::CaseInsensitive) == 0;
        });
        if (room == rooms.end())
            room = rooms.insert(room, {row.room, area});
        room->racks = room->racks.united(area);
        room->ids.insert(row.id);
    }
    return rooms;
}

// Nobody has named it yet.
bool hasStandInName(const Room& room) {
    return room.name == firstRoom({}, {}).name;
}

// A room that the design has under a stand-in name: the one in which the listed racks stand already, or the
// only one of a design without racks.
std::optional<RoomIndex> roomByAnotherName(const Design& design, const ListedRoom& room,
                                           const std::vector<ListedRoom>& rooms) {
    const auto known = std::ranges::find_if(
        design.racks, [&](const Rack& rack) { return rack.isPlaced && room.ids.contains(rack.id); });
    std::optional<RoomIndex> found;
    if (known != design.racks.end())
        found = roomAt(design, known->centre).value_or(RoomIndex{0});
    else if (design.rooms.size() == 1 && std::ranges::none_of(design.racks, &Rack::isPlaced))
        found = RoomIndex{0};
    const auto claimsIt = [&](const ListedRoom& other) { return findRoom(design, other.name) == found; };
    const bool isOtherRoom = found && known != design.racks.end() && !hasStandInName(design.rooms[*found]);
    return isOtherRoom || std::ranges::any_of(rooms, claimsIt) ? std::nullopt : found;
}

// An aisle, or what there is between rooms that the list places in one building.
Length marginOf(const Design& design, const ListedRoom& room, const std::vector<ListedRoom>& rooms) {
    Length margin = design.recipe.aisle;
    for (const ListedRoom& other : rooms) {
        const Length gap =
            std::max({room.racks.least.x - other.racks.most.x, other.racks.least.x - room.racks.most.x,
                      room.racks.least.y - other.racks.most.y, other.racks.least.y - room.racks.most.y});
        margin = gap >= metres(1) ? std::min(margin, gap / 2) : margin;
    }
    return margin;
}

} // namespace

void addListedRooms(Design& design, const std::vector<ListedRack>& racks) {
    constexpr Length gap = metres(4);
    const std::vector<ListedRoom> rooms = roomsOfRows(design, racks);
    for (const ListedRoom& room : rooms) {
        if (findRoom(design, room.name))
            continue;
        const Area area = room.racks.widened(marginOf(design, room, rooms));
        if (const std::optional<RoomIndex> same = roomByAnotherName(design, room, rooms)) {
            Room& own = design.rooms[*same];
            own.name = room.name;
            // With other rooms to come, one that nobody has drawn in must not reach into them.
            if (rooms.size() > 1 && own.isRectangle() && design.obstacles.empty() && design.trays.empty())
                own.outline = cornersOf(area.moved(own.origin));
            continue;
        }
        const bool isTaken = std::ranges::any_of(
            design.rooms, [&](const Room& other) { return other.bounds().overlaps(area); });
        const Point origin{isTaken ? design.tile() *
                                         ceilDiv((boundsOfRooms(design).most.x + gap - area.least.x).amount,
                                                 design.tile().amount)
                                   : Length(),
                           {}};
        design.rooms.add({room.name, cornersOf(area.moved(origin)), origin, design.tile()});
    }
}

RackId nameAfterRoom(const ListedRack& row) {
    return {QString(row.room).replace("..", ".") + '-' + row.id.text};
}

std::vector<ListedRack> withNamesOfTheirOwn(const Design& design, std::vector<ListedRack> rows) {
    std::map<RackId, std::optional<RoomIndex>> present;
    for (const Rack& rack : design.racks)
        present[rack.id] = rack.isPlaced ? roomAt(design, rack.centre) : std::nullopt;
    const auto standsIn = [&](const RackId& id, std::optional<RoomIndex> room) {
        return present.contains(id) && present[id].value_or(room.value_or(RoomIndex{0})) == room;
    };
    std::set<std::optional<RoomIndex>> prefixed;
    for (const ListedRack& row : rows) {
        const std::optional<RoomIndex> room = findRoom(design, row.room);
        if (room &&
            (present.contains(nameAfterRoom(row)) || (present.contains(row.id) && !standsIn(row.id, room))))
            prefixed.insert(room);
    }
    for (ListedRack& row : rows) {
        if (const std::optional<RoomIndex> room = findRoom(design, row.room);
            prefixed.contains(room) && !standsIn(row.id, room))
            row.id = nameAfterRoom(row);
    }
    return rows;
}

RoomIndex roomOfRow(const Design& design, const ListedRack& row, const Rack* known) {
    const std::optional<RoomIndex> present =
        known != nullptr && known->isPlaced ? roomAt(design, known->centre) : std::nullopt;
    return (row.room.isEmpty() ? present : findRoom(design, row.room)).value_or(RoomIndex{0});
}

} // namespace railyard

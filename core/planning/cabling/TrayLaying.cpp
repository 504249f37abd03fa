#include "core/planning/cabling/TrayLaying.h"

#include "core/base/Text.h"
#include "core/model/design/Floor.h"
#include "core/model/design/References.h"
#include "core/model/design/Walls.h"
#include "core/planning/cabling/TrayGeometry.h"
#include "core/planning/cabling/TrayMending.h"

#include <algorithm>

namespace railyard {
namespace {

// The racks whose rows run one way.
struct ParallelRows {
    Length Point::* along;
    Length Point::* across;
    std::vector<Point> centres;
    bool lacksTray = false; // One of the racks does.

    [[nodiscard]] Point at(Length alongRow, Length acrossRows) const {
        Point point;
        point.*along = alongRow;
        point.*across = acrossRows;
        return point;
    }

    // Where along the rows the tray across them runs: at the median, once `centres` is sorted.
    [[nodiscard]] Length crossing() const { return centres[centres.size() / 2].*along; }
};

// A line through a wall or a column is mended afterwards, so it may be there already in another shape.
void layUnlessThere(Design& design, const Area& line, bool isNeeded) {
    const auto covers = [&](const Tray& tray) {
        return !tray.statedLength && std::ranges::adjacent_find(tray.path, [&](Point from, Point to) {
                                         return Area::between(from, to).contains(line);
                                     }) != tray.path.end();
    };
    if (line.least != line.most && std::ranges::none_of(design.trays, covers) &&
        (isNeeded || !barrierBetween(design, line.least, line.most)))
        design.trays.add(
            {unusedName(design.trays, "tray-"), {line.least, line.most}, design.recipe.trayHeight});
}

// The tray across `rows` runs on to meet that of `others`.
void layOverRows(Design& design, const ParallelRows& rows, const ParallelRows& others) {
    if (rows.centres.empty())
        return;
    // Racks of different depths that line up at the front have their centres a little apart.
    const Length stagger = std::min(millimetres(300), design.policies.trayReach);
    std::vector<Point> centres = rows.centres;
    std::ranges::sort(centres, {}, rows.across);
    std::vector<Area> lines;
    for (const Point centre : centres) {
        if (lines.empty() || centre.*rows.across - lines.back().least.*rows.across > stagger) {
            const Point junction = rows.at(rows.crossing(), centre.*rows.across);
            lines.push_back({junction, junction});
        }
        const Point over = rows.at(centre.*rows.along, lines.back().least.*rows.across);
        lines.back() = lines.back().united({over, over});
    }
    for (const Area& line : lines)
        layUnlessThere(design, line, rows.lacksTray);
    Area cross{rows.at(rows.crossing(), lines.front().least.*rows.across),
               rows.at(rows.crossing(), lines.back().least.*rows.across)};
    if (!others.centres.empty()) {
        const Point meeting = rows.at(rows.crossing(), others.crossing());
        cross = cross.united({meeting, meeting});
    }
    layUnlessThere(design, cross, rows.lacksTray);
}

void layInEachRoom(Design& design) {
    const TrayGeometry present = joinTrays(design);
    std::map<std::optional<RoomIndex>, std::array<ParallelRows, 2>> byRoom;
    for (const RackIndex index : design.racks.indices()) {
        const Rack& rack = design.racks[index];
        if (!rack.isPlaced)
            continue;
        const std::array<ParallelRows, 2> empty{{{&Point::x, &Point::y}, {&Point::y, &Point::x}}};
        ParallelRows& rows = byRoom.try_emplace(roomAt(design, rack.centre), empty)
                                 .first->second.at(standsInUprightRow(rack) ? 1 : 0);
        rows.centres.push_back(rack.centre);
        rows.lacksTray = rows.lacksTray || !present.drops[index];
    }
    for (auto& [room, both] : byRoom) {
        for (ParallelRows& rows : both)
            std::ranges::sort(rows.centres, {}, rows.along);
        layOverRows(design, both[0], both[1]);
        layOverRows(design, both[1], both[0]);
    }
}

void mendTrays(Design& design) {
    leadTraysRoundBarriers(design);
    followReferences(
        design, {.tray = [&](const QString& name) {
            const auto isNamed = [&](const Tray& tray) { return Id<Tray>{tray.name} == Id<Tray>{name}; };
            return std::ranges::any_of(design.trays, isNamed) ? std::optional(name) : std::nullopt;
        }});
    joinLooseTrays(design);
}

} // namespace

Edit layTrays() {
    return {Text::tr("Lay trays over the rows"), [](Design& design) -> Status {
                layInEachRoom(design);
                mendTrays(design);
                return Done{};
            }};
}

Edit rerouteTrays() {
    return {Text::tr("Lead trays round obstacles"), [](Design& design) -> Status {
                mendTrays(design);
                return Done{};
            }};
}

} // namespace railyard

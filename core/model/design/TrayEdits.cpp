#include "core/model/design/TrayEdits.h"

#include "core/base/Text.h"
#include "core/model/design/Floor.h"

#include <algorithm>

namespace railyard {
namespace {

// The racks whose rows run one way.
struct ParallelRows {
    Length Point::* along;
    Length Point::* across;
    std::vector<Point> centres;

    [[nodiscard]] Point at(Length alongRow, Length acrossRows) const {
        Point point;
        point.*along = alongRow;
        point.*across = acrossRows;
        return point;
    }

    // Where along the rows the tray across them runs: at the median, once `centres` is sorted.
    [[nodiscard]] Length crossing() const { return centres[centres.size() / 2].*along; }
};

void layUnlessThere(Design& design, const Area& line) {
    const auto covers = [&](const Tray& tray) {
        return std::ranges::adjacent_find(tray.path, [&](Point from, Point to) {
                   return Area::between(from, to).contains(line);
               }) != tray.path.end();
    };
    if (line.least != line.most && std::ranges::none_of(design.trays, covers))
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
        layUnlessThere(design, line);
    Area cross{rows.at(rows.crossing(), lines.front().least.*rows.across),
               rows.at(rows.crossing(), lines.back().least.*rows.across)};
    if (!others.centres.empty()) {
        const Point meeting = rows.at(rows.crossing(), others.crossing());
        cross = cross.united({meeting, meeting});
    }
    layUnlessThere(design, cross);
}

} // namespace

Edit layTrays() {
    return {Text::tr("Lay trays over the rows"), [](Design& design) -> Status {
                ParallelRows level{&Point::x, &Point::y};
                ParallelRows upright{&Point::y, &Point::x};
                for (const Rack& rack : design.racks) {
                    if (rack.isPlaced)
                        (standsInUprightRow(rack) ? upright : level).centres.push_back(rack.centre);
                }
                for (ParallelRows* rows : {&level, &upright})
                    std::ranges::sort(rows->centres, {}, rows->along);
                layOverRows(design, level, upright);
                layOverRows(design, upright, level);
                return Done{};
            }};
}

} // namespace railyard

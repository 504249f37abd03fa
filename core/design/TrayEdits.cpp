#include "core/design/TrayEdits.h"

#include "core/base/Text.h"
#include "core/design/Floor.h"

namespace railyard {

Edit layTrays() {
    return {Text::tr("Lay trays over the rows"), [](Design& design) -> Status {
                std::map<Length, Area> rows;
                for (const Rack& rack : design.racks) {
                    const Area spot{rack.centre, rack.centre};
                    Area& row = rows.try_emplace(rack.centre.y, spot).first->second;
                    row = row.united(spot);
                }
                if (rows.empty())
                    return Done{};
                const Length crossing = design.racks[RackIndex{sizeOf(design.racks) / 2}].centre.x;
                const auto lay = [&](const Area& line) {
                    if (line.least != line.most && std::ranges::none_of(design.trays, [&](const Tray& tray) {
                            return boundsOf(tray).contains(line);
                        }))
                        design.trays.add({unusedName(design.trays, "tray-"),
                                          {line.least, line.most},
                                          design.recipe.trayHeight});
                };
                for (const auto& [y, row] : rows)
                    lay(row.united({{crossing, y}, {crossing, y}}));
                lay({{crossing, rows.begin()->first}, {crossing, rows.rbegin()->first}});
                return Done{};
            }};
}

} // namespace railyard

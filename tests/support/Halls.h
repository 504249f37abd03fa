#pragma once

#include "core/editing/Fill.h"
#include "core/files/importers/RackList.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// Rows of racks, 0.6 m apart in a row and 3 m between rows, with the columns name, x, y, power and room.
inline QString rackRows(const QString& room, int rows, int racksInRow, int kilowatts = 45) {
    QString csv;
    for (int row = 0; row < rows; ++row) {
        for (int rack = 0; rack < racksInRow; ++rack)
            csv += QString("%1%2%3,%4,%5,%6,%1\n")
                       .arg(room, QChar('A' + row), QString::number(rack + 1).rightJustified(2, '0'),
                            decimalText(2100 + (600 * rack)), decimalText(2400 + (3000 * row)),
                            QString::number(kilowatts));
    }
    return csv;
}

inline Design withRackList(const Design& design, const QString& csv) {
    return edited(
        design, importRacks(must(parseRackList(csv, "racks.csv", design.recipe, LengthUnit::Metres)).racks));
}

inline Design hallOf(const QString& rows, const QString& templateId = "dgx-h100") {
    return withRackList(blankRoom(templateNamed(templateId)), "name,x,y,power kW,room\n" + rows);
}

inline Design filled(const Design& hall, const FillRequest& request) {
    return edited(hall, must(planFill(hall, request)).edit);
}

inline const Rack& rackNamed(const Design& design, const QString& name) {
    const auto rack = std::ranges::find(design.racks, RackId{name}, &Rack::id);
    if (rack == design.racks.end())
        stop("There is no rack " + name);
    return *rack;
}

} // namespace railyard::test

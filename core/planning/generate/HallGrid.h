#pragma once

#include "core/base/Units.h"

#include <vector>

namespace railyard {

struct Cell {
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
};

// In cells.
struct ZoneDemand {
    int units = 0;
    int spines = 0;
};

struct ZoneCells {
    std::vector<Cell> units;
    std::vector<Cell> spines;
};

struct HallGrid {
    std::vector<ZoneCells> zones;
    std::vector<Cell> cores;
};

// Keeps runs short: a hall and its zones are near square, with cores and spines at their middles.
HallGrid arrangeCells(const std::vector<ZoneDemand>& zones, int coreCells, Point cellSize);

} // namespace railyard

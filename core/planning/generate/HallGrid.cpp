#include "core/planning/generate/HallGrid.h"

#include "core/base/Index.h"

#include <algorithm>
#include <cstdlib>

namespace railyard {
namespace {

// The columns of the block of `cells` that has the shortest way from corner to corner.
int columnsFor(int cells, Point cellSize) {
    const auto span = [&](int columns) {
        return (cellSize.x * columns) + (cellSize.y * ceilDiv(cells, columns));
    };
    int best = 1;
    for (int columns = 2; columns <= cells; ++columns)
        best = span(columns) < span(best) ? columns : best;
    return best;
}

// Moves the `count` cells nearest to the middle of `cells` out of it, and keeps the order of the rest.
std::vector<Cell> takeMiddle(std::vector<Cell>& cells, int count, Point cellSize) {
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    for (const Cell cell : cells) {
        rows += cell.row;
        columns += cell.column;
    }
    const std::int64_t total = sizeOf(cells);
    std::vector<Cell> middle = cells;
    std::ranges::sort(middle, {}, [&](Cell cell) {
        return std::pair((cellSize.y * std::abs((cell.row * total) - rows)) +
                             (cellSize.x * std::abs((cell.column * total) - columns)),
                         cell);
    });
    middle.resize(count);
    std::ranges::sort(middle);
    std::erase_if(cells, [&](Cell cell) { return std::ranges::binary_search(middle, cell); });
    return middle;
}

// Walks the grid in bands of `bandRows` rows, to and fro, so that any stretch of the walk is a compact block.
std::vector<Cell> walkInBands(int cells, int columns, int bandRows) {
    std::vector<Cell> walk;
    walk.reserve(cells);
    for (int index = 0; index < cells; ++index)
        walk.push_back({index / columns, index % columns});
    std::ranges::sort(walk, {}, [&](Cell cell) {
        const int band = cell.row / bandRows;
        return std::tuple(band, band % 2 == 0 ? cell.column : -cell.column, cell.row);
    });
    return walk;
}

} // namespace

HallGrid arrangeCells(const std::vector<ZoneDemand>& zones, int coreCells, Point cellSize) {
    int total = coreCells;
    for (const ZoneDemand& zone : zones)
        total += zone.units + zone.spines;
    const int columns = columnsFor(total, cellSize);
    const int rows = ceilDiv(total, columns);
    const int zoneCells = zones.front().units + zones.front().spines;
    const int bands = std::max(1, rows / ceilDiv(zoneCells, columnsFor(zoneCells, cellSize)));
    std::vector<Cell> walk = walkInBands(total, columns, ceilDiv(rows, bands));

    HallGrid grid{.cores = takeMiddle(walk, coreCells, cellSize)};
    auto next = walk.begin();
    for (const ZoneDemand& zone : zones) {
        std::vector<Cell> cells(next, next + zone.units + zone.spines);
        next += sizeOf(cells);
        std::vector<Cell> spines = takeMiddle(cells, zone.spines, cellSize);
        std::ranges::sort(cells);
        grid.zones.push_back({std::move(cells), std::move(spines)});
    }
    return grid;
}

} // namespace railyard

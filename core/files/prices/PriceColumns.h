#pragma once

#include "core/base/Csv.h"

#include <optional>
#include <span>
#include <vector>

namespace railyard {

// What a heading says of the amounts under it, from the best to take to the worst.
enum class PriceKind : std::uint8_t { NetEach, Net, Each, Plain, ListEach, List, LineTotal };

struct AmountColumn {
    int column = -1;
    PriceKind kind = PriceKind::Plain;
};

// The columns of a price list or a quotation, by their headings. -1 where it has none.
struct PriceColumns {
    std::vector<int> parts;            // The most telling first.
    std::vector<AmountColumn> amounts; // The best first.
    int quantity = -1;
    int discount = -1;
    int length = -1;
    int unit = -1;
    int currency = -1;
    int date = -1;
    int note = -1;

    [[nodiscard]] bool has(int column) const; // Whether its heading is known.
};

PriceColumns priceColumnsOf(const QStringList& headings);

// What a row prices, the most telling name first. It is empty for a sum or a comment.
QStringList partsIn(const CsvRecord& row, const PriceColumns& columns);

// Titles and addresses may stand above the headings.
std::optional<std::size_t> priceHeadingRow(const std::vector<CsvRecord>& rows);

// Without what spreadsheets put around text.
QString priceCell(const CsvRecord& row, int column);

} // namespace railyard

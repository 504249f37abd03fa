#include "core/analysis/materials/LinePrice.h"

#include "core/analysis/materials/PriceDescription.h"
#include "core/base/Text.h"

namespace railyard {
namespace {

// The words that make a row's price that of something else than one piece of `line`; empty when none do.
QString wordsAgainst(const Price& row, const BillLine& line) {
    const PriceDescription described = readPriceDescription(row.words);
    if (!described.extra.isEmpty() && line.category != Category::Licence)
        return described.extra;
    // Nobody sells switches by the box, so in their descriptions such words are about what is inside.
    const bool isSmall = line.category == Category::Cable || line.category == Category::Trunk ||
                         line.category == Category::Module;
    if (row.isPerMetre || !isSmall)
        return {};
    const bool isOtherLength = !row.hasLength && !line.length.isZero() && !described.lengths.empty() &&
                               std::ranges::count(described.lengths, line.length) == 0;
    return ((isOtherLength ? display(described.lengths.front()) : QString()) + ' ' + described.pack)
        .trimmed();
}

bool statesLength(const Price& row) {
    return row.isPerMetre || row.hasLength || !readPriceDescription(row.words).lengths.empty();
}

std::vector<const Price*> rowsFor(const BillLine& line, const PartId& family, const PriceList& prices) {
    std::vector<const Price*> rows;
    for (const QString& name : {line.part, line.orderNumber, family.text}) {
        const Price* first = name.isEmpty() ? nullptr : prices.find(name, line.length);
        if (first == nullptr)
            continue;
        rows.push_back(first);
        for (const Price& variant : first->variants)
            rows.push_back(&variant);
        // A family's name prices a cable only together with a length, or by the metre.
        if (name != line.part && name != line.orderNumber)
            std::erase_if(rows, [](const Price* row) { return !statesLength(*row); });
        break;
    }
    return rows;
}

} // namespace

void priceLine(BillLine& line, const PartId& family, const PriceList& prices) {
    std::vector<const Price*> rows = rowsFor(line, family, prices);
    if (rows.empty())
        return;
    const Price& first = *rows.front();
    std::erase_if(rows, [&](const Price* row) { return !wordsAgainst(*row, line).isEmpty(); });
    if (rows.empty()) {
        line.priceNote =
            (readPriceDescription(first.words).extra.isEmpty()
                 ? Text::tr("Line %1 of the price list is for “%2”, and is not used here. Give the "
                            "price of one piece with its length, or of one metre.")
                 : Text::tr("Line %1 of the price list is for “%2”, and is not used here. Give the price of "
                            "the part itself."))
                .arg(QString::number(first.line), wordsAgainst(first, line));
        return;
    }
    const Price& price = *rows.front();
    for (const Price* other : rows) {
        if (other->amount != price.amount || other->isPerMetre != price.isPerMetre) {
            line.priceNote = Text::tr("The lines %1 and %2 of the price list both fit, with different "
                                      "prices. Keep one of them.")
                                 .arg(price.line)
                                 .arg(other->line);
            return;
        }
    }
    if (price.isPerMetre && line.length.isZero())
        return;
    line.unitPrice = price.isPerMetre
                         ? Money{ceilDiv<std::int64_t>(price.amount.amount * line.length.amount, 1000)}
                         : price.amount;
    QStringList note{prices.isExample ? Text::tr("Example") : QString(), price.date, price.note};
    note.removeAll(QString());
    line.priceNote = note.join(", ");
}

} // namespace railyard

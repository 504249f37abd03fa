#include "core/analysis/materials/UnknownParts.h"

#include "core/base/Text.h"

#include <algorithm>
#include <set>

namespace railyard {
namespace {

std::set<PartId> namesForSale(const Catalog& catalog) {
    std::set<PartId> names;
    const auto add = [&](const auto&... shelves) {
        const auto addShelf = [&](const auto& shelf) {
            for (const Part& part : shelf)
                names.insert({part.id, PartId{part.productName()}});
        };
        (addShelf(shelves), ...);
    };
    add(catalog.servers, catalog.switches, catalog.appliances, catalog.modules, catalog.cables, catalog.racks,
        catalog.panels, catalog.licences);
    for (const ModuleType& module : catalog.modules)
        names.insert(PartId{module.orderNumber});
    for (const CableType& cable : catalog.cables) {
        for (const StockLength& stock : cable.lengths)
            names.insert(PartId{stock.partNumber});
        if (cable.madeToLength)
            names.insert(PartId{cable.madeToLength->longest.partNumber});
    }
    return names;
}

// They differ in one place, by at most two letters: one that is wrong, lost or added, or two exchanged.
bool isSlipFor(QStringView typed, QStringView meant) {
    while (!typed.isEmpty() && !meant.isEmpty() && typed.front().toUpper() == meant.front().toUpper()) {
        typed = typed.sliced(1);
        meant = meant.sliced(1);
    }
    while (!typed.isEmpty() && !meant.isEmpty() && typed.back().toUpper() == meant.back().toUpper()) {
        typed.chop(1);
        meant.chop(1);
    }
    return typed.size() <= 2 && meant.size() <= 2;
}

} // namespace

QString unknownPartsText(const PriceList& prices, const Catalog& catalog, const QStringList& unpriced) {
    if (prices.prices.empty())
        return {};
    const std::set<PartId> known = namesForSale(catalog);
    std::map<std::pair<int, QString>, bool> isRowKnown; // Under any of its names.
    for (const auto& [key, price] : prices.prices)
        isRowKnown[{price.line, price.part}] |=
            known.contains(key.first) || known.contains(PartId{price.part});
    QStringList slips;
    QStringList others;
    for (const auto& [row, isKnown] : isRowKnown) {
        if (isKnown)
            continue;
        const QString typed = row.second.left(60);
        const QString line = QString::number(row.first);
        const auto meant =
            std::ranges::find_if(unpriced, [&](const QString& part) { return isSlipFor(typed, part); });
        if (meant != unpriced.end())
            slips += Text::tr("“%1” in line %2 (did you mean %3?)").arg(typed, line, *meant);
        else
            others += Text::tr("“%1” in line %2").arg(typed, line);
    }
    if (slips.isEmpty() && others.isEmpty())
        return {};
    return Text::tr("⚠ Not in the catalogue, and so not used: %1").arg(shortList(slips + others));
}

} // namespace railyard

#include "core/analysis/materials/Prices.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

QString fractionText(Money money) {
    const QString digits = QString::number(money.amount % 1000).rightJustified(3, '0');
    return '.' + (digits.endsWith('0') ? digits.chopped(1) : digits);
}

} // namespace

QString moneyText(Money money) {
    return QString::number(money.amount / 1000) + fractionText(money);
}

QString display(Money money, const QString& currency) {
    return (grouped(money.amount / 1000) + fractionText(money) + ' ' + currency).trimmed();
}

const Price* PriceList::find(const QString& part, Length length) const {
    auto found = prices.find({{part}, length});
    if (found == prices.end())
        found = prices.find({{part}, Length()});
    return found == prices.end() || (found->second.isPerMetre && length.isZero()) ? nullptr : &found->second;
}

QString priceBasis(const PriceList& list) {
    if (list.name.isEmpty())
        return Text::tr("No price list");
    if (!list.isExample)
        return Text::tr("Prices from %1, column “%2”").arg(list.name, list.column);
    QStringList years;
    for (const auto& [key, price] : list.prices)
        years += price.date.left(4);
    years.removeDuplicates();
    years.sort();
    return Text::tr("⚠ Example prices of %1, not a quotation").arg(years.join(", "));
}

} // namespace railyard

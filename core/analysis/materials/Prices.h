#pragma once

#include "core/base/Id.h"
#include "core/base/Result.h"
#include "core/base/Units.h"
#include "core/model/design/MaterialSettings.h"

#include <QByteArray>

#include <map>
#include <optional>
#include <utility>

namespace railyard {

using Money = Quantity<struct ThousandthsOfTheCurrency>;

QString moneyText(Money money);                             // For files: "1399.00", "0.455".
QString display(Money money, const QString& currency = {}); // "1,399.00 USD"

struct Price {
    Money amount;
    bool isPerMetre = false;
    QString date; // As the list words it.
    QString note;
    int line = 0;
    QString part;                // The first of the names in its row.
    QString words;               // The row's other text, such as its description.
    bool hasLength = false;      // In a column of its own, which outranks any in `words`.
    std::vector<Price> variants; // Later rows of the same part, which only their descriptions tell apart.
};

struct PriceList {
    QString name;     // Of its file; empty when there is no list.
    QString column;   // The heading that the prices stand under.
    QString currency; // Empty when the list names none.
    bool isExample = false;
    std::map<std::pair<PartId, Length>, Price> prices; // A length of zero stands for any.

    // For one piece of `length`. Null when the list has none.
    [[nodiscard]] const Price* find(const QString& part, Length length) const;
};

// Where the prices come from, in a few words.
QString priceBasis(const PriceList& list);

} // namespace railyard

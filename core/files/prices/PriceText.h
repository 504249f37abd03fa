#pragma once

#include "core/analysis/materials/Prices.h"

#include <QStringList>

#include <optional>

namespace railyard {

// The currency that a cell or a heading names by sign or code; empty for none.
QString currencyIn(const QString& text);

// For text that is nothing but a currency. One that is not known stands for itself.
QString currencyNamed(const QString& text);

// The more exact of two names for one currency, such as USD for "$". Unset for two currencies.
std::optional<QString> commonCurrency(const QString& a, const QString& b);

// "", "-", "TBD", "on request" and their like.
bool statesNoPrice(const QString& text);

// The decimal mark that the clear cases among `cells` agree on; null when they do not tell.
QChar decimalMarkOf(const QStringList& cells);

// "$1,399.00", "1.399,00 €", "1 399". `decimalMark` settles "1,399" and "1.399", which are an error without
// it.
Result<Money> parseMoney(const QString& text, QChar decimalMark);

QString withoutCurrency(QString text);

} // namespace railyard

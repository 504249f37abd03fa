#pragma once

#include "core/base/Units.h"

#include <QString>

#include <vector>

namespace railyard {

// What the words beside a price say about the thing that it buys.
struct PriceDescription {
    QString pack;  // The words that call it a pack or a drum; empty for none.
    QString extra; // The same for a support contract or an accessory.
    // Without those that are a reach. One in feet stands for the metric length that is sold as it.
    std::vector<Length> lengths;

    bool operator==(const PriceDescription&) const = default;
};

PriceDescription readPriceDescription(const QString& text);

} // namespace railyard

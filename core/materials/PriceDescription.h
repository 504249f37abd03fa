#pragma once

#include "core/base/Units.h"

#include <QString>

#include <vector>

namespace railyard {

// What the words beside a price say about the thing that it buys.
struct PriceDescription {
    QString pack;                // The words that call it a pack or a drum; empty for none.
    std::vector<Length> lengths; // Without those that are a reach.

    // Whether it can be one piece of `length`, which is zero for what is no cable.
    [[nodiscard]] bool fits(Length length) const;
    [[nodiscard]] QString text() const; // The words that matter: "305 m drum".
};

PriceDescription readPriceDescription(const QString& text);

} // namespace railyard

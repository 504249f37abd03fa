#pragma once

#include "core/analysis/materials/Prices.h"
#include "core/model/fabric/Fabric.h"

namespace railyard::layout {

// What links that share cages cost at any length. It is found by asking the code that fits the real cables,
// once for each kind of such a group.

using RouteLength = std::int32_t; // In millimetres. The search keeps millions of them.

// By price, only the amount counts, and is money. Otherwise it is the millimetres of cable.
struct Cost {
    std::int64_t modules = 0;
    std::int64_t amount = 0;

    Cost operator+(Cost other) const { return {modules + other.modules, amount + other.amount}; }
    Cost operator*(std::int64_t factor) const { return {modules * factor, amount * factor}; }
    auto operator<=>(const Cost&) const = default;
};

// What a cable takes of a tray.
struct Bulk {
    std::int64_t area = 0; // In hundredths of a square millimetre.
    std::int64_t gramsPerMetre = 0;
};

// One length that is sold.
struct Rung {
    RouteLength longestRoute = 0;
    std::int64_t amount = 0;
    bool lacksPrice = false;
};

// One physical cable of a group. Its longest link sets its length.
struct Piece {
    std::vector<int> links;           // Positions in the group.
    std::vector<Rung> rungs;          // The shortest first.
    RouteLength longestSafeRoute = 0; // Past this its margin is thin.
};

// The group in one medium.
struct Option {
    const Medium* medium = nullptr;
    Cost ofModules;
    bool lacksPrice = false;
    std::vector<Piece> pieces;
    std::vector<Bulk> bulks; // By link.
};

struct Tariff {
    std::vector<Option> options; // In the order in which they are tried.
    std::vector<RouteLength>
        longestRoutes; // That the path policy and a plan's stated lengths allow, by link.
};

// A link, and whether the modules at its two ends count for it and not for another link of their cages.
struct TariffLink {
    LinkIndex link{};
    std::array<bool, 2> paysForModule{};
};

class TariffBook {
public:
    // Without prices, the costs are modules and lengths.
    TariffBook(const Fabric& fabric, const PriceList* prices, RouteLength longestRoute)
        : m_fabric(fabric), m_prices(prices), m_longestRoute(longestRoute) {}

    // It lives as long as the book.
    const Tariff& tariffOf(const std::vector<TariffLink>& group, const std::vector<PartId>& media);

    // Of the parts that a link in this hall would get as its first choice.
    [[nodiscard]] const QStringList& unpricedParts() const { return m_unpriced; }

private:
    std::optional<Option> optionOf(const std::vector<TariffLink>& group, const PartId& medium,
                                   RouteLength& served);

    const Fabric& m_fabric;
    const PriceList* m_prices;
    RouteLength m_longestRoute;
    std::map<std::pair<std::vector<std::int64_t>, std::vector<PartId>>, Tariff> m_tariffs;
    QStringList m_unpriced;
};

// Unset when the list has none.
std::optional<Money> priceOf(const PriceList& prices, const RackType& rack);

} // namespace railyard::layout

#include "core/editing/layout/Advice.h"

#include "core/base/Text.h"

namespace railyard::layout {
namespace {

struct OrderedLength {
    int cables = 0;
    Length reach = metres(1'000'000); // The longest that all of them could be and still work.
};

struct Order {
    std::map<PartId, std::map<Length, OrderedLength>> byType;
    Length fibre;       // Passive and direct, as ordered.
    Length fibreToSize; // The same, made to the next half metre.
};

Order orderOf(const Evaluation& evaluation) {
    std::map<LinkIndex, std::pair<const Cable*, Length>> assemblies;
    for (const Cable& cable : evaluation.cables) {
        if (!cable.canBeOrdered() || cable.patch)
            continue;
        auto& [sample, route] = assemblies[cable.assembly];
        sample = &cable;
        route = std::max(route, cable.route.value_or(Route()).total());
    }
    Order order;
    for (const auto& [assembly, entry] : assemblies) {
        const auto& [cable, route] = entry;
        OrderedLength& ordered = order.byType[cable->type->id][cable->length];
        ++ordered.cables;
        ordered.reach = std::min(ordered.reach, cable->maxReach);
        if (!needsModules(cable->type->kind))
            continue;
        order.fibre += cable->length;
        order.fibreToSize +=
            std::min(cable->length, std::max({roundUp(route, millimetres(500)), cable->aModule->minLength,
                                              cable->bModule->minLength}));
    }
    return order;
}

QString percentOf(Length part, Length whole) {
    return grouped(std::llround(part / whole * 100));
}

// Gives up the lengths that the next longer one replaces with the least extra cable.
QString fewerLengths(const PartId& type, std::map<Length, OrderedLength> lengths) {
    constexpr int maxExtraPercent = 3;
    const int before = sizeOf(lengths);
    Length total;
    for (const auto& [length, ordered] : lengths)
        total += length * ordered.cables;
    Length extra;
    while (lengths.size() > 1) {
        std::pair cheapest(total, Length());
        for (auto one = lengths.begin(); std::next(one) != lengths.end(); ++one) {
            if (const Length longer = std::next(one)->first; longer <= one->second.reach)
                cheapest = std::min(cheapest, {(longer - one->first) * one->second.cables, one->first});
        }
        if ((extra + cheapest.first) * 100 > total * maxExtraPercent)
            break;
        extra += cheapest.first;
        const OrderedLength dropped = lengths.extract(cheapest.second).mapped();
        OrderedLength& longer = lengths.upper_bound(cheapest.second)->second;
        longer = {longer.cables + dropped.cables, std::min(longer.reach, dropped.reach)};
    }
    if (sizeOf(lengths) == before)
        return {};
    QStringList kept;
    for (const auto& [length, ordered] : lengths)
        kept += display(length);
    return Text::tr("%1 could be ordered in %2 of its %3 lengths (%4), for %5 more cable.")
        .arg(type.text, grouped(sizeOf(lengths)), grouped(before), shortList(kept, 10), display(extra));
}

} // namespace

QStringList adviceOnLengths(const Evaluation& evaluation) {
    const Order order = orderOf(evaluation);
    QStringList advice;
    if (order.fibreToSize < order.fibre)
        advice +=
            Text::tr("Fibre made to the next half metre would save %1, or %2% of the fibre that is ordered.")
                .arg(display(order.fibre - order.fibreToSize),
                     percentOf(order.fibre - order.fibreToSize, order.fibre));
    for (const auto& [type, lengths] : order.byType)
        advice += fewerLengths(type, lengths);
    advice.removeAll(QString());
    return advice;
}

} // namespace railyard::layout

#include "core/files/papers/LayoutReport.h"

#include "core/base/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace railyard {
namespace {

const WorstRackLoss& computeLossOf(const LayoutFigures& figures) {
    return figures.rackLosses.back().at(NetworkId::Compute);
}

int mostCopperOf(const LayoutFigures& figures) {
    return std::ranges::max(figures.copperCables);
}

QString changeText(std::int64_t before, std::int64_t after) {
    if (before == after || before == 0)
        return {};
    const double percent = static_cast<double>(after - before) * 100 / static_cast<double>(before);
    return (after > before ? "+" : "−") + Text::tr("%1%").arg(QLocale().toString(std::abs(percent), 'f', 1));
}

QString slotText(const Place& place) {
    return QString("%1 U%2").arg(place.rack.text, QString::number(place.u));
}

QJsonObject jsonOfFigures(const LayoutFigures& figures) {
    const WorstRackLoss& loss = computeLossOf(figures);
    return {{"modules", figures.modules},
            {"cable_m", inMetres(figures.ordered)},
            {"cost", figures.unpriced.isEmpty() ? QJsonValue(figures.cost.cost / Money{1000}) : QJsonValue()},
            {"module_watts", figures.modulePower.unknown == 0
                                 ? QJsonValue(qint64{figures.modulePower.power.amount})
                                 : QJsonValue()},
            {"longest_cable_m", inMetres(figures.longestCable)},
            {"worst_rack_ratio", loss.ratio.value > 0 ? QJsonValue(loss.ratio.value) : QJsonValue()},
            {"worst_rack_isolated_gpus", loss.isolated.value},
            {"most_copper_in_a_rack", mostCopperOf(figures)},
            {"racks", figures.racksInUse},
            {"links_without_cable", figures.unfitLinks},
            {"errors", figures.errors},
            {"warnings", figures.warnings}};
}

} // namespace

QString layoutHeadline(const OptimisedLayout& layout) {
    const QString aim = layout.isByPrice
                            ? Text::tr("The aim was the least cost by the price list.")
                            : Text::tr("The aim was the fewest modules, and then the least cable.");
    if (!layout.isBetter())
        return Text::tr("No better layout was found.") + ' ' + aim;
    const auto otherRacks = std::ranges::count_if(
        layout.moves, [](const SwitchMove& move) { return move.from.rack != move.to.rack; });
    return Text::tr("Switches that move: %1, of which %2 to another rack. Cables that get other ports: %3.")
               .arg(grouped(sizeOf(layout.moves)), grouped(otherRacks), grouped(layout.cablesOnOtherPorts)) +
           ' ' + aim;
}

Listing layoutFigures(const OptimisedLayout& layout, const PriceList& prices) {
    using One = const LayoutFigures&;
    Listing listing{.headings = {Text::tr("The complete design, without spares"), Text::tr("Before"),
                                 Text::tr("After"), Text::tr("Change", "a difference")},
                    .numbers = {1, 2, 3}};
    const auto add = [&](const QString& label, const std::function<QString(One)>& text,
                         const std::function<std::int64_t(One)>& amount = {}) {
        listing.rows.push_back({label, text(layout.was), text(layout.now),
                                amount ? changeText(amount(layout.was), amount(layout.now)) : QString()});
    };
    add(Text::tr("Modules"), [](One one) { return grouped(one.modules); }, &LayoutFigures::modules);
    add(
        Text::tr("Ordered cable"),
        [](One one) { return Text::tr("%1 m").arg(grouped(std::llround(inMetres(one.ordered)))); },
        [](One one) { return one.ordered.amount; });
    const bool arePriced = layout.was.unpriced.isEmpty() && layout.now.unpriced.isEmpty();
    add(
        prices.isExample ? Text::tr("Cost of modules and cables, example")
                         : Text::tr("Cost of modules and cables"),
        [&](One one) {
            if (one.cost.unpricedLines == one.cost.lines)
                return Text::tr("No prices");
            const QString cost =
                (grouped(std::llround(one.cost.cost / Money{1000})) + ' ' + prices.currency).trimmed();
            return one.unpriced.isEmpty() ? cost : Text::tr("at least %1").arg(cost);
        },
        [&](One one) { return arePriced ? one.cost.cost.amount : 0; });
    const bool isPowerKnown = layout.was.modulePower.unknown == 0 && layout.now.modulePower.unknown == 0;
    add(
        Text::tr("Power of the modules"), [](One one) { return display(one.modulePower); },
        [&](One one) { return isPowerKnown ? one.modulePower.power.amount : 0; });
    add(Text::tr("Longest cable"), [](One one) { return display(one.longestCable); });
    add(Text::tr("Worst ratio after losing a rack"), [](One one) {
        return computeLossOf(one).ratio.value > 0 ? ratioText(computeLossOf(one).ratio.value)
                                                  : Text::tr("No uplinks");
    });
    add(Text::tr("Most GPUs cut off by losing a rack"),
        [](One one) { return grouped(std::llround(computeLossOf(one).isolated.value)); });
    add(Text::tr("Most copper cables in a rack"), [](One one) { return grouped(mostCopperOf(one)); });
    add(Text::tr("Racks in use"), [](One one) { return grouped(one.racksInUse); });
    add(Text::tr("Open errors and warnings"),
        [](One one) { return grouped(one.errors) + " / " + grouped(one.warnings); });
    return listing;
}

Listing layoutMoves(const OptimisedLayout& layout) {
    Listing listing{.headings = {Text::tr("Switch"), Text::tr("Before"), Text::tr("After")}};
    for (const SwitchMove& move : layout.moves)
        listing.rows.push_back({move.name, slotText(move.from), slotText(move.to)});
    return listing;
}

QString layoutNotes(const OptimisedLayout& layout) {
    QString text;
    if (!layout.remarks.isEmpty())
        text += '\n' + layout.remarks.join('\n') + '\n';
    if (!layout.advice.isEmpty())
        text += '\n' + Text::tr("What else would pay") + "\n  " + layout.advice.join("\n  ") + '\n';
    return text;
}

QString layoutText(const OptimisedLayout& layout, const PriceList& prices) {
    return layoutHeadline(layout) + "\n\n" + toText(layoutFigures(layout, prices)) + layoutNotes(layout);
}

QByteArray layoutJson(const OptimisedLayout& layout, const PriceList& prices) {
    QJsonArray moves;
    for (const SwitchMove& move : layout.moves)
        moves += QJsonObject{{"device", move.name},
                             {"from_rack", move.from.rack.text},
                             {"from_u", move.from.u},
                             {"rack", move.to.rack.text},
                             {"u", move.to.u}};
    return QJsonDocument(QJsonObject{{"improved", layout.isBetter()},
                                     {"aim", layout.isByPrice ? "cost" : "modules"},
                                     {"cut_short", layout.wasCutShort},
                                     {"currency", prices.currency},
                                     {"before", jsonOfFigures(layout.was)},
                                     {"after", jsonOfFigures(layout.now)},
                                     {"moves", moves},
                                     {"cables_on_other_ports", layout.cablesOnOtherPorts},
                                     {"remarks", QJsonArray::fromStringList(layout.remarks)},
                                     {"advice", QJsonArray::fromStringList(layout.advice)}})
        .toJson();
}

} // namespace railyard

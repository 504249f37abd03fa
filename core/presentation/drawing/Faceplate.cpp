#include "core/presentation/drawing/Faceplate.h"

#include "core/base/Text.h"

namespace railyard {

QString schematicText() {
    return Text::tr("Schematic, not the real panel: go by the port's name.");
}

std::vector<QRectF> socketsOf(const DeviceType& type, const QRectF& area) {
    // A chassis has two rows for each line card, and its management port after the last card's.
    const int cards = type.lineCard ? std::ranges::max(type.cages, {}, &Cage::slot).slot : 1;
    const int rowsOfCard = type.cages.size() > 8 ? 2 : 1;
    const int rows = cards * rowsOfCard;
    const int perCard =
        type.lineCard ? static_cast<int>(std::ranges::count(type.cages, 1, &Cage::slot)) : sizeOf(type.cages);
    const int columns = ceilDiv(sizeOf(type.cages) - ((cards - 1) * perCard), rowsOfCard);
    const QRectF inner =
        area.adjusted(area.height() / 10, area.height() / 10, -area.height() / 10, -area.height() / 10);
    const QSizeF cell(inner.width() / columns, inner.height() / rows);
    std::vector<int> cages(type.cages.size());
    std::iota(cages.begin(), cages.end(), 0);
    std::ranges::sort(cages,
                      [&](int a, int b) { return naturalLess(type.cages[a].name, type.cages[b].name); });
    std::vector<int> places(cages.size());
    for (int place = 0; place < sizeOf(cages); ++place)
        places[cages[place]] = place;
    std::vector<QRectF> sockets;
    for (const Port& port : type.ports) {
        const int card = std::min(places[port.cage] / perCard, cards - 1);
        const int place = places[port.cage] - (card * perCard);
        const int column = place / rowsOfCard;
        const int row = (card * rowsOfCard) + (place % rowsOfCard);
        const double lane = cell.height() * 0.84 / type.cages[port.cage].plug.ports;
        sockets.emplace_back(inner.left() + ((column + 0.1) * cell.width()),
                             inner.top() + ((row + 0.1) * cell.height()) + (port.lane * lane),
                             cell.width() * 0.8, lane * 0.88);
    }
    return sockets;
}

Drawing drawFaceplate(const Evaluation& evaluation, DeviceIndex device, std::span<const ObjectRef> selection,
                      const QRectF& area, const Theme& theme, PlanErrors errors) {
    const Fabric& fabric = evaluation.fabric;
    const std::vector<QRectF> sockets = socketsOf(*fabric[device].type, area);
    Drawing drawing{{Box{area, std::min(4.0, area.height() / 8), {theme.chassis}}, device}};
    for (const QRectF& socket : sockets)
        drawing.push_back({Box{socket, 0, {blend(theme.chassis, Qt::black, 0.45)}}});
    for (auto entry = fabric.blockedPorts().lower_bound({device});
         entry != fabric.blockedPorts().end() && entry->first.device == device; ++entry) {
        const QRectF& rect = sockets[number(entry->first.port)];
        drawing.push_back({Label{rect,
                                 entry->second == PortState::Dead ? QString("×") : Text::tr("R", "reserved"),
                                 {rect.height(), Qt::white}}});
    }
    for (const LinkIndex link : fabric.linksOf(device)) {
        const QRectF& rect = sockets[number(fabric.endAt(link, device).port)];
        const std::optional<int> rail = fabric.rail(link);
        const bool isFaulty = errors == PlanErrors::Marked &&
                              std::ranges::any_of(evaluation.findingsOn(link), &Finding::isOpenError);
        const QColor usual = rail ? blend(railColour(*rail), Qt::white, 0.25) : QColor(0x9AA6B8);
        drawing.push_back({Box{rect, 0, {isFaulty ? theme.error : usual}}, link});
        if (isFaulty && rect.height() >= 7)
            drawing.push_back({Label{rect, glyph(Mark::Miswired), {rect.height(), Qt::white}}});
        if (std::ranges::find(selection, ObjectRef(link)) != selection.end())
            drawing.push_back({Box{rect.adjusted(-2, -2, 2, 2), 0, {.stroke = Qt::white, .width = 2}}});
    }
    return drawing;
}

Drawing drawReachBar(const Cable& cable, const QRectF& area, const Theme& theme) {
    const Length needed = std::max(cable.length, cable.route.value_or(Route()).total());
    const QRectF bar(area.left(), area.top() + 2, area.width(), 9);
    const double share = cable.reach.isZero() ? 1 : std::min(1.0, needed / cable.reach);
    const QString text = Text::tr("%1 of %2 reach").arg(display(needed), display(cable.reach));
    const bool isOver = needed > cable.reach;
    return {{Box{bar, 4.5, {theme.border}}},
            {Box{{bar.topLeft(), QSizeF(std::max(9.0, bar.width() * share), bar.height())},
                 4.5,
                 {isOver ? theme.error : theme.good}}},
            {Label{area.adjusted(0, 13, 0, 0),
                   isOver ? glyph(Mark::Reach) + ' ' + text : text,
                   {12, isOver ? theme.error : theme.muted, Qt::AlignLeft}}}};
}

} // namespace railyard

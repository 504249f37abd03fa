#include "core/presentation/drawing/FieldMarks.h"

#include "core/base/Text.h"
#include "core/presentation/drawing/Faceplate.h"
#include "core/presentation/drawing/Sketch.h"

#include <map>

namespace railyard {

namespace {

constexpr int maxMarkedCables = 200; // More would hide the drawing; the tallies still count them.
constexpr int maxNumberedFaults = 60;

QColor tallyColour(const Theme& theme, const Tally& tally) {
    if (tally.gravest)
        return theme.of(*tally.gravest);
    return tally.unjudged() > 0 ? theme.muted : theme.good;
}

// Calls `draw` with the two ends of each cable to show, and its paint.
template <typename Draw>
void eachMarkedCable(const Fabric& fabric, const FieldState& state, const Theme& theme, const Draw& draw) {
    int left = maxMarkedCables;
    for (int position = 0; position < sizeOf(state.verification.faults) && left > 0; ++position) {
        const Fault& fault = state.verification.faults[position];
        if (state.chosen >= 0 && position != state.chosen)
            continue;
        const double width = state.chosen >= 0 && fault.links.size() <= 8 ? 2 : 1;
        const QColor colour = theme.of(fault.severity);
        const bool isInPlace =
            fault.seen.empty() && fault.kind != FaultKind::Missing && fault.kind != FaultKind::PlanConflict;
        for (const SeenCable& cable : fault.seen) {
            if (left-- > 0)
                draw(cable.a, cable.b, Paint{.stroke = colour, .width = width});
        }
        for (const LinkIndex link : fault.links) {
            if (left-- > 0 && (isInPlace || !state.verification.isAudit))
                draw(
                    spotOf(fabric, fabric[link].a), spotOf(fabric, fabric[link].b),
                    Paint{.stroke = isInPlace ? colour : theme.good, .width = width, .isDashed = !isInPlace});
        }
    }
}

// Each fault's number in the list, on the device where its repair starts.
template <typename AreaOf>
void numberFaults(Sketch& sketch, const FieldState& state, const AreaOf& areaOf) {
    std::map<std::pair<double, double>, int> stacked;
    for (int position = 0, drawn = 0;
         position < sizeOf(state.verification.faults) && drawn < maxNumberedFaults; ++position) {
        const Fault& fault = state.verification.faults[position];
        const QRectF area = areaOf(fault.devices.front());
        if (area.isNull() || !sketch.shows(area) || (state.chosen >= 0 && position != state.chosen))
            continue;
        const QColor colour = sketch.theme().of(fault.severity);
        for (const DeviceIndex device :
             position == state.chosen ? fault.devices : std::vector{fault.devices.front()}) {
            if (!areaOf(device).isNull())
                sketch.ring(areaOf(device), {.stroke = colour, .width = 2});
        }
        // From afar the numbers would hide the names, so only the chosen fault keeps its own.
        if (position != state.chosen && sketch.view().toPixels(area).width() < 16)
            continue;
        sketch.badge(sketch.view().toPixels(QPointF(area.center().x(), area.bottom())) +
                         QPointF(0, 10 + (17 * stacked[{area.x(), area.y()}]++)),
                     Qt::AlignCenter, glyph(fault.severity) + ' ' + Text::tr("#%1").arg(fault.number), colour,
                     fault.links.empty() ? ObjectRef(fault.devices.front()) : ObjectRef(fault.links.front()),
                     10);
        ++drawn;
    }
}

QString tallyMark(const Tally& tally) {
    if (tally.gravest)
        return glyph(*tally.gravest) + ' ' + grouped(tally.withFault);
    return tally.unjudged() > 0 ? "? " + grouped(tally.unjudged()) : QString("✔");
}

// What was not observed must not look like a fault.
QString tallyText(const Tally& tally) {
    if (tally.gravest)
        return Text::tr("%1 with a fault").arg(tallyMark(tally));
    return Text::tr("%1  %2 of %3 match")
        .arg(tallyMark(tally).left(1), grouped(tally.of(LinkState::Matched)), grouped(tally.planned()));
}

void markTally(Sketch& sketch, const Tally& tally, const QRectF& area, bool isLong, const ObjectRef& object) {
    const QRectF pixels = sketch.view().toPixels(area);
    if (tally.planned() == 0 || !sketch.shows(area))
        return;
    const QString text = isLong && pixels.width() > 130 ? tallyText(tally)
                                                        : tallyMark(tally).left(pixels.width() > 40 ? 12 : 1);
    if (pixels.width() > 9 || tally.gravest)
        sketch.badge({pixels.center().x(), pixels.bottom() + (isLong ? 3 : 0)}, Qt::AlignCenter, text,
                     tallyColour(sketch.theme(), tally), object, pixels.width() > 18 ? 9 : 7);
}

} // namespace

QString leftText(const Tally& tally) {
    const int unseen = tally.unjudged();
    return tallyMark(tally) + (tally.gravest && unseen > 0 ? "  ? " + grouped(unseen) : QString());
}

Drawing markTopology(const TopologyScene& scene, const FieldState& state, const View& view,
                     const Theme& theme) {
    Sketch sketch(view, theme);
    const auto pointOf = [&](const FieldPort& spot) -> std::optional<QPointF> {
        if (!spot.device || scene.areaOf(*spot.device).isNull())
            return std::nullopt;
        const std::optional<End> end = spot.end();
        return (end && scene.fabric().networkAt(*end) == scene.layout.kind
                    ? portRect(scene.layout, scene.fabric(), *end)
                    : scene.areaOf(*spot.device))
            .center();
    };
    eachMarkedCable(scene.fabric(), state, theme,
                    [&](const FieldPort& a, const FieldPort& b, const Paint& paint) {
                        const std::optional<QPointF> from = pointOf(a);
                        const std::optional<QPointF> to = pointOf(b);
                        // A cable to something that is not drawn is a stub.
                        if (from || to)
                            sketch.curve(from.value_or(to.value_or(QPointF()) + QPointF(8, 22)),
                                         to.value_or(from.value_or(QPointF()) + QPointF(8, 22)), paint);
                    });
    for (const UnitCard& card : scene.layout.cards) {
        if (!state.verification.isAudit && !card.isCentral)
            markTally(sketch, state.verification.byUnit[card.unit], card.rect, true, card.unit);
    }
    numberFaults(sketch, state, [&](DeviceIndex device) { return scene.areaOf(device); });
    return sketch.take();
}

Drawing markFloor(const FloorScene& scene, const FieldState& state, const View& view, const Theme& theme) {
    Sketch sketch(view, theme);
    eachMarkedCable(scene.evaluation->fabric, state, theme,
                    [&](const FieldPort& a, const FieldPort& b, const Paint& paint) {
                        if (!a.device || !b.device)
                            return;
                        // The two often join the same racks, so each bows to its own side.
                        const QPointF from = scene.areaOf(*a.device).center();
                        const QPointF to = scene.areaOf(*b.device).center();
                        const QPointF bow(from.y() == to.y() ? 0 : 14, from.y() == to.y() ? 44 : 0);
                        sketch.outline({from, ((from + to) / 2) + (paint.isDashed ? bow : bow * 1.4), to},
                                       paint);
                    });
    for (const RackIndex rack : scene.racks.indices()) {
        if (!state.verification.isAudit)
            markTally(sketch, state.verification.byRack[rack], scene.racks[rack].rect, false, rack);
    }
    if (state.chosen >= 0)
        numberFaults(sketch, state, [&](DeviceIndex device) { return scene.areaOf(device); });
    return sketch.take();
}

Drawing markElevations(const FloorScene& scene, const FieldState& state, const View& view,
                       const Theme& theme) {
    Sketch sketch(view, theme);
    const Elevations elevations(scene);
    eachMarkedCable(scene.evaluation->fabric, state, theme,
                    [&](const FieldPort& a, const FieldPort& b, const Paint& paint) {
                        // On the rear faces, the planned cable beside the seen one.
                        const auto plug = [&](DeviceIndex device) {
                            const QRectF area = elevations.areaOf(device);
                            return QPointF(area.right() - (area.width() * (paint.isDashed ? 0.1 : 0.3)),
                                           area.center().y());
                        };
                        if (a.device && b.device)
                            sketch.curve(plug(*a.device), plug(*b.device), paint);
                    });
    for (const RackIndex rack : scene.racks.indices()) {
        if (!state.verification.isAudit)
            markTally(sketch, state.verification.byRack[rack], elevations.areaOf(rack), true, rack);
    }
    numberFaults(sketch, state, [&](DeviceIndex device) { return elevations.areaOf(device); });
    return sketch.take();
}

Drawing markFaceplate(const Fabric& fabric, const FieldState& state, DeviceIndex device, const QRectF& area,
                      const Theme& theme) {
    const DeviceType& type = *fabric[device].type;
    const std::vector<QRectF> sockets = socketsOf(type, area);
    Drawing drawing;
    std::map<PortIndex, Paint> seen;
    std::map<PortIndex, Paint> planned;
    eachMarkedCable(fabric, state, theme, [&](const FieldPort& a, const FieldPort& b, const Paint& paint) {
        for (const FieldPort* spot : {&a, &b}) {
            if (spot->device == device && spot->port)
                (paint.isDashed ? planned : seen)[*spot->port] = paint;
        }
    });
    for (const auto& [port, paint] : seen) {
        const QRectF& rect = sockets[number(port)];
        drawing.push_back({Box{rect, 0, {paint.stroke}}});
        drawing.push_back({Label{
            rect,
            glyph(state.chosen >= 0 ? state.verification.faults[state.chosen].severity : Severity::Error),
            {std::min(12.0, rect.height()), inkOn(paint.stroke)}}});
    }
    for (const auto& [port, paint] : planned)
        drawing.push_back({Box{sockets[number(port)].adjusted(-1.5, -1.5, 1.5, 1.5),
                               0,
                               {.stroke = blend(theme.good, Qt::white, 0.5), .width = 2, .isDashed = true}}});
    return drawing;
}

} // namespace railyard

#include "core/base/Text.h"
#include "core/presentation/drawing/FailureMarks.h"
#include "core/presentation/drawing/TopologyFrame.h"
#include "core/site/field/Outage.h"

#include <algorithm>
#include <map>

namespace railyard {
namespace {

// Isolated nodes are ringed where single nodes can be told apart, and counted on their SU.
void drawIsolated(const TopologyFrame& frame, const Outage& outage) {
    // The compute fabric is what people look at first, so it shows the losses of all networks.
    const std::optional<NetworkId> carrier =
        frame.layout.kind == NetworkId::Compute ? std::nullopt : std::optional(frame.layout.kind);
    for (const UnitCard& card : frame.layout.cards) {
        if (!frame.sketch.shows(card.rect))
            continue;
        int count = 0;
        for (const DeviceIndex host : card.hosts) {
            if (!outage.isolates(host, carrier))
                continue;
            ++count;
            if (frame.detail > Detail::Units && frame.sketch.shows(frame.rectOf(host)))
                frame.sketch.box(frame.rectOf(host), 0, {.stroke = frame.theme.error, .isDashed = true});
        }
        if (const QRectF pixels = frame.sketch.view().toPixels(card.rect); count > 0 && pixels.width() >= 20)
            frame.sketch.badge(QPointF(pixels.center().x(), pixels.bottom()), Qt::AlignCenter,
                               isolatedGlyph() + ' ' + grouped(count), frame.theme.error);
    }
}

} // namespace

std::optional<double> TopologyFrame::ratioAround(DeviceIndex device, BoundaryKind kind) const {
    if (state.outage == nullptr || !state.outage->differsFromPlan())
        return std::nullopt;
    const BoundaryIndex boundary = state.outage->study->of(layout.kind).network().boundaryOf(device, kind);
    return boundary == BoundaryIndex::None ? std::nullopt
                                           : state.outage->analysisOf(layout.kind).loads[boundary].ratio();
}

QPointF TopologyFrame::plugAboveRatio(LinkIndex link) const {
    const End lower = fabric[link].a;
    return plug(link, lower) -
           QPointF(0, fabric[lower.device].role() == Role::Leaf && detail < Detail::Wires ? 17 : 0);
}

// A narrow cut is drawn link by link. Any cut is counted on the SUs and the spine groups that it leaves.
void drawCut(const TopologyFrame& frame) {
    constexpr int maxSingly = 64;
    const Outage* outage = frame.state.outage;
    if (outage == nullptr || (outage->betweenOn(frame.layout.kind) == nullptr && !outage->differsFromPlan()))
        return;
    drawIsolated(frame, *outage);
    if (frame.state.prediction != nullptr && frame.layout.kind == NetworkId::Compute)
        return;
    const Network& network = outage->study->of(frame.layout.kind).network();
    const std::vector<LinkIndex>& cut = outage->flowOn(frame.layout.kind).cut;
    const QColor colour = cutColour(frame.theme);
    std::map<int, int> byCard;
    std::map<int, int> byBank;
    for (const LinkIndex link : cut) {
        const Wire& wire = network.wires[link];
        // The nodes' own links limit every fabric, and are not marked.
        if (wire.pair == PairIndex::None)
            continue;
        const DeviceBox& box = frame.layout.devices[wire.lower.device];
        ++(box.card >= 0 ? byCard[box.card] : byBank[box.bank]);
        if (sizeOf(cut) <= maxSingly && frame.scene.isDrawn(link))
            frame.sketch.curve(frame.plugAboveRatio(link), frame.plug(link, frame.fabric[link].b),
                               {.stroke = colour}, link);
    }
    const auto mark = [&](const QRectF& area, int links) {
        if (!frame.sketch.shows(area))
            return;
        frame.sketch.ring(area, {.stroke = colour, .width = frame.detail == Detail::Units ? 1.0 : 2.0});
        const QRectF pixels = frame.sketch.view().toPixels(area);
        if (pixels.width() >= 44)
            frame.sketch.badge(pixels.topLeft() + QPointF(-4, -10), Qt::AlignLeft,
                               cutGlyph() + ' ' + grouped(links), colour, {},
                               std::clamp(10 * frame.scale, 10.0, 18.0));
    };
    for (const auto& [card, links] : byCard)
        mark(frame.detail == Detail::Units ? frame.layout.cards[card].rect
                                           : frame.layout.cards[card].uplinkBar(),
             links);
    for (const auto& [bank, links] : byBank) {
        if (bank >= 0)
            mark(frame.layout.banks[bank].rect, links);
    }
}

} // namespace railyard

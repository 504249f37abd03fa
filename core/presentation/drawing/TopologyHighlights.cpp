#include "core/presentation/drawing/TopologyFrame.h"

#include <set>

namespace railyard {
namespace {

constexpr int maxSingleCables = 200; // More are only counted: they would hide the drawing and cost frames.
constexpr int maxThickCables = 16;   // A line over one pixel wide takes many times longer to paint.
constexpr int maxTags = 8;

void drawSingly(const TopologyFrame& frame, LinkIndex index, const Paint& paint) {
    if (const Link& link = frame.fabric[index]; frame.scene.isDrawn(index))
        frame.sketch.curve(frame.plug(index, link.a), frame.plug(index, link.b), paint, index);
}

double widthFor(int cables) {
    return cables <= maxThickCables ? 2 : 1;
}

void drawFaults(const TopologyFrame& frame) {
    const Paint ring{.stroke = frame.theme.error, .width = 2};
    if (const int count = sizeOf(frame.scene.faultyLinks); count <= maxSingleCables) {
        for (const auto& [link, mark] : frame.scene.faultyLinks)
            drawSingly(frame, link,
                       {.stroke = mark == Mark::Reach ? frame.theme.warning : frame.theme.error,
                        .width = widthFor(count)});
    }
    if (frame.detail == Detail::Units)
        return;
    std::map<DeviceIndex, Mark> marks;
    for (const auto& [link, mark] : frame.scene.faultyLinks) {
        if (const DeviceIndex device = frame.fabric[link].a.device; frame.sketch.shows(frame.rectOf(device)))
            marks[device] = std::max(marks[device], mark);
    }
    for (const DeviceIndex device : frame.scene.faultyDevices)
        marks.try_emplace(device, Mark::Other);
    for (const auto& [device, mark] : marks) {
        if (!frame.rectOf(device).isNull())
            frame.sketch.ring(frame.rectOf(device),
                              mark == Mark::Reach ? Paint{.stroke = frame.theme.warning, .width = 2} : ring);
    }
}

void drawFailures(const TopologyFrame& frame) {
    const Failures& failures = frame.state.failures;
    if (sizeOf(failures.links) <= maxSingleCables) {
        const Paint paint{
            .stroke = frame.theme.error, .width = widthFor(sizeOf(failures.links)), .isDashed = true};
        for (const LinkIndex link : failures.links) {
            if (frame.scene.isDrawn(link))
                frame.sketch.curve(frame.plugAboveRatio(link), frame.plug(link, frame.fabric[link].b), paint,
                                   link);
        }
    }
    constexpr double badgePixels = 18;
    std::set<std::pair<int, int>> taken; // From afar, neighbours share a badge.
    for (const DeviceIndex device : failures.devices) {
        // A switch that is near enough shows the mark itself.
        if (frame.rectOf(device).isNull() ||
            (frame.detail >= Detail::Ports && isSwitch(frame.fabric[device].role())))
            continue;
        const QPointF centre = frame.rectOf(device).center();
        if (const QPoint cell = (centre * frame.scale / badgePixels).toPoint();
            taken.emplace(cell.x(), cell.y()).second || frame.detail >= Detail::Ports)
            frame.sketch.badge(frame.sketch.view().toPixels(centre), Qt::AlignCenter, downGlyph(),
                               frame.theme.error, device);
    }
}

// Of too many cables, one for each pair of devices is kept, so that no neighbour looks unconnected.
void thinOut(std::vector<LinkIndex>& links, const Fabric& fabric) {
    if (sizeOf(links) <= maxSingleCables)
        return;
    std::set<std::pair<DeviceIndex, DeviceIndex>> joined;
    std::erase_if(links, [&](LinkIndex link) {
        return !joined.emplace(fabric[link].a.device, fabric[link].b.device).second;
    });
    links.resize(std::min(sizeOf(links), maxSingleCables));
}

void drawSelection(const TopologyFrame& frame) {
    constexpr int maxRings = 2000;
    const Paint ring{.stroke = frame.theme.accent, .width = 2};
    std::vector<LinkIndex> links;
    for (const ObjectRef& object :
         frame.state.selection.first(std::min(sizeOf(frame.state.selection), maxRings))) {
        if (const auto* link = std::get_if<LinkIndex>(&object)) {
            links.push_back(*link);
        } else if (const auto* rack = std::get_if<RackIndex>(&object)) {
            for (const DeviceIndex device : frame.fabric.devicesIn(*rack)) {
                if (!frame.rectOf(device).isNull())
                    frame.sketch.ring(frame.rectOf(device), ring);
            }
        } else if (const QRectF area = frame.scene.areaOf(object); !area.isNull()) {
            frame.sketch.ring(area, ring);
        }
        if (const auto* device = std::get_if<DeviceIndex>(&object);
            device != nullptr && frame.state.selection.size() == 1 && !frame.isDown(*device))
            links = linksTouching(frame.fabric, *device);
    }
    thinOut(links, frame.fabric);
    for (const LinkIndex link : links) {
        // A faulty cable keeps its colour, and grows thicker.
        const bool isFaulty = frame.scene.faultyLinks.contains(link);
        const double width = widthFor(sizeOf(links));
        drawSingly(frame, link,
                   {.stroke = isFaulty ? frame.theme.error : frame.theme.accent,
                    .width = isFaulty && width > 1 ? 4 : width,
                    .isDashed = frame.isDown(link)});
    }
}

QColor colourOf(const Theme& theme, Mark mark) {
    return mark == Mark::Reach ? theme.warning : theme.error;
}

// Counts on the top right corner, or only the gravest shape where the block is too small for them.
void drawCounts(const TopologyFrame& frame, const QRectF& block, const MarkCounts& counts,
                const ObjectRef& object) {
    if (counts == MarkCounts{} || !frame.sketch.shows(block))
        return;
    const QRectF pixels = frame.sketch.view().toPixels(block);
    const bool isTiny = pixels.width() < 44;
    QPointF place =
        isTiny ? pixels.center() : pixels.topRight() + QPointF(2, frame.detail > Detail::Switches ? -9 : 0);
    for (const Mark mark : {Mark::Miswired, Mark::Reach, Mark::Other}) {
        const int count = counts.at(number(mark));
        if (count == 0)
            continue;
        const QColor colour = colourOf(frame.theme, mark);
        if (isTiny) {
            frame.sketch.badge(place, Qt::AlignCenter, glyph(mark), colour, object, 9);
            return;
        }
        place.ry() +=
            frame.sketch.badge(place, Qt::AlignRight, glyph(mark) + ' ' + grouped(count), colour, object, 10)
                .height() *
            (frame.detail > Detail::Switches ? -1 : 1);
    }
}

// Beside the device, on whichever side has room, and below any tag that is already there.
void drawTags(const TopologyFrame& frame) {
    constexpr double size = 11;
    std::vector<QRectF> taken;
    for (const Finding& finding : frame.scene.evaluation->findings) {
        if (!finding.isOpenError() || finding.tag.isEmpty() || finding.subjects.empty() ||
            sizeOf(taken) == maxTags)
            continue;
        const auto* link = std::get_if<LinkIndex>(&finding.subjects.front());
        const QRectF area =
            frame.scene.areaOf(link != nullptr ? frame.fabric[*link].a.device : finding.subjects.front());
        if (area.isNull() || !frame.sketch.shows(area))
            continue;
        const QString text = glyph(finding.rule.mark) + ' ' + finding.tag;
        const QRectF pixels = frame.sketch.view().toPixels(area);
        // Level with the ports, so that it hides no name.
        const double level =
            frame.detail >= Detail::Names ? pixels.top() + (pixels.height() / 4) : pixels.center().y();
        QRectF room(pixels.right() + 6, level - size, roughWidth(text, size) + size, 2 * size);
        if (room.right() > frame.sketch.view().size.width())
            room.moveRight(pixels.left() - 6);
        if (link == nullptr || isSwitch(frame.fabric.roleAt(frame.fabric[*link].a)))
            room.moveCenter({std::max(pixels.center().x(), room.width() / 2), pixels.bottom() + size + 5});
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(room); }))
            room.translate(0, size);
        taken.push_back(frame.sketch.badge(room.center(), Qt::AlignCenter, text,
                                           colourOf(frame.theme, finding.rule.mark), finding.subjects.front(),
                                           size));
    }
}

} // namespace

void drawHighlights(const TopologyFrame& frame) {
    const std::size_t beforeCables = frame.sketch.size();
    drawFaults(frame);
    drawCut(frame);
    drawLoads(frame);
    drawFailures(frame);
    drawSelection(frame);
    frame.sketch.raiseLabels(beforeCables);
    for (const DeviceIndex device : frame.scene.overriddenDevices) {
        if (frame.detail >= Detail::Switches && frame.sketch.shows(frame.rectOf(device)))
            frame.sketch.badge(frame.sketch.view().toPixels(frame.rectOf(device).bottomRight()),
                               Qt::AlignCenter, overrideGlyph(), frame.theme.chassis, device, 8);
    }
    for (std::size_t card = 0; card < frame.layout.cards.size(); ++card)
        drawCounts(frame, frame.layout.cards[card].rect, frame.scene.cardMarks[card],
                   frame.layout.cards[card].object());
    for (std::size_t bank = 0; bank < frame.layout.banks.size(); ++bank)
        drawCounts(frame, frame.layout.banks[bank].rect, frame.scene.bankMarks[bank], {});
    if (frame.detail >= Detail::Ports)
        drawTags(frame);
}

} // namespace railyard

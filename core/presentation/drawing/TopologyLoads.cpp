#include "core/analysis/traffic/Prediction.h"
#include "core/presentation/drawing/FailureMarks.h"
#include "core/presentation/drawing/TopologyFrame.h"

#include <cmath>

namespace railyard {
namespace {

bool joinsSwitches(const Fabric& fabric, const LinkLoad& load) {
    return isSwitch(fabric.roleAt(load.from)) && isSwitch(fabric.roleAt(load.to));
}

using HotLinks = std::vector<const LinkLoad*>;

// So many links would hide the switches. A sample from all over leaves no part of the fabric looking idle.
HotLinks sampleOf(const HotLinks& links, int most) {
    HotLinks sample(std::min(most, sizeOf(links)));
    for (std::size_t position = 0; position < sample.size(); ++position)
        sample[position] = links[position * links.size() / sample.size()];
    return sample;
}

// The hottest are drawn last, and so on top. A path that the user has chosen would be lost among them.
void drawHotLinks(const TopologyFrame& frame, const Prediction& prediction) {
    constexpr int maxDrawn = 97; // A prime, so that the sample is not the same uplink of every leaf.
    if (!allOf<LinkIndex>(frame.state.selection).empty())
        return;
    HotLinks full;
    HotLinks busy;
    for (const LinkLoad& load : prediction.links) {
        if (load.fill < busyLoad)
            break;
        if (joinsSwitches(frame.fabric, load) && frame.scene.isDrawn(load.link))
            (load.fill >= fullLoad ? full : busy).push_back(&load);
    }
    HotLinks hot = sampleOf(full, maxDrawn);
    std::ranges::copy(sampleOf(busy, maxDrawn - sizeOf(hot)), std::back_inserter(hot));
    for (auto load = hot.rbegin(); load != hot.rend(); ++load) {
        const LinkIndex link = (*load)->link;
        const bool isFull = (*load)->fill >= fullLoad;
        frame.sketch.curve(frame.plugAboveRatio(link), frame.plug(link, frame.fabric[link].b),
                           {.stroke = loadColour(frame.theme, (*load)->fill),
                            .width = isFull && sizeOf(hot) <= 16 ? 2.0 : 1.0,
                            .isDashed = !isFull},
                           link);
    }
}

} // namespace

QColor loadColour(const Theme& theme, double fill) {
    return fill >= fullLoad ? theme.warning : theme.muted;
}

// Each switch, or from afar each SU and spine group, shows the load of its fullest uplink.
void drawLoads(const TopologyFrame& frame) {
    if (frame.state.prediction == nullptr || frame.layout.kind != NetworkId::Compute)
        return;
    drawHotLinks(frame, *frame.state.prediction);
    Table<DeviceIndex, double> fullest(frame.fabric.devices().size());
    for (const LinkLoad& load : frame.state.prediction->links) {
        if (!joinsSwitches(frame.fabric, load))
            continue;
        const bool climbs = frame.fabric[load.from.device].role() < frame.fabric[load.to.device].role();
        double& own = fullest[climbs ? load.from.device : load.to.device];
        own = std::max(own, load.fill);
    }
    const auto mark = [&](const QRectF& area, double fill, const ObjectRef& object) {
        const QRectF pixels = frame.sketch.view().toPixels(area);
        // An SU's badge sits on its edge, since the drawing ends there.
        const bool isSwitch = std::holds_alternative<DeviceIndex>(object);
        if (fill == 0 || !frame.sketch.shows(area))
            return;
        if (fill >= fullLoad)
            frame.sketch.ring(area, {.stroke = loadColour(frame.theme, fill)});
        if (pixels.width() >= 30)
            frame.sketch.badge({pixels.center().x(), pixels.bottom() + (isSwitch ? 6 : 1)}, Qt::AlignCenter,
                               Text::tr("%1 %").arg(std::lround(fill * 100)), loadColour(frame.theme, fill),
                               object, 9);
    };
    std::map<int, double> byCard;
    std::map<int, double> byBank;
    for (const DeviceIndex device : fullest.indices()) {
        const DeviceBox& box = frame.layout.devices[device];
        if (fullest[device] > 0 && frame.detail > Detail::Units && box.rect.width() * frame.scale >= 30) {
            mark(box.rect, fullest[device], device);
        } else if (fullest[device] > 0 && (box.card >= 0 || box.bank >= 0)) {
            double& own = box.card >= 0 ? byCard[box.card] : byBank[box.bank];
            own = std::max(own, fullest[device]);
        }
    }
    for (const auto& [card, fill] : byCard)
        mark(frame.layout.cards[card].rect, fill, frame.layout.cards[card].object());
    for (const auto& [bank, fill] : byBank)
        mark(frame.layout.banks[bank].rect, fill, {});
}

} // namespace railyard

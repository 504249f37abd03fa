#include "core/drawing/FailureMarks.h"

#include "core/base/Text.h"
#include "core/drawing/Sketch.h"
#include "core/evaluate/Outage.h"

#include <algorithm>
#include <cmath>

namespace railyard {
namespace {

void markRack(Sketch& sketch, const FloorScene& scene, const Outage& outage, RackIndex rack) {
    const Theme& theme = sketch.theme();
    const Fabric& fabric = scene.evaluation->fabric;
    const RackHeat& heat = outage.analysis.racks[rack];
    const auto down = std::ranges::count_if(
        fabric.devicesIn(rack), [&](DeviceIndex device) { return outage.failures.devices.contains(device); });
    const bool isHit = down > 0 || heat.isolatedGpus > 0;
    if (!isHit && !heat.ratio)
        return;
    const QRectF& rect = scene.racks[rack].rect;
    sketch.box(rect, 1,
               {ratioWash(theme, heat.ratio ? theme.card : theme.errorWash, heat.ratio.value_or(0)),
                isHit ? theme.error : theme.muted, isHit ? 2.0 : 1.0},
               rack);
    QStringList lines{nameOf(fabric, rack)};
    if (heat.ratio)
        lines += QString::number(*heat.ratio, 'f', 2);
    if (isHit)
        lines += down > 0 ? downGlyph() + grouped(down) : "−" + grouped(heat.isolatedGpus);
    const double size = std::min(rect.width() / 2.7, rect.height() / 3.6);
    if (constexpr double leastLegible = 6.5; isHit && size * sketch.view().scale < leastLegible)
        sketch.badge(sketch.view().toPixels(rect.center()), Qt::AlignCenter,
                     down > 0 ? downGlyph() : QString("−"), theme.error, rack, 7);
    const double pitch = rect.height() / sizeOf(lines);
    for (int line = 0; line < lines.size(); ++line)
        sketch.label({rect.left(), rect.top() + (line * pitch), rect.width(), pitch}, lines[line],
                     {size, theme.ink, Qt::AlignCenter, line > 0});
}

} // namespace

QColor ratioWash(const Theme& theme, QColor plain, double ratio) {
    return ratio <= 1 ? plain
                      : blend(theme.paper, QColor(0xF07818),
                              0.16 + (0.54 * std::sqrt(std::min(1.0, std::log2(ratio)))));
}

QColor cutColour(const Theme& theme) {
    return blend(QColor(0xA020F0), theme.ink, 0.2);
}

QString cutGlyph() {
    return "✂";
}

void addFloorOutage(Drawing& floor, const FloorScene& scene, const Outage& outage, const View& view,
                    const Theme& theme) {
    Sketch sketch(view, theme);
    for (const RackIndex rack : scene.racks.indices()) {
        if (sketch.shows(scene.racks[rack].rect))
            markRack(sketch, scene, outage, rack);
    }
    for (const Target& target : outage.targets) {
        if (const auto* tray = std::get_if<TrayIndex>(&target)) {
            QList<QPointF> points;
            for (const Point point : scene.design().trays[*tray].path)
                points += toWorld(point);
            sketch.outline(points, {.stroke = theme.error, .width = 3, .isDashed = true}, *tray);
            sketch.badge(view.toPixels(points.front()), Qt::AlignCenter, downGlyph(), theme.error, *tray);
        }
    }
    std::ranges::move(sketch.take(), std::back_inserter(floor));
}

} // namespace railyard

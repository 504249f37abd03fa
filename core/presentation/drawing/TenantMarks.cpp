#include "core/presentation/drawing/TenantMarks.h"

namespace railyard {
namespace {

std::vector<int> tenantNumbersOn(const TopologyFrame& frame, DeviceIndex node) {
    std::vector<int> numbers; // By GPU; 0 for a free one.
    for (int gpu = 0; gpu < gpusOf(frame.fabric[node]); ++gpu) {
        const Holding* owner = frame.scene.evaluation->occupancy.ownerOf({node, gpu});
        numbers.push_back(owner != nullptr ? owner->tenantNumber : 0);
    }
    return numbers;
}

// Each run of one tenant is one box with its number.
void drawTenantRuns(const TopologyFrame& frame, const QRectF& area, const std::vector<int>& numbers,
                    double size) {
    const double width = area.width() / std::max(1, sizeOf(numbers));
    for (int first = 0, last = 0; first < sizeOf(numbers); first = last) {
        while (last < sizeOf(numbers) && numbers[last] == numbers[first])
            ++last;
        if (numbers[first] == 0)
            continue;
        const QRectF run(area.left() + (first * width), area.top(), (last - first) * width, area.height());
        const QColor colour = tenantColour(numbers[first]);
        const QString text = QString::number(numbers[first]);
        frame.sketch.box(run, 0, {colour});
        frame.sketch.label(
            run, text,
            {std::min(size, 1.5 * run.width() / sizeOf(text)), inkOn(colour), Qt::AlignCenter, true});
    }
}

} // namespace

QColor tenantColour(int tenantNumber) {
    constexpr int goldenAngle = 137;
    constexpr std::array values{200, 235, 150};
    return QColor::fromHsv((73 + (tenantNumber * goldenAngle)) % 360, tenantNumber % 2 == 0 ? 150 : 200,
                           values.at((tenantNumber - 1) % values.size()));
}

void drawTenantsOf(const TopologyFrame& frame, DeviceIndex node) {
    const std::vector<int> numbers = tenantNumbersOn(frame, node);
    const QRectF& rect = frame.rectOf(node);
    if (frame.detail < Detail::Names) {
        drawTenantRuns(frame, rect, numbers, rect.height() * 0.7);
        return;
    }
    for (const LinkIndex link : drawnLinks(frame.layout, frame.fabric, node)) {
        const int gpu = frame.fabric.rail(link).value_or(sizeOf(numbers));
        if (gpu < sizeOf(numbers) && !frame.isDown(link))
            drawTenantRuns(frame, portRect(frame.layout, frame.fabric, frame.fabric.endAt(link, node)),
                           {numbers[gpu]}, 5);
    }
}

void drawTenantsOf(const TopologyFrame& frame, const UnitCard& card) {
    std::vector<int> numbers;
    for (const DeviceIndex host : card.hosts) {
        if (const std::vector<int> own = tenantNumbersOn(frame, host); !own.empty())
            numbers.push_back(std::ranges::max(own));
    }
    const double height = card.rect.height();
    drawTenantRuns(frame, card.rect.adjusted(0, 0, 0, -height * 0.7), numbers, height * 0.25);
}

} // namespace railyard

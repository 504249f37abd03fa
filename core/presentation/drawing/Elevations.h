#pragma once

#include "core/presentation/drawing/FloorPlan.h"

namespace railyard {

struct RackSlot {
    RackIndex rack{};
    int u = 1;
};

// Every rack from the front and from the rear, in a grid in the design's order.
class Elevations {
public:
    // Without `columns` the grid is about twice as wide as high.
    explicit Elevations(const FloorScene& scene, std::optional<int> columns = {});

    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] QRectF rowBounds(int row) const;
    [[nodiscard]] QRectF areaOf(const ObjectRef& object) const;
    [[nodiscard]] QRectF slotRect(RackIndex rack, USpan span) const; // Across both faces.
    [[nodiscard]] std::optional<RackSlot> slotAt(QPointF world) const;
    [[nodiscard]] Drawing draw(std::span<const ObjectRef> selection, const View& view,
                               const Theme& theme) const;

private:
    [[nodiscard]] QRectF cell(RackIndex rack) const;
    void drawHeader(Sketch& sketch, RackIndex index) const;
    void drawRack(Sketch& sketch, RackIndex index, std::span<const ObjectRef> selection) const;
    void drawDevice(Sketch& sketch, DeviceIndex index, std::span<const ObjectRef> selection) const;

    const FloorScene& m_scene;
    const Fabric& m_fabric;
    int m_columns = 1;
};

Drawing drawElevationLegend(const QRectF& area, const Theme& theme);

} // namespace railyard

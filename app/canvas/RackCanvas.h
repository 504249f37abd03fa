#pragma once

#include "app/canvas/Canvas.h"
#include "app/tools/RackTool.h"

namespace railyard {

class RackCanvas : public Canvas {
    Q_OBJECT

public:
    explicit RackCanvas(Document& document);

    [[nodiscard]] QRectF areaOf(const ObjectRef& object) const override {
        return elevations().areaOf(object);
    }
    [[nodiscard]] Drawing legend(const QRectF& area) const override {
        return drawElevationLegend(area, currentTheme());
    }

    // A part is being dragged from the catalogue.
    void carry(const PartId& type, QPoint globalPosition, bool isDropped);

protected:
    [[nodiscard]] Drawing markCheck(const FieldState& state, const View& view) const override;
    [[nodiscard]] QRectF bounds() const override { return elevations().bounds(); }
    [[nodiscard]] Drawing draw(const View& view) const override {
        return elevations().draw(document().selection(), view, currentTheme());
    }
    [[nodiscard]] double legibleScale() const override { return 0.8; }
    bool nudge(QPoint direction, bool isFine) override;

private:
    [[nodiscard]] Elevations elevations() const { return Elevations(document().snapshot().floor); }

    std::shared_ptr<RackTool> m_tool;
};

} // namespace railyard

#pragma once

#include "app/canvas/Canvas.h"

namespace railyard {

class TopologyCanvas : public Canvas {
    Q_OBJECT

public:
    explicit TopologyCanvas(Document& document);

    [[nodiscard]] QRectF areaOf(const ObjectRef& object) const override { return scene().areaOf(object); }
    [[nodiscard]] Drawing legend(const QRectF& area) const override;
    [[nodiscard]] std::optional<Drawing> drawHealthy(const View& view) const override;

protected:
    [[nodiscard]] Drawing markCheck(const FieldState& state, const View& view) const override;
    [[nodiscard]] QRectF bounds() const override { return scene().layout.bounds; }
    [[nodiscard]] Drawing draw(const View& view) const override;

    [[nodiscard]] bool holdsStillWhileEditing() const override { return false; }

private:
    [[nodiscard]] bool showsTenants() const;
    [[nodiscard]] const TopologyScene& scene() const { return document().topology(); }
};

} // namespace railyard

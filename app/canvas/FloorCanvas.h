#pragma once

#include "app/canvas/Canvas.h"

namespace railyard {

struct LengthQuestion;

class FloorCanvas : public Canvas {
    Q_OBJECT

public:
    explicit FloorCanvas(Document& document);

    [[nodiscard]] QRectF areaOf(const ObjectRef& object) const override {
        return document().snapshot().floor.areaOf(object);
    }
    [[nodiscard]] Drawing legend(const QRectF& area) const override;
    [[nodiscard]] std::optional<Drawing> drawHealthy(const View& view) const override;
    [[nodiscard]] OverlayKind overlay() const { return m_kind; }
    void setOverlay(OverlayKind kind);
    BackgroundJob& job() { return m_job; }

    // Where the mouse is on the floor; unset while it is elsewhere.
    [[nodiscard]] std::optional<Point> mousePoint() const;

protected:
    [[nodiscard]] Drawing markCheck(const FieldState& state, const View& view) const override;
    bool event(QEvent* event) override;
    [[nodiscard]] QRectF bounds() const override { return document().snapshot().floor.bounds; }
    [[nodiscard]] Drawing draw(const View& view) const override;
    [[nodiscard]] double keyStep() const override;
    [[nodiscard]] double legibleScale() const override { return 0.3; }
    bool nudge(QPoint direction, bool isFine) override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] bool showsOutage() const;
    void refreshOverlay();
    void askLength(const LengthQuestion& question);

    OverlayKind m_kind = OverlayKind::None;
    FloorOverlay m_overlay;
    Underlay m_shown; // That m_overlay.picture came from.
    BackgroundJob m_job;
    std::optional<QPointF> m_mouse; // In pixels.
};

} // namespace railyard

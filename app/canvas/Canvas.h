#pragma once

#include "app/tools/Tool.h"
#include "core/presentation/drawing/FieldMarks.h"

#include <QWidget>

namespace railyard {

// Pans, zooms, picks and selects in a drawing that a subclass makes for each view.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Document& document);

    [[nodiscard]] const View& view() const { return m_view; }
    [[nodiscard]] virtual QRectF
    areaOf(const ObjectRef& object) const = 0; // In world units; null if not drawn.
    [[nodiscard]] virtual Drawing legend(const QRectF& area) const = 0;
    [[nodiscard]] virtual bool marksCheck() const { return true; }
    // The same view of the healthy plan; unset where failures do not show.
    [[nodiscard]] virtual std::optional<Drawing> drawHealthy(const View& /*view*/) const {
        return std::nullopt;
    }
    const Drawing& drawing();

    void fit();
    void zoomIn();
    void zoomOut();
    void revealSelection();

    [[nodiscard]] const std::vector<ToolEntry>& tools() const { return m_tools; } // The first selects.
    [[nodiscard]] int toolIndex() const { return m_toolIndex; }
    void chooseTool(int index);

Q_SIGNALS:
    void viewChanged();
    void toolChanged();
    void menuRequested(QPoint globalPosition);

protected:
    [[nodiscard]] virtual QRectF bounds() const = 0;
    [[nodiscard]] virtual Drawing draw(const View& view) const = 0;
    [[nodiscard]] virtual Drawing markCheck(const FieldState& state, const View& view) const = 0;
    [[nodiscard]] Document& document() const { return m_document; }
    void redraw();
    void setTools(std::vector<ToolEntry> tools);
    [[nodiscard]] Pointer pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const;

    [[nodiscard]] virtual double keyStep() const { return 6; } // In world units, of the keyboard's pointer.
    [[nodiscard]] virtual double legibleScale() const { return 0.62; }
    [[nodiscard]] virtual bool holdsStillWhileEditing() const { return true; }
    virtual bool nudge(QPoint /*direction*/, bool /*isFine*/) { return false; } // False pans instead.

    virtual void clickAt(QPointF pixel, Qt::KeyboardModifiers modifiers);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr double zoomStep = 1.25;

    [[nodiscard]] Tool* tool() const { return m_tools[m_toolIndex].tool.get(); }
    void steer(QPoint direction, bool togglesButton, Qt::KeyboardModifiers modifiers);
    void zoomAt(QPointF pixel, double factor);
    void panBy(QPointF pixels);
    void zoomTo(const QRectF& area, double maxScale);
    void moved(bool isFitted);
    [[nodiscard]] QRectF selectedArea() const;

    Document& m_document;
    View m_view;
    std::optional<Drawing> m_drawing;
    QImage m_frame;         // Painting into an image is quicker than painting on the widget.
    bool m_isFitted = true; // Follows the window's size until the user moves the view.
    std::optional<QPointF> m_pressedAt;
    bool m_isPanning = false;
    bool m_owesReveal = false; // The selection changed while this canvas was out of view.
    std::vector<ToolEntry> m_tools;
    int m_toolIndex = 0;
    std::optional<QPointF> m_keyPointer;
};

} // namespace railyard

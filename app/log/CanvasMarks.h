#pragma once

#include "app/canvas/Canvas.h"

#include <QPainter>

namespace railyard {

// A clear sheet over a canvas, which is repainted with it and lets the mouse through.
class CanvasMarks : public QWidget {
public:
    CanvasMarks(Canvas& canvas, std::function<Drawing(const Canvas&)> draw)
        : QWidget(&canvas), m_canvas(canvas), m_draw(std::move(draw)) {
        setObjectName("marks");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        connect(&canvas, &Canvas::viewChanged, this, [this] { setGeometry(m_canvas.rect()); });
    }

    [[nodiscard]] Drawing drawing() const { return m_draw(m_canvas); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paint(drawing(), painter);
    }

private:
    Canvas& m_canvas;
    std::function<Drawing(const Canvas&)> m_draw;
};

} // namespace railyard

#pragma once

#include "core/presentation/drawing/Drawing.h"

#include <QPainter>
#include <QWidget>

namespace railyard {

// A widget that shows whatever `draw` makes for its current size.
class Picture : public QWidget {
public:
    explicit Picture(std::function<Drawing(const QRectF& area)> draw) : m_draw(std::move(draw)) {}

    [[nodiscard]] Drawing drawing() const { return m_draw(rect()); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paint(drawing(), painter);
    }

private:
    std::function<Drawing(const QRectF&)> m_draw;
};

} // namespace railyard

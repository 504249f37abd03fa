#include "core/drawing/Drawing.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace railyard {
namespace {

class ShapePainter {
public:
    ShapePainter(QPainter& painter, Surface surface)
        : m_painter(painter), m_surface(surface), m_font(painter.font()) {}

    void operator()(const Box& box) {
        constexpr double visibleRadius = 2.5;
        if (!box.paint.fill.isValid() && !box.paint.stroke.isValid())
            return;
        if (m_surface == Surface::Screen && box.radius < visibleRadius && !box.paint.isDashed) {
            fillPlain(box);
            return;
        }
        use(box.paint);
        // On whole pixels, so that a thin outline stays sharp.
        const QRectF rect = m_surface == Surface::Screen
                                ? QRectF(box.rect.toRect()).adjusted(0.5, 0.5, -0.5, -0.5)
                                : box.rect;
        if (box.radius > 0)
            m_painter.drawRoundedRect(rect, box.radius, box.radius);
        else
            m_painter.drawRect(rect);
    }

    void operator()(const Curve& curve) {
        const double middle = (curve.from.y() + curve.to.y()) / 2;
        QPainterPath path(curve.from);
        path.cubicTo({curve.from.x(), middle}, {curve.to.x(), middle}, curve.to);
        use(curve.paint);
        m_painter.drawPath(path);
    }

    void operator()(const Outline& outline) {
        use(outline.paint);
        if (outline.paint.fill.isValid())
            m_painter.drawPolygon(outline.points);
        else
            m_painter.drawPolyline(outline.points);
    }

    void operator()(const Photo& photo) {
        m_painter.setOpacity(0.55);
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
        m_painter.drawImage(photo.rect, photo.image);
        m_painter.setOpacity(1);
    }

    void operator()(const Label& label) {
        const int least = m_surface == Surface::Screen ? 7 : 1;
        int size = std::max(1, static_cast<int>(std::lround(label.lettering.size)));
        setFont(size, label.lettering.isBold);
        QString text = label.text;
        // No glyph is much wider than its size, so most labels need no measuring.
        if (static_cast<double>(text.size() * size) > label.rect.width()) {
            if (const double width = QFontMetricsF(m_font).horizontalAdvance(text);
                width > label.rect.width()) {
                size = std::max(std::min(size, least), static_cast<int>(size * label.rect.width() / width));
                setFont(size, label.lettering.isBold);
                if (size <= least && m_surface == Surface::Screen)
                    text = QFontMetricsF(m_font).elidedText(text, Qt::ElideLeft, label.rect.width() + 1);
            }
        }
        m_painter.setPen(label.lettering.colour);
        m_painter.drawText(label.rect,
                           static_cast<int>(label.lettering.align) | Qt::AlignVCenter | Qt::TextSingleLine |
                               Qt::TextDontClip,
                           text);
    }

private:
    void use(const Paint& paint) {
        const QPen pen(paint.stroke, paint.width, paint.isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                       Qt::RoundJoin);
        m_painter.setPen(paint.stroke.isValid() ? pen : QPen(Qt::NoPen));
        m_painter.setBrush(paint.fill.isValid() ? QBrush(paint.fill) : QBrush());
    }

    // Many times quicker than an antialiased shape, and most shapes are small boxes.
    void fillPlain(const Box& box) {
        QRect rect(box.rect.topLeft().toPoint(), box.rect.bottomRight().toPoint() - QPoint(1, 1));
        rect.setSize(rect.size().expandedTo({1, 1}));
        if (box.paint.fill.isValid())
            m_painter.fillRect(rect, box.paint.fill);
        if (!box.paint.stroke.isValid())
            return;
        const int edge = static_cast<int>(std::lround(box.paint.width));
        for (const QRect side : {QRect(rect.left(), rect.top(), rect.width(), edge),
                                 QRect(rect.left(), rect.bottom() + 1 - edge, rect.width(), edge),
                                 QRect(rect.left(), rect.top(), edge, rect.height()),
                                 QRect(rect.right() + 1 - edge, rect.top(), edge, rect.height())})
            m_painter.fillRect(side, box.paint.stroke);
    }

    void setFont(int size, bool isBold) {
        if (m_font.pixelSize() == size && m_font.bold() == isBold)
            return;
        m_font.setPixelSize(size);
        m_font.setBold(isBold);
        m_painter.setFont(m_font);
    }

    QPainter& m_painter;
    Surface m_surface;
    QFont m_font;
};

} // namespace

void paint(const Drawing& drawing, QPainter& painter, Surface surface) {
    const QFont font = painter.font();
    painter.setRenderHint(QPainter::Antialiasing);
    ShapePainter shapePainter(painter, surface);
    for (const Shape& shape : drawing)
        std::visit(shapePainter, shape.form);
    painter.setFont(font);
}

} // namespace railyard

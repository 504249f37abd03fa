#include "core/drawing/Drawing.h"

#include <QPainter>
#include <QPainterPath>
#include <QStaticText>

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
            if (const double width = widthOf(text); width > label.rect.width()) {
                size = std::max(std::min(size, least), static_cast<int>(size * label.rect.width() / width));
                setFont(size, label.lettering.isBold);
                if (size <= least && m_surface == Surface::Screen)
                    text =
                        QFontMetricsF(m_face->font).elidedText(text, Qt::ElideLeft, label.rect.width() + 1);
            }
        }
        m_painter.setPen(label.lettering.colour);
        if (m_surface == Surface::Screen) {
            drawLaidOut(label, text);
            return;
        }
        m_painter.drawText(label.rect,
                           static_cast<int>(label.lettering.align) | Qt::AlignVCenter | Qt::TextSingleLine |
                               Qt::TextDontClip,
                           text);
    }

private:
    // A frame repeats a few texts thousands of times, and laying one out costs far more than painting it.
    void drawLaidOut(const Label& label, const QString& text) {
        const auto [entry, isNew] = m_face->texts.try_emplace(text, text);
        QStaticText& laidOut = entry->second;
        if (isNew) {
            laidOut.setTextFormat(Qt::PlainText);
            laidOut.prepare(m_painter.transform(), m_face->font);
        }
        const QSizeF spare = label.rect.size() - laidOut.size();
        const Qt::Alignment align = label.lettering.align;
        const double share = align.testFlag(Qt::AlignLeft) ? 0 : (align.testFlag(Qt::AlignRight) ? 1 : 0.5);
        m_painter.drawStaticText(
            (label.rect.topLeft() + QPointF(spare.width() * share, spare.height() / 2)).toPoint(), laidOut);
    }

    double widthOf(const QString& text) {
        const auto [entry, isNew] = m_face->widths.try_emplace(text);
        if (isNew)
            entry->second = QFontMetricsF(m_face->font).horizontalAdvance(text);
        return entry->second;
    }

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
        const auto [entry, isNew] = m_faces.try_emplace({size, isBold}, Face{m_font});
        if (isNew) {
            entry->second.font.setPixelSize(size);
            entry->second.font.setBold(isBold);
        }
        if (std::exchange(m_face, &entry->second) != &entry->second)
            m_painter.setFont(m_face->font);
    }

    struct Face {
        QFont font;
        std::map<QString, QStaticText> texts;
        std::map<QString, double> widths;
    };

    QPainter& m_painter;
    Surface m_surface;
    QFont m_font;
    std::map<std::pair<int, bool>, Face> m_faces;
    Face* m_face = nullptr;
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

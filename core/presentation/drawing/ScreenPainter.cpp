#include "core/presentation/drawing/ScreenPainter.h"

#include "core/presentation/drawing/PixelFill.h"

#include <cmath>

namespace railyard {
namespace {

int edgeOf(const Paint& paint) {
    return paint.stroke.isValid() ? std::max(1, static_cast<int>(std::lround(paint.width))) : 0;
}

} // namespace

ScreenPainter::ScreenPainter(QPainter& painter)
    : m_painter(painter), m_font(painter.font()), m_fontKey(m_font.key()),
      m_visible(painter.worldTransform().inverted().mapRect(painter.window())) {
    const QTransform toDevice = painter.deviceTransform();
    if (toDevice.type() <= QTransform::TxScale && toDevice.m11() == std::floor(toDevice.m11()))
        m_density = static_cast<int>(toDevice.m11());
    auto* image = dynamic_cast<QImage*>(painter.device());
    if (image != nullptr && image->format() == QImage::Format_RGB32 && !painter.hasClipping() &&
        toDevice == QTransform::fromScale(m_density, m_density))
        m_image = image;
}

void ScreenPainter::fill(const QRect& rect, QColor colour) {
    constexpr int minForQt = 48; // Its vector instructions pay off on wide boxes.
    const QRect seen = rect & m_visible;
    if (seen.isEmpty())
        return;
    if (m_image != nullptr && (seen.width() < minForQt || (colour.alpha() == 255 && seen.height() < 3)))
        fillPixels(*m_image, {seen.topLeft() * m_density, seen.size() * m_density}, colour);
    else
        m_painter.fillRect(seen, colour);
}

// Straight sides, which leave `corner` pixels free at each end.
void ScreenPainter::paintEdges(const QRect& rect, int corner, const Paint& paint) {
    const int edge = edgeOf(paint);
    const int dash = 4 * edge;
    const int period = 6 * edge;
    const QRect level = rect.adjusted(corner, 0, -corner, edge - rect.height());
    const QRect upright = rect.adjusted(0, corner, edge - rect.width(), -corner);
    for (int place = 0; const QRect side : {level, level.translated(0, rect.height() - edge), upright,
                                            upright.translated(rect.width() - edge, 0)}) {
        const bool isLevel = place++ < 2;
        const QRect seen = side & m_visible;
        if (!paint.isDashed || seen.isEmpty()) {
            fill(seen, paint.stroke);
            continue;
        }
        const int first = isLevel ? seen.left() : seen.top();
        for (int at = first - ((first - (isLevel ? side.left() : side.top())) % period);
             at <= (isLevel ? seen.right() : seen.bottom()); at += period)
            fill(seen & (isLevel ? QRect(at, seen.top(), dash, edge) : QRect(seen.left(), at, edge, dash)),
                 paint.stroke);
    }
}

// A frame has thousands of rounded boxes in a few sizes and colours.
const QImage& ScreenPainter::stampOf(QSize size, double radius, const Paint& paint) {
    const auto code = [](QColor colour) { return colour.isValid() ? colour.rgba() : 0; };
    const auto [entry, isNew] =
        m_stamps.try_emplace({static_cast<QRgb>(size.width()), static_cast<QRgb>(size.height()),
                              static_cast<QRgb>(radius * 4), code(paint.fill), code(paint.stroke),
                              static_cast<QRgb>(paint.isDashed ? -edgeOf(paint) : edgeOf(paint))});
    QImage& image = entry->second;
    if (isNew) {
        image = QImage(size * m_density, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(m_density);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        usePaint({paint.fill, paint.stroke, static_cast<double>(edgeOf(paint)), paint.isDashed}, painter);
        const double inset = edgeOf(paint) / 2.0;
        painter.drawRoundedRect(QRectF({}, size).adjusted(inset, inset, -inset, -inset), radius, radius);
    }
    return image;
}

bool ScreenPainter::paint(const Box& box) {
    constexpr double visibleRadius = 2.5;
    constexpr int maxStampSide = 96;
    const Paint& paint = box.paint;
    QRect rect(box.rect.topLeft().toPoint(), box.rect.bottomRight().toPoint() - QPoint(1, 1));
    rect.setSize(rect.size().expandedTo({1, 1}));
    const int corner =
        box.radius < visibleRadius ? 0 : static_cast<int>(std::ceil(box.radius)) + edgeOf(paint);
    if (corner > 0 && m_density == 0)
        return false;
    if (corner > 0 && (std::max(rect.width(), rect.height()) <= maxStampSide ||
                       std::min(rect.width(), rect.height()) <= 2 * corner)) {
        if (rect.width() > m_visible.width() || rect.height() > m_visible.height())
            return false;
        m_painter.drawImage(rect.topLeft(), stampOf(rect.size(), box.radius, paint));
        return true;
    }
    if (paint.fill.isValid())
        fill(rect.adjusted(0, corner, 0, -corner), paint.fill);
    for (const int low : corner > 0 ? std::vector{0, 1} : std::vector<int>()) {
        const int top = rect.top() + (low * (rect.height() - corner));
        if (paint.fill.isValid())
            fill({rect.left() + corner, top, rect.width() - (2 * corner), corner}, paint.fill);
        const int side = corner * m_density;
        for (const int right : {0, 1})
            m_painter.drawImage(QPoint(rect.left() + (right * (rect.width() - corner)), top),
                                stampOf({2 * corner, 2 * corner}, box.radius, paint),
                                {right * side, low * side, side, side});
    }
    if (paint.stroke.isValid())
        paintEdges(rect, corner, paint);
    return true;
}

// Qt fills the outline of a wide path, but has a quick way for separate straight lines.
void ScreenPainter::paintLines(const QPolygonF& points, const Paint& paint) {
    const QRectF near = QRectF(m_visible).adjusted(-paint.width, -paint.width, paint.width, paint.width);
    QPen pen(paint.stroke, paint.width, paint.isDashed ? Qt::DashLine : Qt::SolidLine,
             paint.isDashed || points.size() == 2 ? Qt::FlatCap : Qt::SquareCap);
    m_painter.setPen(pen);
    double travelled = 0;
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QLineF line(points[i - 1], points[i]);
        if (QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1).intersects(near)) {
            // A piece that began its pattern anew, and was shorter than a dash, would look solid.
            if (paint.isDashed) {
                pen.setDashOffset(travelled / paint.width);
                m_painter.setPen(pen);
            }
            m_painter.drawLine(line);
        }
        travelled += line.length();
    }
}

bool ScreenPainter::paint(const Curve& curve) {
    if (curve.paint.width <= 1)
        return false;
    const QPointF span = curve.to - curve.from;
    const int pieces = std::clamp(static_cast<int>(1.5 * std::sqrt(span.manhattanLength())), 4, 400);
    QPolygonF points;
    for (int i = 0; i <= pieces; ++i)
        points += curve.at(static_cast<double>(i) / pieces);
    paintLines(points, curve.paint);
    return true;
}

bool ScreenPainter::paint(const Outline& outline) {
    if (outline.paint.fill.isValid() || outline.paint.width <= 1 || outline.points.size() != 2)
        return false;
    paintLines(outline.points, outline.paint);
    return true;
}

} // namespace railyard

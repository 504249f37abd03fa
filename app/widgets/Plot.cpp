#include "app/widgets/Plot.h"

#include "app/document/Appearance.h"
#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/base/Units.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace railyard {
namespace {

// 1, 2 or 5 times a power of ten.
qint64 tickStep(qint64 most, int ticks) {
    for (qint64 power = 1;; power *= 10) {
        for (const qint64 step : {power, 2 * power, 5 * power}) {
            if (step * ticks >= most)
                return step;
        }
    }
}

} // namespace

Plot::Plot() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(148);
}

void Plot::showDots(std::vector<Dot> dots, int chosen, const QString& xTitle) {
    m_dots = std::move(dots);
    m_xTitle = xTitle;
    m_xMost = m_yMost = 1;
    for (const Dot& dot : m_dots) {
        m_xMost = std::max(m_xMost, dot.x);
        m_yMost = std::max(m_yMost, dot.y);
    }
    m_xStep = tickStep(m_xMost, 7);
    m_yStep = tickStep(m_yMost, 5);
    m_xMost = roundUp(m_xMost, m_xStep);
    m_yMost = roundUp(m_yMost, m_yStep);
    choose(chosen);
}

void Plot::choose(int dot) {
    m_chosen = std::max(0, std::min(dot, sizeOf(m_dots) - 1));
    setAccessibleDescription(m_dots.empty() ? QString() : m_dots[m_chosen].text);
    Q_EMIT read(accessibleDescription());
    update();
}

QRectF Plot::frame() const {
    const QFontMetrics metrics = fontMetrics();
    return QRectF(rect()).adjusted(metrics.horizontalAdvance(grouped(m_yMost)) + 12, metrics.height() / 2.0,
                                   -(metrics.horizontalAdvance(grouped(m_xMost)) / 2.0) - 8,
                                   -(metrics.height() + 6.0));
}

QPointF Plot::pixelOf(qint64 x, qint64 y) const {
    const QRectF box = frame();
    return {box.left() + (box.width() * static_cast<double>(x) / static_cast<double>(m_xMost)),
            box.bottom() - (box.height() * static_cast<double>(y) / static_cast<double>(m_yMost))};
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    if (m_dots.empty())
        return;
    const Theme& theme = currentTheme();
    const double line = fontMetrics().height();
    QPainter painter(this);
    for (qint64 y = 0; y <= m_yMost; y += m_yStep) {
        const QPointF left = pixelOf(0, y);
        painter.setPen(y == 0 ? theme.muted : theme.border);
        painter.drawLine(left, pixelOf(m_xMost, y));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(0, left.y() - (line / 2), left.x() - 6, line),
                         Qt::AlignRight | Qt::AlignVCenter, grouped(y));
    }
    for (qint64 x = 0; x <= m_xMost; x += m_xStep) {
        const QPointF foot = pixelOf(x, 0);
        painter.drawLine(foot, foot + QPointF(0, 3));
        painter.drawText(QRectF(foot.x() - 60, foot.y() + 4, 120, line), Qt::AlignCenter,
                         x == 0 ? m_xTitle : grouped(x));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF curve;
    for (const Dot& dot : m_dots)
        curve += pixelOf(dot.x, dot.y);
    // Dashed, because the sizes between two dots were not built, and hardware comes in steps.
    painter.setPen(QPen(theme.accent, 1.2, Qt::DashLine));
    painter.drawPolyline(curve);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    for (const QPointF& point : std::as_const(curve))
        painter.drawEllipse(point, 3.5, 3.5);
    painter.setPen(QPen(theme.ink, hasFocus() ? 2.5 : 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(curve[m_chosen], 7, 7);
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    const auto gap = [&](const Dot& dot) { return std::abs(pixelOf(dot.x, 0).x() - event->position().x()); };
    if (!m_dots.empty())
        choose(static_cast<int>(std::ranges::min_element(m_dots, {}, gap) - m_dots.begin()));
}

void Plot::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        choose(m_chosen + (event->key() == Qt::Key_Left ? -1 : 1));
    else
        QWidget::keyPressEvent(event);
}

} // namespace railyard

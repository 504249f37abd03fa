#include "app/canvas/Canvas.h"

#include "core/evaluate/Description.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace railyard {
namespace {

constexpr double zoomStep = 1.25;
constexpr double mostScale = 12;
constexpr double mostFittedScale = 1.7;

QString tooltipFor(const Document& document, const ObjectRef& object) {
    const Description description =
        describe(document.evaluation(), document.snapshot().summary, document.outage().capacity, object);
    QString html = "<b>" + description.title.toHtmlEscaped() + "</b><table>";
    for (const Fact& fact : description.sections.front().facts)
        html += "<tr><td>" + fact.label.toHtmlEscaped() + "&nbsp;&nbsp;</td><td><nobr>" +
                fact.value.toHtmlEscaped() + "</nobr></td></tr>";
    html += "</table>";
    for (const Finding* finding : document.evaluation().findingsOn(object)) {
        if (finding->waiver == nullptr)
            html += "<p>" + glyph(finding->rule.severity) + ' ' + finding->problem.toHtmlEscaped() + "</p>";
    }
    return html;
}

} // namespace

Canvas::Canvas(Document& document) : m_document(document) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 120);
    connect(&document, &Document::opened, this, &Canvas::fit);
    connect(&document, &Document::evaluated, this, [this] { m_isFitted ? fit() : redraw(); });
    connect(&document, &Document::outageChanged, this, &Canvas::redraw);
    connect(&document, &Document::selectionChanged, this, &Canvas::redraw);
    connect(&document, &Document::revealRequested, this, &Canvas::revealSelection);
}

const Drawing& Canvas::drawing() {
    if (!m_drawing)
        m_drawing = m_document.isOpen() ? draw(m_view) : Drawing();
    return *m_drawing;
}

void Canvas::redraw() {
    m_drawing.reset();
    update();
}

void Canvas::moved(bool isFitted) {
    m_isFitted = isFitted;
    redraw();
    Q_EMIT viewChanged();
}

void Canvas::fit() {
    if (!m_document.isOpen())
        return;
    m_view.scale = std::min(m_view.scaleToFit(bounds()), mostFittedScale);
    m_view.centreOn(bounds().center());
    moved(true);
}

void Canvas::zoomIn() {
    zoomAt(rect().center(), zoomStep);
}
void Canvas::zoomOut() {
    zoomAt(rect().center(), 1 / zoomStep);
}

void Canvas::zoomAt(QPointF pixel, double factor) {
    if (!m_document.isOpen())
        return;
    m_view.zoomAt(
        pixel, std::clamp(m_view.scale * factor, std::min(m_view.scaleToFit(bounds()), 1.0) / 3, mostScale));
    moved(false);
}

void Canvas::panBy(QPointF pixels) {
    m_view.origin += pixels / m_view.scale;
    moved(false);
}

void Canvas::zoomTo(const QRectF& area, double most) {
    m_view.scale = std::min(m_view.scaleToFit(area) * 0.8, most);
    m_view.centreOn(area.center());
    moved(false);
}

QRectF Canvas::selectedArea() const {
    QRectF area;
    for (const ObjectRef& object : m_document.selection())
        area |= areaOf(object);
    return area;
}

// Moves as little as it can: not at all when the selection can already be made out.
void Canvas::revealSelection() {
    constexpr double legibleScale = 0.62;
    const QRectF area = selectedArea();
    if (area.isNull())
        return;
    const bool isLegible = m_view.scale >= std::min(legibleScale, m_view.scaleToFit(area) * 0.7);
    if (!isLegible || !m_view.visible().contains(area))
        zoomTo(area, std::max(m_view.scale, 1.3));
}

bool Canvas::event(QEvent* event) {
    if (const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
        gesture != nullptr && gesture->gestureType() == Qt::ZoomNativeGesture) {
        zoomAt(gesture->position(), 1 + gesture->value());
        return true;
    }
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (help == nullptr || event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const ObjectRef object = objectAt(drawing(), help->pos());
    QToolTip::showText(help->globalPos(), isNothing(object) ? QString() : tooltipFor(m_document, object),
                       this, QRect(help->pos() - QPoint(2, 2), QSize(5, 5)));
    return true;
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme().paper);
    paint(drawing(), painter);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    m_view.size = size();
    m_isFitted ? fit() : redraw();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    zoomAt(event->position(), std::pow(zoomStep, event->angleDelta().y() / notch));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton)
        m_pressedAt = event->position();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressedAt)
        return;
    const QPointF travel = *m_pressedAt - event->position();
    if (!m_isPanning && travel.manhattanLength() < QApplication::startDragDistance())
        return;
    m_isPanning = true;
    m_pressedAt = event->position();
    setCursor(Qt::ClosedHandCursor);
    panBy(travel);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    const bool isClick = m_pressedAt && !m_isPanning && event->button() == Qt::LeftButton;
    m_pressedAt.reset();
    m_isPanning = false;
    unsetCursor();
    if (!isClick)
        return;
    const ObjectRef object = objectAt(drawing(), event->position());
    if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
        m_document.toggle(object);
    else
        m_document.select({object});
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const ObjectRef object = objectAt(drawing(), event->position()); isNothing(object))
        fit();
    else
        zoomTo(areaOf(object), std::max(m_view.scale, 3.2));
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse) {
        if (const ObjectRef object = objectAt(drawing(), event->pos()); !m_document.isSelected(object))
            m_document.select({object});
    }
    Q_EMIT menuRequested(event->globalPos());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 60;
    switch (event->key()) {
    case Qt::Key_Left: panBy({-step, 0}); break;
    case Qt::Key_Right: panBy({step, 0}); break;
    case Qt::Key_Up: panBy({0, -step}); break;
    case Qt::Key_Down: panBy({0, step}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomIn(); break;
    case Qt::Key_Minus: zoomOut(); break;
    case Qt::Key_Home: fit(); break;
    case Qt::Key_Escape: m_document.select({}); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace railyard

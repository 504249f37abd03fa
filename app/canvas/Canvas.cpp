#include "app/canvas/Canvas.h"

#include "core/presentation/descriptions/Description.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace railyard {
namespace {

constexpr double maxScale = 12;
constexpr double maxFittedScale = 1.7;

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
    connect(&document, &Document::opened, this, [this] {
        chooseTool(0);
        fit();
    });
    // A gesture holds indices into the results that it began with.
    connect(&document, &Document::evaluated, this, [this] {
        if (tool() != nullptr && tool()->isPressed())
            tool()->Tool::cancel();
    });
    connect(&document, &Document::selectionChanged, this, [this] { m_owesReveal = !isVisible(); });
    connect(&document, &Document::evaluated, this, [this] { m_isFitted ? fit() : redraw(); });
    connect(&document, &Document::verified, this, &Canvas::redraw);
    connect(&document, &Document::faultChosen, this, &Canvas::redraw);
    connect(&document, &Document::outageChanged, this, &Canvas::redraw);
    connect(&document, &Document::selectionChanged, this, &Canvas::redraw);
    connect(&document, &Document::revealRequested, this, &Canvas::revealSelection);
}

const Drawing& Canvas::drawing() {
    if (m_drawing)
        return *m_drawing;
    m_drawing = m_document.isOpen() ? draw(m_view) : Drawing();
    if (const WiringCheckPtr& check = m_document.check())
        std::ranges::move(markCheck({check->verification, m_document.chosenFault()}, m_view),
                          std::back_inserter(*m_drawing));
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
    m_view.scale = bounds().isEmpty() ? 1 : std::min(m_view.scaleToFit(bounds()), maxFittedScale);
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
        pixel, std::clamp(m_view.scale * factor, std::min(m_view.scaleToFit(bounds()), 1.0) / 3, maxScale));
    moved(false);
}

void Canvas::panBy(QPointF pixels) {
    m_view.origin += pixels / m_view.scale;
    moved(false);
}

void Canvas::zoomTo(const QRectF& area, double most) {
    if (area.isNull())
        return;
    m_view.scale = std::min(m_view.scaleToFit(area) * 0.92, most);
    m_view.centreOn(area.center());
    moved(false);
}

QRectF Canvas::selectedArea() const {
    constexpr std::size_t maxMeasured = 10'000; // So many, evenly spread, span what all of them do.
    const Selection& selection = m_document.selection();
    QRectF area;
    for (std::size_t i = 0; i < selection.size(); i += 1 + (selection.size() / maxMeasured))
        area |= areaOf(selection[i]);
    return area;
}

// Moves as little as it can: not at all when the selection can already be made out.
void Canvas::revealSelection() {
    const QRectF area = isVisible() ? selectedArea() : QRectF();
    if (area.isNull())
        return;
    const bool isLegible = m_view.scale >= std::min(legibleScale(), m_view.scaleToFit(area) * 0.7);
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
    const ObjectRef object = m_toolIndex == 0 ? objectAt(drawing(), help->pos()) : ObjectRef();
    QToolTip::showText(help->globalPos(), isNothing(object) ? QString() : tooltipFor(m_document, object),
                       this, QRect(help->pos() - QPoint(2, 2), QSize(5, 5)));
    return true;
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    const QSizeF exact = QSizeF(size()) * devicePixelRatio();
    if (const QSize pixels(qCeil(exact.width()), qCeil(exact.height())); m_frame.size() != pixels)
        m_frame = QImage(pixels, QImage::Format_RGB32);
    m_frame.setDevicePixelRatio(devicePixelRatio());
    m_frame.fill(currentTheme().paper);
    QPainter painter(&m_frame);
    painter.setFont(font());
    paint(drawing(), painter);
    painter.end();
    painter.begin(this);
    painter.drawImage(0, 0, m_frame);
    if (tool() == nullptr || !m_document.isOpen())
        return;
    Sketch preview(m_view, currentTheme());
    tool()->preview(preview);
    if (m_keyPointer)
        preview.ring({*m_keyPointer, QSizeF()}, {.stroke = currentTheme().ink, .width = 2});
    paint(preview.take(), painter);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    m_view.size = size();
    m_isFitted ? fit() : moved(false);
}

void Canvas::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(m_owesReveal, false))
        revealSelection();
}

} // namespace railyard

#include "app/canvas/FloorCanvas.h"

#include "app/tools/FloorTools.h"
#include "core/editing/FloorEdits.h"
#include "core/files/floorplans/Underlays.h"
#include "core/presentation/drawing/FailureMarks.h"
#include "core/presentation/properties/FloorProperties.h"

#include <QInputDialog>
#include <QMouseEvent>

namespace railyard {

FloorCanvas::FloorCanvas(Document& document) : Canvas(document) {
    setObjectName("floor");
    setAccessibleName(tr("Floor plan"));
    setTools(floorTools(document, [this](const LengthQuestion& question) { askLength(question); }));
    connect(&document, &Document::selectionChanged, this, &FloorCanvas::refreshOverlay);
    connect(&document, &Document::opened, this, [this] { m_shown = {}; });
}

Drawing FloorCanvas::legend(const QRectF& area) const {
    if (showsOutage())
        return drawOutageLegend(true, area, currentTheme());
    return drawFloorLegend(document().evaluation().design(), m_kind, area, currentTheme());
}

// The other overlays colour the racks too.
bool FloorCanvas::showsOutage() const {
    return m_kind == OverlayKind::None && document().outage().differsFromPlan();
}

Drawing FloorCanvas::draw(const View& view) const {
    const FloorScene& scene = document().snapshot().floor;
    Drawing drawing =
        drawFloor(scene, {m_overlay, document().selection(), lengthUnit()}, view, currentTheme());
    if (showsOutage())
        addFloorOutage(drawing, scene, {m_overlay, document().selection(), lengthUnit()}, document().outage(),
                       view, currentTheme());
    return drawing;
}

std::optional<Drawing> FloorCanvas::drawHealthy(const View& view) const {
    const FloorScene& scene = document().snapshot().floor;
    Drawing drawing = drawFloor(scene, {m_overlay, {}, lengthUnit()}, view, currentTheme());
    if (const FailureStudyPtr& study = document().outage().study; showsOutage())
        addFloorOutage(drawing, scene, {m_overlay, {}, lengthUnit()}, {.analysis = study->healthy}, view,
                       currentTheme());
    return drawing;
}

double FloorCanvas::keyStep() const {
    return toWorld(document().design()->tile());
}

bool FloorCanvas::nudge(QPoint direction, bool isFine) {
    const FloorItems items(document().evaluation().design(), document().selection());
    const Length step = isFine ? millimetres(50) : document().design()->tile();
    return !items.isEmpty() &&
           document().submit(moveItems(items, {step * direction.x(), step * direction.y()}));
}

void FloorCanvas::setOverlay(OverlayKind kind) {
    m_kind = kind;
    refreshOverlay();
    Q_EMIT viewChanged();
}

std::optional<Point> FloorCanvas::mousePoint() const {
    return m_mouse && isVisible() ? std::optional(toFloor(view().toWorld(*m_mouse))) : std::nullopt;
}

bool FloorCanvas::event(QEvent* event) {
    if (event->type() == QEvent::Leave)
        m_mouse.reset();
    else if (const auto* mouse = dynamic_cast<QMouseEvent*>(event))
        m_mouse = mouse->position();
    return Canvas::event(event);
}

void FloorCanvas::showEvent(QShowEvent* event) {
    Canvas::showEvent(event);
    refreshOverlay();
}

void FloorCanvas::refreshOverlay() {
    if (!isVisible() || !document().isOpen())
        return;
    const Underlay underlay = document().evaluation().design().underlay.value_or(Underlay());
    const auto work = [evaluation = document().snapshot().evaluation, kind = m_kind,
                       selection = document().selection(), underlay,
                       known = showTheSame(underlay, m_shown) ? std::optional(m_overlay.picture)
                                                              : std::nullopt](const Progress& progress) {
        FloorOverlay overlay = computeOverlay(*evaluation, kind, selection, progress);
        const Result<HallPicture> picture = known || underlay.file.isEmpty()
                                                ? known.value_or(HallPicture())
                                                : loadPicture(underlay, progress);
        overlay.picture = picture ? *picture : HallPicture();
        return std::pair(overlay, picture ? QString() : picture.error().text());
    };
    m_job.start(tr("Tracing routes"), work, [this, underlay](std::pair<FloorOverlay, QString> made) {
        m_overlay = std::move(made.first);
        m_shown = m_job.wasCancelled() ? Underlay() : underlay;
        if (!made.second.isEmpty())
            document().refuse(made.second);
        redraw();
    });
}

void FloorCanvas::askLength(const LengthQuestion& question) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question.title);
    dialog->setLabelText(question.text.arg(symbolOf(lengthUnit())));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, editFor = question.editFor](const QString& text) {
                if (const Result<Length> length = parseLength(text.trimmed(), lengthUnit(), millimetres(10)))
                    document().submit(editFor(*length));
                else
                    document().refuse(length.error().message);
            });
    dialog->open();
}

Drawing FloorCanvas::markCheck(const FieldState& state, const View& view) const {
    return markFloor(document().snapshot().floor, state, view, currentTheme());
}

} // namespace railyard

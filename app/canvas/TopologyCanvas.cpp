#include "app/canvas/TopologyCanvas.h"

#include "app/tools/TopologyTools.h"
#include "core/presentation/drawing/FailureMarks.h"

namespace railyard {

TopologyCanvas::TopologyCanvas(Document& document) : Canvas(document) {
    setObjectName("topology");
    setAccessibleName(tr("Topology"));
    connect(&document, &Document::networkShown, this, &Canvas::fit);
    const auto repaintAll = [this] {
        redraw();
        Q_EMIT viewChanged();
    };
    connect(&document, &Document::tenantsShown, this, repaintAll);
    connect(&document, &Document::forecastShown, this, repaintAll);
    setTools(topologyTools(document));
}

Drawing TopologyCanvas::draw(const View& view) const {
    if (scene().layout.cards.empty())
        return {{Label{{{}, view.size},
                       tr("No SU yet. Draw one on the floor plan, or choose Design > Add an SU."),
                       {13, currentTheme().muted}}}};
    const Outage& outage = document().outage();
    // A chosen fault draws its own cables.
    const Selection none;
    return drawTopology(scene(),
                        {outage.failures, outage.capacity,
                         document().chosenFault() >= 0 ? none : document().selection(), &outage,
                         showsTenants(), document().forecast() ? &document().forecast()->now : nullptr},
                        view, detailAt(view.scale), currentTheme());
}

Drawing TopologyCanvas::markCheck(const FieldState& state, const View& view) const {
    return markTopology(document().topology(), state, view, currentTheme());
}

bool TopologyCanvas::showsTenants() const {
    return document().showsTenants() && scene().layout.kind == NetworkId::Compute;
}

Drawing TopologyCanvas::legend(const QRectF& area) const {
    if (document().forecast() && scene().layout.kind == NetworkId::Compute)
        return drawLoadLegend(area, currentTheme());
    if (showsTenants())
        return drawTenantLegend(document().evaluation().design().tenancy, area, currentTheme());
    const Outage& outage = document().outage();
    return outage.differsFromPlan() || outage.between ? drawOutageLegend(false, area, currentTheme())
                                                      : drawLegend(scene().rails, area, currentTheme());
}

std::optional<Drawing> TopologyCanvas::drawHealthy(const View& view) const {
    const ForecastPtr& forecast = document().forecast();
    return drawTopology(scene(),
                        {.failures = {},
                         .capacity = document().evaluation().healthy,
                         .prediction = forecast ? &forecast->ofPlan() : nullptr},
                        view, detailAt(view.scale), currentTheme());
}

} // namespace railyard

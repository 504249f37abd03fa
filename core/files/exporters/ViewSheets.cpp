#include "core/analysis/evaluate/Summary.h"
#include "core/files/exporters/Sheet.h"
#include "core/files/exporters/Stamp.h"
#include "core/files/floorplans/Underlays.h"
#include "core/model/design/Design.h"
#include "core/presentation/descriptions/OutageDescription.h"
#include "core/presentation/drawing/Elevations.h"
#include "core/presentation/drawing/FailureMarks.h"
#include "core/presentation/drawing/Topology.h"
#include "core/site/field/TenantHealth.h"

namespace railyard {
namespace {

View wholeOf(const QRectF& bounds, double scale) {
    return {bounds.topLeft(), scale, (bounds.size() * scale).expandedTo({200, 100})};
}

Sheet titled(const ExportRequest& request, const QString& subject, const View& view, Drawing drawing) {
    const Evaluation& evaluation = *request.evaluation;
    const Summary summary = summarise(evaluation);
    return {
        .size = view.size,
        .drawing = std::move(drawing),
        .title = evaluation.design().name,
        .subject = subject,
        .notes = {
            headline(summary),
            revisionText(request) + "  ·  " +
                Text::tr("Open errors: %1  ·  Open warnings: %2").arg(summary.errors).arg(summary.warnings)}};
}

// Null when the drawing shows the healthy plan.
const Outage* outageIn(const ExportRequest& request) {
    const Outage* outage = request.outage.get();
    return outage != nullptr && (outage->differsFromPlan() || outage->between) ? outage : nullptr;
}

void addScenario(Sheet& sheet, const Outage& outage, NetworkId network) {
    constexpr int maxNamed = 8;
    sheet.notes += {Text::tr("Scenario: %1").arg(stateText(outage, maxNamed)),
                    Text::tr("Result: %1").arg(outcomeText(outage)), flowHeadline(outage, network)};
}

Sheet fabricSheet(const ExportRequest& request, const Theme& theme, bool showsTenants) {
    constexpr int maxNamedNodes = 4096; // Past this a file with every port is too heavy for viewers.
    const Evaluation& evaluation = *request.evaluation;
    const TopologyScene scene(request.evaluation, request.fabric.value_or(NetworkId::Compute));
    const NetworkId kind = scene.layout.kind;
    const Outage* outage = outageIn(request);
    const Outage healthy{.failures = Failures(), .capacity = evaluation.healthy};
    const Outage& shown = outage != nullptr ? *outage : healthy;
    const bool namesAll = evaluation.design().installedNodes() <= maxNamedNodes;
    const View view = wholeOf(scene.layout.bounds, namesAll ? 2.0 : 0.25);
    Sheet sheet = titled(request, Text::tr("Fabric topology"), view,
                         drawTopology(scene, {shown.failures, shown.capacity, {}, outage, showsTenants}, view,
                                      namesAll ? Detail::Names : Detail::Units, theme));
    if (kind != NetworkId::Compute) {
        for (const NetworkCounts& network : countNetworks(evaluation)) {
            if (network.id != kind)
                continue;
            sheet.subject = Text::tr("%1 network").arg(display(kind));
            sheet.notes.front() = QStringList{protocolText(evaluation.design(), kind),
                                              switchCount(network.switches()), linkCount(network.links)}
                                      .join("  ·  ");
        }
    }
    sheet.legend = [rails = scene.rails, hasOutage = outage != nullptr, theme](const QRectF& area) {
        return hasOutage ? drawOutageSheetLegend(rails, area, theme) : drawLegend(rails, area, theme);
    };
    if (outage != nullptr)
        addScenario(sheet, *outage, kind);
    return sheet;
}

} // namespace

Result<Sheet> topologySheet(const ExportRequest& request, const Theme& theme) {
    return fabricSheet(request, theme, false);
}

Result<Sheet> tenantsSheet(const ExportRequest& request, const Theme& theme) {
    const Evaluation& evaluation = *request.evaluation;
    if (const Status let = checkHasGpuNetworks(evaluation); !let)
        return let.error();
    Sheet sheet = fabricSheet({.evaluation = request.evaluation}, theme, true);
    sheet.subject = Text::tr("Tenants");
    sheet.notes += tenancyHeadline(evaluation);
    sheet.legend = [own = request.evaluation, theme](const QRectF& area) {
        return drawTenantLegend(own->design().tenancy, area, theme);
    };
    return sheet;
}

Result<Sheet> floorSheet(const ExportRequest& request, const Theme& theme) {
    const FloorScene scene(request.evaluation);
    FloorOverlay overlay =
        computeOverlay(*request.evaluation, request.overlay, request.selection, request.progress);
    if (overlay.kind == OverlayKind::Reach && overlay.reach.empty())
        overlay.kind = OverlayKind::None;
    if (const std::optional<Underlay>& underlay = scene.design().underlay) {
        const Result<HallPicture> picture = loadPicture(*underlay, {request.progress.stop});
        if (!picture)
            return picture.error();
        overlay.picture = *picture;
    }
    const View view = wholeOf(scene.bounds, std::clamp(1500 / scene.bounds.width(), 1.0, 1.8));
    Sheet sheet = titled(request, Text::tr("Floor plan"), view,
                         drawFloor(scene, {overlay, {}, request.lengthUnit}, view, theme));
    sheet.legend = [evaluation = request.evaluation, kind = overlay.kind, theme](const QRectF& area) {
        return drawFloorLegend(evaluation->design(), kind, area, theme);
    };
    if (const Outage* outage = outageIn(request);
        outage != nullptr && outage->differsFromPlan() && overlay.kind == OverlayKind::None) {
        addFloorOutage(sheet.drawing, scene, {overlay, {}, request.lengthUnit}, *outage, view, theme);
        sheet.legend = [theme](const QRectF& area) { return drawOutageLegend(true, area, theme); };
        addScenario(sheet, *outage, outage->shown);
    }
    return sheet;
}

Result<Sheet> racksSheet(const ExportRequest& request, const Theme& theme) {
    constexpr int maxDetailedRacks = 200; // Past this, faceplates and U numbers make the file too heavy.
    const FloorScene scene(request.evaluation);
    const Elevations elevations(scene);
    const View view = wholeOf(elevations.bounds().adjusted(-20, -10, 20, 10),
                              sizeOf(scene.racks) <= maxDetailedRacks ? 1.4 : 0.79);
    Sheet sheet = titled(request, Text::tr("Rack elevations"), view, elevations.draw({}, view, theme));
    sheet.legend = [theme](const QRectF& area) { return drawElevationLegend(area, theme); };
    return sheet;
}

Status writeRacksPdf(const ExportRequest& request, QIODevice& out) {
    constexpr int racksPerPage = 4; // On A3 this prints a switch's name at 8 points.
    const Theme theme;
    const FloorScene scene(request.evaluation);
    const Elevations elevations(scene, racksPerPage);
    const int pages = std::max(1, ceilDiv(sizeOf(scene.racks), racksPerPage));
    Sheet blank = titled(request, {}, {}, {});
    blank.legend = [&theme](const QRectF& area) { return drawElevationLegend(area, theme); };
    const auto sheetOf = [&](int page) -> Result<Sheet> {
        if (!request.progress.reached(page, pages))
            return cancelled();
        const View view = wholeOf(elevations.rowBounds(page).adjusted(-20, 1, 20, -1), 2);
        Sheet sheet = blank;
        sheet.size = view.size;
        sheet.drawing = elevations.draw({}, view, theme);
        sheet.subject = Text::tr("Rack elevations, %1 of %2").arg(grouped(page + 1), grouped(pages));
        return sheet;
    };
    return writePdfPages(std::min(pages, request.maxPages.value_or(pages)), sheetOf, theme, out);
}

} // namespace railyard

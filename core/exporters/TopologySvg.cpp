#include "core/exporters/Exporters.h"

#include "core/drawing/Topology.h"
#include "core/evaluate/Summary.h"
#include "core/exporters/Sheet.h"

namespace railyard {

Status writeTopologySvg(const ExportRequest& request, QIODevice& out) {
    constexpr int mostNamedNodes = 4096; // Past this a file with every port is too heavy for viewers.
    const Evaluation& evaluation = *request.evaluation;
    const Summary summary = summarise(evaluation);
    const TopologyScene scene(request.evaluation, request.fabric.value_or(FabricKind::Compute));
    const Capacity capacity = capacityUnder(evaluation.fabric, request.failures);
    const bool namesAll = summary.nodes <= mostNamedNodes;
    const double scale = namesAll ? 2.0 : 0.25;
    const View view{scene.layout.bounds.topLeft(), scale, scene.layout.bounds.size() * scale};
    const Theme theme;

    Sheet sheet{
        .size = view.size,
        .drawing = drawTopology(scene, {request.failures, capacity, {}}, view,
                                namesAll ? Detail::Names : Detail::Units, theme),
        .legend = [&](const QRectF& area) { return drawLegend(scene.rails, area, theme); },
        .title = evaluation.design().name,
        .subject = Text::tr("Fabric topology"),
        .notes = {
            headline(summary),
            Text::tr("Open errors: %1  ·  Open warnings: %2").arg(summary.errors).arg(summary.warnings)}};
    if (!request.failures.isEmpty())
        sheet.notes += failureHeadline(evaluation.fabric, request.failures, capacity);
    if (!request.progress.reached(1, 4))
        return cancelled();
    return writeSvg(sheet, theme, out);
}

} // namespace railyard

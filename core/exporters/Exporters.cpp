#include "core/exporters/Exporters.h"

#include "core/base/Files.h"

namespace railyard {

std::span<const Exporter> exporters() {
    static constexpr std::array all{
        Exporter{"schedule-csv", QT_TRANSLATE_NOOP("Text", "Cable schedule (CSV)"), "csv", false,
                 writeScheduleCsv},
        Exporter{"topology-svg", QT_TRANSLATE_NOOP("Text", "Topology diagram (SVG)"), "svg", true,
                 writeTopologySvg},
        Exporter{"ibsim", QT_TRANSLATE_NOOP("Text", "Simulator network (ibsim)"), "net", false, writeIbsim},
    };
    return all;
}

Result<const Exporter*> findExporter(const QString& id) {
    QStringList ids;
    for (const Exporter& exporter : exporters()) {
        if (id.compare(QLatin1String(exporter.id), Qt::CaseInsensitive) == 0)
            return &exporter;
        ids += exporter.id;
    }
    return failure(Text::tr("There is no format “%1”. Did you mean %2? The formats are: %3.")
                       .arg(id, nearest(id, ids), ids.join(", ")));
}

Status exportTo(const Exporter& exporter, const ExportRequest& request, QIODevice& out) {
    if (request.fabric && request.evaluation->design().findFabric(*request.fabric) == nullptr)
        return failure(Text::tr("The design has no %1 fabric. Export the compute fabric.")
                           .arg(keyword(*request.fabric)));
    if (Status written = exporter.write(request, out); !written)
        return written;
    if (request.progress.stop.stop_requested())
        return cancelled();
    return Done{};
}

Status exportToFile(const Exporter& exporter, const ExportRequest& request, const QString& path) {
    return writeAtomically(path, [&](QIODevice& out) { return exportTo(exporter, request, out); });
}

} // namespace railyard

#include "core/exporters/Exporters.h"

#include "core/base/Files.h"
#include "core/exporters/Sheet.h"

namespace railyard {
namespace {

// Files are for paper and for other people, so they are always light.
template <auto MakeSheet, auto WriteSheet>
Status writeView(const ExportRequest& request, QIODevice& out) {
    const Theme theme;
    const Result<Sheet> sheet = MakeSheet(request, theme);
    if (!sheet)
        return sheet.error();
    return request.progress.reached(1, 4) ? WriteSheet(*sheet, theme, out) : cancelled();
}

} // namespace

std::vector<LinkIndex> ExportRequest::links() const {
    return filteredLinks(evaluation->fabric, fabric, filter);
}

std::vector<LinkIndex> ExportRequest::linksOn(FabricKind network) const {
    return filteredLinks(evaluation->fabric, network, filter);
}

std::span<const Exporter> exporters() {
    static constexpr std::array all{
        Exporter{"schedule-csv", QT_TRANSLATE_NOOP("Text", "Cable schedule (CSV)"), "csv", false,
                 writeScheduleCsv, Narrowing::ByCable},
        Exporter{"bom-csv", QT_TRANSLATE_NOOP("Text", "Bill of materials (CSV)"), "csv", false, writeBomCsv},
        Exporter{"bom-phases-csv", QT_TRANSLATE_NOOP("Text", "Bill of materials by phase (CSV)"), "csv",
                 false, writeBomByPhaseCsv},
        Exporter{"bom-racks-csv", QT_TRANSLATE_NOOP("Text", "Bill of materials by rack (CSV)"), "csv", false,
                 writeBomByRackCsv},
        Exporter{"topology-svg", QT_TRANSLATE_NOOP("Text", "Topology diagram (SVG)"), "svg", true,
                 writeView<topologySheet, writeSvg>},
        Exporter{"topology-pdf", QT_TRANSLATE_NOOP("Text", "Topology diagram (PDF)"), "pdf", true,
                 writeView<topologySheet, writePdf>},
        Exporter{"topology-png", QT_TRANSLATE_NOOP("Text", "Topology diagram (PNG)"), "png", true,
                 writeView<topologySheet, writePng>},
        Exporter{"floor-svg", QT_TRANSLATE_NOOP("Text", "Floor plan (SVG)"), "svg", true,
                 writeView<floorSheet, writeSvg>},
        Exporter{"floor-pdf", QT_TRANSLATE_NOOP("Text", "Floor plan (PDF)"), "pdf", true,
                 writeView<floorSheet, writePdf>},
        Exporter{"floor-png", QT_TRANSLATE_NOOP("Text", "Floor plan (PNG)"), "png", true,
                 writeView<floorSheet, writePng>},
        Exporter{"racks-svg", QT_TRANSLATE_NOOP("Text", "Rack elevations (SVG)"), "svg", true,
                 writeView<racksSheet, writeSvg>},
        Exporter{"racks-pdf", QT_TRANSLATE_NOOP("Text", "Rack elevations (PDF)"), "pdf", true, writeRacksPdf},
        Exporter{"racks-png", QT_TRANSLATE_NOOP("Text", "Rack elevations (PNG)"), "png", true,
                 writeView<racksSheet, writePng>},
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

bool showsOutage(const Exporter& exporter) {
    return QStringList{"topology", "floor"}.contains(QString(exporter.id).section('-', 0, 0));
}

Status checkRequest(const Exporter& exporter, const ExportRequest& request) {
    if (request.fabric && request.evaluation->design().findFabric(*request.fabric) == nullptr)
        return failure(Text::tr("The design has no %1 fabric. Export the compute fabric.")
                           .arg(keyword(*request.fabric)));
    if (const FabricSpec* spec =
            request.evaluation->design().findFabric(request.fabric.value_or(FabricKind::Compute));
        spec->shares && qstrcmp(exporter.suffix, "csv") != 0)
        return failure(
            Text::tr("Storage shares the %1 network here. Export that one.").arg(keyword(*spec->shares)));
    if (request.filter.isEmpty())
        return Done{};
    if (exporter.narrowing != Narrowing::ByCable)
        return failure(
            Text::tr(
                "The format %1 cannot be narrowed to SUs, racks, phases or cables. Leave the filter out.")
                .arg(exporter.id));
    return checkFilter(request.evaluation->fabric, request.fabric, request.filter);
}

Status exportTo(const Exporter& exporter, const ExportRequest& request, QIODevice& out) {
    if (exporter.write == nullptr)
        return failure(
            Text::tr("The format %1 is a folder of files. Name a folder to write.").arg(exporter.id));
    if (Status sound = checkRequest(exporter, request); !sound)
        return sound;
    if (Status written = exporter.write(request, out); !written)
        return written;
    if (request.progress.stop.stop_requested())
        return cancelled();
    return Done{};
}

Status exportToFile(const Exporter& exporter, const ExportRequest& request, const QString& path) {
    if (const QString& prices = request.evaluation->design().materials.prices.file;
        !prices.isEmpty() && isSameFile(prices, path))
        return Error{{path}, Text::tr("This is the price list itself. Export to another file.")};
    if (exporter.write != nullptr)
        return writeAtomically(path, [&](QIODevice& out) { return exportTo(exporter, request, out); });
    if (Status sound = checkRequest(exporter, request); !sound)
        return sound;
    return writeFolderAtomically(path, [&](const Folder& folder) -> Status {
        const Status written = exporter.writeFiles(request, folder);
        return request.progress.stop.stop_requested() ? cancelled() : written;
    });
}

} // namespace railyard

#include "core/files/exporters/Exporters.h"

#include "core/base/Files.h"
#include "core/base/Language.h"
#include "core/base/Overwriting.h"
#include "core/files/exporters/Sheet.h"
#include "core/files/exporters/config/ConfigFiles.h"
#include "core/files/exporters/floor/FloorFiles.h"
#include "core/files/exporters/report/BuyerFiles.h"
#include "core/files/exporters/tools/ToolFiles.h"
#include "core/files/storage/DesignFile.h"
#include "core/planning/tenancy/TenantEdits.h"

#include <QBuffer>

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

constexpr std::array allExporters{
    Exporter{"package", QT_TRANSLATE_NOOP("Text", "Hand-over package (folder)"), "", true, nullptr,
             Narrowing::ByCable, writePackage},
    Exporter{"schedule-csv", QT_TRANSLATE_NOOP("Text", "Cable schedule (CSV)"), "csv", false,
             writeScheduleCsv, Narrowing::ByCable},
    Exporter{"schedule-xlsx", QT_TRANSLATE_NOOP("Text", "Cable schedule (XLSX)"), "xlsx", false,
             writeScheduleXlsx, Narrowing::ByCable},
    Exporter{"labels-pdf", QT_TRANSLATE_NOOP("Text", "Labels (PDF)"), "pdf", true, writeLabelsPdf,
             Narrowing::ByCable},
    Exporter{"labels-csv", QT_TRANSLATE_NOOP("Text", "Labels (CSV)"), "csv", false, writeLabelsCsv,
             Narrowing::ByCable},
    Exporter{"labels-zpl", QT_TRANSLATE_NOOP("Text", "Labels (ZPL)"), "zpl", false, writeLabelsZpl,
             Narrowing::ByCable},
    Exporter{"pull-sheets-pdf", QT_TRANSLATE_NOOP("Text", "Pull sheets and pick list (PDF)"), "pdf", true,
             writePullSheets, Narrowing::ByCable},
    Exporter{"pick-list-csv", QT_TRANSLATE_NOOP("Text", "Pick list (CSV)"), "csv", false, writePickListCsv,
             Narrowing::ByCable},
    Exporter{"finder-html", QT_TRANSLATE_NOOP("Text", "Cable finder for a phone (HTML)"), "html", false,
             writeFinderHtml, Narrowing::ByCable},
    Exporter{"report-pdf", QT_TRANSLATE_NOOP("Text", "Design report (PDF)"), "pdf", true, writeReportPdf,
             Narrowing::ByCable},
    Exporter{"acceptance", QT_TRANSLATE_NOOP("Text", "Acceptance plan (folder)"), "", true, nullptr,
             Narrowing::ByCable, writeAcceptanceFiles},
    Exporter{"bom-csv", QT_TRANSLATE_NOOP("Text", "Bill of materials (CSV)"), "csv", false, writeBomCsv},
    Exporter{"bom-phases-csv", QT_TRANSLATE_NOOP("Text", "Bill of materials by phase (CSV)"), "csv", false,
             writeBomByPhaseCsv},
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
    Exporter{"cvt-xlsx", QT_TRANSLATE_NOOP("Text", "NVIDIA CVT, unified (XLSX)"), "xlsx", false,
             writeCvtUnified, Narrowing::ByCable},
    Exporter{"cvt-p2p-xlsx", QT_TRANSLATE_NOOP("Text", "NVIDIA CVT, legacy P2P (XLSX)"), "xlsx", false,
             writeCvtLegacy, Narrowing::ByCable},
    Exporter{"topo", QT_TRANSLATE_NOOP("Text", "InfiniBand topology (.topo)"), "topo", false, writeTopo,
             Narrowing::ByCable},
    Exporter{"topo-ibdm", QT_TRANSLATE_NOOP("Text", ".topo with ibdm netlists (folder)"), "", false, nullptr,
             Narrowing::ByCable, writeClassicTopo},
    Exporter{"ptm-dot", QT_TRANSLATE_NOOP("Text", "Cumulus PTM and Air (DOT)"), "dot", false, writePtmDot,
             Narrowing::ByCable},
    Exporter{"netbox", QT_TRANSLATE_NOOP("Text", "NetBox bulk import (folder)"), "", false, nullptr,
             Narrowing::ByCable, writeNetBox},
    Exporter{"slurm", QT_TRANSLATE_NOOP("Text", "Slurm tree (topology.conf)"), "conf", false, writeSlurmTree,
             Narrowing::ByCable},
    Exporter{"slurm-block", QT_TRANSLATE_NOOP("Text", "Slurm blocks (topology.conf)"), "conf", false,
             writeSlurmBlocks, Narrowing::ByCable},
    Exporter{"slurm-yaml", QT_TRANSLATE_NOOP("Text", "Slurm (topology.yaml)"), "yaml", false, writeSlurmYaml,
             Narrowing::ByCable},
    Exporter{"k8s-labels", QT_TRANSLATE_NOOP("Text", "Kubernetes labels (script)"), "sh", false,
             writeKubernetesLabels, Narrowing::ByCable},
    Exporter{"fabric-json", QT_TRANSLATE_NOOP("Text", "The whole fabric (JSON)"), "json", false,
             writeFabricJson, Narrowing::ByCable},
    Exporter{"ibsim", QT_TRANSLATE_NOOP("Text", "Simulator network (ibsim)"), "net", false, writeIbsim},
    Exporter{"addresses-csv", QT_TRANSLATE_NOOP("Text", "Link addresses (CSV)"), "csv", false,
             writeAddressesCsv, Narrowing::ByCable},
    Exporter{"routers-csv", QT_TRANSLATE_NOOP("Text", "Loopbacks and ASNs (CSV)"), "csv", false,
             writeRoutersCsv, Narrowing::ByCable},
    Exporter{"tenants-csv", QT_TRANSLATE_NOOP("Text", "Tenants' GPUs and ports (CSV)"), "csv", false,
             writeTenantsCsv, Narrowing::ByCable},
    Exporter{"tenants-svg", QT_TRANSLATE_NOOP("Text", "Topology by tenant (SVG)"), "svg", true,
             writeView<tenantsSheet, writeSvg>},
    Exporter{"nvue", QT_TRANSLATE_NOOP("Text", "Cumulus NVUE (folder)"), "", false, nullptr,
             Narrowing::ByCable, writeNvue},
    Exporter{"frr", QT_TRANSLATE_NOOP("Text", "FRR (folder)"), "", false, nullptr, Narrowing::ByCable,
             writeFrr},
    Exporter{"netplan", QT_TRANSLATE_NOOP("Text", "Hosts' netplan (folder)"), "", false, nullptr,
             Narrowing::ByCable, writeNetplan},
    Exporter{"partitions", QT_TRANSLATE_NOOP("Text", "OpenSM partitions.conf"), "conf", false,
             writePartitions},
    Exporter{"node-name-map", QT_TRANSLATE_NOOP("Text", "InfiniBand node-name map"), "txt", false,
             writeNodeNameMap},
    Exporter{"cloud-addresses-csv", QT_TRANSLATE_NOOP("Text", "Cloud addresses (CSV)"), "csv", false,
             writeCloudAddressesCsv},
    Exporter{"terraform", QT_TRANSLATE_NOOP("Text", "Cloud cluster network (Terraform)"), "tf", false,
             writeTerraform},
};

Status writeOwn(const Exporter& exporter, const ExportRequest& request, const Folder& folder,
                QIODevice* out) {
    return out != nullptr ? exporter.write(request, *out) : exporter.writeFiles(request, folder);
}

// Writes to `out`, or to `folder` when that is null. What a program reads is always English, so a refusal or
// a remark is worded for the user by a second run, whose files are dropped.
Status runWriter(const Exporter& exporter, const ExportRequest& request, const Folder& folder,
                 QIODevice* out) {
    if (isForPeople(exporter) || &currentLanguage() == &english())
        return writeOwn(exporter, request, folder, out);
    bool hasRemarks = false;
    ExportRequest quiet = request;
    quiet.remark = [&](const QString& /*remark*/) { hasRemarks = true; };
    Status written = [&] {
        const InEnglish plain;
        return writeOwn(exporter, quiet, folder, out);
    }();
    if (written && !hasRemarks)
        return written;
    QBuffer dropped;
    dropped.open(QIODevice::WriteOnly);
    const Folder nowhere([&](const QString& /*name*/, const Writer& write, Readers /*readers*/) {
        dropped.reset();
        return write(dropped);
    });
    const Status again = writeOwn(exporter, request, nowhere, out != nullptr ? &dropped : nullptr);
    return written || again ? written : again;
}

Status runWriter(const Exporter& exporter, const ExportRequest& request, QIODevice& out) {
    return runWriter(exporter, request, Folder({}), &out);
}

bool writesTenants(const Exporter& exporter) {
    return exporter.writeFiles == writeNvue || exporter.writeFiles == writeFrr ||
           exporter.write == writePartitions;
}

bool isOfCompute(const ExportRequest& request) {
    return request.fabric.value_or(FabricKind::Compute) == FabricKind::Compute;
}

Status checkRoutesOf(const ExportRequest& request) {
    return request.checkRoutes && isOfCompute(request) ? request.checkRoutes(*request.evaluation) : Done{};
}

} // namespace

std::vector<LinkIndex> ExportRequest::links() const {
    return filteredLinks(evaluation->fabric, fabric, filter);
}

std::vector<LinkIndex> ExportRequest::linksOn(FabricKind network) const {
    return filteredLinks(evaluation->fabric, network, filter);
}

std::span<const Exporter> exporters() {
    return allExporters;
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

bool isForPeople(const Exporter& exporter) {
    return exporter.draws || exporter.write == writeFinderHtml;
}

bool isOfOneNetwork(const Exporter& exporter) {
    return QStringList{"topology", "cvt", "topo", "ptm", "ibsim", "nvue", "frr", "netplan", "node"}.contains(
        QString(exporter.id).section('-', 0, 0));
}

Status checkTenantsAreCurrent(const ExportRequest& request) {
    if (request.refusalToConfigure)
        return *request.refusalToConfigure;
    if (request.evaluation->design().tenancy.isOutdated)
        return failure(outdatedTenantsText() + ' ' + outdatedTenantsRemedy());
    return Done{};
}

bool configuresTenants(const Exporter& exporter, const ExportRequest& request) {
    return (writesTenants(exporter) || exporter.writeFiles == writePackage) && isOfCompute(request) &&
           checkTenantsAreCurrent(request) && checkRoutesOf(request);
}

bool showsOutage(const Exporter& exporter) {
    return QStringList{"topology", "floor"}.contains(QString(exporter.id).section('-', 0, 0));
}

bool usesCapture(const Exporter& exporter) {
    return exporter.write == writePartitions || exporter.write == writeNodeNameMap ||
           exporter.write == writeFinderHtml || exporter.writeFiles == writePackage;
}

// netplan warns of a file that others can read.
Readers readersOf(const Exporter& exporter) {
    return exporter.writeFiles == writeNetplan ? Readers::OwnerOnly : Readers::Usual;
}

QString groupStartingAt(const Exporter& exporter) {
    const std::map<QString, QString> headings{
        {"package", Text::tr("Everything")},       {"schedule-csv", Text::tr("For the floor")},
        {"report-pdf", Text::tr("For the buyer")}, {"topology-svg", Text::tr("Drawings")},
        {"cvt-xlsx", Text::tr("For other tools")}, {"addresses-csv", Text::tr("Addresses and tenants")}};
    return headings.contains(exporter.id) ? headings.at(exporter.id) : QString();
}

QString fileStem(const Exporter& exporter) {
    const QString id = exporter.id;
    return id.section('-', -1) == exporter.suffix && id.contains('-') && !id.startsWith("slurm")
               ? id.section('-', 0, -2)
               : id;
}

QString borrowedPortsText(const ExportRequest& request) {
    const Fabric& fabric = request.evaluation->fabric;
    if (request.filter.phase <= fabric.design().phase)
        return {};
    QStringList ports;
    for (const LinkIndex link : request.links()) {
        if (const std::optional<LinkIndex> user = fabric.linkAt(fabric[link].b);
            user && fabric[*user].borrowsPort)
            ports += endText(fabric, fabric[link].b);
    }
    return ports.isEmpty() ? QString()
                           : Text::tr("UFM is plugged into %1, and must move first. Its cables are not "
                                      "listed here: the growth plan's work order has them.")
                                 .arg(shortList(ports, 4));
}

QString extentText(const Exporter& exporter, const ExportRequest& request) {
    QStringList parts{Text::tr("The preview shows the start of each file.")};
    if (!request.filter.isEmpty())
        parts += Text::tr("The filter leaves %1.").arg(linkCount(sizeOf(request.links())));
    if (exporter.narrowing != Narrowing::ByCable)
        parts += Text::tr("This format is of whole networks.");
    if (const QStringList& columns = request.evaluation->design().handover.schedule.columns;
        fileStem(exporter) == "schedule" && !columns.isEmpty() &&
        !std::ranges::all_of(QStringList{"a_device", "a_port", "b_device", "b_port"},
                             [&](const QString& id) { return columns.contains(id); }))
        parts += Text::tr("Without both devices and both ports, the file cannot be imported again.");
    if (const QString borrowed = borrowedPortsText(request); !borrowed.isEmpty())
        parts += borrowed;
    if (request.evaluation->hasOpenError())
        parts += Text::tr("The design has open errors.");
    return parts.join(' ');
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
    if (writesTenants(exporter)) {
        Status isSafe = checkTenantsAreCurrent(request);
        if (isSafe && exporter.write != writePartitions)
            isSafe = checkRoutesOf(request);
        if (!isSafe)
            return isSafe;
    }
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
    if (Status written = runWriter(exporter, request, out); !written)
        return written;
    if (request.progress.stop.stop_requested())
        return cancelled();
    return Done{};
}

Status exportToFile(const Exporter& exporter, const ExportRequest& request, const QString& path) {
    if (Status apart = checkApart({path}, filesUsedBy(request.evaluation->design())); !apart)
        return apart;
    if (exporter.write != nullptr)
        return writeAtomically(path, [&](QIODevice& out) { return exportTo(exporter, request, out); });
    if (Status sound = checkRequest(exporter, request); !sound)
        return sound;
    return writeFolderAtomically(path, [&](const Folder& folder) -> Status {
        const Status written = runWriter(exporter, request, folder.forReaders(readersOf(exporter)), nullptr);
        return request.progress.stop.stop_requested() ? cancelled() : written;
    });
}

Result<std::vector<NamedBytes>> filesInMemory(const Exporter& exporter, const ExportRequest& request) {
    std::vector<NamedBytes> files;
    const auto keep = [&](const QString& name, const Writer& write, Readers /*readers*/ = {}) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        Status written = write(buffer);
        files.emplace_back(name, buffer.data());
        return written;
    };
    Status written = checkRequest(exporter, request);
    if (written)
        written = exporter.write != nullptr
                      ? keep({}, [&](QIODevice& out) { return runWriter(exporter, request, out); })
                      : runWriter(exporter, request, Folder(keep), nullptr);
    if (!written)
        return written.error();
    return files;
}

} // namespace railyard

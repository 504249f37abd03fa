#include "core/files/exporters/Exporters.h"
#include "core/files/exporters/Sheet.h"
#include "core/files/exporters/config/ConfigFiles.h"
#include "core/files/exporters/floor/FloorFiles.h"
#include "core/files/exporters/report/BuyerFiles.h"
#include "core/files/exporters/tools/ToolFiles.h"

namespace railyard {
namespace {

using Trait = ExportTrait;

constexpr FormatSettings titleSettings = FormatSetting::Revision | FormatSetting::Site | FormatSetting::Paper;
constexpr FormatSettings scheduleSettings =
    FormatSetting::ScheduleRows | FormatSetting::Unit | FormatSetting::ScheduleColumns;
constexpr FormatSettings labelSettings = FormatSetting::LabelStock | FormatSetting::LabelPattern |
                                         FormatSetting::LabelQrCode | FormatSetting::Unit;

constexpr Exporter fileFormat(const char* id, const char* title, ExportGroup group, const char* suffix,
                              decltype(Exporter::write) write, ExportTraits traits = {},
                              FormatSettings settings = {}) {
    return {id, title, group, traits, settings, suffix, write, nullptr};
}

constexpr Exporter folderFormat(const char* id, const char* title, ExportGroup group,
                                decltype(Exporter::writeFiles) write, ExportTraits traits = {},
                                FormatSettings settings = {}) {
    return {id, title, group, traits, settings, "", nullptr, write};
}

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
    folderFormat("package", QT_TRANSLATE_NOOP("Text", "Hand-over package (folder)"), ExportGroup::Everything,
                 writePackage,
                 Trait::Draws | Trait::Filtered | Trait::UsesCapture | Trait::Package | Trait::NotInPackage |
                     Trait::Frequent,
                 titleSettings),
    fileFormat("schedule-csv", QT_TRANSLATE_NOOP("Text", "Cable schedule (CSV)"), ExportGroup::Floor, "csv",
               writeScheduleCsv, Trait::Filtered | Trait::Frequent, scheduleSettings),
    fileFormat("schedule-xlsx", QT_TRANSLATE_NOOP("Text", "Cable schedule (XLSX)"), ExportGroup::Floor,
               "xlsx", writeScheduleXlsx, Trait::Filtered | Trait::Frequent, scheduleSettings),
    fileFormat("labels-pdf", QT_TRANSLATE_NOOP("Text", "Labels (PDF)"), ExportGroup::Floor, "pdf",
               writeLabelsPdf, Trait::Draws | Trait::Filtered, labelSettings),
    fileFormat("labels-csv", QT_TRANSLATE_NOOP("Text", "Labels (CSV)"), ExportGroup::Floor, "csv",
               writeLabelsCsv, Trait::Filtered, FormatSetting::LabelPattern),
    fileFormat("labels-zpl", QT_TRANSLATE_NOOP("Text", "Labels (ZPL)"), ExportGroup::Floor, "zpl",
               writeLabelsZpl, Trait::Filtered, labelSettings | FormatSetting::LabelDots),
    fileFormat("pull-sheets-pdf", QT_TRANSLATE_NOOP("Text", "Pull sheets and pick list (PDF)"),
               ExportGroup::Floor, "pdf", writePullSheets, Trait::Draws | Trait::Filtered,
               FormatSetting::Paper | FormatSetting::Unit),
    fileFormat("pick-list-csv", QT_TRANSLATE_NOOP("Text", "Pick list (CSV)"), ExportGroup::Floor, "csv",
               writePickListCsv, Trait::Filtered),
    fileFormat("finder-html", QT_TRANSLATE_NOOP("Text", "Cable finder for a phone (HTML)"),
               ExportGroup::Floor, "html", writeFinderHtml,
               Trait::Translated | Trait::Filtered | Trait::UsesCapture, FormatSetting::Unit),
    fileFormat("report-pdf", QT_TRANSLATE_NOOP("Text", "Design report (PDF)"), ExportGroup::Buyer, "pdf",
               writeReportPdf, Trait::Draws | Trait::Filtered | Trait::Frequent, titleSettings),
    fileFormat("failures-csv", QT_TRANSLATE_NOOP("Text", "Single failures (CSV)"), ExportGroup::Buyer, "csv",
               writeFailuresCsv, Trait::NotInPackage),
    folderFormat("acceptance", QT_TRANSLATE_NOOP("Text", "Acceptance plan (folder)"), ExportGroup::Buyer,
                 writeAcceptanceFiles, Trait::Draws | Trait::Filtered, titleSettings),
    fileFormat("bom-csv", QT_TRANSLATE_NOOP("Text", "Bill of materials (CSV)"), ExportGroup::Buyer, "csv",
               writeBomCsv, Trait::Bill | Trait::Frequent),
    fileFormat("bom-phases-csv", QT_TRANSLATE_NOOP("Text", "Bill of materials by phase (CSV)"),
               ExportGroup::Buyer, "csv", writeBomByPhaseCsv, Trait::Bill | Trait::SplitsPhases),
    fileFormat("bom-racks-csv", QT_TRANSLATE_NOOP("Text", "Bill of materials by rack (CSV)"),
               ExportGroup::Buyer, "csv", writeBomByRackCsv, Trait::Bill),
    fileFormat("topology-svg", QT_TRANSLATE_NOOP("Text", "Topology diagram (SVG)"), ExportGroup::Drawings,
               "svg", writeView<topologySheet, writeSvg>,
               Trait::Draws | Trait::PerNetwork | Trait::FollowsView | Trait::ShowsOutage | Trait::Frequent),
    fileFormat("topology-pdf", QT_TRANSLATE_NOOP("Text", "Topology diagram (PDF)"), ExportGroup::Drawings,
               "pdf", writeView<topologySheet, writePdf>,
               Trait::Draws | Trait::PerNetwork | Trait::FollowsView | Trait::ShowsOutage),
    // In the package, pictures would only repeat the drawings.
    fileFormat("topology-png", QT_TRANSLATE_NOOP("Text", "Topology diagram (PNG)"), ExportGroup::Drawings,
               "png", writeView<topologySheet, writePng>,
               Trait::Draws | Trait::PerNetwork | Trait::FollowsView | Trait::ShowsOutage |
                   Trait::NotInPackage),
    fileFormat("floor-svg", QT_TRANSLATE_NOOP("Text", "Floor plan (SVG)"), ExportGroup::Drawings, "svg",
               writeView<floorSheet, writeSvg>, Trait::Draws | Trait::ShowsOutage | Trait::Frequent),
    fileFormat("floor-pdf", QT_TRANSLATE_NOOP("Text", "Floor plan (PDF)"), ExportGroup::Drawings, "pdf",
               writeView<floorSheet, writePdf>, Trait::Draws | Trait::ShowsOutage),
    fileFormat("floor-png", QT_TRANSLATE_NOOP("Text", "Floor plan (PNG)"), ExportGroup::Drawings, "png",
               writeView<floorSheet, writePng>, Trait::Draws | Trait::ShowsOutage | Trait::NotInPackage),
    fileFormat("floor-dxf", QT_TRANSLATE_NOOP("Text", "Floor plan (DXF)"), ExportGroup::Drawings, "dxf",
               writeFloorDxf),
    fileFormat("racks-svg", QT_TRANSLATE_NOOP("Text", "Rack elevations (SVG)"), ExportGroup::Drawings, "svg",
               writeView<racksSheet, writeSvg>, Trait::Draws),
    fileFormat("racks-pdf", QT_TRANSLATE_NOOP("Text", "Rack elevations (PDF)"), ExportGroup::Drawings, "pdf",
               writeRacksPdf, Trait::Draws),
    fileFormat("racks-png", QT_TRANSLATE_NOOP("Text", "Rack elevations (PNG)"), ExportGroup::Drawings, "png",
               writeView<racksSheet, writePng>, Trait::Draws | Trait::NotInPackage),
    fileFormat("cvt-xlsx", QT_TRANSLATE_NOOP("Text", "NVIDIA CVT, unified (XLSX)"), ExportGroup::Tools,
               "xlsx", writeCvtUnified, Trait::Filtered | Trait::PerNetwork),
    fileFormat("cvt-p2p-xlsx", QT_TRANSLATE_NOOP("Text", "NVIDIA CVT, legacy P2P (XLSX)"), ExportGroup::Tools,
               "xlsx", writeCvtLegacy, Trait::Filtered | Trait::PerNetwork),
    fileFormat("topo", QT_TRANSLATE_NOOP("Text", "InfiniBand topology (.topo)"), ExportGroup::Tools, "topo",
               writeTopo, Trait::Filtered | Trait::PerNetwork),
    folderFormat("topo-ibdm", QT_TRANSLATE_NOOP("Text", ".topo with ibdm netlists (folder)"),
                 ExportGroup::Tools, writeClassicTopo, Trait::Filtered | Trait::PerNetwork),
    fileFormat("ptm-dot", QT_TRANSLATE_NOOP("Text", "Cumulus PTM and Air (DOT)"), ExportGroup::Tools, "dot",
               writePtmDot, Trait::Filtered | Trait::PerNetwork),
    folderFormat("netbox", QT_TRANSLATE_NOOP("Text", "NetBox bulk import (folder)"), ExportGroup::Tools,
                 writeNetBox, Trait::Filtered, FormatSetting::Site),
    fileFormat("slurm", QT_TRANSLATE_NOOP("Text", "Slurm tree (topology.conf)"), ExportGroup::Tools, "conf",
               writeSlurmTree, Trait::Filtered),
    fileFormat("slurm-block", QT_TRANSLATE_NOOP("Text", "Slurm blocks (topology.conf)"), ExportGroup::Tools,
               "conf", writeSlurmBlocks, Trait::Filtered),
    fileFormat("slurm-yaml", QT_TRANSLATE_NOOP("Text", "Slurm (topology.yaml)"), ExportGroup::Tools, "yaml",
               writeSlurmYaml, Trait::Filtered | Trait::NamedById),
    fileFormat("k8s-labels", QT_TRANSLATE_NOOP("Text", "Kubernetes labels (script)"), ExportGroup::Tools,
               "sh", writeKubernetesLabels, Trait::Filtered, FormatSetting::KubernetesPrefix),
    fileFormat("collect-sh", QT_TRANSLATE_NOOP("Text", "Collection of captures (script)"), ExportGroup::Tools,
               "sh", writeCollectionScript, Trait::Filtered | Trait::NotInPackage),
    fileFormat("fabric-json", QT_TRANSLATE_NOOP("Text", "The whole fabric (JSON)"), ExportGroup::Tools,
               "json", writeFabricJson, Trait::Filtered),
    fileFormat("ibsim", QT_TRANSLATE_NOOP("Text", "Simulator network (ibsim)"), ExportGroup::Tools, "net",
               writeIbsim, Trait::PerNetwork | Trait::InfiniBandOnly | Trait::FollowsView),
    fileFormat("addresses-csv", QT_TRANSLATE_NOOP("Text", "Link addresses (CSV)"), ExportGroup::Addresses,
               "csv", writeAddressesCsv, Trait::Filtered),
    fileFormat("routers-csv", QT_TRANSLATE_NOOP("Text", "Loopbacks and ASNs (CSV)"), ExportGroup::Addresses,
               "csv", writeRoutersCsv, Trait::Filtered),
    fileFormat("tenants-csv", QT_TRANSLATE_NOOP("Text", "Tenants' GPUs and ports (CSV)"),
               ExportGroup::Addresses, "csv", writeTenantsCsv, Trait::Filtered | Trait::ListsTenants),
    fileFormat("tenants-svg", QT_TRANSLATE_NOOP("Text", "Topology by tenant (SVG)"), ExportGroup::Addresses,
               "svg", writeView<tenantsSheet, writeSvg>, Trait::Draws | Trait::ListsTenants),
    folderFormat("nvue", QT_TRANSLATE_NOOP("Text", "Cumulus NVUE (folder)"), ExportGroup::Addresses,
                 writeNvue, Trait::Filtered | Trait::PerNetwork | Trait::SetsTenants | Trait::RoutesTenants,
                 FormatSetting::CumulusVersion),
    folderFormat("frr", QT_TRANSLATE_NOOP("Text", "FRR (folder)"), ExportGroup::Addresses, writeFrr,
                 Trait::Filtered | Trait::PerNetwork | Trait::SetsTenants | Trait::RoutesTenants),
    // netplan warns of a file that others can read.
    folderFormat("netplan", QT_TRANSLATE_NOOP("Text", "Hosts' netplan (folder)"), ExportGroup::Addresses,
                 writeNetplan, Trait::Filtered | Trait::PerNetwork | Trait::OwnerOnly),
    fileFormat("partitions", QT_TRANSLATE_NOOP("Text", "OpenSM partitions.conf"), ExportGroup::Addresses,
               "conf", writePartitions, Trait::UsesCapture | Trait::SetsTenants),
    fileFormat("node-name-map", QT_TRANSLATE_NOOP("Text", "InfiniBand node-name map"), ExportGroup::Addresses,
               "txt", writeNodeNameMap, Trait::PerNetwork | Trait::UsesCapture),
    fileFormat("cloud-addresses-csv", QT_TRANSLATE_NOOP("Text", "Cloud addresses (CSV)"),
               ExportGroup::Addresses, "csv", writeCloudAddressesCsv),
    fileFormat("terraform", QT_TRANSLATE_NOOP("Text", "Cloud cluster network (Terraform)"),
               ExportGroup::Addresses, "tf", writeTerraform),
};

static_assert(std::ranges::is_sorted(allExporters, {}, &Exporter::group));

} // namespace

std::span<const Exporter> exporters() {
    return allExporters;
}

} // namespace railyard

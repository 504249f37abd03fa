#pragma once

#include "core/analysis/evaluate/CableFilter.h"
#include "core/base/Folder.h"
#include "core/files/exporters/ExportTraits.h"
#include "core/planning/cabling/KeptCable.h"
#include "core/presentation/drawing/FloorPlan.h"
#include "core/presentation/properties/FormatSettings.h"

#include <QIODevice>

namespace railyard {

struct Outage;
struct Verification;

struct ExportRequest {
    EvaluationPtr evaluation;
    std::optional<NetworkId> fabric;      // Tables hold every network when unset; the rest take compute.
    std::shared_ptr<const Outage> outage; // Shown in drawings; null for the healthy plan.
    Progress progress;
    OverlayKind overlay = OverlayKind::None; // Of the floor plan, with the selection that it follows.
    std::vector<ObjectRef> selection;
    LengthUnit lengthUnit = LengthUnit::Metres;
    CableFilter filter;
    std::shared_ptr<const Verification> verification; // Of the evaluation; null without captures.
    // Is told what the export left out. It may be null.
    std::function<void(const QString&)> remark;
    // This is set only for a preview, which stops early.
    std::optional<int> maxPages;

    [[nodiscard]] bool isPastPreview(int rows) const { return maxPages && rows >= 200; }

    // These come from the design's field log, through withLogState().
    std::map<QString, QString> issued; // The fingerprints of its revisions, by their case-folded names.
    std::map<QString, QString> issuedConfigurations; // The same for their addresses and tenants.
    QStringList issuedVrfs;
    // Set when the design's tenants are older than the issued ones, or when nobody can tell.
    std::optional<Error> refusalToConfigure;
    // Fails when cables that the log knows of would put a GPU into another tenant's VRF. May be null.
    std::function<Status(const Evaluation&)> checkRoutes;
    std::function<Result<KeptCables>(const Evaluation&)> keptCables; // May be null.

    // The links that `fabric` and `filter` choose, in schedule order.
    [[nodiscard]] std::vector<LinkIndex> links() const;
    [[nodiscard]] std::vector<LinkIndex> linksOn(NetworkId network) const;
};

// The heading that a format is listed under.
enum class ExportGroup : std::uint8_t { Everything, Floor, Buyer, Drawings, Tools, Addresses };

QString display(ExportGroup group);

// The id without the suffix: "schedule" for schedule-csv.
QString fileStemOf(const QString& id, const QString& suffix);

// One format. Everything that the program knows about it stands in its row in ExporterList.cpp.
struct Exporter {
    // This is a public name, and is never renamed.
    const char* id = "";
    // This is untranslated, in the context of Text.
    const char* title = "";
    ExportGroup group = ExportGroup::Tools;
    ExportTraits traits;
    FormatSettings settings;
    // A format of one file has a suffix and `write`. A folder has an empty suffix and `writeFiles`.
    const char* suffix = "";
    Status (*write)(const ExportRequest& request, QIODevice& out) = nullptr;
    Status (*writeFiles)(const ExportRequest& request, const Folder& folder) = nullptr;

    [[nodiscard]] bool has(ExportTrait trait) const { return traits.testFlag(trait); }
    [[nodiscard]] bool isForPeople() const { return has(ExportTrait::Draws) || has(ExportTrait::Translated); }
    [[nodiscard]] Readers readers() const {
        return has(ExportTrait::OwnerOnly) ? Readers::OwnerOnly : Readers::Usual;
    }
    [[nodiscard]] QString fileStem() const {
        return has(ExportTrait::NamedById) ? id : fileStemOf(id, suffix);
    }
};

// The formats of one group stand together.
std::span<const Exporter> exporters();
Result<const Exporter*> findExporter(const QString& id);

Status checkTenantsAreCurrent(const ExportRequest& request);
// Whether switches or a subnet manager may hold the design's tenants after this export.
bool configuresTenants(const Exporter& exporter, const ExportRequest& request);
// Empty unless the request is for a later phase that needs ports which UFM has borrowed.
QString borrowedPortsText(const ExportRequest& request);
// The text beside a preview, which says what the whole export will hold.
QString extentText(const Exporter& exporter, const ExportRequest& request);

Status checkRequest(const Exporter& exporter, const ExportRequest& request);
Status exportTo(const Exporter& exporter, const ExportRequest& request, QIODevice& out);

// A failed or cancelled export leaves no file or folder behind, and an existing one as it was.
Status exportToFile(const Exporter& exporter, const ExportRequest& request, const QString& path);

// A format of one file gives it without a name.
using NamedBytes = std::pair<QString, QByteArray>;
Result<std::vector<NamedBytes>> filesInMemory(const Exporter& exporter, const ExportRequest& request);

Status writeScheduleCsv(const ExportRequest& request, QIODevice& out);
Status writeBomCsv(const ExportRequest& request, QIODevice& out);
Status writeBomByPhaseCsv(const ExportRequest& request, QIODevice& out);
Status writeBomByRackCsv(const ExportRequest& request, QIODevice& out);
Status writeIbsim(const ExportRequest& request, QIODevice& out);

} // namespace railyard

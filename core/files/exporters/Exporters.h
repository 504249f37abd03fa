#pragma once

#include "core/analysis/evaluate/CableFilter.h"
#include "core/base/Folder.h"
#include "core/planning/cabling/KeptCable.h"
#include "core/presentation/drawing/FloorPlan.h"

#include <QIODevice>

namespace railyard {

struct Outage;
struct Verification;

struct ExportRequest {
    EvaluationPtr evaluation;
    std::optional<FabricKind> fabric;     // Tables hold every network when unset; the rest take compute.
    std::shared_ptr<const Outage> outage; // Shown in drawings; null for the healthy plan.
    Progress progress;
    OverlayKind overlay = OverlayKind::None; // Of the floor plan, with the selection that it follows.
    std::vector<ObjectRef> selection;
    LengthUnit lengthUnit = LengthUnit::Metres;
    CableFilter filter;
    std::shared_ptr<const Verification> verification; // Of the evaluation; null without captures.
    std::function<void(const QString&)> remark;       // On what was left out; may be null.
    std::optional<int> maxPages;                      // For a preview.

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
    [[nodiscard]] std::vector<LinkIndex> linksOn(FabricKind network) const;
};

// What a format can be narrowed to.
enum class Narrowing : std::uint8_t { ByNetwork, ByCable };

struct Exporter {
    const char* id;     // A public name: never renamed.
    const char* title;  // Untranslated, in the context of Text.
    const char* suffix; // Empty for a folder.
    bool draws;         // Needs a QGuiApplication for its fonts.
    Status (*write)(const ExportRequest& request, QIODevice& out);
    Narrowing narrowing = Narrowing::ByNetwork;
    Status (*writeFiles)(const ExportRequest& request,
                         const Folder& folder) = nullptr; // In place of `write`.
};

std::span<const Exporter> exporters();
Result<const Exporter*> findExporter(const QString& id);

bool isForPeople(const Exporter& exporter); // And so in their language.
// Whether its file holds one network, and so the package has one for each network that it suits.
bool isOfOneNetwork(const Exporter& exporter);
Status checkTenantsAreCurrent(const ExportRequest& request);
// Whether switches or a subnet manager may hold the design's tenants after this export.
bool configuresTenants(const Exporter& exporter, const ExportRequest& request);
bool showsOutage(const Exporter& exporter);
bool usesCapture(const Exporter& exporter);        // For its repairs or its GUIDs.
Readers readersOf(const Exporter& exporter);       // Of the files in its folder.
QString groupStartingAt(const Exporter& exporter); // The heading before it in lists; mostly empty.
QString fileStem(const Exporter& exporter);        // "schedule" for schedule-csv.
// Empty unless the request is for a later phase that needs ports which UFM has borrowed.
QString borrowedPortsText(const ExportRequest& request);
QString extentText(const Exporter& exporter, const ExportRequest& request); // For beside a preview.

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

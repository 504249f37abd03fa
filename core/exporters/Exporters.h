#pragma once

#include "core/drawing/FloorPlan.h"

#include <QIODevice>

namespace railyard {

struct Outage;

struct ExportRequest {
    EvaluationPtr evaluation;
    std::optional<FabricKind> fabric;     // Tables hold every network when unset; the rest take compute.
    std::shared_ptr<const Outage> outage; // Shown in drawings; null for the healthy plan.
    Progress progress;
    OverlayKind overlay = OverlayKind::None; // Of the floor plan, with the selection that it follows.
    std::vector<ObjectRef> selection;
    LengthUnit lengthUnit = LengthUnit::Metres;
};

struct Exporter {
    const char* id;    // A public name: never renamed.
    const char* title; // Untranslated, in the context of Text.
    const char* suffix;
    bool draws; // Needs a QGuiApplication for its fonts.
    Status (*write)(const ExportRequest& request, QIODevice& out);
};

std::span<const Exporter> exporters();
Result<const Exporter*> findExporter(const QString& id);

bool showsOutage(const Exporter& exporter);

Status exportTo(const Exporter& exporter, const ExportRequest& request, QIODevice& out);

// A failed or cancelled export leaves no file behind, and an existing one as it was.
Status exportToFile(const Exporter& exporter, const ExportRequest& request, const QString& path);

Status writeScheduleCsv(const ExportRequest& request, QIODevice& out);
Status writeBomCsv(const ExportRequest& request, QIODevice& out);
Status writeBomByPhaseCsv(const ExportRequest& request, QIODevice& out);
Status writeBomByRackCsv(const ExportRequest& request, QIODevice& out);
Status writeIbsim(const ExportRequest& request, QIODevice& out);

} // namespace railyard

#pragma once

#include "core/files/exporters/Exporters.h"
#include "core/files/logstore/FieldLog.h"
#include "core/site/install/Readiness.h"

namespace railyard {

// The design as it is now, against the log.
struct LogComparison {
    LogStatePtr state;
    RevisionPtr draft;
    std::shared_ptr<const Changes> pending; // From the newest revision to the draft.
    std::vector<InstallFinding> findings;
    DesignGaps designGaps;
    KeptCables kept; // In the draft, once the pending work is done.
    QString verdict; // Whether the site is ready for sign-off.

    // The installed cables that the draft moves, without those whose move was accepted.
    [[nodiscard]] QStringList movedCables() const;
    [[nodiscard]] qint64 openFindings() const {
        return std::ranges::count_if(findings,
                                     [](const InstallFinding& finding) { return !finding.deviation; });
    }
};

// `earlier` is of the same evaluation, or empty; what still holds of it is kept.
Result<LogComparison> compareWithLog(const Evaluation& evaluation, LogStatePtr state,
                                     const LogComparison& earlier = {}, const Progress& progress = {});

struct LogExport {
    QString path;
    QString revision; // The newest when empty.
    int capture = 0;  // From 1; the newest when 0.
    std::vector<Waiver> waivers;
};

struct LogExportSource;

// One format that is written from the field log, and not from a design. Everything that the program knows
// about it stands in its row in LogExports.cpp.
struct LogExporter {
    // This is a public name, and is never renamed.
    const char* id = "";
    // This is untranslated, in the context of Text.
    const char* title = "";
    // This is empty for a folder.
    const char* suffix = "";
    Status (*write)(const LogExportSource& source) = nullptr;
    ExportTraits traits;

    [[nodiscard]] bool has(ExportTrait trait) const { return traits.testFlag(trait); }
    [[nodiscard]] QString fileStem() const { return fileStemOf(id, suffix); }
};

std::span<const LogExporter> logExporters();
QStringList logExporterIds();
// Null when there is none.
const LogExporter* findLogExporter(const QString& id);

// For a format without the trait NeedsFindings, `standing` needs only its state.
Status exportFromLog(const LogExporter& exporter, FieldLog& log, const LogComparison& standing,
                     const LogExport& request, const Progress& progress = {});

} // namespace railyard

#pragma once

#include "core/base/Encoding.h"
#include "core/base/Progress.h"
#include "core/files/plans/ImportedPlan.h"
#include "core/model/design/Design.h"
#include "core/site/field/Capture.h"
#include "core/site/revisions/PlanSource.h"

namespace railyard {

enum class PlanKind : std::uint8_t { Design, CableList, Capture };

struct OpenedPlan {
    Design design;
    PlanKind kind = PlanKind::Design;
    std::vector<Error> remarks; // Columns, rows and lines that were left out.
    int unreadRows = 0;
    QStringList guesses; // Which devices were taken for which network or role, a line for each.

    [[nodiscard]] PlanSource source() const;
};

// Which reader a file or a folder is for, by its content.
PlanKind kindOfPlan(const QString& path, const Encoding& encoding = {});

// A design, a cable plan in any format, or a capture adopted as a plan.
Result<OpenedPlan> openPlan(const QString& path, const Progress& progress = {}, const Encoding& encoding = {},
                            const ImportOptions& options = {});

// The same, or any number of cable plans and captures as one plan, which is named after the first cable plan.
Result<OpenedPlan> openPlans(const QStringList& paths, const Progress& progress = {},
                             const Encoding& encoding = {}, const ImportOptions& options = {});

QString planNameOf(const QString& path); // For the design that a file is imported as.

Result<Design> adoptCapture(const Capture& capture);

// Refuses captures of which none shows a fabric, so that a failed run is never taken for an empty one.
Status checkShowsFabric(const Capture& capture);

Result<QByteArray> readPlanFile(const QString& path);

} // namespace railyard

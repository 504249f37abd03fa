#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/presentation/properties/FormatSettings.h"
#include "core/presentation/properties/Property.h"

namespace railyard {

Properties acceptanceProperties(const Design& shown);

// The form for these settings. The schedule's columns are left out, since they have a chooser of their own.
Properties formatProperties(FormatSettings settings);

Edit chooseScheduleColumns(const QStringList& ids);
Edit setSoftware(std::vector<SoftwareEntry> software);
Edit setOperations(const QString& monitoring, const QString& replacement);

// Lines without a version for the design's switches, nodes and optics that have none yet.
std::vector<SoftwareEntry> withUsualSoftware(const Evaluation& evaluation,
                                             std::vector<SoftwareEntry> software);

} // namespace railyard

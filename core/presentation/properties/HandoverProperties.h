#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/presentation/properties/Property.h"

namespace railyard {

Properties acceptanceProperties();

// What a format's file follows besides the wiring; empty for most.
Properties formatProperties(const QString& format);

Edit chooseScheduleColumns(const QStringList& ids);
Edit setSoftware(std::vector<SoftwareEntry> software);
Edit setOperations(const QString& monitoring, const QString& replacement);

// Lines without a version for the design's switches, nodes and optics that have none yet.
std::vector<SoftwareEntry> withUsualSoftware(const Evaluation& evaluation,
                                             std::vector<SoftwareEntry> software);

} // namespace railyard

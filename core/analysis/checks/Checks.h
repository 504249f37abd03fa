#pragma once

#include "core/analysis/capacity/Capacity.h"
#include "core/analysis/checks/Finding.h"
#include "core/base/Progress.h"
#include "core/planning/addressing/AddressPlan.h"
#include "core/planning/cabling/Cable.h"
#include "core/planning/cabling/TrayUse.h"
#include "core/planning/tenancy/Occupancy.h"

namespace railyard {

struct CheckInput {
    const Fabric& fabric;
    const Cables& cables;
    const Capacity& healthy;
    const AddressPlan& addresses;
    const Occupancy& occupancy;
    TrayPeaks trayPeaks;
    Progress progress;
};

// Open findings first, by severity; then the waived ones.
Findings runChecks(const CheckInput& input);

// Accepts `finding` as it stands now, and nothing worse.
Waiver waiverFor(const Fabric& fabric, const Finding& finding, const QString& reason);

QString display(Severity severity);

} // namespace railyard

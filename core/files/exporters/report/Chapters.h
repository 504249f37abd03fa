#pragma once

#include "core/analysis/materials/Bill.h"
#include "core/files/exporters/PageFlow.h"
#include "core/presentation/descriptions/Description.h"
#include "core/site/acceptance/Trials.h"

namespace railyard::report {

// What the chapters of the report read.
struct Subject {
    const ExportRequest& request;
    const Evaluation& evaluation;
    const Fabric& fabric;
    const Design& design;
    Summary summary;
    Result<Bill> bill;
    AcceptancePlan acceptance;
    std::vector<const DeviceType*> nodeTypes;
};

// The chapters with drawings.
void addFailureStates(PageFlow& flow, const Subject& subject);
void addNetworks(PageFlow& flow, const Subject& subject);
void addRacks(PageFlow& flow, const Subject& subject);

} // namespace railyard::report

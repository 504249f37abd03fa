#pragma once

#include "core/planning/addressing/CloudPlan.h"
#include "core/site/field/TenantHealth.h"

namespace railyard {

// What the command line prints. JSON keys are public names: add to them, and never rename one.
QByteArray tenantsJson(const Evaluation& evaluation, const std::vector<GpuNetworkState>& states);
QString tenantsText(const Evaluation& evaluation, const std::vector<GpuNetworkState>& states);
QByteArray poolsJson(const Evaluation& evaluation);
QString poolsText(const Evaluation& evaluation);
QByteArray cloudJson(const CloudPlan& plan);
QString cloudText(const CloudPlan& plan);

} // namespace railyard

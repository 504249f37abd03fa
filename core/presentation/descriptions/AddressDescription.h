#pragma once

#include "core/planning/addressing/CloudPlan.h"
#include "core/presentation/descriptions/Description.h"

namespace railyard {

// These have no facts for what has no address and is in no GPU network.
Section addressSection(const Evaluation& evaluation, LinkIndex link);
Section addressSection(const Evaluation& evaluation, DeviceIndex device);

QString poolUseText(const AddressPlan& plan, const Pool& pool); // "1,024 links, by rail"
Description describeCloud(const CloudPlan& plan);

} // namespace railyard

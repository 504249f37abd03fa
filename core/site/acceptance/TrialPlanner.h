#pragma once

#include "core/site/acceptance/TrialModel.h"

namespace railyard {

// Nodes of one type that take part with the same GPUs, and that may reach each other.
struct TrialGroup {
    std::vector<DeviceIndex> hosts; // In SU order.
    std::vector<int> gpus;
    QString suffix; // Of the tests' ids, where a plan has several groups.
};

// The RDMA devices, or with another `name` the PCI addresses, that serve these GPUs.
QStringList adaptersOf(const DeviceType& type, std::span<const int> gpus,
                       QString Port::* name = &Port::toolName);

// Adds the group's tests, and what its topology does not allow.
// As generated, so that a miswire does not set a node apart.
DeviceIndex firstLeafOf(const Fabric& fabric, DeviceIndex host);

void addTrials(const Network& network, TrialModel& healthy, const TrialGroup& group, AcceptancePlan& plan);

} // namespace railyard

#pragma once

#include "core/model/fabric/Fabric.h"

namespace railyard {

// Devices without a part that are named alike and have the same role and model.
struct PartProposal {
    QString pattern; // "gpu*"
    QString model;   // As the plan stated it.
    Role role = Role::Node;
    std::vector<DeviceKey> devices;
    std::vector<PartId> fitting; // The parts that have all their ports, the likeliest first.
    bool isSure = false; // The model names the first of them, or only that one has their ports' names.
};

std::vector<PartProposal> proposeParts(const Fabric& fabric);

// The devices whose name or key fits `pattern`, in any letter case. A * stands for any text.
std::vector<DeviceKey> devicesMatching(const Fabric& fabric, const QString& pattern);

} // namespace railyard

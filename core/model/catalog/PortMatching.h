#pragma once

#include "core/model/catalog/Parts.h"

namespace railyard {

struct PortMatching {
    // For each port of the old type, the port of the new one that takes its place.
    Table<PortIndex, std::optional<PortIndex>> ports;
    // Some port of a placeholder was matched by its order alone, since the part has none of its name.
    bool isByOrder = false;
};

// A switch's ports keep their numbers. A host's keep their network and their GPU. A placeholder's go by their
// names, in any spelling, and on a host by their order where the names say nothing.
PortMatching matchPorts(const DeviceType& from, const DeviceType& to);

// The name of the cage that takes the place of `cage`; the same name where there is none.
QString matchingCage(const DeviceType& from, const QString& cage, const DeviceType& to,
                     const PortMatching& matching);

} // namespace railyard

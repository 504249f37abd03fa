#pragma once

#include "core/model/catalog/Parts.h"

#include <array>
#include <cstdint>
#include <vector>

namespace railyard {

// A row of adapters, each of which mates a cord with one connector of a trunk.
struct PanelType : Part {
    QString connector; // Without its polish, which an adapter does not have.
    int ports = 0;
    Loss loss; // Of one mated pair, at most.
};

enum class LicenceBasis : std::uint8_t { ManagedNode, Device };
template <>
struct Keywords<LicenceBasis> {
    static constexpr std::array words{"managed-node", "device"};
};

struct LicenceType : Part {
    LicenceBasis per = LicenceBasis::Device;
    std::vector<PartId> devices; // That each need one, when it is per device.
};

// What splitting a cage into several ports asks of a switch. A count of 0 means never.
struct BreakoutLimit : Part {
    std::vector<PartId> switches;
    int maxPorts = 1;
    int neighbourOffFrom = 0; // From this many ports, an odd cage switches the next one off.
    int setupFrom = 0;
    QString setup; // What must be configured first.
};

} // namespace railyard

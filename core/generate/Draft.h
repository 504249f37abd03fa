#pragma once

#include "core/fabric/Fabric.h"
#include "core/generate/Sizing.h"

namespace railyard {

// The devices of one plane, in the order of its FabricSizing.
struct PlaneDevices {
    std::vector<DeviceIndex> leaves;
    std::vector<std::vector<DeviceIndex>> spines; // By group.
    std::vector<DeviceIndex> cores;
};

// The node position that UFM borrows.
struct UfmSeat {
    UnitIndex unit{};
    int position = 0;
};

struct FabricDraft {
    const FabricSpec* spec = nullptr;
    FabricSizing sizing;
    std::vector<PlaneDevices> planes;
    std::optional<UfmSeat> ufmSeat;
    std::vector<DeviceIndex> ufm;
};

// What the stages of generation hand to one another.
struct Draft {
    Table<DeviceIndex, Device> devices;
    Table<UnitIndex, std::vector<DeviceIndex>> nodes; // By position; the planned ones.
    std::vector<FabricDraft> fabrics;
    Table<LinkIndex, Link> links;
    BlockedPorts blocked;
    Orphans orphans;
};

// The stages, in the order in which they run.
void placeDevices(Draft& draft, const Design& design);
void wireFabrics(Draft& draft, const Design& design);
void copyImportedWiring(Draft& draft, const Design& design); // In place of the two above.
void applyLinkOverrides(Draft& draft, const Design& design);

} // namespace railyard

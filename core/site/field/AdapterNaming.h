#pragma once

#include "core/site/field/SeenPorts.h"

namespace railyard {

struct AdapterNaming {
    std::vector<LearnedNames> learned;
    // The hosts whose links to a network are matched by what was learned, and not confirmed.
    std::set<std::pair<DeviceIndex, NetworkId>> assumed;
    bool isAnyApplied = false;
};

// Hosts that show another name where they lack one of their rails. That may be a naming of their own, which
// can only be learned once the switches are known.
std::set<DeviceIndex> hostsThatMayBeRenamed(const Fabric& fabric, const Capture& capture,
                                            const Identities& devices, SeenPorts& ports);

// Tells `ports` what hosts mean by names that are not the plan's: as the design has it confirmed, or else as
// most hosts with the same names are plugged in. Names that are all the plan's own are never relearned, since
// a mistake on every host would then look right.
AdapterNaming learnAdapterNames(const Fabric& fabric, const Capture& capture, const SeenNames& names,
                                const Identities& devices, SeenPorts& ports);

} // namespace railyard

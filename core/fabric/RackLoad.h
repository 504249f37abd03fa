#pragma once

#include "core/fabric/Fabric.h"

namespace railyard {

// What a rack holds in the complete design.
struct RackLoad {
    int usedU = 0;
    Power power;
    Mass mass;
};

inline RackLoad loadOf(const Fabric& fabric, RackIndex rack) {
    RackLoad load;
    for (const Fixture& fixture : fabric.design().typeOf(rack).fixtures)
        load.usedU += fixture.lastU - fixture.firstU + 1;
    for (const DeviceIndex device : fabric.devicesIn(rack)) {
        load.usedU += fabric[device].type->heightU;
        load.power += fabric[device].type->power;
        load.mass += fabric[device].type->mass;
    }
    return load;
}

} // namespace railyard

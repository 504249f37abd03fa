#pragma once

#include "core/planning/cabling/Cable.h"

#include <vector>

namespace railyard {

// One transceiver. A twin-port module is one, whatever number of links it carries.
struct FittedModule {
    DeviceIndex device{};
    const ModuleType* type = nullptr;
    LinkIndex link{}; // The first that needs it; an installed one, if there is any.
};

// Of the complete design.
std::vector<FittedModule> fittedModules(const Fabric& fabric, const Cables& cables);

// A part of the devices' own power figures, so never added to them.
struct OpticsPower {
    Power power;
    int unknown = 0; // Modules without a figure.

    void add(const ModuleType& module) {
        power += module.power;
        unknown += module.power.isZero() ? 1 : 0;
    }
};

QString display(const OpticsPower& optics);

} // namespace railyard

#include "core/planning/cabling/Optics.h"

#include "core/base/Text.h"

#include <utility>

namespace railyard {

std::vector<FittedModule> fittedModules(const Fabric& fabric, const Cables& cables) {
    Table<DeviceIndex, int> firstCage;
    int cages = 0;
    for (const Device& device : fabric.devices())
        firstCage.add(std::exchange(cages, cages + sizeOf(device.type->cages)));
    std::vector<char> isFilled(cages, 0);
    std::vector<FittedModule> modules;
    for (const LinkIndex link : fabric.plannedLinks()) {
        for (const auto& [end, type] : {std::pair(fabric[link].a, cables[link].aModule),
                                        std::pair(fabric[link].b, cables[link].bModule)}) {
            if (type != nullptr &&
                std::exchange(isFilled[firstCage[end.device] + fabric.port(end).cage], 1) == 0)
                modules.push_back({end.device, type, link});
        }
    }
    return modules;
}

QString display(const OpticsPower& optics) {
    if (optics.unknown == 0)
        return display(optics.power);
    return optics.power.isZero() ? Text::tr("Not stated")
                                 : Text::tr("at least %1").arg(display(optics.power));
}

} // namespace railyard

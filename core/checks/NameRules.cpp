#include "core/checks/Rules.h"

#include <QHash>

namespace railyard {

void checkNames(const CheckInput& input, Findings& findings) {
    const Fabric& fabric = input.fabric;
    QHash<QString, int> uses; // Host names ignore letter case.
    uses.reserve(sizeOf(fabric.devices()));
    for (const Device& device : fabric.devices())
        ++uses[device.name.toLower()];
    if (uses.size() == sizeOf(fabric.devices()))
        return;
    std::vector<DeviceIndex> devices;
    for (const DeviceIndex index : fabric.devices().indices()) {
        if (uses[fabric[index].name.toLower()] > 1)
            devices.push_back(index);
    }
    findings.push_back({.rule = rules::duplicateName,
                        .subjects = subjectsOf(devices),
                        .problem = Text::tr("%1 devices do not have a name of their own, such as %2.")
                                       .arg(grouped(sizeOf(devices)), fabric[devices.front()].name),
                        .remedy = Text::tr("Put {number} in the naming pattern, or rename the devices."),
                        .location = placeText(fabric, devices.front()),
                        .tag = Text::tr("name used twice")});
}

} // namespace railyard

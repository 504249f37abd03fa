#include "core/analysis/checks/Rules.h"

#include <QHash>

namespace railyard {

namespace {

void reportDeviceNames(const Fabric& fabric, Findings& findings) {
    QHash<QString, int> uses; // Host names ignore letter case.
    uses.reserve(sizeOf(fabric.devices()));
    bool hasRepeat = false;
    for (const Device& device : fabric.devices()) {
        if (!device.isRemoved() && ++uses[device.name.toLower()] > 1)
            hasRepeat = true;
    }
    if (!hasRepeat)
        return;
    std::vector<DeviceIndex> devices;
    for (const DeviceIndex index : fabric.devices().indices()) {
        if (!fabric[index].isRemoved() && uses[fabric[index].name.toLower()] > 1)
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

// The ids of one pattern are unique, so only explicit ones and those of two patterns can clash.
void reportCableIds(const Fabric& fabric, Findings& findings) {
    QHash<QString, std::vector<LinkIndex>> users;
    for (const LinkOverride& entry : fabric.design().linkOverrides) {
        if (!entry.cableId.isEmpty())
            users[entry.cableId.toLower()];
    }
    const bool hasOwnPattern = std::ranges::any_of(
        fabric.design().fabrics, [](const FabricSpec& spec) { return spec.naming.cable.has_value(); });
    for (const LinkIndex link : fabric.plannedLinks()) {
        if (hasOwnPattern || fabric[link].given != nullptr)
            users[fabric.cableId(link).toLower()];
    }
    std::vector<LinkIndex> links;
    for (const LinkIndex link : users.isEmpty() ? IndexRange<LinkIndex>() : fabric.plannedLinks()) {
        if (const auto found = users.find(fabric.cableId(link).toLower()); found != users.end()) {
            found->push_back(link);
            if (found->size() == 2)
                links.insert(links.end(), found->begin(), found->end());
        }
    }
    if (!links.empty())
        findings.push_back(
            {.rule = rules::duplicateName,
             .subjects = subjectsOf(links),
             .problem = Text::tr("Two cables have the id %1.").arg(fabric.cableId(links.front())),
             .remedy = Text::tr("Rename one of them."),
             .location = placeText(fabric, fabric[links.front()].a.device)});
}

} // namespace

void checkNames(const CheckInput& input, Findings& findings) {
    reportDeviceNames(input.fabric, findings);
    reportCableIds(input.fabric, findings);
}

} // namespace railyard

#include "core/model/design/ImportedWiring.h"
#include "core/planning/generate/Draft.h"

namespace railyard {

void copyImportedWiring(Draft& draft, const Design& design) {
    const ImportedWiring& wiring = *design.imported;
    draft.devices.reserve(wiring.devices.size());
    for (const ImportedDevice& device : wiring.devices)
        draft.devices.add({device.key, device.name, &wiring.types[device.type], device.rack, device.u,
                           device.railGroup, device.spineGroup});
    const DeviceDirectory directory(draft.devices);
    for (const DeviceOverride& entry : design.deviceOverrides) {
        const std::optional<DeviceIndex> index = directory.find(entry.device);
        if (!index) {
            draft.orphans.devices.push_back(&entry);
            continue;
        }
        Device& device = draft.devices[*index];
        device.overriddenBy = &entry;
        device.name = entry.name.isEmpty() ? device.name : entry.name;
        device.isInstalled = !entry.isRemoved;
    }
    draft.links.reserve(wiring.links.size());
    for (std::size_t index = 0; index < wiring.links.size(); ++index) {
        const auto& [lower, upper] = wiring.links[index];
        const End a{DeviceIndex{lower.device}, lower.port};
        const End b{DeviceIndex{upper.device}, upper.port};
        draft.links.add({.a = a,
                         .b = b,
                         .origin = a,
                         .generatedB = b,
                         .namedAfter = b,
                         .fabric = wiring.networks[index],
                         .listed = &wiring.list.links[index]});
    }
}

} // namespace railyard

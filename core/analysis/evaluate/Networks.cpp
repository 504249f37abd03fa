#include "core/analysis/evaluate/Networks.h"

#include <map>

namespace railyard {

std::vector<NetworkCounts> countNetworks(const Evaluation& evaluation) {
    const Fabric& fabric = evaluation.fabric;
    std::map<NetworkId, NetworkCounts> all;
    for (const LinkIndex link : fabric.installedLinks()) {
        NetworkCounts& own = all[fabric[link].fabric];
        const Role lower = fabric.roleAt(fabric[link].a);
        const Role upper = fabric.roleAt(fabric[link].b);
        ++own.links;
        own.nodeLinks += lower == Role::Node ? 1 : 0;
        own.endpointLinks += isSwitch(lower) ? 0 : 1;
        own.leafSpineLinks += lower == Role::Leaf && upper == Role::Spine ? 1 : 0;
        own.spineCoreLinks += lower == Role::Spine && upper == Role::Core ? 1 : 0;
        own.cables += evaluation.cables[link].assembly == link ? 1 : 0;
    }
    std::vector<char> hasModule;
    for (const DeviceIndex index : fabric.devices().indices()) {
        const Device& device = fabric[index];
        NetworkCounts& own = all[device.key.fabric];
        if (device.isInstalled && isSwitch(device.role()))
            ++(device.role() == Role::Leaf ? own.leaves
                                           : (device.role() == Role::Spine ? own.spines : own.cores));
        hasModule.assign(device.type->cages.size(), 0);
        for (const LinkIndex link : fabric.linksOf(index)) {
            if (evaluation.cables[link].aModule != nullptr &&
                std::exchange(hasModule[fabric.port(fabric.endAt(link, index)).cage], 1) == 0)
                ++all[fabric[link].fabric].modules;
        }
    }
    std::vector<NetworkCounts> networks;
    for (const FabricSpec& spec : fabric.design().fabrics) {
        networks.push_back(all[spec.id]);
        networks.back().id = spec.id;
    }
    return networks;
}

} // namespace railyard

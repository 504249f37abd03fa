#include "core/analysis/checks/RedundantSets.h"

#include "core/base/Text.h"
#include "core/model/fabric/Way.h"

namespace railyard {
namespace {

QString titleOfKind(const Device& device) {
    switch (device.role()) {
    case Role::Storage: return Text::tr("all arrays");
    case Role::Server: return Text::tr("all management servers");
    case Role::Border: return Text::tr("all borders");
    case Role::Ufm: return Text::tr("all UFMs");
    case Role::Spine: return Text::tr("all spines (%1)").arg(display(device.key.fabric));
    case Role::Core: return Text::tr("all cores (%1)").arg(display(device.key.fabric));
    default: return {};
    }
}

void addKinds(const Fabric& fabric, RedundantSets& sets) {
    std::map<std::tuple<Role, NetworkId, int>, std::vector<DeviceIndex>> kinds;
    std::set<RackIndex> nodeRacks;
    for (const DeviceIndex index : fabric.devices().indices()) {
        const Device& device = fabric[index];
        if (device.isInstalled && device.role() == Role::Node)
            nodeRacks.insert(device.rack);
        else if (device.isInstalled && isSwitch(device.role()))
            kinds[{device.role(), device.key.fabric, device.key.plane}].push_back(index);
        else if (device.isInstalled)
            kinds[{device.role(), NetworkId::Compute, 0}].push_back(index);
    }
    for (const auto& [kind, members] : kinds) {
        if (const QString title = titleOfKind(fabric[members.front()]);
            members.size() > 1 && !title.isEmpty())
            sets.push_back(
                {title, members, nodeRacks.size() == 1 ? std::optional(*nodeRacks.begin()) : std::nullopt});
    }
}

bool isUfmLink(const Fabric& fabric, const Link& link) {
    return fabric[link.a.device].role() == Role::Ufm && link.fabric == NetworkId::Compute;
}

// Calls `visit(device, leaves)` for the leaves of each GPU, and for those of a device's other ports on one
// network, where there are several. A device's out-of-band ports lead to different controllers, so they are
// no pair, and UFM's place on the fabric is not free to choose.
template <typename Visit>
void forEachSetOfLeaves(const Fabric& fabric, bool partsPlanes, const Visit& visit) {
    std::vector<std::pair<std::tuple<NetworkId, int, int>, DeviceIndex>> leaves;
    std::vector<DeviceIndex> members;
    for (const DeviceIndex device : fabric.devices().indices()) {
        leaves.clear();
        for (const LinkIndex index : fabric.linksOf(device)) {
            const Link& link = fabric[index];
            if (link.a.device == device && !isSwitch(fabric[device].role()) && !isUfmLink(fabric, link) &&
                fabric.roleAt(link.b) == Role::Leaf && fabric.port(link.a).purpose != Purpose::Oob)
                leaves.push_back(
                    {{link.fabric, partsPlanes ? fabric.plane(index) : 0, fabric.rail(index).value_or(-1)},
                     link.b.device});
        }
        std::ranges::sort(leaves);
        leaves.erase(std::ranges::unique(leaves).begin(), leaves.end());
        for (auto next = leaves.begin(); next != leaves.end();) {
            const auto use = next->first;
            for (members.clear(); next != leaves.end() && next->first == use; ++next)
                members.push_back(next->second);
            if (members.size() > 1)
                visit(device, members);
        }
    }
}

} // namespace

RedundantSets redundantSetsOf(const Fabric& fabric, CommonCause cause) {
    RedundantSets sets;
    addKinds(fabric, sets);
    std::set<std::vector<DeviceIndex>> known;
    forEachSetOfLeaves(fabric, cause != CommonCause::Box, [&](DeviceIndex device, const auto& leaves) {
        if ((cause == CommonCause::Box || fabric[leaves.front()].rack != fabric[device].rack) &&
            known.insert(leaves).second)
            sets.push_back({Text::tr("the leaves of %1").arg(fabric[device].name), leaves});
    });
    for (const LinkIndex index : fabric.installedLinks()) {
        const Link& link = fabric[index];
        if (wayOf(fabric, index) != Way::Peer)
            continue;
        if (const std::vector pair{std::min(link.a.device, link.b.device),
                                   std::max(link.a.device, link.b.device)};
            known.insert(pair).second)
            sets.push_back({Text::tr("a peer pair (%1)").arg(display(link.fabric)), pair});
    }
    return sets;
}

} // namespace railyard

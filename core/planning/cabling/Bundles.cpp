#include "core/planning/cabling/Bundles.h"

#include "core/base/Text.h"

namespace railyard {

std::vector<Bundle> bundlesOf(const Fabric& fabric, std::vector<LinkIndex> links) {
    const auto bundleKey = [&](LinkIndex index) {
        const Link& link = fabric[index];
        return std::tuple(fabric[link.a.device].rack, link.fabric, fabric[link.b.device].rack);
    };
    std::ranges::sort(links, {}, [&](LinkIndex index) {
        return std::tuple(bundleKey(index), -fabric[fabric[index].a.device].u, fabric[index].a, index);
    });
    const auto rackName = [&](DeviceIndex device) {
        // Not translated, since revisions freeze and compare the names of bundles.
        return fabric.rackName(device).isEmpty() ? QString("No rack") : fabric.rackName(device);
    };
    std::vector<Bundle> bundles;
    for (const LinkIndex link : links) {
        if (bundles.empty() || bundleKey(bundles.back().links.front()) != bundleKey(link)) {
            const auto [from, network, to] = bundleKey(link);
            const QString name = rackName(fabric[link].a.device) + '-' + rackName(fabric[link].b.device);
            bundles.push_back(
                {network == NetworkId::Compute ? name : name + ' ' + keyword(network), network, from, to});
        }
        bundles.back().links.push_back(link);
    }
    return bundles;
}

} // namespace railyard

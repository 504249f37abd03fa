#include "core/files/exporters/config/RouterConfig.h"

#include "core/files/exporters/config/DeviceFiles.h"
#include "core/model/fabric/Way.h"

namespace railyard {

QStringList RouterConfig::omissions() const {
    QStringList sentences{
        Text::tr("Left out: congestion-control tuning, SuperNIC enforcement, management access, "
                 "access lists, BGP passwords, and routes out of the fabric.")};
    if (!hasOverlay && device->key.fabric == NetworkId::Compute)
        sentences += Text::tr("The design has no GPU network, so all GPUs reach one another.");
    if (hasOverlay && isLeaf())
        sentences += Text::tr("Unused ports, and those of GPUs in no GPU network, are shut. What is no GPU "
                              "stays in the default VRF, where tenants cannot reach it.");
    for (const RouterPort& own : ports) {
        if (!own.address && !own.isShut)
            sentences += Text::tr("%1 has no address: its pool is exhausted.").arg(own.port->name);
    }
    return sentences;
}

Result<RouterConfig> routerConfigOf(const Evaluation& evaluation, DeviceIndex device) {
    const Fabric& fabric = evaluation.fabric;
    const Router& router = evaluation.addresses.routers[device];
    if (!router.loopback || !router.asn)
        return failure(
            Text::tr("%1 has no loopback or no ASN. Choose a larger pool under Tenants > Addresses.")
                .arg(fabric[device].name));
    const NetworkId network = fabric[device].key.fabric;

    RouterConfig config{.device = &fabric[device],
                        .loopback = *router.loopback,
                        .asn = *router.asn,
                        .hasOverlay = network == NetworkId::Compute && fabric.design().tenancy.isolatesGpus(),
                        .isLossless = network == NetworkId::Compute ||
                                      fabric.design().carries(network, Purpose::Storage),
                        .routing = fabric.design().compute().routing.kind};
    std::set<const Holding*> vrfs;
    for (const LinkIndex link : fabric.linksOf(device)) {
        const End near = fabric.endAt(link, device);
        const End far = fabric[link].farFrom(device);
        const bool joinsNetworks = isSwitch(fabric.roleAt(far)) && fabric[far.device].key.fabric != network;
        if (!isSwitch(fabric.roleAt(near)) || (fabric[link].fabric != network && !joinsNetworks))
            continue;
        RouterPort own{&fabric.port(near), evaluation.addresses.addressAt(fabric, link, near),
                       evaluation.occupancy.ownerAt(fabric, far), isSwitch(fabric.roleAt(far))};
        const bool isOnPath = wayOf(fabric, link) != Way::WithinTier;
        own.hasPeer =
            own.address && own.facesSwitch && isOnPath && evaluation.addresses.routers[far.device].asn;
        own.isShut = config.hasOverlay && fabric.port(far).gpu && own.holding == nullptr;
        vrfs.insert(own.holding);
        config.ports.push_back(own);
    }
    for (const PortIndex port : IndexRange<PortIndex>{0, fabric[device].type->dataPorts()}) {
        if (config.hasOverlay && config.isLeaf() && !fabric.linkAt({device, port}))
            config.ports.push_back({.port = &fabric.port({device, port}), .isShut = true});
    }
    std::ranges::sort(config.ports, {}, &RouterPort::port);
    for (const RouterPort& own : config.ports) {
        if (const Status plain = checkInterfaceName(own.port->name, fabric[device].name); !plain)
            return plain.error();
    }
    vrfs.erase(nullptr);
    config.vrfs.assign(vrfs.begin(), vrfs.end());
    return config;
}

} // namespace railyard

#include "core/files/exporters/config/ConfigFiles.h"
#include "core/files/exporters/config/DeviceFiles.h"
#include "core/files/exporters/config/RouterConfig.h"

namespace railyard {
namespace {

QString frrInterfaces(const RouterConfig& config) {
    QString text;
    for (const Holding* holding : config.vrfs)
        text +=
            QString("! %1\nvrf %2\n vni %3\nexit-vrf\n!\n")
                .arg(holding->name(), holding->network->vrf, QString::number(number(holding->network->vni)));
    text += "interface lo\n ip address " + toText(config.loopback, 32) + "\nexit\n!\n";
    for (const RouterPort& own : config.ports) {
        text += "interface " + own.port->name;
        text += own.holding != nullptr ? " vrf " + own.holding->network->vrf + '\n' : QString('\n');
        if (own.isShut)
            text += " shutdown\n";
        else if (own.address)
            text += " ip address " + toText(*own.address, 31) + '\n';
        text += "exit\n!\n";
    }
    return text;
}

QString frrUnderlay(const RouterConfig& config) {
    QString text = QString("router bgp %1\n bgp router-id %2\n bgp bestpath as-path multipath-relax\n"
                           " neighbor fabric peer-group\n neighbor fabric remote-as external\n")
                       .arg(toText(config.asn), toText(config.loopback));
    QString networks = "  network " + toText(config.loopback, 32) + '\n';
    for (const RouterPort& own : config.ports) {
        const Ipv4 address = own.address.value_or(Ipv4{});
        if (own.hasPeer)
            text += " neighbor " + toText(partnerOf(address)) + " peer-group fabric\n";
        if (own.isAnnounced())
            networks += "  network " + toText(Prefix::around(address, 31)) + '\n';
    }
    text += " address-family ipv4 unicast\n" + networks;
    text += config.isLeaf() ? "  neighbor fabric route-map weights out\n" : "";
    text += QString("  maximum-paths %1\n exit-address-family\n").arg(config.maxPaths());
    if (config.hasOverlay)
        text += QString(" address-family l2vpn evpn\n  neighbor fabric activate\n%1 exit-address-family\n")
                    .arg(config.isLeaf() ? "  advertise-all-vni\n" : "");
    return text + "exit\n!\n";
}

QString frrTenant(const RouterConfig& config, const GpuNetwork& network) {
    return QString("router bgp %1 vrf %2\n bgp router-id %3\n"
                   " address-family ipv4 unicast\n  redistribute connected\n exit-address-family\n"
                   " address-family l2vpn evpn\n  advertise ipv4 unicast\n  rd %4\n"
                   "  route-target import %5\n  route-target export %5\n exit-address-family\nexit\n!\n")
        .arg(toText(config.asn), network.vrf, toText(config.loopback),
             routeDistinguisher(config.loopback, network), routeTarget(network));
}

QString frrText(const RouterConfig& config, const QString& stamp) {
    QStringList sentences{
        Text::tr("For FRR 8.4, as /etc/frr/frr.conf, with bgpd switched on."),
        Text::tr("This is routing alone: no breakouts, MTU, lossless RoCE or adaptive routing.")};
    if (!config.vrfs.empty())
        sentences +=
            Text::tr("FRR makes no devices. Make each VRF with its bridge and VXLAN device, and put its "
                     "ports into it, before they come up.");
    QString text = fileHead(stamp, sentences + config.omissions(), '!');
    text += "frr defaults datacenter\nhostname " + config.device->name + "\nip forwarding\n!\n";
    text += frrInterfaces(config);
    // The first switch gives each path a weight, and those after it add the weights up.
    text += config.isLeaf()
                ? "route-map weights permit 10\n set extcommunity bandwidth num-multipaths\nexit\n!\n"
                : "";
    text += frrUnderlay(config);
    for (const Holding* holding : config.vrfs)
        text += frrTenant(config, *holding->network);
    return text;
}

} // namespace

Status writeFrr(const ExportRequest& request, const Folder& folder) {
    return writeDeviceFiles(
        request, folder,
        {"FRR", "conf", true, [&](DeviceIndex device, const QString& stamp) -> Result<QString> {
             const Result<RouterConfig> config = routerConfigOf(*request.evaluation, device);
             if (!config)
                 return config.error();
             return frrText(*config, stamp);
         }});
}

} // namespace railyard

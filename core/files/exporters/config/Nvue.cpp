#include "core/files/exporters/config/ConfigFiles.h"
#include "core/files/exporters/config/DeviceFiles.h"
#include "core/files/exporters/config/RouterConfig.h"
#include "core/planning/tenancy/GivenIds.h"

#include <QRegularExpression>

namespace railyard {
namespace {

bool hasNewGrammar(CumulusRelease release) {
    return release >= CumulusRelease::V515;
}

// The commands are those of the Cumulus Linux guide and NVUE reference.
class NvueScript {
public:
    NvueScript(const RouterConfig& config, CumulusRelease release, QStringList oldVrfs)
        : m_config(config), m_oldVrfs(std::move(oldVrfs)), m_isNew(hasNewGrammar(release)),
          m_on(m_isNew ? " state enabled" : " enable on"),
          m_address(m_isNew ? " ipv4 address " : " ip address ") {}

    QString text() && {
        takeOutEarlierSettings();
        heading(Text::tr("System"));
        set("system hostname " + m_config.device->name);
        set("interface lo" + m_address + toText(m_config.loopback, 32));
        addBreakouts();
        addPorts();
        addQuality();
        addUnderlay();
        if (m_config.hasOverlay)
            addOverlay();
        for (const Holding* holding : m_config.vrfs)
            addTenant(*holding);
        return m_text + "\nnv config diff\n";
    }

private:
    void set(const QString& words) { m_text += "nv set " + words + '\n'; }
    void heading(const QString& title) { m_text += "\n# " + title + '\n'; }

    // A set only adds. NVUE applies the difference between two configurations, so what is unset here and set
    // again below is not touched on the switch.
    void takeOutEarlierSettings() {
        const auto unset = [this](const QString& words) { m_text += "nv unset " + words.trimmed() + '\n'; };
        const QString bgp = "vrf default router bgp ";
        m_text += "# " + Text::tr("What an earlier script may have set") + '\n';
        for (const QString& vrf : m_oldVrfs)
            unset("vrf " + vrf);
        for (const QString& branch :
             QStringList{"evpn", "nve vxlan", "qos roce", "router adaptive-routing",
                         "router policy route-map weights", bgp + "neighbor",
                         bgp + "address-family ipv4-unicast network", bgp + "address-family l2vpn-evpn",
                         bgp + "peer-group fabric address-family", "interface lo" + m_address})
            unset(branch);
        for (const PortIndex index : dataPorts()) {
            const Port& port = m_config.device->type->ports[index];
            const auto own = std::ranges::find(m_config.ports, &port, &RouterPort::port);
            const bool isListed = own != m_config.ports.end();
            const QString interface = "interface " + port.name;
            unset(interface + m_address);
            // The rest hold one value, which a set replaces.
            if (!isListed)
                unset(interface + " link state");
            if (!isListed || own->isShut)
                unset(interface + (m_isNew ? " vrf" : " ip vrf"));
            if (!isListed || !own->hasPeer || !routesAdaptively())
                unset(interface + " router adaptive-routing");
        }
    }

    [[nodiscard]] IndexRange<PortIndex> dataPorts() const { return {0, m_config.device->type->dataPorts()}; }
    [[nodiscard]] bool routesAdaptively() const {
        return m_config.isLossless && m_config.routing == Routing::Adaptive &&
               m_config.device->key.fabric == NetworkId::Compute && m_config.peers() > 0;
    }

    // Unused cages are split too, so that the switch has the same interfaces whatever the design uses.
    void addBreakouts() {
        std::map<int, QString> cages;
        for (const PortIndex index : dataPorts()) {
            const Port& port = m_config.device->type->ports[index];
            if (m_config.device->type->cages[port.cage].plug.ports > 1)
                cages[port.cage] = "swp" + port.name.mid(3).section('s', 0, 0);
        }
        if (!cages.empty())
            heading(Text::tr("Breakouts"));
        for (const auto& [cage, name] : cages)
            set(QString("interface %1 link breakout %2x")
                    .arg(name)
                    .arg(m_config.device->type->cages[cage].plug.ports));
    }

    void addPorts() {
        heading(Text::tr("Ports"));
        for (const RouterPort& own : m_config.ports) {
            const QString port = "interface " + own.port->name;
            set(port + (own.isShut ? " link state down" : " link state up"));
            // The default VRF is named too, to take a port out of the one that it was in.
            if (!own.isShut)
                set(port + (m_isNew ? " vrf " : " ip vrf ") +
                    (own.holding != nullptr ? own.holding->network->vrf : "default"));
            if (own.address && !own.isShut)
                set(port + m_address + toText(*own.address, 31));
        }
    }

    void addQuality() {
        if (!m_config.isLossless)
            return;
        heading(Text::tr("Lossless RoCE"));
        set("qos roce" + m_on);
        set("qos roce mode lossless");
        if (!routesAdaptively())
            return;
        heading(Text::tr("Adaptive routing, which needs Spectrum-4 and SuperNICs"));
        set("router adaptive-routing" + m_on);
        for (const RouterPort& own : m_config.ports) {
            if (own.hasPeer)
                set("interface " + own.port->name + " router adaptive-routing" + m_on);
        }
    }

    void addUnderlay() {
        const QString bgp = "vrf default router bgp";
        heading(Text::tr("BGP"));
        set("router bgp" + m_on);
        set("router bgp autonomous-system " + toText(m_config.asn));
        set("router bgp router-id " + toText(m_config.loopback));
        set(bgp + m_on);
        set(bgp + " path-selection multipath aspath-ignore" + (m_isNew ? " enabled" : " on"));
        set(bgp + " address-family ipv4-unicast" + m_on);
        set(bgp + " address-family ipv4-unicast multipaths ebgp " + QString::number(m_config.maxPaths()));
        set(bgp + " address-family ipv4-unicast network " + toText(m_config.loopback, 32));
        set(bgp + " peer-group fabric remote-as external");
        for (const RouterPort& own : m_config.ports) {
            const Ipv4 address = own.address.value_or(Ipv4{});
            if (own.isAnnounced())
                set(bgp + " address-family ipv4-unicast network " + toText(Prefix::around(address, 31)));
            if (own.hasPeer)
                set(bgp + " neighbor " + toText(partnerOf(address)) + " peer-group fabric");
        }
        if (!m_config.isLeaf())
            return;
        heading(Text::tr("Weighted ECMP"));
        set("router policy route-map weights rule 10 action permit");
        set("router policy route-map weights rule 10 set ext-community-bw multipaths");
        set(bgp + " peer-group fabric address-family ipv4-unicast policy outbound route-map weights");
    }

    void addOverlay() {
        heading(Text::tr("EVPN"));
        set("vrf default router bgp address-family l2vpn-evpn" + m_on);
        set("vrf default router bgp peer-group fabric address-family l2vpn-evpn" + m_on);
        if (!m_config.isLeaf())
            return;
        set("evpn" + m_on);
        set("nve vxlan" + m_on);
        set("nve vxlan source address " + toText(m_config.loopback));
        // RoCE stays lossless in the tunnel only if its DSCP goes with it.
        set("nve vxlan encapsulation dscp action copy");
        set("nve vxlan decapsulation dscp action preserve");
    }

    void addTenant(const Holding& holding) {
        const GpuNetwork& network = *holding.network;
        const QString vrf = "vrf " + network.vrf;
        heading(holding.name());
        set(vrf + " evpn" + m_on);
        set(vrf + " evpn vni " + QString::number(number(network.vni)));
        set(vrf + " router bgp" + m_on);
        set(vrf + " router bgp rd " + routeDistinguisher(m_config.loopback, network));
        set(vrf + " router bgp route-import from-evpn route-target " + routeTarget(network));
        set(vrf + " router bgp route-export to-evpn route-target " + routeTarget(network));
        set(vrf + " router bgp address-family ipv4-unicast" + m_on);
        set(vrf + " router bgp address-family ipv4-unicast redistribute connected" + m_on);
        set(vrf + " router bgp address-family ipv4-unicast route-export to-evpn" + m_on);
        set(vrf + " router bgp address-family l2vpn-evpn" + m_on);
    }

    const RouterConfig& m_config;
    QStringList m_oldVrfs;
    bool m_isNew;
    QString m_on;
    QString m_address;
    QString m_text;
};

Result<QString> nvueText(const Evaluation& evaluation, DeviceIndex device, const QString& stamp,
                         const QStringList& formerVrfs) {
    static const QRegularExpression cumulusPort(R"(^swp[0-9]+(s[0-9])?\z)");
    const Result<RouterConfig> config = routerConfigOf(evaluation, device);
    if (!config)
        return config.error();
    const DeviceType& type = *config->device->type;
    for (const PortIndex port : IndexRange<PortIndex>{0, type.dataPorts()}) {
        if (!type.ports[port].name.contains(cumulusPort))
            return failure(
                Text::tr("NVUE is for Ethernet switches that run Cumulus Linux, and %1 has a port “%2”. "
                         "Export FRR files or the address table for it.")
                    .arg(config->device->name, type.ports[port].name));
    }
    if (config->device->name.contains('_'))
        return failure(
            Text::tr("Cumulus Linux allows no underscore in a host name, and %1 has one. Rename the switch.")
                .arg(config->device->name));
    const CumulusRelease release = evaluation.design().addresses.release;
    const QStringList sentences{
        Text::tr("For Cumulus Linux %1. Run it on the switch, read the difference, then run: nv config apply")
            .arg(hasNewGrammar(release) ? Text::tr("5.15 to 5.18") : Text::tr("5.10 to 5.14")),
        Text::tr(
            "It replaces the ports' addresses, VRFs and states, the tenants' VRFs, the default VRF's BGP "
            "neighbours and networks, EVPN and RoCE. Set your own neighbours and networks again after it.")};
    const bool holdsTenants = config->isLeaf() && config->device->key.fabric == NetworkId::Compute;
    return "#!/bin/sh -e\n" + fileHead(stamp, sentences + config->omissions()) +
           NvueScript(*config, release, holdsTenants ? formerVrfs : QStringList()).text();
}

} // namespace

Status writeNvue(const ExportRequest& request, const Folder& folder) {
    QStringList vrfs = vrfsEverGiven(request.evaluation->design().tenancy) + request.issuedVrfs;
    vrfs.removeDuplicates();
    return writeDeviceFiles(request, folder,
                            {"NVUE", "sh", true, [&](DeviceIndex device, const QString& stamp) {
                                 return nvueText(*request.evaluation, device, stamp, vrfs);
                             }});
}

} // namespace railyard

#include "core/presentation/descriptions/AddressDescription.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

QString isolationText(const Design& design, const GpuNetwork& network) {
    return design.compute().protocol == Protocol::InfiniBand
               ? Text::tr("key %1").arg(toText(network.key))
               : Text::tr("%1, VNI %2").arg(network.vrf, QString::number(number(network.vni)));
}

Section routerSection(const Evaluation& evaluation, DeviceIndex device) {
    const Fabric& fabric = evaluation.fabric;
    const Router& router = evaluation.addresses.routers[device];
    Section section{Text::tr("Routing")};
    if (router.loopback)
        section.facts.push_back({Text::tr("Loopback, router id"), toText(*router.loopback)});
    if (router.asn)
        section.facts.push_back({Text::tr("ASN"), toText(*router.asn)});
    std::map<const Holding*, int> ports;
    for (const LinkIndex link : fabric.linksOf(device))
        ++ports[evaluation.occupancy.ownerAt(fabric, fabric[link].a)];
    ports.erase(nullptr);
    for (const auto& [holding, count] : ports) {
        section.facts.push_back({holding->name(), linkCount(count)});
        section.facts.push_back({{}, isolationText(fabric.design(), *holding->network)});
        if (router.loopback)
            section.facts.push_back(
                {{}, Text::tr("RD %1").arg(routeDistinguisher(*router.loopback, *holding->network))});
    }
    return section;
}

Section hostSection(const Evaluation& evaluation, DeviceIndex device) {
    const Fabric& fabric = evaluation.fabric;
    Section section{Text::tr("Addresses and tenants")};
    for (const LinkIndex link : fabric.linksOf(device)) {
        const End end = fabric.endAt(link, device);
        const std::optional<int> gpu = fabric.port(end).gpu;
        QStringList parts;
        if (const std::optional<Ipv4> address = evaluation.addresses.addressAt(fabric, link, end))
            parts += toText(*address, 31);
        if (const Holding* owner = evaluation.occupancy.ownerAt(fabric, end))
            parts += owner->name();
        if (!parts.isEmpty())
            section.facts.push_back(
                {gpu ? Text::tr("GPU %1").arg(*gpu) : fabric.port(end).name, parts.join(" · ")});
    }
    return section;
}

} // namespace

Section addressSection(const Evaluation& evaluation, LinkIndex link) {
    const Fabric& fabric = evaluation.fabric;
    Section section{Text::tr("Addresses and tenants")};
    for (const End end : {fabric[link].a, fabric[link].b}) {
        if (const std::optional<Ipv4> address = evaluation.addresses.addressAt(fabric, link, end))
            section.facts.push_back({fabric[end.device].name, toText(*address, 31)});
    }
    if (const Holding* owner = evaluation.occupancy.ownerAt(fabric, fabric[link].a)) {
        section.facts.push_back({Text::tr("GPU network"), owner->name()});
        section.facts.push_back({{}, isolationText(fabric.design(), *owner->network)});
    }
    return section;
}

Section addressSection(const Evaluation& evaluation, DeviceIndex device) {
    return isSwitch(evaluation.fabric[device].role()) ? routerSection(evaluation, device)
                                                      : hostSection(evaluation, device);
}

QString poolUseText(const AddressPlan& plan, const Pool& pool) {
    const auto counted = pool.kind <= PoolKind::Links ? linkCount : switchCount;
    QStringList parts{counted(pool.served)};
    if (pool.kind == PoolKind::Hosts && plan.hosts)
        parts += plan.hosts->layout() == HostLayout::Rail ? Text::tr("by rail") : Text::tr("packed");
    if (!pool.unserved.empty())
        parts += Text::tr("no room for %1 more").arg(grouped(sizeOf(pool.unserved)));
    return parts.join(", ");
}

Description describeCloud(const CloudPlan& plan) {
    const CloudNetwork& network = plan.network;
    Section totals{Text::tr("Totals against the quotas")};
    for (const QuotaUse& use : plan.quotas) {
        const QString text = use.limit ? Text::tr("%1 of %2").arg(grouped(use.needed), grouped(*use.limit))
                                       : grouped(use.needed);
        totals.facts.push_back({display(use.quota), use.isOver() ? Text::tr("%1 ⚠ over").arg(text) : text});
    }
    Section subnets{Text::tr("Subnets"),
                    {{Text::tr("Addresses in each"),
                      marked(grouped(plan.roomIn({{}, plan.subnetLength})), plan.profile, "kept_first")}}};
    for (int subnet = 0; subnet < sizeOf(plan.subnets); ++subnet)
        subnets.facts.push_back({plan.subnetName(subnet), toText(plan.subnets[subnet])});
    subnets.facts.push_back({Text::tr("VPC subnet"), toText(network.vpcSubnet)});
    return {Text::tr("%1: %2 × %3 on %4 in %5")
                .arg(network.name, grouped(network.instances), network.instance.text, network.profile.text,
                     network.zone),
            {totals, subnets}};
}

} // namespace railyard

#include "core/files/exporters/TenantReports.h"

#include "core/base/Text.h"
#include "core/base/TextLayout.h"
#include "core/presentation/descriptions/AddressDescription.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace railyard {
namespace {

QJsonObject gpuNetworkJson(const Evaluation& evaluation, const GpuNetworkState& state) {
    const Fabric& fabric = evaluation.fabric;
    const GpuNetwork& network = *state.holding->network;
    const auto inGbps = [&](Bandwidth weight) {
        return fabric.hasSpeeds() ? QJsonValue(static_cast<qint64>(weight.amount)) : QJsonValue();
    };
    QJsonArray leaves;
    for (const DeviceIndex leaf : state.leaves) {
        const std::optional<Ipv4> loopback = evaluation.addresses.routers[leaf].loopback;
        leaves +=
            QJsonObject{{"name", fabric[leaf].name},
                        {"rd", loopback ? QJsonValue(routeDistinguisher(*loopback, network)) : QJsonValue()}};
    }
    return {{"id", number(network.id)},
            {"name", network.name},
            {"project", network.project},
            {"vrf", network.vrf},
            {"vni", number(network.vni)},
            {"route_target", routeTarget(network)},
            {"pkey", toText(network.key)},
            {"gpus", sizeOf(state.holding->gpus)},
            {"members", QJsonArray::fromStringList(gpuPhrases(fabric, state.holding->gpus))},
            {"nodes", state.nodes},
            {"sus", state.units},
            {"leaves", leaves},
            {"injection_gbps", inGbps(state.injection)},
            {"working_gbps", inGbps(state.working)},
            {"isolated_gpus", state.cutOffGpus},
            {"worst_leaf_ratio",
             state.worstLeafRatio ? QJsonValue(std::round(*state.worstLeafRatio * 1e4) / 1e4) : QJsonValue()},
            {"absent_nodes", sizeOf(state.holding->absent)},
            {"faulty_links", state.faultyLinks},
            {"unobserved_links", state.unobservedLinks},
            {"shares_id", state.sharesId},
            {"breaches", state.breaches}};
}

} // namespace

QByteArray tenantsJson(const Evaluation& evaluation, const std::vector<GpuNetworkState>& states) {
    QJsonArray tenants;
    for (auto state = states.begin(); const Tenant& tenant : evaluation.design().tenancy.tenants) {
        QJsonArray networks;
        for (; state != states.end() && state->holding->tenant == &tenant; ++state)
            networks += gpuNetworkJson(evaluation, *state);
        tenants += QJsonObject{{"name", tenant.name},
                               {"projects", QJsonArray::fromStringList(tenant.projects)},
                               {"networks", networks}};
    }
    return QJsonDocument(QJsonObject{{"tenants", tenants}, {"free_gpus", freeGpus(evaluation)}}).toJson();
}

QString tenantsText(const Evaluation& evaluation, const std::vector<GpuNetworkState>& states) {
    std::vector<QStringList> rows;
    if (!states.empty())
        rows.push_back(gpuNetworkColumns(evaluation.design()));
    for (const GpuNetworkState& state : states)
        rows.push_back(gpuNetworkRow(evaluation.fabric, state));
    for (const Tenant& tenant : evaluation.design().tenancy.tenants) {
        if (tenant.networks.empty())
            rows.push_back({tenant.name, QString(), tenant.projects.join(", ")});
    }
    const QString shut = shutPortsText(evaluation.design().tenancy);
    return tenancyHeadline(evaluation) + '\n' + alignedText(rows) + (shut.isEmpty() ? shut : shut + '\n');
}

QByteArray poolsJson(const Evaluation& evaluation) {
    const AddressPlan& plan = evaluation.addresses;
    QJsonArray pools;
    for (const Pool& pool : plan.pools)
        pools += QJsonObject{{"fabric", keyword(pool.network)},
                             {"pool", keyword(pool.kind)},
                             {"range", pool.rangeText()},
                             {"served", pool.served},
                             {"unserved", sizeOf(pool.unserved)}};
    return QJsonDocument(QJsonObject{{"pools", pools},
                                     {"host_layout",
                                      plan.hosts ? QJsonValue(keyword(plan.hosts->layout())) : QJsonValue()}})
        .toJson();
}

QString poolsText(const Evaluation& evaluation) {
    std::vector<QStringList> rows;
    rows.reserve(evaluation.addresses.pools.size());
    for (const Pool& pool : evaluation.addresses.pools)
        rows.push_back({keyword(pool.network), keyword(pool.kind), pool.rangeText(),
                        poolUseText(evaluation.addresses, pool)});
    return rows.empty()
               ? Text::tr("The design has no routed Ethernet network, so nothing has an address.") + '\n'
               : alignedText(rows);
}

QByteArray cloudJson(const CloudPlan& plan) {
    const CloudNetwork& network = plan.network;
    QJsonArray subnets;
    for (const Prefix subnet : plan.subnets)
        subnets += toText(subnet);
    QJsonArray quotas;
    for (const QuotaUse& use : plan.quotas)
        quotas += QJsonObject{{"quota", keyword(use.quota)},
                              {"needed", static_cast<qint64>(use.needed)},
                              {"limit", use.limit ? QJsonValue(*use.limit) : QJsonValue()}};
    return QJsonDocument(QJsonObject{{"name", network.name},
                                     {"profile", network.profile.text},
                                     {"instance", network.instance.text},
                                     {"zone", network.zone},
                                     {"instances", network.instances},
                                     {"space", toText(network.space)},
                                     {"vpc_subnet", toText(network.vpcSubnet)},
                                     {"subnets", subnets},
                                     {"quotas", quotas}})
        .toJson();
}

QString cloudText(const CloudPlan& plan) {
    const Description description = describeCloud(plan);
    QString text = description.title + '\n';
    for (const Section& section : description.sections) {
        std::vector<QStringList> rows;
        rows.reserve(section.facts.size());
        for (const Fact& fact : section.facts)
            rows.push_back({fact.label, fact.value});
        text += '\n' + section.heading + '\n' + alignedText(rows);
    }
    return text;
}

} // namespace railyard

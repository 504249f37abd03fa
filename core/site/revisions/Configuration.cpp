#include "core/site/revisions/Configuration.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

void addTenantSettings(Configuration& configuration, const Evaluation& evaluation) {
    const Fabric& fabric = evaluation.fabric;
    const bool isPartitioned = fabric.design().compute().protocol == Protocol::InfiniBand;
    configuration[{Setting::Isolation, {}}] = fabric.design().tenancy.isolatesGpus() ? "shut" : "open";
    for (const Holding& holding : evaluation.occupancy.holdings()) {
        const GpuNetwork& network = *holding.network;
        if (isPartitioned) {
            configuration[{Setting::Key, holding.name()}] = toText(network.key);
        } else {
            configuration[{Setting::Vrf, holding.name()}] = network.vrf;
            configuration[{Setting::Vni, holding.name()}] = QString::number(number(network.vni));
        }
        for (const auto& [node, gpus] : byNode(fabric, holding.gpus)) {
            QString& owners = configuration[{Setting::Gpus, fabric[node].name}];
            owners += (owners.isEmpty() ? "" : " ") + gpuPhrases({{holding.name(), gpus}}).front();
        }
    }
}

} // namespace

QString display(Setting setting) {
    return std::array{
        Text::tr("Ports of free GPUs"), Text::tr("VRF"),      Text::tr("VNI"), Text::tr("Partition key"),
        Text::tr("GPU network"),        Text::tr("Loopback"), Text::tr("ASN"), Text::tr("Address")}
        .at(number(setting));
}

Configuration configurationOf(const Evaluation& evaluation) {
    const Fabric& fabric = evaluation.fabric;
    Configuration configuration;
    addTenantSettings(configuration, evaluation);
    for (const DeviceIndex device : fabric.devices().indices()) {
        const auto& [loopback, asn] = evaluation.addresses.routers[device];
        if (fabric[device].isInstalled && loopback)
            configuration[{Setting::Loopback, fabric[device].name}] = toText(*loopback);
        if (fabric[device].isInstalled && asn)
            configuration[{Setting::Asn, fabric[device].name}] = toText(*asn);
    }
    for (const LinkIndex link : fabric.installedLinks()) {
        if (const std::optional<Ipv4> address = evaluation.addresses.links[link])
            configuration[{Setting::Address, fabric.cableId(link)}] = toText(*address, 31);
    }
    return configuration;
}

QJsonArray configurationJson(const Configuration& configuration) {
    QJsonArray json;
    for (const auto& [key, value] : configuration)
        json.append(QJsonArray{keyword(key.first), key.second, value});
    return json;
}

Configuration configurationFrom(const QJsonArray& json) {
    Configuration configuration;
    for (const QJsonValue row : json) {
        if (const std::optional<Setting> setting = fromKeyword<Setting>(row[0].toString()))
            configuration.emplace_hint(configuration.end(), std::pair(*setting, row[1].toString()),
                                       row[2].toString());
    }
    return configuration;
}

std::vector<SettingChange> settingChanges(const Configuration& before, const Configuration& after) {
    std::vector<SettingChange> changes;
    for (const auto& [key, old] : before) {
        if (const auto now = after.find(key); now == after.end() || now->second != old)
            changes.push_back({key.first, key.second, old, now == after.end() ? QString() : now->second});
    }
    for (const auto& [key, now] : after) {
        if (!before.contains(key))
            changes.push_back({key.first, key.second, {}, now});
    }
    std::ranges::stable_sort(changes, [](const SettingChange& a, const SettingChange& b) {
        return a.setting != b.setting ? a.setting < b.setting : naturalLess(a.subject, b.subject);
    });
    return changes;
}

} // namespace railyard

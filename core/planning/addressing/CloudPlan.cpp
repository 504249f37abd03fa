#include "core/planning/addressing/CloudPlan.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

// Leaves room in the default space, so that going to more subnets renumbers nothing.
constexpr int usualSubnetLength = 18;

} // namespace

QString display(Quota quota) {
    switch (quota) {
    case Quota::Gpus: return Text::tr("GPUs");
    case Quota::Vcpus: return Text::tr("vCPUs");
    case Quota::Memory: return Text::tr("Memory, GB");
    case Quota::Storage: return Text::tr("Instance storage, GB");
    case Quota::ClusterNetworks: return Text::tr("Cluster networks");
    case Quota::Subnets: return Text::tr("Cluster subnets");
    case Quota::ReservedAddresses: break;
    }
    return Text::tr("Reserved addresses");
}

CloudPlan::CloudPlan(const CloudNetwork& source, const Catalog& catalog)
    : network(source), profile(catalog.cloudProfiles[source.profile]),
      instanceType(catalog.cloudInstances[source.instance]),
      subnetLength(source.subnetLength.value_or(
          std::clamp(source.space.length + bitsFor(source.subnets), usualSubnetLength, 32))) {
    const std::int64_t size = Prefix{{}, subnetLength}.size();
    for (int subnet = 0; subnet < network.subnets && (subnet + 1) * size <= network.space.size(); ++subnet)
        subnets.push_back({network.space.at(subnet * size), subnetLength});
    std::map<Quota, std::int64_t> needs{{Quota::ClusterNetworks, 1},
                                        {Quota::Subnets, network.subnets},
                                        {Quota::ReservedAddresses, network.subnets * network.instances}};
    for (const auto& [quota, each] : instanceType.takes)
        needs[quota] += std::int64_t{each} * network.instances;
    Quotas limits = network.quotas;
    limits.insert(profile.quotas.begin(), profile.quotas.end());
    for (const auto& [quota, needed] : needs)
        quotas.push_back(
            {quota, needed, limits.contains(quota) ? std::optional(limits[quota]) : std::nullopt});
}

QString CloudPlan::subnetName(int subnet) const {
    return network.name + "-subnet-" + QString::number(subnet + 1).rightJustified(2, '0');
}

QString CloudPlan::instanceName(int instance) const {
    return network.name + '-' + QString::number(instance + 1).rightJustified(4, '0');
}

std::int64_t CloudPlan::roomIn(Prefix subnet) const {
    return std::max<std::int64_t>(0, subnet.size() - profile.keptFirst - profile.keptLast);
}

std::optional<Ipv4> CloudPlan::addressIn(Prefix subnet, int instance) const {
    return instance < roomIn(subnet) ? std::optional(subnet.at(profile.keptFirst + instance)) : std::nullopt;
}

Result<CloudPlan> cloudPlanOf(const Design& design) {
    if (!design.cloud)
        return failure(Text::tr("The design has no cloud cluster network. Plan one under Tenants > Cloud "
                                "cluster network, or with the command “cloud”."));
    return CloudPlan(*design.cloud, design.catalog());
}

} // namespace railyard

#include "core/planning/tenancy/TenantEdits.h"

#include "core/base/Text.h"
#include "core/planning/tenancy/GivenIds.h"
#include "core/planning/tenancy/GpuPlacement.h"

namespace railyard {
namespace {

struct NodeShare {
    QString name;
    GpuSet gpus;
    GpuSet existing;
};

std::map<DeviceKey, NodeShare> sharesOf(const Fabric& fabric, std::span<const Gpu> gpus) {
    std::map<DeviceKey, NodeShare> shares;
    for (const auto& [node, own] : byNode(fabric, gpus))
        shares[fabric[node].key] = {fabric[node].name, own, ~(GpuSet().set() << gpusOf(fabric[node]))};
    return shares;
}

template <typename Items>
Error unknownAmong(const Items& items, const QString& name, const QString& problem) {
    QStringList names;
    for (const auto& item : items)
        names += item.name;
    return failure(problem + ' ' +
                   (names.isEmpty() ? Text::tr("Create it first.")
                                    : Text::tr("Did you mean %1?").arg(nearest(name, names))));
}

// The count passes over what is in use, and over what was ever set by hand.
Result<GpuNetwork> nextGpuNetwork(Tenancy& tenancy, const QString& name) {
    std::set<int> numbers;
    std::set<Vni> vnis;
    std::set<QString> vrfs;
    for (const Tenant& tenant : tenancy.tenants) {
        for (const GpuNetwork& network : tenant.networks) {
            numbers.insert({number(network.id), number(network.key)});
            vnis.insert(network.vni);
            vrfs.insert(network.vrf.toLower());
        }
    }
    while (tenancy.lastId < maxGpuNetworks) {
        ++tenancy.lastId;
        GpuNetwork network = GpuNetwork::numbered(GpuNetworkId{tenancy.lastId}, name);
        if (!numbers.contains(tenancy.lastId) && !vnis.contains(network.vni) && !vrfs.contains(network.vrf) &&
            idsOfOtherTenants(tenancy, {}, network).empty())
            return network;
    }
    return failure(Text::tr("All %1 ids of GPU networks have been given out. Once no switch holds a deleted "
                            "network, set last_id in the design file to 0, and delete its .ids file.")
                       .arg(grouped(maxGpuNetworks)));
}

Status addGpuNetwork(Tenancy& tenancy, Tenant& tenant, const QString& name, const QString& project) {
    const Result<QString> plain = parseTenantName(name);
    Result<GpuNetwork> network = plain ? nextGpuNetwork(tenancy, name) : plain.error();
    if (!network)
        return network.error();
    network->project = project;
    tenancy.isOpened = false;
    tenant.networks.push_back(std::move(*network));
    return Done{};
}

Status checkFree(const Tenancy& tenancy, const GpuNetwork& taker,
                 const std::map<DeviceKey, NodeShare>& shares) {
    for (const Tenant& tenant : tenancy.tenants) {
        for (const GpuNetwork& other : tenant.networks) {
            for (const auto& [key, gpus] : other.gpus) {
                const auto share = shares.find(key);
                if (&other == &taker || share == shares.end() || (gpus & share->second.gpus).none())
                    continue;
                return failure(Text::tr("%1 is in %2/%3 already. Detach it there first.")
                                   .arg(gpuPhrases({{share->second.name, gpus & share->second.gpus}}).front(),
                                        tenant.name, other.name));
            }
        }
    }
    return Done{};
}

bool release(GpuNetwork& network, const std::map<DeviceKey, NodeShare>& shares) {
    bool hasChanged = false;
    for (const auto& [key, share] : shares) {
        const auto held = network.gpus.find(key);
        if (held == network.gpus.end() || (held->second & share.gpus).none())
            continue;
        hasChanged = true;
        held->second &= share.existing & ~share.gpus;
        if (held->second.none())
            network.gpus.erase(held);
    }
    return hasChanged;
}

} // namespace

Result<Tenant*> findTenant(Tenancy& tenancy, const QString& name) {
    if (Tenant* tenant = findNamed(tenancy.tenants, name))
        return tenant;
    return unknownAmong(tenancy.tenants, name, Text::tr("There is no tenant “%1”.").arg(name));
}

Result<GpuNetwork*> findGpuNetwork(Tenancy& tenancy, const TenantPath& path) {
    const Result<Tenant*> tenant = findTenant(tenancy, path.tenant);
    if (!tenant)
        return tenant.error();
    if (path.network.isEmpty())
        return failure(
            Text::tr("“%1” is a tenant. Name one of its GPU networks, as %1/NETWORK.").arg(path.tenant));
    if (GpuNetwork* network = findNamed((*tenant)->networks, path.network))
        return network;
    return unknownAmong((*tenant)->networks, path.network,
                        Text::tr("%1 has no GPU network “%2”.").arg(path.tenant, path.network));
}

Status addProject(Tenant& tenant, const QString& project) {
    if (project.isEmpty() || tenant.projects.contains(project))
        return Done{};
    if (const Result<QString> plain = parseTenantName(project); !plain)
        return plain.error();
    tenant.projects += project;
    return Done{};
}

Edit createInTenancy(const TenantPath& path, const QString& project) {
    return {Text::tr("Create %1").arg(path.text()), [path, project](Design& design) -> Status {
                if (path.tenant.isEmpty())
                    return failure(Text::tr("A tenant needs a name. Type one."));
                if (const Result<QString> plain = parseTenantName(path.tenant); !plain)
                    return plain.error();
                Tenancy& tenancy = design.tenancy;
                Tenant* known = findNamed(tenancy.tenants, path.tenant);
                if (known == nullptr && sizeOf(tenancy.tenants) >= maxTenants)
                    return failure(
                        Text::tr("A design holds up to %1 tenants. Delete some.").arg(grouped(maxTenants)));
                Tenant& tenant =
                    known != nullptr ? *known : tenancy.tenants.emplace_back(Tenant{path.tenant});
                const bool isNew =
                    path.network.isEmpty()
                        ? known == nullptr || (!project.isEmpty() && !tenant.projects.contains(project))
                        : findNamed(tenant.networks, path.network) == nullptr;
                if (!isNew)
                    return failure(Text::tr("There is already “%1”. Choose another name.").arg(path.text()));
                const Status added = addProject(tenant, project);
                return added && !path.network.isEmpty()
                           ? addGpuNetwork(tenancy, tenant, path.network, project)
                           : added;
            }};
}

Edit removeFromTenancy(const TenantPath& path) {
    return {Text::tr("Delete %1").arg(path.text()), [path](Design& design) -> Status {
                const Result<Tenant*> tenant = findTenant(design.tenancy, path.tenant);
                if (!tenant)
                    return tenant.error();
                for (const GpuNetwork& network : (*tenant)->networks)
                    noteGivenIds(design.tenancy, **tenant, network);
                if (path.network.isEmpty()) {
                    std::vector<Tenant>& tenants = design.tenancy.tenants;
                    tenants.erase(tenants.begin() + (*tenant - tenants.data()));
                    return Done{};
                }
                const Result<GpuNetwork*> network = findGpuNetwork(design.tenancy, path);
                if (!network)
                    return network.error();
                std::vector<GpuNetwork>& networks = (*tenant)->networks;
                networks.erase(networks.begin() + (*network - networks.data()));
                return Done{};
            }};
}

Edit openFreePorts() {
    return {Text::tr("Open the GPUs' ports"), [](Design& design) -> Status {
                if (design.tenancy.hasGpuNetworks())
                    return failure(Text::tr(
                        "An open port could send packets into any GPU network. Delete them all first."));
                design.tenancy.isOpened = design.tenancy.lastId > 0;
                return Done{};
            }};
}

QString outdatedTenantsText() {
    return Text::tr("The design file is out of date: switch configurations have been exported with newer "
                    "tenants, and it may give their GPUs to others.");
}

QString outdatedTenantsRemedy() {
    return Text::tr("Use the newest file. Or bring the tenants up to date here, and then choose “Keep these "
                    "tenants” in the findings or run “tenant keep”.");
}

Edit keepOutdatedTenants() {
    return {Text::tr("Keep these tenants"), [](Design& design) -> Status {
                design.tenancy.isOutdated = false;
                return Done{};
            }};
}

Edit attachGpus(const Fabric& fabric, const TenantPath& path, std::span<const Gpu> gpus) {
    return {Text::tr("Attach %1 to %2").arg(gpuCount(sizeOf(gpus)), path.text()),
            [path, shares = sharesOf(fabric, gpus)](Design& design) -> Status {
                const Result<GpuNetwork*> network = findGpuNetwork(design.tenancy, path);
                if (!network)
                    return network.error();
                if (shares.empty())
                    return failure(Text::tr("No GPU is chosen. Choose nodes, SUs, racks or GPUs' links."));
                if (Status free = checkFree(design.tenancy, **network, shares); !free)
                    return free;
                for (const auto& [key, share] : shares) {
                    GpuSet& held = (*network)->gpus[key];
                    held |= share.gpus;
                    if ((held & share.existing) == share.existing)
                        held.set();
                }
                return Done{};
            }};
}

Result<Edit> attachFreeGpus(const Fabric& fabric, const Tenancy& tenancy, const TenantPath& path, int count) {
    Tenancy own = tenancy;
    const Result<GpuNetwork*> network = findGpuNetwork(own, path);
    if (!network)
        return network.error();
    const Occupancy occupancy(fabric, own);
    const Result<std::vector<Gpu>> gpus = placeGpus(
        fabric, occupancy, *std::ranges::find(occupancy.holdings(), *network, &Holding::network), count);
    if (!gpus)
        return gpus.error();
    return attachGpus(fabric, path, *gpus);
}

Edit detachGpus(const Fabric& fabric, std::span<const Gpu> gpus, const TenantPath& from) {
    return {Text::tr("Detach GPUs"), [from, shares = sharesOf(fabric, gpus)](Design& design) -> Status {
                const Result<GpuNetwork*> only =
                    from.tenant.isEmpty() ? nullptr : findGpuNetwork(design.tenancy, from);
                if (!only)
                    return only.error();
                bool hasChanged = false;
                for (Tenant& tenant : design.tenancy.tenants) {
                    for (GpuNetwork& network : tenant.networks) {
                        if (*only == nullptr || *only == &network)
                            hasChanged = release(network, shares) || hasChanged;
                    }
                }
                if (hasChanged)
                    return Done{};
                return failure(
                    *only == nullptr
                        ? Text::tr("None of these GPUs is in a GPU network. Choose some that are.")
                        : Text::tr("None of these GPUs is in %1. Choose some that are.").arg(from.text()));
            }};
}

Edit detachNodes(const TenantPath& path, const std::optional<std::vector<DeviceKey>>& nodes) {
    return {Text::tr("Detach GPUs"), [path, nodes](Design& design) -> Status {
                const Result<GpuNetwork*> network = findGpuNetwork(design.tenancy, path);
                if (!network)
                    return network.error();
                if (!nodes)
                    (*network)->gpus.clear();
                for (const DeviceKey& node : nodes.value_or(std::vector<DeviceKey>()))
                    (*network)->gpus.erase(node);
                return Done{};
            }};
}

} // namespace railyard

#include "core/presentation/properties/TenantProperties.h"

#include "core/planning/tenancy/GivenIds.h"

namespace railyard {
namespace {

using TenantChange = std::function<Status(Tenancy&, Tenant&, const QString&)>;

Property tenancyProperty(const QString& id, const QString& label, const QString& value, const QString& tenant,
                         const TenantChange& change) {
    return {id, label, Property::Kind::Text, [value](const Design&) { return value; },
            [tenant, change](Design& design, const QString& text) -> Status {
                const Result<Tenant*> found = findTenant(design.tenancy, tenant);
                return found ? change(design.tenancy, **found, text) : found.error();
            }};
}

template <typename Items, typename Item>
Status renameAmong(const Items& items, Item& item, const QString& name) {
    if (const Result<QString> plain = parseTenantName(name); !plain)
        return plain.error();
    if (const Item* same = findNamed(items, name); same != nullptr && same != &item)
        return failure(Text::tr("There is already “%1”. Choose another name.").arg(name));
    item.name = name;
    return Done{};
}

Status setProjects(Tenancy& /*tenancy*/, Tenant& tenant, const QString& text) {
    tenant.projects.clear();
    for (const QString& project : text.split(',')) {
        if (Status added = addProject(tenant, project.trimmed()); !added)
            return added;
    }
    for (const GpuNetwork& network : tenant.networks) {
        if (!network.project.isEmpty() && !tenant.projects.contains(network.project))
            return failure(Text::tr("The project %1 still has the GPU network %2. Move or delete that first.")
                               .arg(network.project, network.name));
    }
    return Done{};
}

Result<Vni> parseVni(const QString& text) {
    if (text.toInt() < 1 || text.toInt() > maxVni)
        return failure(Text::tr("“%1” is not a VNI. Type a whole number from 1 to %2.")
                           .arg(text, QString::number(maxVni)));
    return Vni{text.toInt()};
}

template <typename Value>
auto settingOf(Value GpuNetwork::* member, Result<Value> (*parse)(const QString&)) {
    return [member, parse](Tenant&, GpuNetwork& network, const QString& text) -> Status {
        const Result<Value> value = parse(text);
        if (!value)
            return value.error();
        network.*member = *value;
        return Done{};
    };
}

using NetworkChange = std::function<Status(Tenant&, GpuNetwork&, const QString&)>;

Status changeGpuNetwork(Tenancy& tenancy, Tenant& tenant, GpuNetwork& network, const NetworkChange& change,
                        const QString& text) {
    const Tenancy before = tenancy;
    const GpuNetwork old = network;
    const Status changed = change(tenant, network, text);
    if (Status free = changed ? checkIdsAreFree(before, tenant, old, network) : changed; !free)
        return free;
    if (std::tie(old.vrf, old.vni, old.key) != std::tie(network.vrf, network.vni, network.key)) {
        noteGivenIds(tenancy, tenant, old);
        noteGivenIds(tenancy, tenant, network);
    }
    return Done{};
}

Status renameTenant(Tenancy& tenancy, Tenant& tenant, const QString& name) {
    // A tenant is known by its name, so with a former one's it could take that one's ids.
    const auto isOfName = [&](const GivenId& id) {
        return id.tenant.compare(name, Qt::CaseInsensitive) == 0;
    };
    const bool holdsThemAlready = std::ranges::any_of(tenant.networks, [&](const GpuNetwork& network) {
        return std::ranges::any_of(idsOfOtherTenants(tenancy, tenant, network), isOfName);
    });
    if (findNamed(tenancy.tenants, name) == nullptr && std::ranges::any_of(tenancy.given, isOfName) &&
        !holdsThemAlready)
        return failure(
            Text::tr("A former tenant had the name %1, and switches may still hold its ids. Choose another.")
                .arg(name));
    for (GivenId& id : tenancy.given)
        id.tenant = id.tenant.compare(tenant.name, Qt::CaseInsensitive) == 0 ? name : id.tenant;
    if (tenant.name.compare(name, Qt::CaseInsensitive) != 0) {
        tenant.formerNames.removeAll(name);
        tenant.formerNames += tenant.name;
    }
    return renameAmong(tenancy.tenants, tenant, name);
}

Properties gpuNetworkProperties(const Tenant& tenant, const GpuNetwork& network) {
    const auto property = [path = TenantPath{tenant.name, network.name}](
                              const QString& id, const QString& label, const QString& value,
                              const NetworkChange& change) {
        return tenancyProperty(id, label, value, path.tenant,
                               [path, change](Tenancy& tenancy, Tenant& own, const QString& text) -> Status {
                                   const Result<GpuNetwork*> found = findGpuNetwork(tenancy, path);
                                   return found ? changeGpuNetwork(tenancy, own, **found, change, text)
                                                : found.error();
                               });
    };
    const Property project = property("project", Text::tr("Project"), network.project,
                                      [](Tenant& own, GpuNetwork& changed, const QString& text) {
                                          changed.project = text;
                                          return addProject(own, text);
                                      });
    return {project, property("vrf", Text::tr("VRF"), network.vrf, settingOf(&GpuNetwork::vrf, parseVrfName)),
            property("vni", Text::tr("VNI"), QString::number(number(network.vni)),
                     settingOf(&GpuNetwork::vni, parseVni)),
            property("pkey", Text::tr("Partition key"), toText(network.key),
                     settingOf(&GpuNetwork::key, parsePartitionKey)),
            property("name", Text::tr("Name"), network.name,
                     [](Tenant& own, GpuNetwork& changed, const QString& text) {
                         return renameAmong(own.networks, changed, text);
                     })};
}

} // namespace

Result<Properties> tenantProperties(const Design& design, const TenantPath& path) {
    Tenancy tenancy = design.tenancy;
    const Result<Tenant*> tenant = findTenant(tenancy, path.tenant);
    if (!tenant)
        return tenant.error();
    if (path.network.isEmpty())
        return Properties{
            tenancyProperty("projects", Text::tr("Projects"), (*tenant)->projects.join(", "), path.tenant,
                            setProjects)
                .explained(Text::tr("With commas between.")),
            tenancyProperty("name", Text::tr("Name"), (*tenant)->name, path.tenant, renameTenant)};
    const Result<GpuNetwork*> network = findGpuNetwork(tenancy, path);
    if (!network)
        return network.error();
    return gpuNetworkProperties(**tenant, **network);
}

} // namespace railyard

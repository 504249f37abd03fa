#pragma once

#include "core/model/design/Edits.h"
#include "core/planning/tenancy/Occupancy.h"

namespace railyard {

// "acme/training", or "acme" for the tenant itself.
struct TenantPath {
    QString tenant;
    QString network;

    static TenantPath of(const QString& text) { return {text.section('/', 0, 0), text.section('/', 1)}; }
    static TenantPath of(const Holding& holding) { return {holding.tenant->name, holding.network->name}; }
    [[nodiscard]] QString text() const { return network.isEmpty() ? tenant : tenant + '/' + network; }
};

// An error names the nearest.
Result<Tenant*> findTenant(Tenancy& tenancy, const QString& name);
Result<GpuNetwork*> findGpuNetwork(Tenancy& tenancy, const TenantPath& path);

// Makes whichever of the tenant, the project and the GPU network is new; one of them must be.
Edit createInTenancy(const TenantPath& path, const QString& project = {});
Edit removeFromTenancy(const TenantPath& path); // Its GPUs become free.
Edit openFreePorts(); // Lets all GPUs reach one another again, once no GPU network is left.
Status addProject(Tenant& tenant, const QString& project);

// For a design whose tenancy isOutdated: what is wrong, what to do, and the edit that says it is meant.
QString outdatedTenantsText();
QString outdatedTenantsRemedy();
Edit keepOutdatedTenants();

// Refused when another network has one of them.
Edit attachGpus(const Fabric& fabric, const TenantPath& path, std::span<const Gpu> gpus);
Result<Edit> attachFreeGpus(const Fabric& fabric, const Tenancy& tenancy, const TenantPath& path, int count);

// From whichever network has them, or only from the one named.
Edit detachGpus(const Fabric& fabric, std::span<const Gpu> gpus, const TenantPath& from = {});
Edit detachNodes(const TenantPath& path,
                 const std::optional<std::vector<DeviceKey>>& nodes); // Unset for all.

} // namespace railyard

#include "core/planning/tenancy/GivenIds.h"

#include "core/base/Index.h"
#include "core/base/Text.h"

namespace railyard {
namespace {

bool isSameGivenId(const GivenId& a, const GivenId& b) {
    return a.kind == b.kind && a.value.compare(b.value, Qt::CaseInsensitive) == 0;
}

bool isAmongIds(const GivenId& id, const auto& ids) {
    return std::ranges::any_of(ids, [&](const GivenId& other) { return isSameGivenId(id, other); });
}

bool addGivenId(Tenancy& tenancy, const GivenId& id) {
    const bool isNew = !isAmongIds(id, tenancy.given);
    if (isNew)
        tenancy.given.push_back(id);
    return isNew;
}

// The network that got `id` with its number, if that number was given out.
std::optional<GpuNetworkId> numberBehind(const Tenancy& tenancy, const GivenId& id) {
    for (int candidate = 1; candidate <= tenancy.lastId; ++candidate) {
        if (isAmongIds(id, idsOfNetwork(GpuNetwork::numbered(GpuNetworkId{candidate}, {}))))
            return GpuNetworkId{candidate};
    }
    return std::nullopt;
}

// The name is empty for a tenant whose network is gone without a record of its own.
std::optional<QString> otherOwnerOf(const Tenancy& tenancy, const Tenant& tenant, const GivenId& id) {
    for (const GivenId& given : tenancy.given) {
        if (isSameGivenId(given, id))
            return given.tenant.compare(tenant.name, Qt::CaseInsensitive) == 0 ? std::nullopt
                                                                               : std::optional(given.tenant);
    }
    const std::optional<GpuNetworkId> numbered = numberBehind(tenancy, id);
    for (const Tenant& other : tenancy.tenants) {
        for (const GpuNetwork& network : other.networks) {
            if (network.id == numbered || isAmongIds(id, idsOfNetwork(network)))
                return other.name == tenant.name ? std::nullopt : std::optional(other.name);
        }
    }
    return numbered ? std::optional(QString()) : std::nullopt;
}

} // namespace

NetworkIds idsOfNetwork(const GpuNetwork& network, const QString& tenant) {
    return {{{IdKind::Vrf, network.vrf, tenant},
             {IdKind::Vni, QString::number(number(network.vni)), tenant},
             {IdKind::Key, toText(network.key), tenant}}};
}

QString display(const GivenId& id) {
    return std::array{Text::tr("the VRF %1"), Text::tr("the VNI %1"), Text::tr("the partition key %1")}
        .at(number(id.kind))
        .arg(id.value);
}

void noteGivenIds(Tenancy& tenancy, const Tenant& tenant, const GpuNetwork& network) {
    const NetworkIds usual = idsOfNetwork(GpuNetwork::numbered(network.id, {}));
    for (const GivenId& id : idsOfNetwork(network, tenant.name)) {
        if (!isAmongIds(id, usual))
            addGivenId(tenancy, id);
    }
}

std::vector<GivenId> idsOfOtherTenants(const Tenancy& tenancy, const Tenant& tenant,
                                       const GpuNetwork& network) {
    const NetworkIds own = idsOfNetwork(network);
    std::vector<GivenId> taken;
    std::ranges::copy_if(tenancy.given, std::back_inserter(taken), [&](const GivenId& given) {
        return isAmongIds(given, own) && given.tenant.compare(tenant.name, Qt::CaseInsensitive) != 0;
    });
    return taken;
}

Status checkIdsAreFree(const Tenancy& tenancy, const Tenant& tenant, const GpuNetwork& before,
                       const GpuNetwork& after) {
    for (const GivenId& id : idsOfNetwork(after)) {
        const std::optional<QString> owner =
            isAmongIds(id, idsOfNetwork(before)) ? std::nullopt : otherOwnerOf(tenancy, tenant, id);
        if (owner)
            return failure(
                Text::tr("Switches may still hold %1 for %2. Choose another.")
                    .arg(display(id), owner->isEmpty() ? Text::tr("a deleted GPU network") : *owner));
    }
    return Done{};
}

Status checkNoIdWasGivenTwice(const Tenancy& base, const Tenancy& own, const Tenancy& other) {
    std::map<GpuNetworkId, GpuNetwork> before;
    for (const Tenant& tenant : base.tenants) {
        for (const GpuNetwork& network : tenant.networks)
            before[network.id] = network;
    }
    for (const Tenant& tenant : own.tenants) {
        for (const GpuNetwork& network : tenant.networks) {
            if (!checkIdsAreFree(other, tenant, before[network.id], network))
                return failure(
                    Text::tr(
                        "In the meantime the file gave a VRF, a VNI or a key of %1 to another "
                        "tenant. Delete that GPU network here and create it again, which gives it new ones.")
                        .arg(tenant.name + '/' + network.name));
        }
    }
    return Done{};
}

bool addGivenIds(Tenancy& tenancy, const Tenancy& other) {
    bool hasChanged = other.lastId > tenancy.lastId;
    tenancy.lastId = std::max(tenancy.lastId, other.lastId);
    for (const GivenId& id : other.given)
        hasChanged = addGivenId(tenancy, id) || hasChanged;
    return hasChanged;
}

void keepOutdatedEdition(Tenancy& edited, const Tenancy& before, int edition) {
    if (before.edition < edition)
        edited.edition = before.edition;
}

NetworkNumbers networkNumbersOf(const Tenancy& tenancy) {
    NetworkNumbers numbers;
    for (const Tenant& tenant : tenancy.tenants) {
        for (const GpuNetwork& network : tenant.networks)
            numbers[(tenant.name + '/' + network.name).toLower()] = network.id;
    }
    return numbers;
}

void giveBackIds(Tenancy& edited, const Tenancy& before, const NetworkNumbers& known) {
    const NetworkNumbers inUse = networkNumbersOf(before);
    for (Tenant& tenant : edited.tenants) {
        for (GpuNetwork& network : tenant.networks) {
            const auto old = number(network.id) > before.lastId
                                 ? known.find((tenant.name + '/' + network.name).toLower())
                                 : known.end();
            if (old == known.end() ||
                std::ranges::count(inUse, old->second, &NetworkNumbers::value_type::second) > 0)
                continue;
            const GpuNetwork numbered = GpuNetwork::numbered(old->second, network.name);
            if (!idsOfOtherTenants(edited, tenant, numbered).empty())
                continue;
            std::tie(network.id, network.vrf, network.vni, network.key) =
                std::tie(numbered.id, numbered.vrf, numbered.vni, numbered.key);
            edited.lastId = before.lastId;
        }
    }
}

bool hasNewIds(const Tenancy& tenancy, Tenancy known) {
    return addGivenIds(known, tenancy);
}

Error unknownIssuedIds(const Error& ofLog) {
    return {
        ofLog.where,
        Text::tr("Only the field log knows which VRFs, VNIs and keys were issued. %1").arg(ofLog.message)};
}

QStringList vrfsEverGiven(const Tenancy& tenancy) {
    QStringList names;
    for (int id = 1; id <= tenancy.lastId; ++id)
        names += GpuNetwork::numbered(GpuNetworkId{id}, {}).vrf;
    for (const GivenId& id : tenancy.given) {
        if (id.kind == IdKind::Vrf)
            names += id.value;
    }
    for (const Tenant& tenant : tenancy.tenants) {
        for (const GpuNetwork& network : tenant.networks)
            names += network.vrf;
    }
    names.removeDuplicates();
    return names;
}

} // namespace railyard

#include "core/planning/tenancy/TenantDigest.h"

#include "core/base/Index.h"

#include <QCryptographicHash>

namespace railyard {

// Logs and records keep these digits, so later releases must compute the same.
QString tenantDigest(const Tenancy& tenancy) {
    QStringList lines{tenancy.isolatesGpus() ? "shut" : "open"};
    for (const Tenant& tenant : tenancy.tenants) {
        for (const GpuNetwork& network : tenant.networks) {
            QStringList cells{QString::number(number(network.id)), network.vrf,
                              QString::number(number(network.vni)), toText(network.key)};
            for (const auto& [node, gpus] : network.gpus)
                cells << toText(node) << QString::number(gpus.to_ullong(), 16);
            lines += cells.join(' ');
        }
    }
    lines.sort();
    return QCryptographicHash::hash(lines.join('\n').toUtf8(), QCryptographicHash::Md5).toHex().left(10);
}

} // namespace railyard

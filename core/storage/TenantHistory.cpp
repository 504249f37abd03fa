#include "core/storage/TenantHistory.h"

#include "core/tenancy/TenantDigest.h"

namespace railyard {

void TenantHistory::noteSaved(const Tenancy& tenancy) {
    if (tenancy.isOutdated || tenancy.lastId == 0)
        return;
    if (int& step = m_steps[tenantDigest(tenancy)]; step == 0 || step < m_lastStep)
        step = ++m_lastStep;
}

void TenantHistory::noteConfigured(const Tenancy& tenancy) {
    noteSaved(tenancy);
    m_configuredStep = m_lastStep;
}

std::optional<bool> TenantHistory::hasOvertaken(const Tenancy& tenancy) const {
    const auto known = m_steps.find(tenantDigest(tenancy));
    return known == m_steps.end() ? std::nullopt : std::optional(known->second < m_configuredStep);
}

bool TenantHistory::hasRowsOfKind(const QString& kind) {
    return kind == "tenants" || kind == "configured";
}

void TenantHistory::readRow(const QString& kind, int step, const QString& digest) {
    int& highest = kind == "configured" ? m_configuredStep : m_steps[digest];
    highest = std::max(highest, step);
    m_lastStep = std::max(m_lastStep, step);
}

QStringList TenantHistory::rows() const {
    QStringList lines{QString("configured,%1,").arg(m_configuredStep)};
    for (const auto& [digest, step] : m_steps)
        lines += QString("tenants,%1,").arg(step) + digest;
    return lines;
}

} // namespace railyard

#include "core/files/storage/TenantHistory.h"

#include "core/planning/tenancy/TenantDigest.h"

#include <QRegularExpression>

namespace railyard {
namespace {

constexpr int longestLineage = 16;

// An edit by hand leaves the lineage as it was, so all such edits of one saved file share this name.
QString editedByHand(const Tenancy& tenancy) {
    return tenancy.lineage.isEmpty() ? QString() : tenancy.lineage.back().toLower() + '+';
}

} // namespace

void TenantHistory::noteNewest(const QString& digest) {
    if (int& step = m_steps[digest]; step == 0 || step < m_lastStep)
        step = ++m_lastStep;
}

void TenantHistory::noteSaved(Tenancy& tenancy) {
    if (tenancy.lastId == 0)
        return;
    const QString digest = tenantDigest(tenancy);
    if (!tenancy.lineage.endsWith(digest))
        tenancy.lineage += digest;
    tenancy.lineage = tenancy.lineage.last(std::min<qsizetype>(tenancy.lineage.size(), longestLineage));
    if (!tenancy.isOutdated)
        noteNewest(digest);
}

void TenantHistory::noteConfigured(const Tenancy& tenancy) {
    static const QRegularExpression plain(R"(^[0-9a-f]+\+\z)");
    const QString digest = tenantDigest(tenancy);
    noteNewest(digest);
    m_configuredStep = m_lastStep;
    if (!tenancy.lineage.endsWith(digest) && editedByHand(tenancy).contains(plain))
        m_steps[editedByHand(tenancy)] = m_lastStep;
}

std::optional<bool> TenantHistory::hasOvertaken(const Tenancy& tenancy) const {
    const QString digest = tenantDigest(tenancy);
    const auto stepOf = [&](const QString& name) { return m_steps.contains(name) ? m_steps.at(name) : 0; };
    int step = stepOf(digest);
    if (step == 0 && !tenancy.lineage.isEmpty() && !tenancy.lineage.endsWith(digest))
        step = std::max(stepOf(tenancy.lineage.back()), stepOf(editedByHand(tenancy)));
    for (auto earlier = tenancy.lineage.rbegin(); step == 0 && earlier != tenancy.lineage.rend(); ++earlier)
        step = stepOf(*earlier);
    return step == 0 ? std::nullopt : std::optional(step < m_configuredStep);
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

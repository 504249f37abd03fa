#pragma once

#include "core/model/design/Tenancy.h"

namespace railyard {

// The order in which a design had its tenants, and which of them were last exported to the switches. It is
// part of the IdRecord, and tells a file that was put back from one that was edited onwards.
class TenantHistory {
public:
    void noteSaved(Tenancy& tenancy); // It gains a step in its lineage.
    void noteConfigured(const Tenancy& tenancy);

    // Whether the switches were given newer tenants than these. Unset if neither they nor their lineage were
    // ever noted.
    [[nodiscard]] std::optional<bool> hasOvertaken(const Tenancy& tenancy) const;
    [[nodiscard]] bool wasEverConfigured() const { return m_configuredStep > 0; }

    [[nodiscard]] static bool hasRowsOfKind(const QString& kind);
    void readRow(const QString& kind, int step, const QString& digest);
    [[nodiscard]] QStringList rows() const;

    bool operator==(const TenantHistory&) const = default;

private:
    void noteNewest(const QString& digest);

    std::map<QString, int> m_steps; // By tenantDigest(): the last step at which the design had it.
    int m_lastStep = 0;
    int m_configuredStep = 0; // 0 before the first export.
};

} // namespace railyard

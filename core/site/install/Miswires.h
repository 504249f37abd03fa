#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/site/log/LogState.h"

namespace railyard {

// What the miswires in a log mean for the tenants that the design has now. One that was harmless within one
// tenant may join two after a sale.
class Miswires {
public:
    Miswires(const LogState& state, const Tenancy& tenancy);

    // Why a capture's finding cannot stand as a deviation; empty when it can.
    [[nodiscard]] QString objectionTo(const Recorded& finding) const;

    // Fails where the leaves' VRFs would take in another's GPU, or may. `evaluation` has the same tenancy.
    [[nodiscard]] Status checkMayRoute(const Evaluation& evaluation) const;

private:
    [[nodiscard]] bool isKnownBreach(const Recorded& finding) const;
    [[nodiscard]] bool isUnjudged(const Recorded& finding) const;

    const LogState& m_state;
    bool m_hasGpuNetworks;
    QSet<QString> m_current; // The uids of the captures that were judged with these tenants.
    // The uids of the captures that did not tell a miswire from a missing cable.
    QSet<QString> m_undetailed;
};

} // namespace railyard

#include "core/install/Miswires.h"

#include "core/log/Readings.h"
#include "core/tenancy/TenantDigest.h"

namespace railyard {

Miswires::Miswires(const LogState& state, const Tenancy& tenancy)
    : m_state(state), m_hasGpuNetworks(tenancy.hasGpuNetworks()) {
    const QString digest = tenantDigest(tenancy);
    for (const ActionHead& capture : state.captures) {
        if (capture.summary["tenants"] == digest)
            m_current += capture.uid;
        else if (!capture.summary.contains("tenants"))
            m_undetailed += capture.uid;
    }
}

bool Miswires::isKnownBreach(const Recorded& finding) const {
    return m_current.contains(finding.uid) && (finding.measures & breachMeasure) != 0;
}

bool Miswires::isUnjudged(const Recorded& finding) const {
    return m_hasGpuNetworks && !m_current.contains(finding.uid) && (finding.measures & miswireMeasure) != 0;
}

QString Miswires::objectionTo(const Recorded& finding) const {
    if (isKnownBreach(finding))
        return Text::tr("A breach cannot be accepted. Mend it, and add a new capture.");
    if (isUnjudged(finding) || (m_hasGpuNetworks && m_undetailed.contains(finding.uid)))
        return Text::tr("It was found before the tenants changed, and may now join two. Add a capture again "
                        "before it counts as accepted.");
    return {};
}

Status Miswires::checkMayRoute(const Evaluation& evaluation) const {
    QStringList suspects;
    QSet<QString> unjudged;
    for (const auto& [key, row] : m_state.facts) {
        if (row.topic == Topic::Finding && isKnownBreach(row))
            suspects += row.subject;
        else if (row.topic == Topic::Finding && isUnjudged(row))
            unjudged += row.subject;
    }
    const Fabric& fabric = evaluation.fabric;
    QStringList cables;
    std::set<const Holding*> owners;
    for (const LinkIndex link : unjudged.isEmpty() ? IndexRange<LinkIndex>() : fabric.installedLinks()) {
        if (fabric[link].fabric != FabricKind::Compute || !unjudged.contains(fabric.cableId(link)))
            continue;
        cables += fabric.cableId(link);
        owners.insert(evaluation.occupancy.ownerAt(fabric, fabric[link].a));
    }
    // Cables that are mixed up among those of one GPU network, or of none, join nobody.
    if (owners.size() > 1)
        suspects += cables;
    if (suspects.isEmpty())
        return Done{};
    return failure(Text::tr("The field log has miswired cables that may put a GPU into another tenant's VRF: "
                            "%1. Add a capture again, and mend what it calls a breach. To export all the "
                            "same, do without the log (--without-log).")
                       .arg(shortList(suspects)));
}

} // namespace railyard

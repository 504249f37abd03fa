#include "core/site/install/Miswires.h"

#include "core/planning/tenancy/TenantDigest.h"
#include "core/site/log/Readings.h"

namespace railyard {
namespace {

// The patched cables whose leaf port the design now gives to another GPU network than that of the GPU at
// their other end.
QStringList cablesPatchedOtherwise(const LogState& state, const Evaluation& evaluation) {
    const Fabric& fabric = evaluation.fabric;
    QHash<QString, const Holding*> owners; // By both ends of each GPU's link.
    for (const LinkIndex index : fabric.installedLinks()) {
        if (const Link& link = fabric[index];
            link.fabric == NetworkId::Compute && !isSwitch(fabric.roleAt(link.a))) {
            for (const End end : {link.a, link.b})
                owners[endText(fabric, end)] = evaluation.occupancy.ownerAt(fabric, link.a);
        }
    }
    const CableTable& cables = state.revision->cables;
    QStringList ids;
    for (const RowIndex row : cables.rows()) {
        const bool isPatched = state.stages[row] == Stage::Patched || state.stages[row] == Stage::Verified;
        const auto ofGpu = owners.constFind(cables.portText(row, 0));
        const auto ofPort = owners.constFind(cables.portText(row, 1));
        if (isPatched && ofGpu != owners.cend() && ofPort != owners.cend() && *ofGpu != *ofPort)
            ids += cables.id(row);
    }
    return ids;
}

} // namespace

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
    // On InfiniBand a key follows its adapter, whichever port that is in.
    if (!m_hasGpuNetworks || evaluation.design().compute().protocol == Protocol::InfiniBand)
        return Done{};
    if (const QStringList moved = cablesPatchedOtherwise(m_state, evaluation); !moved.isEmpty())
        return failure(
            Text::tr(
                "These cables are patched as revision %1 has them, and this design would put their GPUs into "
                "other tenants' VRFs: %2. Use the newest design, or issue this one and have them moved.")
                .arg(m_state.revision->name, shortList(moved)));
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
    if (!unjudged.isEmpty()) {
        for (const LinkIndex link : fabric.installedLinks()) {
            if (fabric[link].fabric != NetworkId::Compute || !unjudged.contains(fabric.cableId(link)))
                continue;
            cables += fabric.cableId(link);
            owners.insert(evaluation.occupancy.ownerAt(fabric, fabric[link].a));
        }
    }
    // Cables that are mixed up among those of one GPU network, or of none, join nobody.
    if (owners.size() > 1)
        suspects += cables;
    if (suspects.isEmpty())
        return Done{};
    return failure(
        Text::tr("The field log has miswired cables that may put a GPU into another tenant's VRF: %1. Add a "
                 "capture again, and mend what it calls a breach. If the design now has them as built, issue "
                 "it before that. To export all the same, do without the log (--without-log).")
            .arg(shortList(suspects)));
}

} // namespace railyard

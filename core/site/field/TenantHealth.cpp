#include "core/site/field/TenantHealth.h"

#include "core/base/Text.h"
#include "core/site/field/Verification.h"

namespace railyard {
namespace {

bool isPartitioned(const Design& design) {
    return design.compute().protocol == Protocol::InfiniBand;
}

// What a GPU's link carries in a failure state and as a capture found it.
class LinkHealth {
public:
    LinkHealth(const Evaluation& evaluation, const Outage* outage, const Verification* verification)
        : m_evaluation(evaluation), m_verification(verification) {
        if (outage != nullptr)
            m_attachment = attachmentOf(m_remains.emplace(outage->study->network(), outage->failures));
    }

    [[nodiscard]] Bandwidth carriedBy(LinkIndex link, bool needsUplinks) const {
        const LinkState found = m_verification != nullptr ? m_verification->states[link] : LinkState::Matched;
        // Addresses belong to the ports of a routed switch.
        if (found == LinkState::Missing ||
            (found == LinkState::Wrong && m_evaluation.addresses.routes(NetworkId::Compute)))
            return {};
        if (!m_remains)
            return m_evaluation.fabric.weight(link);
        const Wire& wire = m_remains->network.wires[link];
        const bool isJoined = !needsUplinks || m_attachment.isAttached[wire.upper.device] != 0;
        return m_remains->works[link] != 0 && isJoined ? wire.weight : Bandwidth();
    }

private:
    const Evaluation& m_evaluation;
    const Verification* m_verification;
    std::optional<SurvivingNetwork> m_remains;
    Attachment m_attachment;
};

void addCapture(GpuNetworkState& state, const Verification& verification,
                const std::vector<LinkIndex>& links) {
    for (const LinkIndex link : links) {
        if (verification.states[link] == LinkState::NotObserved)
            ++state.unobservedLinks;
        else if (verification.states[link] != LinkState::Matched || verification.faultOfLink.contains(link))
            ++state.faultyLinks;
    }
    for (const Fault& fault : verification.faults)
        state.breaches += fault.breached.contains(state.holding->network->id) ? 1 : 0;
}

QString healthText(const GpuNetworkState& state) {
    QStringList parts;
    if (state.breaches > 0)
        parts += Text::tr("isolation breached");
    if (state.sharesId)
        parts += Text::tr("shares an id");
    if (!state.holding->absent.empty())
        parts += Text::tr("GPUs gone on %1").arg(nodeCount(sizeOf(state.holding->absent)));
    if (state.cutOffGpus > 0)
        parts += Text::tr("%1 cut off").arg(gpuCount(state.cutOffGpus));
    else if (state.working < state.injection)
        parts += Text::tr("less bandwidth");
    if (state.weakenedLeaves > 0)
        parts += Text::tr("uplinks lost on %1").arg(leafCount(state.weakenedLeaves));
    if (state.faultyLinks > 0)
        parts += Text::tr("faults on %1").arg(linkCount(state.faultyLinks));
    if (state.unobservedLinks > 0)
        parts += Text::tr("%1 not observed").arg(linkCount(state.unobservedLinks));
    if (!parts.isEmpty())
        return parts.join(", ");
    return state.holding->gpus.empty() ? Text::tr("no GPUs yet") : Text::tr("healthy");
}

} // namespace

std::optional<Severity> GpuNetworkState::severity() const {
    if (breaches + cutOffGpus > 0 || sharesId || !holding->absent.empty())
        return Severity::Error;
    if (working < injection || weakenedLeaves + faultyLinks > 0)
        return Severity::Warning;
    return std::nullopt;
}

std::vector<GpuNetworkState> gpuNetworkStates(const Evaluation& evaluation, const Outage* outage,
                                              const Verification* verification) {
    const Fabric& fabric = evaluation.fabric;
    const Outage* shown = outage != nullptr && outage->differsFromPlan() ? outage : nullptr;
    const Capacity& capacity = shown != nullptr ? shown->capacity : evaluation.healthy;
    const LinkHealth health(evaluation, shown, verification);
    std::set<const Holding*> sharing;
    for (const auto& [id, holdings] : evaluation.occupancy.sharedIds())
        sharing.insert(holdings.begin(), holdings.end());
    std::vector<GpuNetworkState> states;
    for (const Holding& holding : evaluation.occupancy.holdings()) {
        GpuNetworkState& state = states.emplace_back(GpuNetworkState{&holding});
        std::set<UnitNumber> units;
        std::vector<LinkIndex> links;
        for (const Gpu gpu : holding.gpus) {
            units.insert(fabric[gpu.node].key.unit);
            std::ranges::copy(linksOf(fabric, gpu), std::back_inserter(links));
        }
        for (const LinkIndex link : links) {
            state.leaves.insert(fabric[link].b.device);
            state.injection += fabric.weight(link);
        }
        for (const Gpu gpu : holding.gpus) {
            Bandwidth left;
            for (const LinkIndex link : linksOf(fabric, gpu))
                left += health.carriedBy(link, state.leaves.size() > 1);
            state.working += left;
            state.cutOffGpus += left.isZero() ? 1 : 0;
        }
        state.nodes = sizeOf(byNode(fabric, holding.gpus));
        state.units = sizeOf(units);
        state.sharesId = sharing.contains(&holding);
        for (const DeviceIndex leaf : state.leaves) {
            state.worstLeafRatio = std::max(state.worstLeafRatio, capacity.loads[leaf].ratio());
            state.weakenedLeaves += capacity.loads[leaf].up < evaluation.healthy.loads[leaf].up ? 1 : 0;
        }
        if (verification != nullptr)
            addCapture(state, *verification, links);
    }
    return states;
}

int freeGpus(const Evaluation& evaluation) {
    int count = 0;
    for (const Device& device : evaluation.fabric.devices())
        count += gpusOf(device);
    for (const Holding& holding : evaluation.occupancy.holdings())
        count -= sizeOf(holding.gpus);
    return count;
}

Status checkHasGpuNetworks(const Evaluation& evaluation) {
    if (evaluation.occupancy.holdings().empty())
        return failure(Text::tr(
            "The design has no GPU network. Create one under Tenants, or with the command “tenant”."));
    return Done{};
}

QStringList gpuNetworkColumns(const Design& design) {
    return QStringList{Text::tr("GPU network"), Text::tr("Health"), Text::tr("Project")} +
           (isPartitioned(design) ? QStringList{Text::tr("Partition key")}
                                  : QStringList{Text::tr("VRF"), Text::tr("VNI")}) +
           QStringList{Text::tr("GPUs"),   Text::tr("Nodes"),     Text::tr("SUs"),
                       Text::tr("Leaves"), Text::tr("Bandwidth"), Text::tr("Worst leaf")};
}

QStringList gpuNetworkRow(const Fabric& fabric, const GpuNetworkState& state) {
    const GpuNetwork& network = *state.holding->network;
    const QString injection = capacityText(fabric, state.injection);
    return QStringList{state.holding->name(), healthText(state), network.project} +
           (isPartitioned(fabric.design()) ? QStringList{toText(network.key)}
                                           : QStringList{network.vrf, QString::number(number(network.vni))}) +
           QStringList{grouped(sizeOf(state.holding->gpus)),
                       grouped(state.nodes),
                       grouped(state.units),
                       grouped(sizeOf(state.leaves)),
                       state.working == state.injection
                           ? injection
                           : Text::tr("%1 of %2").arg(capacityText(fabric, state.working), injection),
                       state.worstLeafRatio ? ratioText(*state.worstLeafRatio) : QString()};
}

QString shutPortsText(const Tenancy& tenancy) {
    return tenancy.isolatesGpus() && !tenancy.hasGpuNetworks()
               ? Text::tr("No GPU network is left. The GPUs' ports stay shut until you open them.")
               : QString();
}

QString healthWithoutCaptureText() {
    return Text::tr("Health is of the plan: without a capture, the wiring was not judged.");
}

QString tenancyHeadline(const Evaluation& evaluation) {
    return Text::tr("Tenants: %1 · GPU networks: %2 · Free GPUs: %3")
        .arg(grouped(sizeOf(evaluation.design().tenancy.tenants)),
             grouped(sizeOf(evaluation.occupancy.holdings())), grouped(freeGpus(evaluation)));
}

} // namespace railyard

#include "core/site/field/Breaches.h"

#include "core/base/Text.h"
#include "core/planning/tenancy/Occupancy.h"
#include "core/site/field/Diagnosis.h"

namespace railyard {
namespace {

class BreachFinder {
public:
    BreachFinder(const Fabric& fabric, bool isRouted)
        : m_fabric(fabric), m_occupancy(fabric, fabric.design().tenancy), m_isRouted(isRouted) {}

    // The link that a compute switch's port is configured for.
    [[nodiscard]] std::optional<LinkIndex> plannedAt(const FieldPort& spot) const {
        const std::optional<End> end = spot.end();
        if (!end || !isSwitch(m_fabric.roleAt(*end)) || m_fabric.networkAt(*end) != NetworkId::Compute)
            return std::nullopt;
        return m_fabric.linkAt(*end);
    }

    void mark(Fault& fault) const {
        QStringList sentences;
        for (const SeenCable& cable : fault.seen)
            sentences += m_isRouted
                             ? judge(cable.a, cable.b, fault) + judge(cable.b, cable.a, fault)
                             : judgeClaim(cable.a, cable.b, fault) + judgeClaim(cable.b, cable.a, fault);
        if (sentences.isEmpty())
            return;
        fault.severity = Severity::Error;
        fault.problem =
            Text::tr("Breach of isolation: %1. %2").arg(shortList(sentences, 4), fault.problem).trimmed();
        fault.acceptance.reset();
        if (fault.kind == FaultKind::WrongPort)
            fault.cost.clear();
        if (!m_isRouted)
            fault.steps +=
                Text::tr("If the cable is right, the host gives a wrong name. It joins no partition until "
                         "name and port agree, or an inventory confirms its GUID.");
    }

private:
    // One sentence, or none.
    QStringList judge(const FieldPort& port, const FieldPort& plugged, Fault& fault) const {
        const std::optional<LinkIndex> link = plannedAt(port);
        if (!link || (plugged.known == Known::Nothing && !plugged.device))
            return {};
        const Holding* entered = m_occupancy.ownerAt(m_fabric, m_fabric[*link].a);
        const std::set<const Holding*> owners = ownersOf(plugged);
        // A free GPU's port is shut.
        if (owners.contains(entered) || (entered == nullptr && m_fabric.rail(*link)))
            return {};
        const Holding* owner = owners.size() == 1 ? *owners.begin() : nullptr;
        for (const Holding* holding : {entered, owner}) {
            if (holding != nullptr)
                fault.breached.insert(holding->network->id);
        }
        const std::optional<End> end = plugged.end();
        const std::optional<int> gpu = end ? m_fabric.port(*end).gpu : std::nullopt;
        QString who = end && gpu ? gpuName(m_fabric, {end->device, *gpu}) : plugged.text();
        if (gpu || owner != nullptr)
            who = Text::tr("%1 (%2)").arg(who, owner != nullptr ? owner->name() : Text::tr("in no network"));
        return {entered != nullptr ? Text::tr("%1 is in the VRF of %2").arg(who, entered->name())
                                   : Text::tr("%1 is in the underlay").arg(who)};
    }

    // A partition follows the adapter's GUID, and a host can give itself any name. So the name must lead to
    // the same GPU network as the switch port does.
    QStringList judgeClaim(const FieldPort& port, const FieldPort& plugged, Fault& fault) const {
        const std::optional<End> end = port.end();
        if (!end || !isSwitch(m_fabric.roleAt(*end)) || !plugged.device || plugged.isConfirmed ||
            isSwitch(m_fabric[*plugged.device].role()))
            return {};
        const std::optional<End> planned = plannedFarEnd(m_fabric, *end);
        const Holding* ofPort = planned ? m_occupancy.ownerAt(m_fabric, *planned) : nullptr;
        const std::set<const Holding*> owners = ownersOf(plugged);
        if (owners.contains(ofPort) || (!plugged.port && m_fabric.networkAt(*end) != NetworkId::Compute))
            return {};
        const Holding* claimed = owners.size() == 1 ? *owners.begin() : nullptr;
        for (const Holding* holding : {ofPort, claimed}) {
            if (holding != nullptr)
                fault.breached.insert(holding->network->id);
        }
        const auto nameOf = [](const Holding* holding) {
            return holding != nullptr ? holding->name() : Text::tr("in no network");
        };
        return {Text::tr("what calls itself %1 (%2) is on %3 (%4)")
                    .arg(plugged.text(), nameOf(claimed), port.text(), nameOf(ofPort))};
    }

    // Those that it may be in, with null for none. An unknown port may be that of any of its node's GPUs.
    [[nodiscard]] std::set<const Holding*> ownersOf(const FieldPort& spot) const {
        if (const std::optional<End> end = spot.end())
            return {m_occupancy.ownerAt(m_fabric, *end)};
        std::set<const Holding*> owners;
        for (int gpu = 0; spot.device && gpu < gpusOf(m_fabric[*spot.device]); ++gpu)
            owners.insert(m_occupancy.ownerOf({*spot.device, gpu}));
        return owners.empty() ? std::set<const Holding*>{nullptr} : owners;
    }

    const Fabric& m_fabric;
    Occupancy m_occupancy;
    bool m_isRouted;
};

} // namespace

void markBreaches(const Fabric& fabric, const Matching& matching, Verification& verification) {
    if (fabric.design().tenancy.tenants.empty())
        return;
    const auto isComputeOnEthernet = [&](const Sighting& sighting) {
        const std::optional<End> end = sighting.a.end();
        return end && sighting.protocol == Protocol::Ethernet && !sighting.isManagement &&
               isSwitch(fabric.roleAt(*end)) && fabric.networkAt(*end) == NetworkId::Compute;
    };
    const BreachFinder finder(fabric, fabric.design().compute().protocol == Protocol::Ethernet ||
                                          std::ranges::any_of(matching.sightings, isComputeOnEthernet));
    std::set<LinkIndex> named;
    for (Fault& fault : verification.faults) {
        finder.mark(fault);
        for (const SeenCable& cable : fault.seen) {
            for (const std::optional<LinkIndex>& link :
                 {finder.plannedAt(cable.a), finder.plannedAt(cable.b)}) {
                if (link)
                    named.insert(*link);
            }
        }
    }
    for (const Sighting& sighting : matching.sightings) {
        const bool isFromSwitch = finder.plannedAt(sighting.a).has_value();
        const std::optional<LinkIndex> link = finder.plannedAt(isFromSwitch ? sighting.a : sighting.b);
        if (!link || (isFromSwitch ? sighting.b : sighting.a).port || !named.insert(*link).second)
            continue;
        Fault fault{.kind = FaultKind::WrongDevice,
                    .links = {*link},
                    .seen = {sighting},
                    .devices = {fabric[*link].b.device}};
        finder.mark(fault);
        if (fault.breached.empty())
            continue;
        fault.steps.prepend(Text::tr("%1: unplug it, and plug in %2.")
                                .arg(whereText(fabric, fault.devices.front()), plannedText(fabric, *link)));
        verification.faults.push_back(std::move(fault));
    }
}

} // namespace railyard

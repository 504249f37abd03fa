#include "core/site/field/Verification.h"

#include "core/base/Text.h"
#include "core/site/field/Audit.h"
#include "core/site/field/Breaches.h"
#include "core/site/field/Comparison.h"
#include "core/site/field/JobCosts.h"

#include <algorithm>
#include <numeric>

namespace railyard {

namespace {

// Up one row of racks and back down the next.
Table<RackIndex, int> walkingOrder(const Design& design) {
    constexpr Length rowDepth = millimetres(600);
    std::map<std::int64_t, std::vector<RackIndex>> rows;
    for (const RackIndex rack : design.racks.indices())
        rows[design.racks[rack].centre.y.amount / rowDepth.amount].push_back(rack);
    Table<RackIndex, int> order(design.racks.size());
    int next = 0;
    for (int way = 1; auto& [y, racks] : rows) {
        std::ranges::stable_sort(racks, {},
                                 [&](RackIndex rack) { return design.racks[rack].centre.x * way; });
        for (const RackIndex rack : racks)
            order[rack] = next++;
        way = design.racks[racks.front()].isPlaced ? -way : 1;
    }
    return order;
}

void addTallies(const Fabric& fabric, Verification& verification) {
    const Design& design = fabric.design();
    verification.byRack = Table<RackIndex, Tally>(design.racks.size());
    verification.byUnit = Table<UnitIndex, Tally>(design.units.size());
    for (const LinkIndex link : fabric.installedLinks()) {
        const int position = faultOn(verification, link);
        const auto addTo = [&](Tally& tally) {
            ++tally.counts.at(number(verification.states[link]));
            tally.assumed += verification.isAssumed(link) ? 1 : 0;
            if (position < 0)
                return;
            ++tally.withFault;
            tally.gravest =
                std::min(tally.gravest.value_or(Severity::Note), verification.faults[position].severity);
        };
        const Device& a = fabric[fabric[link].a.device];
        const Device& b = fabric[fabric[link].b.device];
        addTo(verification.tally);
        addTo(verification.byRack[a.rack]);
        if (a.rack != b.rack)
            addTo(verification.byRack[b.rack]);
        if (const std::optional<UnitIndex> unit =
                design.findUnit(a.key.unit == UnitNumber::None ? b.key.unit : a.key.unit))
            addTo(verification.byUnit[*unit]);
    }
}

// A switch that is only heard at its management port says nothing of the network that it serves.
std::set<NetworkId> touchedNetworks(const Fabric& fabric, const Matching& matching) {
    std::set<NetworkId> networks;
    for (const auto& [device, protocol] : matching.listed) {
        if (isSwitch(fabric[device].role()))
            networks.insert(fabric[device].key.fabric);
    }
    for (const Sighting& sighting : matching.sightings) {
        for (const FieldPort* spot : {&sighting.a, &sighting.b}) {
            const std::optional<End> end = spot->end();
            if (const std::optional<LinkIndex> link = end ? fabric.linkAt(*end) : std::nullopt)
                networks.insert(fabric[*link].fabric);
        }
    }
    return networks;
}

void setScope(const Fabric& fabric, const Matching& matching, Verification& verification) {
    std::set<NetworkId> networks = touchedNetworks(fabric, matching);
    for (const LinkIndex link : fabric.installedLinks()) {
        if (verification.states[link] != LinkState::NotObserved)
            networks.insert(fabric[link].fabric);
    }
    for (const LinkIndex link : fabric.installedLinks()) {
        if (networks.empty() || networks.contains(fabric[link].fabric))
            verification.scope.push_back(link);
    }
    if (sizeOf(verification.scope) == fabric.installedLinks().size())
        return;
    QStringList names;
    for (const NetworkId network : networks)
        names += display(network);
    verification.scopeName = names.join(", ");
}

Result<Verification> checkWiring(const Fabric& fabric, const Cables& cables, CapturePtr capture, bool isAudit,
                                 const Progress& progress) {
    const int links = fabric.installedLinks().size();
    Verification verification{std::move(capture),
                              isAudit,
                              Table<LinkIndex, LinkState>(links, LinkState::NotObserved),
                              Table<LinkIndex, SeenRate>(links),
                              Table<LinkIndex, SignalSet>(links),
                              Table<LinkIndex, int>(links)};
    const Matching matching = matchCapture(fabric, *verification.capture);
    if (!progress.reached(2, 3))
        return cancelled();
    if (!isAudit) {
        verification.identification = matching.identification;
        verification.assumptions = assumptionsOf(fabric, matching.identification);
        verification.assumptions += unplacedListsText(*verification.capture, matching);
        if (!matching.supposedPorts.isEmpty())
            verification.assumptions +=
                Text::tr("Assumed: misplaced cables of adapters that are not identified come from %1, as the "
                         "plan has no others to those switches. Mend them, and capture again.")
                    .arg(shortList(matching.supposedPorts));
    }
    compareLinks(fabric, cables, matching, verification);
    if (isAudit) { // The plan is the capture, so any difference is only a port with several neighbours.
        verification.faults.clear();
        verification.gaps.clear();
        verification.unjudged.clear();
    }
    checkSpeeds(fabric, verification);
    checkSignals(fabric, matching, verification);
    if (isAudit)
        auditStructure(fabric, cables, matching, verification);
    markBreaches(fabric, matching, verification);
    addInterruptions(fabric, cables, verification);
    setScope(fabric, matching, verification);
    rankFaults(fabric, verification);
    if (!isAudit)
        addJobCosts(fabric, verification, progress);
    addTallies(fabric, verification);
    return verification;
}

} // namespace

QString Fault::title() const {
    return breached.empty() ? display(kind) : Text::tr("Breach of isolation");
}

void rankFaults(const Fabric& fabric, Verification& verification) {
    const Table<RackIndex, int> order = walkingOrder(fabric.design());
    std::ranges::stable_sort(verification.faults, {}, [&](const Fault& fault) {
        const DeviceIndex device = fault.devices.front();
        return std::tuple(fault.severity, fault.breached.empty(), order[fabric[device].rack],
                          -fabric[device].u, device, fault.links.empty() ? LinkIndex{} : fault.links.front());
    });
    for (int position = 0; position < sizeOf(verification.faults); ++position) {
        verification.faults[position].number = position + 1;
        for (const LinkIndex link : verification.faults[position].links)
            verification.faultOfLink.try_emplace(link, position);
    }
}

Result<Verification> verify(const Fabric& fabric, const Cables& cables, CapturePtr capture,
                            const Progress& progress) {
    return checkWiring(fabric, cables, std::move(capture), false, progress);
}

Result<Verification> audit(const Fabric& fabric, const Cables& cables, CapturePtr capture,
                           const Progress& progress) {
    return checkWiring(fabric, cables, std::move(capture), true, progress);
}

bool Verification::isAssumed(LinkIndex link) const {
    const auto entry = std::ranges::lower_bound(unjudged, link, {}, &UnjudgedLink::link);
    return entry != unjudged.end() && entry->link == link && entry->isAssumed();
}

int faultOn(const Verification& verification, const ObjectRef& object) {
    if (const auto* link = std::get_if<LinkIndex>(&object)) {
        const auto found = verification.faultOfLink.find(*link);
        return found == verification.faultOfLink.end() ? -1 : found->second;
    }
    const auto found = std::ranges::find_if(
        verification.faults, [&](const Fault& fault) { return object == ObjectRef(fault.devices.front()); });
    return found == verification.faults.end() ? -1 : static_cast<int>(found - verification.faults.begin());
}

} // namespace railyard

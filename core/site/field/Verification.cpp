#include "core/site/field/Verification.h"

#include "core/base/Text.h"
#include "core/site/field/Audit.h"
#include "core/site/field/Breaches.h"
#include "core/site/field/Comparison.h"

#include <QSet>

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
        const int state = number(verification.states[link]);
        const Device& a = fabric[fabric[link].a.device];
        const Device& b = fabric[fabric[link].b.device];
        ++verification.tally.counts.at(state);
        ++verification.byRack[a.rack].counts.at(state);
        verification.byRack[b.rack].counts.at(state) += a.rack != b.rack ? 1 : 0;
        if (const std::optional<UnitIndex> unit =
                design.findUnit(a.key.unit == UnitNumber::None ? b.key.unit : a.key.unit))
            ++verification.byUnit[*unit].counts.at(state);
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
    Verification verification{std::move(capture), isAudit,
                              Table<LinkIndex, LinkState>(links, LinkState::NotObserved),
                              Table<LinkIndex, SeenRate>(links)};
    const Matching matching = matchCapture(fabric, *verification.capture);
    if (!progress.reached(2, 3))
        return cancelled();
    verification.identified = matching.identified;
    if (!matching.contested.isEmpty() && !isAudit)
        verification.assumptions += Text::tr("Assumed: these switches are known only by their neighbours, of "
                                             "which many disagree: %1. Name them, "
                                             "or add a node-name map.")
                                        .arg(shortList(matching.contested));
    compareLinks(fabric, cables, matching, verification);
    if (isAudit) { // The plan is the capture, so any difference is only a port with several neighbours.
        verification.faults.clear();
        verification.gaps.clear();
    }
    checkSignals(fabric, matching, verification);
    if (isAudit)
        auditStructure(fabric, cables, matching, verification);
    markBreaches(fabric, matching, verification);
    addTallies(fabric, verification);
    setScope(fabric, matching, verification);
    rankFaults(fabric, verification);
    return verification;
}

// By the ports, which outlast a fabric's indices and an adopted capture's cable ids.
QString identityOf(const Fabric& fabric, const Fault& fault) {
    QStringList parts;
    for (const LinkIndex link : fault.links)
        parts += endText(fabric, fabric[link].a);
    for (const SeenCable& cable : fault.seen)
        parts += {cable.a.text(), cable.b.text()};
    parts.sort();
    return keyword(fault.kind) + (parts.isEmpty() ? fault.problem : parts.join('\n'));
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

void compareChecks(Verification& now, const Fabric& fabric, const Verification& before,
                   const Fabric& earlier) {
    QSet<QString> old;
    QSet<QString> current;
    for (const Fault& fault : before.faults)
        old += identityOf(earlier, fault);
    for (Fault& fault : now.faults) {
        const QString identity = identityOf(fabric, fault);
        fault.isNew = !old.contains(identity);
        current += identity;
    }
    // A fault whose host has since gone dark is not known to be mended.
    for (const Fault& fault : before.faults) {
        if (current.contains(identityOf(earlier, fault)))
            continue;
        Tally tally;
        if (!now.isAudit) {
            for (const LinkIndex link : fault.links) {
                const std::optional<LinkIndex> same = fabric.findLink(earlier.keyOf(link));
                ++tally.counts.at(number(same ? now.states[*same] : LinkState::Missing));
            }
        }
        if (tally.faulty() == 0)
            (tally.of(LinkState::NotObserved) == 0 ? now.fixed : now.unconfirmed) += fault.problem;
    }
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

#include "core/base/Text.h"
#include "core/model/catalog/PortNames.h"
#include "core/model/design/CableList.h"
#include "core/site/field/Audit.h"
#include "core/site/field/Diagnosis.h"

#include <algorithm>
#include <map>

namespace railyard {

namespace {

// A host's link that is not on the leaf where its SU has that rail.
struct Stray {
    LinkIndex link{};
    DeviceIndex home{};
    bool isTaken = false;
};

// The adapters that two thirds of an SU's nodes have, each with one of its links.
using UsualAdapters = std::map<UnitNumber, std::map<QString, LinkIndex>>;

std::map<QString, LinkIndex> railAdaptersOf(const Fabric& fabric, DeviceIndex host) {
    std::map<QString, LinkIndex> adapters;
    for (const LinkIndex link : fabric.linksOf(host)) {
        if (fabric[link].fabric == NetworkId::Compute && !isControllerPort(fabric, fabric[link].a) &&
            !isManagementPort(fabric.port(fabric[link].a).name))
            adapters.emplace(fabric.port(fabric[link].a).name, link);
    }
    return adapters;
}

UsualAdapters usualAdaptersOf(const Fabric& fabric) {
    std::map<UnitNumber, int> nodes;
    std::map<std::pair<UnitNumber, QString>, std::vector<LinkIndex>> links;
    for (const DeviceIndex host : fabric.devices().indices()) {
        if (fabric[host].role() != Role::Node)
            continue;
        ++nodes[fabric[host].key.unit];
        for (const auto& [name, link] : railAdaptersOf(fabric, host))
            links[{fabric[host].key.unit, name}].push_back(link);
    }
    UsualAdapters usual;
    for (const auto& [adapter, own] : links) {
        std::map<QString, LinkIndex>& ofUnit = usual[adapter.first];
        if (sizeOf(own) * 3 >= nodes[adapter.first] * 2)
            ofUnit.emplace(adapter.second, own.front());
    }
    return usual;
}

void reportLackingRails(const Fabric& fabric, const Matching& matching, const UsualAdapters& usual,
                        Verification& verification) {
    for (const DeviceIndex host : fabric.devices().indices()) {
        const auto ofUnit = usual.find(fabric[host].key.unit);
        if (fabric[host].role() != Role::Node || ofUnit == usual.end())
            continue;
        const std::map<QString, LinkIndex> own = railAdaptersOf(fabric, host);
        // A host with an adapter of another name is of another type.
        if (own.empty() || !std::ranges::all_of(own, [&](const auto& adapter) {
                return ofUnit->second.contains(adapter.first);
            }))
            continue;
        QStringList lacking;
        for (const auto& [name, link] : ofUnit->second) {
            if (!own.contains(name) && (matching.isListed(fabric[link].b.device) ||
                                        matching.listed.contains({host, Protocol::Ethernet})))
                lacking += name;
        }
        std::ranges::sort(lacking, naturalLess);
        if (!lacking.isEmpty())
            verification.faults.push_back(
                {.kind = FaultKind::Missing,
                 .severity = Severity::Warning,
                 .devices = {host},
                 .problem = Text::tr("%1 has no link on %2, which most hosts of its SU have.")
                                .arg(fabric[host].name, shortList(lacking, 8)),
                 .steps = {Text::tr("%1: check that it is on and cabled.").arg(whereText(fabric, host))}});
    }
}

std::vector<Stray> findStrays(const Fabric& fabric, const UsualAdapters& usual) {
    // On a host with half of the adapters or fewer, the same names need not mean the same rails.
    const auto isComparable = [&](DeviceIndex host) {
        const auto ofUnit = usual.find(fabric[host].key.unit);
        return ofUnit != usual.end() && railAdaptersOf(fabric, host).size() * 2 > ofUnit->second.size();
    };
    std::multimap<std::pair<UnitNumber, int>, DeviceIndex> homes;
    for (const DeviceIndex leaf : fabric.devices().indices()) {
        if (fabric[leaf].role() != Role::Leaf)
            continue;
        for (const int rail : fabric.railsOf(leaf))
            homes.emplace(std::pair(fabric[leaf].key.unit, rail), leaf);
    }
    std::vector<Stray> strays;
    for (const LinkIndex link : fabric.installedLinks()) {
        const auto [first, last] =
            homes.equal_range({fabric[fabric[link].a.device].key.unit, fabric.rail(link).value_or(-1)});
        if (first != last &&
            std::none_of(first, last,
                         [&](const auto& home) { return home.second == fabric[link].b.device; }) &&
            !isControllerPort(fabric, fabric[link].a) && isComparable(fabric[link].a.device))
            strays.push_back({link, first->second});
    }
    return strays;
}

// Strays that each sit on the home of the one before, back to the first; the same host's are tried first.
std::vector<Stray*> ringFrom(const Fabric& fabric, Stray& start,
                             const std::multimap<DeviceIndex, Stray*>& byLeaf) {
    std::vector<Stray*> ring{&start};
    while (ring.back()->home != fabric[start.link].b.device) {
        Stray* next = nullptr;
        const auto fit = [&](const Stray* stray) {
            return std::pair(fabric[stray->link].a.device == fabric[start.link].a.device,
                             stray->home == fabric[start.link].b.device);
        };
        for (auto [entry, last] = byLeaf.equal_range(ring.back()->home); entry != last; ++entry) {
            if (!entry->second->isTaken && std::ranges::find(ring, entry->second) == ring.end() &&
                (next == nullptr || fit(entry->second) > fit(next)))
                next = entry->second;
        }
        if (next == nullptr || ring.size() > 16)
            return {&start};
        ring.push_back(next);
    }
    return ring;
}

Fault faultOfRing(const Fabric& fabric, const Cables& cables, const std::vector<Stray*>& ring) {
    Fault fault{.kind = FaultKind::WrongUnit};
    QStringList problems;
    const DeviceIndex host = fabric[ring.front()->link].a.device;
    const bool isOneHost =
        std::ranges::all_of(ring, [&](const Stray* stray) { return fabric[stray->link].a.device == host; });
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Link& link = fabric[ring[i]->link];
        const Link& next = fabric[ring[(i + 1) % ring.size()]->link];
        ring[i]->isTaken = true;
        const std::vector<int>& rails = fabric.railsOf(link.b.device);
        if (!rails.empty() && std::ranges::find(rails, fabric.rail(ring[i]->link)) == rails.end())
            fault.kind = FaultKind::CrossedRail;
        fault.links.push_back(ring[i]->link);
        fault.seen.push_back({spotOf(fabric, link.a), spotOf(fabric, link.b)});
        if (i == 0 || !isOneHost)
            fault.devices.push_back(link.a.device);
        problems += Text::tr("%1 is on %2, and the rest of its SU has that rail on %3")
                        .arg(endText(fabric, link.a), fabric[link.b.device].name, fabric[ring[i]->home].name);
        if (ring.size() > 1)
            fault.moves.push_back(
                isOneHost
                    ? Move{spotOf(fabric, next.a), spotOf(fabric, link.a), ring[(i + 1) % ring.size()]->link}
                    : Move{spotOf(fabric, link.b), spotOf(fabric, next.b), ring[i]->link});
    }
    fault.severity = fault.kind == FaultKind::CrossedRail ? Severity::Error : Severity::Warning;
    fault.cause = ring.size() == 1 ? Cause::Moved : (ring.size() == 2 ? Cause::Swap : Cause::Cycle);
    fault.problem = problems.join("; ") + '.';
    fault.cost = Text::tr("Traffic of that rail has to cross the spine.");
    const End astray = fabric[ring.front()->link].b;
    fault.steps = ring.size() > 1
                      ? movesText(fabric, cables, fault.moves)
                      : QStringList{Text::tr("%1: move the cable in %2 to a free port of %3.")
                                        .arg(whereText(fabric, astray.device), fabric.port(astray).name,
                                             fabric[ring.front()->home].name)};
    return fault;
}

void reportStrays(const Fabric& fabric, const Cables& cables, const UsualAdapters& usual,
                  Verification& verification) {
    std::vector<Stray> strays = findStrays(fabric, usual);
    std::multimap<DeviceIndex, Stray*> byLeaf;
    for (Stray& stray : strays)
        byLeaf.emplace(fabric[stray.link].b.device, &stray);
    for (Stray& stray : strays) {
        if (!stray.isTaken)
            verification.faults.push_back(faultOfRing(fabric, cables, ringFrom(fabric, stray, byLeaf)));
    }
}

// Without a host's name, nothing says which rail an adapter belongs on.
void addNamelessGap(const Fabric& fabric, Verification& verification) {
    Gap gap{true};
    for (const LinkIndex link : fabric.installedLinks()) {
        if (const Device& device = fabric[fabric[link].a.device];
            !isSwitch(device.role()) && device.name.startsWith(namelessHostPrefix)) {
            gap.links.push_back(link);
            verification.unjudged.push_back(
                {link, UnjudgedReason::UnknownHost, fabric[link].a.device, device.name});
        }
    }
    gap.message =
        Text::tr("Rails not judged: %1 of adapters without a name. Add an inventory of GUIDs or MAC "
                 "addresses by host and slot.")
            .arg(linkCount(sizeOf(gap.links)));
    if (!gap.links.empty())
        verification.gaps.push_back(std::move(gap));
}

} // namespace

void auditRails(const Fabric& fabric, const Cables& cables, const Matching& matching,
                Verification& verification) {
    const UsualAdapters usual = usualAdaptersOf(fabric);
    reportStrays(fabric, cables, usual, verification);
    addNamelessGap(fabric, verification);
    if (!isTruncated(*verification.capture))
        reportLackingRails(fabric, matching, usual, verification);
}

} // namespace railyard

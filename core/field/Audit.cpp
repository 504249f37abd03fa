#include "core/field/Audit.h"

#include "core/base/Text.h"
#include "core/field/Diagnosis.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace railyard {

namespace {

// A host's link that is not on the leaf where its SU has that rail.
struct Stray {
    LinkIndex link{};
    DeviceIndex home{};
    bool isTaken = false;
};

std::vector<Stray> findStrays(const Fabric& fabric) {
    std::multimap<std::pair<UnitNumber, int>, DeviceIndex> homes;
    for (const DeviceIndex leaf : fabric.devices().indices()) {
        for (const int rail : fabric[leaf].role() == Role::Leaf ? fabric.railsOf(leaf) : std::vector<int>())
            homes.emplace(std::pair(fabric[leaf].key.unit, rail), leaf);
    }
    std::vector<Stray> strays;
    for (const LinkIndex link : fabric.installedLinks()) {
        const auto [first, last] =
            homes.equal_range({fabric[fabric[link].a.device].key.unit, fabric.rail(link).value_or(-1)});
        if (first != last &&
            std::none_of(first, last, [&](const auto& home) { return home.second == fabric[link].b.device; }))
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

void reportStrays(const Fabric& fabric, const Cables& cables, Verification& verification) {
    std::vector<Stray> strays = findStrays(fabric);
    std::multimap<DeviceIndex, Stray*> byLeaf;
    for (Stray& stray : strays)
        byLeaf.emplace(fabric[stray.link].b.device, &stray);
    for (Stray& stray : strays) {
        if (!stray.isTaken)
            verification.faults.push_back(faultOfRing(fabric, cables, ringFrom(fabric, stray, byLeaf)));
    }
}

// Against what most switches of the same tier and spine group have.
void reportUplinks(const Fabric& fabric, Verification& verification) {
    std::map<std::pair<Role, int>, std::map<std::vector<int>, std::vector<DeviceIndex>>> peers;
    for (const DeviceIndex device : fabric.devices().indices()) {
        std::map<DeviceIndex, int> counts;
        for (const LinkIndex link :
             isSwitch(fabric[device].role()) ? fabric.linksOf(device) : std::span<const LinkIndex>()) {
            if (const DeviceIndex far = fabric[link].farFrom(device).device;
                fabric[far].role() > fabric[device].role())
                ++counts[far];
        }
        std::vector<int> spread;
        spread.reserve(counts.size());
        for (const auto& [far, count] : counts)
            spread.push_back(count);
        std::ranges::sort(spread);
        if (!spread.empty())
            peers[{fabric[device].role(), fabric[device].spineGroup}][spread].push_back(device);
    }
    const auto spreadText = [](const std::vector<int>& spread) {
        return Text::tr("%1 to %2", "links to switches")
                   .arg(linkCount(std::accumulate(spread.begin(), spread.end(), 0)),
                        switchCount(sizeOf(spread))) +
               (spread.front() == spread.back()
                    ? QString()
                    : Text::tr(", from %1 to %2 each").arg(spread.front()).arg(spread.back()));
    };
    for (const auto& [group, bySpread] : peers) {
        const auto usual = std::ranges::max_element(bySpread, {}, [](const auto& entry) {
            return std::pair(entry.second.size(), entry.first.front() - entry.first.back());
        });
        for (const auto& [spread, devices] : bySpread) {
            if (spread == usual->first)
                continue;
            QStringList names;
            for (const DeviceIndex device : devices)
                names += fabric[device].name;
            verification.faults.push_back(
                {.kind = FaultKind::UnevenUplinks,
                 .severity = Severity::Warning,
                 .devices = devices,
                 .problem = Text::tr("Uplinks of %1: %2. Most others of the group have %3.")
                                .arg(shortList(names), spreadText(spread), spreadText(usual->first)),
                 .steps = {Text::tr("Look for uplinks that are unplugged, down or on the wrong switch.")}});
        }
    }
}

void reportLoops(const Fabric& fabric, Verification& verification) {
    for (const LinkIndex link : fabric.installedLinks()) {
        const Link& own = fabric[link];
        if (own.a.device == own.b.device)
            verification.faults.push_back(
                {.kind = FaultKind::Loop,
                 .severity = Severity::Warning,
                 .links = {link},
                 .devices = {own.a.device},
                 .problem =
                     Text::tr("A cable loops back on %1, from %2 to %3.")
                         .arg(fabric[own.a.device].name, fabric.port(own.a).name, fabric.port(own.b).name),
                 .steps = {Text::tr("%1: take it out, or plug one end where it belongs.")
                               .arg(whereText(fabric, own.a.device))}});
    }
}

// Fabrics mix speeds on purpose, so a link is held only against those of the same port of like-named hosts.
void reportSlowerThanPeers(const Fabric& fabric, Verification& verification) {
    std::map<QString, std::vector<LinkIndex>> peers;
    for (const LinkIndex link : fabric.installedLinks()) {
        const Device& a = fabric[fabric[link].a.device];
        const Device& b = fabric[fabric[link].b.device];
        const SeenRate& rate = verification.rates[link];
        const QString kind = isSwitch(a.role())
                                 ? keyword(a.role()) + a.type->id.text
                                 : QString(a.name).removeIf([](QChar letter) { return letter.isDigit(); }) +
                                       fabric.port(fabric[link].a).name;
        if (!rate.speed.isZero() && rate.couldBe <= rate.speed)
            peers[kind + '\n' + b.type->id.text].push_back(link);
    }
    for (auto& [kind, links] : peers) {
        std::ranges::stable_sort(links, {}, [&](LinkIndex link) { return verification.rates[link].speed; });
        const SeenRate usual = verification.rates[links[links.size() / 4]];
        for (const LinkIndex link : links) {
            if (const SeenRate& rate = verification.rates[link]; rate.speed < usual.speed)
                verification.faults.push_back(
                    {.kind = FaultKind::Degraded,
                     .severity = rate.lanes < usual.lanes ? Severity::Error : Severity::Warning,
                     .links = {link},
                     .devices = {fabric[link].a.device, fabric[link].b.device},
                     .problem = Text::tr("%1 to %2 runs at %3, and most links like it at %4.")
                                    .arg(endText(fabric, fabric[link].a), endText(fabric, fabric[link].b),
                                         display(rate.speed), display(usual.speed)),
                     .steps = {Text::tr("Clean and reseat both ends, and check the port settings.")}});
        }
    }
}

} // namespace

void auditStructure(const Fabric& fabric, const Cables& cables, Verification& verification) {
    reportStrays(fabric, cables, verification);
    if (std::ranges::none_of(verification.capture->sources, [](const CaptureSource& source) {
            return source.state == CaptureState::Truncated;
        }))
        reportUplinks(fabric, verification);
    reportLoops(fabric, verification);
    if (!fabric.design().field.ignoresSpeed)
        reportSlowerThanPeers(fabric, verification);
}

} // namespace railyard

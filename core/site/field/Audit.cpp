#include "core/site/field/Audit.h"

#include "core/base/Text.h"
#include "core/model/catalog/PortNames.h"
#include "core/model/design/CableList.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace railyard {

namespace {

// Tells leaves for servers from those for storage arrays, which have other uplinks by design.
QString commonestHostOn(const Fabric& fabric, DeviceIndex leaf) {
    std::map<QString, int> votes{{QString(), 0}};
    for (const LinkIndex link : fabric.linksOf(leaf)) {
        if (const End far = fabric[link].farFrom(leaf); !isSwitch(fabric.roleAt(far)))
            ++votes[withoutDigits(fabric[far.device].name)];
    }
    return std::ranges::max_element(votes, {}, &std::pair<const QString, int>::second)->first;
}

using LinksBySwitch = std::map<DeviceIndex, int>;
using SwitchesBySpread = std::map<std::vector<int>, std::vector<DeviceIndex>>;

// The uplinks of each switch, in groups of one network, tier and spine group. A switch that is only named as
// a neighbour shows some of its uplinks, and is left out.
std::vector<std::map<DeviceIndex, LinksBySwitch>> uplinksOfPeers(const Fabric& fabric,
                                                                 const Matching& matching) {
    DisjointSets networks = joinedSwitches(fabric);
    std::map<std::tuple<int, Role, int>, std::map<DeviceIndex, LinksBySwitch>> groups;
    for (const DeviceIndex device : fabric.devices().indices()) {
        const Device& own = fabric[device];
        if (!isSwitch(own.role()) || !matching.isListed(device))
            continue;
        const int network = networks.least(number(device));
        for (const LinkIndex link : fabric.linksOf(device)) {
            if (const DeviceIndex far = fabric[link].farFrom(device).device;
                fabric[far].role() > own.role() && networks.least(number(far)) == network)
                ++groups[{network, own.role(), own.spineGroup}][device][far];
        }
    }
    std::vector<std::map<DeviceIndex, LinksBySwitch>> peers;
    peers.reserve(groups.size());
    for (auto& [key, group] : groups)
        peers.push_back(std::move(group));
    return peers;
}

// LLDP does not tell a spine from a firewall or another network's switch on one pair of leaves. So there, a
// far switch counts only when it is named like one that more than half of the group reach.
SwitchesBySpread spreadsOf(const Fabric& fabric, const Matching& matching,
                           const std::map<DeviceIndex, LinksBySwitch>& group) {
    LinksBySwitch reachedBy;
    std::set<QString> spineNames;
    for (const auto& [device, uplinks] : group) {
        for (const auto& [far, count] : uplinks) {
            if (++reachedBy[far] == (sizeOf(group) / 2) + 1)
                spineNames.insert(withoutDigits(fabric[far].name.toLower().section('.', 0, 0)));
        }
    }
    SwitchesBySpread spreads;
    for (const auto& [device, uplinks] : group) {
        std::vector<int> spread;
        for (const auto& [far, count] : uplinks) {
            if (matching.listed.contains({device, Protocol::InfiniBand}) ||
                spineNames.contains(withoutDigits(fabric[far].name.toLower().section('.', 0, 0))))
                spread.push_back(count);
        }
        std::ranges::sort(spread);
        if (!spread.empty())
            spreads[spread].push_back(device);
    }
    return spreads;
}

// Where a switch has other numbers of links than most of its group have to the same peer.
QString unevenPeersText(const Fabric& fabric, const std::map<DeviceIndex, LinksBySwitch>& group,
                        DeviceIndex device) {
    std::map<DeviceIndex, std::vector<int>> counts;
    for (const auto& [member, uplinks] : group) {
        for (const auto& [far, count] : uplinks)
            counts[far].push_back(count);
    }
    QStringList lacking;
    QStringList extra;
    for (auto& [far, ofMembers] : counts) {
        ofMembers.resize(group.size());
        std::ranges::sort(ofMembers);
        const int usual = ofMembers[ofMembers.size() / 2];
        const int own = group.at(device).contains(far) ? group.at(device).at(far) : 0;
        if (own != usual)
            (own < usual ? lacking : extra) += Text::tr("%1 to %2", "links to switches")
                                                   .arg(linkCount(std::abs(usual - own)), fabric[far].name);
    }
    QStringList sentences;
    if (!lacking.isEmpty())
        sentences += Text::tr("%1 lacks %2.").arg(fabric[device].name, shortList(lacking, 4));
    if (!extra.isEmpty())
        sentences +=
            Text::tr("%1 has more than the others: %2.").arg(fabric[device].name, shortList(extra, 4));
    return sentences.join(' ');
}

// Against what most switches of the same group have.
void reportUplinks(const Fabric& fabric, const Matching& matching, Verification& verification) {
    const auto spreadText = [](const std::vector<int>& spread) {
        return Text::tr("%1 to %2", "links to switches")
                   .arg(linkCount(std::accumulate(spread.begin(), spread.end(), 0)),
                        switchCount(sizeOf(spread))) +
               (spread.front() == spread.back()
                    ? QString()
                    : Text::tr(", from %1 to %2 each").arg(spread.front()).arg(spread.back()));
    };
    for (const auto& group : uplinksOfPeers(fabric, matching)) {
        const SwitchesBySpread bySpread = spreadsOf(fabric, matching, group);
        if (bySpread.empty())
            continue;
        const auto usual = std::ranges::max_element(bySpread, {}, [](const auto& entry) {
            return std::pair(entry.second.size(), entry.first.front() - entry.first.back());
        });
        std::set<QString> usualHosts{QString()};
        for (const DeviceIndex device : usual->second)
            usualHosts.insert(commonestHostOn(fabric, device));
        for (auto [spread, devices] : bySpread) {
            if (spread.front() == spread.back() && spread.size() == usual->first.size())
                std::erase_if(devices, [&](DeviceIndex device) {
                    return !usualHosts.contains(commonestHostOn(fabric, device));
                });
            if (spread == usual->first || devices.empty())
                continue;
            QStringList names;
            QStringList steps;
            for (const DeviceIndex device : devices) {
                names += fabric[device].name;
                steps += unevenPeersText(fabric, group, device);
            }
            steps.removeAll(QString());
            steps += Text::tr("Look for uplinks that are unplugged, down or on the wrong switch.");
            verification.faults.push_back(
                {.kind = FaultKind::UnevenUplinks,
                 .severity = Severity::Warning,
                 .devices = devices,
                 .problem = Text::tr("Uplinks of %1: %2. Most others of the group have %3.")
                                .arg(shortList(names), spreadText(spread), spreadText(usual->first)),
                 .steps = steps});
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

} // namespace

DisjointSets joinedSwitches(const Fabric& fabric) {
    DisjointSets networks(sizeOf(fabric.devices()));
    for (const LinkIndex index : fabric.installedLinks()) {
        const Link& link = fabric[index];
        if (isSwitch(fabric.roleAt(link.a)) && !isManagementPort(fabric.port(link.a).name) &&
            !isManagementPort(fabric.port(link.b).name))
            networks.join(number(link.a.device), number(link.b.device));
    }
    return networks;
}

bool isTruncated(const Capture& capture) {
    return std::ranges::count(capture.sources, CaptureState::Truncated, &CaptureSource::state) > 0;
}

void auditStructure(const Fabric& fabric, const Cables& cables, const Matching& matching,
                    Verification& verification) {
    auditRails(fabric, cables, matching, verification);
    if (!isTruncated(*verification.capture))
        reportUplinks(fabric, matching, verification);
    reportLoops(fabric, verification);
}

} // namespace railyard

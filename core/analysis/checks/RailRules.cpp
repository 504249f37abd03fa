#include "core/analysis/checks/RailRules.h"

#include "core/analysis/checks/Rules.h"
#include "core/base/DisjointSets.h"

#include <set>

namespace railyard {
namespace {

// Whether `upper` would be the right leaf for `port` if that were on `rail`.
bool isLeafFor(const Fabric& fabric, End port, int rail, DeviceIndex upper) {
    const DeviceKey& leaf = fabric[upper].key;
    if (leaf.role != Role::Leaf || leaf.fabric != fabric.networkAt(port) ||
        leaf.unit != fabric[port.device].key.unit ||
        std::max(leaf.plane, fabric[upper].portPlane) != fabric.port(port).plane)
        return false;
    const std::vector<int>& rails = fabric.railsOf(upper);
    return std::ranges::find(rails, rail) != rails.end();
}

void wordCrossing(const Fabric& fabric, const std::vector<LinkIndex>& links, Finding& finding) {
    const Link& first = fabric[links[0]];
    const Link& second = fabric[links[1]];
    const QString low = grouped(std::min(fabric.rail(links[0]), fabric.rail(links[1])).value_or(0));
    const QString high = grouped(std::max(fabric.rail(links[0]), fabric.rail(links[1])).value_or(0));
    finding.problem = Text::tr("%1 has rails %2 and %3 crossed.").arg(fabric[first.a.device].name, low, high);
    finding.remedy = fabric.port(first.a).cage == fabric.port(second.a).cage
                         ? Text::tr("Swap the two cables in its cage %1.").arg(fabric.cage(first.a).name)
                         : Text::tr("Swap the cables at its ports %1 and %2.")
                               .arg(fabric.port(first.a).name, fabric.port(second.a).name);
    finding.tag = Text::tr("rails %1 ⇄ %2").arg(low, high);
}

void wordStrays(const Fabric& fabric, const std::vector<LinkIndex>& links, Finding& finding) {
    QStringList strays;
    QStringList rails;
    for (const LinkIndex link : links) {
        rails += grouped(fabric.rail(link).value_or(0));
        strays += Text::tr("rail %1 on %2").arg(rails.back(), fabric[fabric[link].b.device].name);
    }
    finding.problem = Text::tr("%1 is off its rails: %2.")
                          .arg(fabric[fabric[links.front()].a.device].name, shortList(strays));
    finding.remedy = Text::tr("Connect each port to the leaf of its own rail, plane and SU.");
    finding.tag = Text::tr("rail %1 astray").arg(shortList(rails));
}

// A leaf may carry several rails, but then the same ones for all its nodes. A node that only lacks a cable is
// no sign of a mix.
bool mixesRails(const Fabric& fabric, DeviceIndex leaf) {
    std::map<DeviceIndex, std::set<int>> byNode;
    std::set<int> carried;
    for (const LinkIndex index : fabric.linksOf(leaf)) {
        const Link& link = fabric[index];
        if (const std::optional<int> rail = fabric.port(link.a).gpu;
            rail && link.b.device == leaf && !isOffRail(fabric, link.a, leaf)) {
            byNode[link.a.device].insert(*rail);
            carried.insert(*rail);
        }
    }
    const auto fullest =
        std::ranges::max_element(byNode, {}, [](const auto& entry) { return entry.second.size(); });
    return fullest != byNode.end() &&
           std::ranges::any_of(fabric.linksOf(fullest->first), [&](LinkIndex index) {
               const End port = fabric[index].a;
               const std::optional<int> rail = fabric.port(port).gpu;
               return rail && carried.contains(*rail) && !fullest->second.contains(*rail) &&
                      !isOffRail(fabric, port, leaf);
           });
}

// Where the nodes of a plan do not agree on a rail's leaf, it has several, and so no port is off its rail.
void reportMixedRails(const Fabric& fabric, Findings& findings) {
    std::map<UnitNumber, std::vector<DeviceIndex>> byUnit;
    for (const DeviceIndex leaf : fabric.devices().indices()) {
        if (fabric[leaf].role() == Role::Leaf && fabric.railsOf(leaf).size() > 1 && mixesRails(fabric, leaf))
            byUnit[fabric[leaf].key.unit].push_back(leaf);
    }
    for (const auto& [unit, leaves] : byUnit) {
        QStringList names;
        for (const DeviceIndex leaf : leaves)
            names += fabric[leaf].name;
        findings.push_back(
            {.rule = rules::railsMixed,
             .subjects = subjectsOf(leaves),
             .problem = Text::tr("These leaves carry one rail for some nodes and another for others: %1.")
                            .arg(shortList(names)),
             .remedy =
                 Text::tr("Correct the crossed cables. If ports were only taken for the wrong rails, import "
                          "the plan again and correct those. Waive this if the fabric is not meant to be "
                          "rail-aligned."),
             .location = placeText(fabric, leaves.front()),
             .tag = Text::tr("rails mixed")});
    }
}

// Where each rail has spines of its own, a whole SU may be cabled to those of another rail.
void reportUnjoinedRails(const Fabric& fabric, Findings& findings) {
    DisjointSets joined(sizeOf(fabric.devices()));
    Table<DeviceIndex, char> hasUplink(sizeOf(fabric.devices()));
    for (const LinkIndex index : fabric.plannedLinks()) {
        if (const Link& link = fabric[index];
            link.fabric == NetworkId::Compute && isSwitch(fabric.roleAt(link.a))) {
            joined.join(number(link.a.device), number(link.b.device));
            hasUplink[link.a.device] = 1;
        }
    }
    std::map<std::pair<int, int>, DeviceIndex> firstLeaves; // By plane and rail.
    std::vector<DeviceIndex> apart;
    QStringList pairs;
    for (const DeviceIndex leaf : fabric.devices().indices()) {
        if (hasUplink[leaf] == 0 || fabric[leaf].role() != Role::Leaf)
            continue;
        for (const int rail : fabric.railsOf(leaf)) {
            const DeviceIndex first =
                firstLeaves.try_emplace({fabric[leaf].key.plane, rail}, leaf).first->second;
            if (joined.least(number(first)) == joined.least(number(leaf)))
                continue;
            apart.push_back(leaf);
            pairs +=
                Text::tr("rail %1 on %2 and %3").arg(grouped(rail), fabric[first].name, fabric[leaf].name);
            break;
        }
    }
    if (!apart.empty())
        findings.push_back(
            {.rule = rules::railSplit,
             .subjects = subjectsOf(apart),
             .problem = Text::tr("Leaves of one rail cannot reach one another: %1.").arg(shortList(pairs)),
             .remedy =
                 Text::tr("Cable each rail's leaves to the same spines, or waive this if no job spans them."),
             .location = placeText(fabric, apart.front())});
}

} // namespace

bool isOffRail(const Fabric& fabric, End port, DeviceIndex upper) {
    const std::optional<int> rail = fabric.port(port).gpu;
    return rail && !isLeafFor(fabric, port, *rail, upper);
}

void checkRails(const CheckInput& input, Findings& findings) {
    const Fabric& fabric = input.fabric;
    std::map<DeviceIndex, std::vector<LinkIndex>> byNode;
    for (const LinkIndex link : fabric.plannedLinks()) {
        if (isOffRail(fabric, fabric[link].a, fabric[link].b.device))
            byNode[fabric[link].a.device].push_back(link);
    }
    for (const auto& [node, links] : byNode) {
        Finding finding{.rule = rules::railMisaligned,
                        .subjects = subjectsOf(links),
                        .location = placeText(fabric, node),
                        .fix = revertFix(fabric, links)};
        const auto suits = [&](LinkIndex link, LinkIndex other) {
            return isLeafFor(fabric, fabric[link].a, fabric.rail(other).value_or(0), fabric[link].b.device);
        };
        if (links.size() == 2 && suits(links[0], links[1]) && suits(links[1], links[0]))
            wordCrossing(fabric, links, finding);
        else
            wordStrays(fabric, links, finding);
        findings.push_back(std::move(finding));
    }
    reportMixedRails(fabric, findings);
    reportUnjoinedRails(fabric, findings);
}

} // namespace railyard

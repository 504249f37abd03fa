#include "core/files/adopt/PlanGuess.h"

#include <QRegularExpression>

#include <set>

namespace railyard {

namespace {

constexpr int minSmallLeaves = 17; // Fewer are easily seen one by one.
constexpr int maxNodesOnSmallLeaf = 7;
constexpr int usualUnitNodes = 32;
constexpr int maxUnitNodes = 128;

using NodesByLeaf = std::map<int, std::vector<int>>;
using LeafGroups = std::vector<std::vector<int>>;

// Empty unless nearly every node has all its compute links on one leaf.
NodesByLeaf nodesOnOneLeaf(const PlanGuess& guess) {
    std::map<int, std::map<int, int>> linksByNode;
    for (int link = 0; link < sizeOf(guess.attachments); ++link) {
        const LinkEnds& ends = guess.attachments[link];
        if (ends.use == LinkUse::Host && guess.graph.links[link].network == Purpose::Compute &&
            guess.graph.devices[ends.client].role == Role::Node &&
            guess.graph.devices[ends.server].role == Role::Leaf)
            ++linksByNode[ends.client][ends.server];
    }
    NodesByLeaf nodes;
    int spread = 0;
    for (const auto& [node, leaves] : linksByNode) {
        nodes[heaviest(leaves)].push_back(node);
        spread += leaves.size() > 1 ? 1 : 0;
    }
    return spread * 10 > sizeOf(linksByNode) ? NodesByLeaf() : nodes;
}

int nodesIn(const std::vector<int>& leaves, const NodesByLeaf& nodes) {
    int count = 0;
    for (const int leaf : leaves)
        count += sizeOf(nodes.at(leaf));
    return count;
}

// Leaves such as row3-01 and row3-02 differ only in the last number that tells any two apart.
LeafGroups groupsByName(const ListGraph& graph, const NodesByLeaf& nodes) {
    static const QRegularExpression lastNumber(R"(\d+\D*$)");
    std::map<int, QString> stems;
    for (const auto& [leaf, own] : nodes)
        stems[leaf] = graph.devices[leaf].name.toLower();
    constexpr int maxNumbers = 4;
    std::map<QString, std::vector<int>> byStem;
    for (int cut = 0; cut < maxNumbers && (byStem.empty() || byStem.size() * 2 > nodes.size()); ++cut) {
        byStem.clear();
        for (auto& [leaf, stem] : stems)
            byStem[stem.remove(lastNumber)].push_back(leaf);
    }
    LeafGroups groups;
    for (auto& [stem, leaves] : byStem)
        groups.push_back(std::move(leaves));
    std::ranges::sort(groups);
    return groups.size() * 2 > nodes.size() ? LeafGroups() : groups;
}

// A group that is too large for an SU is cut into runs, in the order of the names.
LeafGroups cutToSize(const LeafGroups& groups, const NodesByLeaf& nodes) {
    LeafGroups runs;
    for (const std::vector<int>& group : groups) {
        const bool isCut = nodesIn(group, nodes) > maxUnitNodes;
        runs.emplace_back();
        for (const int leaf : group) {
            if (isCut && nodesIn(runs.back(), nodes) + sizeOf(nodes.at(leaf)) > usualUnitNodes)
                runs.emplace_back();
            runs.back().push_back(leaf);
        }
    }
    return runs;
}

// Each leaf of `apart` is an SU of its own.
void stateUnits(ListGraph& graph, const LeafGroups& groups, const NodesByLeaf& nodes,
                const std::set<int>& apart) {
    std::vector<int> units(graph.devices.size());
    int last = 0;
    for (const std::vector<int>& group : groups) {
        int shared = 0;
        for (const int leaf : group) {
            shared = shared == 0 && !apart.contains(leaf) ? ++last : shared;
            units[leaf] = apart.contains(leaf) ? ++last : shared;
            for (const int node : nodes.at(leaf))
                units[node] = units[leaf];
        }
    }
    for (int link = 0; link < sizeOf(graph.links); ++link) {
        graph.list.links[link].a.su = units[graph.links[link].a];
        graph.list.links[link].b.su = units[graph.links[link].b];
    }
}

// The list as adoptPlan() will see it, with its devices and links in the same order.
ListGraph adoptedGraphOf(const CableList& list) {
    ListGraph graph{list};
    return inferStructure(graph) ? graph : ListGraph();
}

// The leaves that have a link on a rail whose home is taken to be another leaf.
std::set<int> leavesWithStrays(const ListGraph& graph) {
    std::set<int> leaves;
    for (const ListLink& link : graph.links) {
        if (link.rail && std::ranges::count(graph.devices[link.b].rails, *link.rail) == 0)
            leaves.insert(link.b);
    }
    return leaves;
}

} // namespace

void stateUnitsOfSmallLeaves(PlanGuess& guess) {
    ListGraph& graph = guess.graph;
    const NodesByLeaf nodes = nodesOnOneLeaf(guess);
    std::vector<int> leaves;
    for (const auto& [leaf, own] : nodes)
        leaves.push_back(leaf);
    if (sizeOf(leaves) < minSmallLeaves || nodesIn(leaves, nodes) > sizeOf(leaves) * maxNodesOnSmallLeaf ||
        std::ranges::any_of(graph.devices, [](const ListDevice& device) { return device.first.su > 0; }))
        return;
    const LeafGroups named = groupsByName(graph, nodes);
    const LeafGroups groups = cutToSize(named.empty() ? LeafGroups{leaves} : named, nodes);
    // The rails stay as each leaf has them alone, since the nodes of a row need not be of one kind.
    const ListGraph alone = adoptedGraphOf(graph.list);
    for (int link = 0; link < sizeOf(alone.links); ++link)
        graph.list.links[link].rail = alone.links[link].rail;
    // A leaf with most of a group's nodes would be taken for the home of their rails, and the others' cables
    // for crossed. Those others stay apart.
    std::set<int> apart;
    constexpr int maxRounds = 4;
    for (int round = 0; round < maxRounds; ++round) {
        const std::size_t before = apart.size();
        stateUnits(graph, groups, nodes, apart);
        apart.merge(leavesWithStrays(adoptedGraphOf(graph.list)));
        if (apart.size() == before)
            return;
    }
    stateUnits(graph, groups, nodes, {leaves.begin(), leaves.end()});
}

} // namespace railyard

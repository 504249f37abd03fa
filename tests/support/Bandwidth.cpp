#include "tests/support/Bandwidth.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>

namespace railyard::test {
namespace {

// Links that up-then-down paths can use at once. Each switch stands twice: once going up, once going down.
long upThenDownLinks(const Fabric& fabric, DeviceIndex from, DeviceIndex to) {
    using Traits = boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>;
    using Reverse = boost::property<boost::edge_reverse_t, Traits::edge_descriptor>;
    using Edge = boost::property<boost::edge_capacity_t, long,
                                 boost::property<boost::edge_residual_capacity_t, long, Reverse>>;
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Edge> graph(
        2 * fabric.devices().size());
    const auto connect = [&](int a, int b, long capacity) {
        const auto forth = boost::add_edge(a, b, Edge(capacity), graph).first;
        const auto back = boost::add_edge(b, a, Edge(0), graph).first;
        boost::put(boost::edge_reverse, graph, forth, back);
        boost::put(boost::edge_reverse, graph, back, forth);
    };
    const auto up = [](DeviceIndex device) { return 2 * number(device); };
    std::set<DeviceIndex> turns;
    for (const DeviceIndex leaf : {from, to}) {
        std::set<DeviceIndex> spines;
        const auto follow = [&](LinkIndex index) {
            const Link& link = fabric[index];
            leaf == from ? connect(up(link.a.device), up(link.b.device), 1)
                         : connect(up(link.b.device) + 1, up(link.a.device) + 1, 1);
            turns.insert(link.b.device);
        };
        for (const LinkIndex link : fabric.linksOf(leaf)) {
            if (fabric[link].a.device == leaf) {
                follow(link);
                spines.insert(fabric[link].b.device);
            }
        }
        for (const DeviceIndex spine : spines) {
            for (const LinkIndex link : fabric.linksOf(spine)) {
                if (fabric[link].a.device == spine)
                    follow(link);
            }
        }
    }
    for (const DeviceIndex device : turns)
        connect(up(device), up(device) + 1, 1'000'000);
    return boost::push_relabel_max_flow(graph, up(from), up(to) + 1);
}

} // namespace

QString weakPair(const Evaluation& evaluation) {
    const Fabric& fabric = evaluation.fabric;
    std::map<int, std::pair<DeviceIndex, DeviceIndex>> groups;
    for (const DeviceIndex index : fabric.devices().indices()) {
        if (fabric[index].role() == Role::Leaf && fabric[index].isInstalled)
            groups.try_emplace(fabric[index].spineGroup, index, index).first->second.second = index;
    }
    for (auto a = groups.begin(); a != groups.end(); ++a) {
        for (auto b = a; b != groups.end(); ++b) {
            const auto [from, to] = std::pair(a->second.first, b->second.second);
            if (from != to && upThenDownLinks(fabric, from, to) != evaluation.healthy.loads[from].uplinks)
                return fabric[from].name + " to " + fabric[to].name;
        }
    }
    return {};
}

} // namespace railyard::test

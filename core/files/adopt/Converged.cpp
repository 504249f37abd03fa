#include "core/files/adopt/PlanGuess.h"
#include "core/files/plans/NameWords.h"

#include <bit>
#include <set>

namespace railyard {

namespace {

int hostLinksOf(const ListGraph& graph, int device) {
    return static_cast<int>(std::ranges::count_if(
        graph.neighbours(device), [&](int far) { return !isSwitch(graph.devices[far].role); }));
}

bool isNamedAsBorder(const QString& name) {
    static const QStringList telling{"edge", "border", "exit", "external", "wan", "upstream"};
    const QStringList words = plans::wordsIn(name);
    return !words.contains("leaf") && !words.contains("spine") &&
           std::ranges::find_first_of(words, telling) != words.end();
}

// The ports on the compute network of each host with this role, in lower case.
std::map<int, std::set<QString>> computePortsOf(const PlanGuess& guess, Role role) {
    std::map<int, std::set<QString>> ports;
    for (int link = 0; link < sizeOf(guess.attachments); ++link) {
        const LinkEnds& ends = guess.attachments[link];
        if (ends.use == LinkUse::Host && guess.graph.links[link].network == Purpose::Compute &&
            guess.graph.devices[ends.client].role == role)
            ports[ends.client].insert(guess.clientPort(link).toLower());
    }
    return ports;
}

std::set<QString> usualPortsOf(const PlanGuess& guess, Role role) {
    std::map<std::set<QString>, int> votes;
    for (const auto& [host, ports] : computePortsOf(guess, role))
        ++votes[ports];
    return heaviest(votes);
}

} // namespace

// The leaves of a fat tree are called edges too, but they have hosts, and their neighbours have none.
void findBorderSwitches(PlanGuess& guess) {
    ListGraph& graph = guess.graph;
    std::vector<int> borders;
    for (int device = 0; device < sizeOf(graph.devices); ++device) {
        if (!isSwitch(graph.devices[device].role) || guess.statedRoles[device] ||
            !isNamedAsBorder(graph.devices[device].name))
            continue;
        const std::vector<int> near = graph.neighbours(device);
        if (hostLinksOf(graph, device) * 4 < sizeOf(near) &&
            std::ranges::all_of(near,
                                [&](int far) {
                                    const ListDevice& other = graph.devices[far];
                                    return !isSwitch(other.role) || isNamedAsBorder(other.name) ||
                                           hostLinksOf(graph, far) > 0;
                                }) &&
            std::ranges::any_of(near, [&](int far) {
                return isSwitch(graph.devices[far].role) && !isNamedAsBorder(graph.devices[far].name);
            }))
            borders.push_back(device);
    }
    for (const int device : borders)
        guess.statedRoles[device] = graph.devices[device].role = Role::Border;
}

// Rails come in powers of two. A node that has ten ports, two of them named as on the plain servers beside
// it, has eight rails and the front end that every server has.
void setApartFrontEndPorts(PlanGuess& guess) {
    const std::set<QString> ofNodes = usualPortsOf(guess, Role::Node);
    const std::set<QString> ofServers = usualPortsOf(guess, Role::Server);
    if (std::has_single_bit(ofNodes.size()) || !std::ranges::includes(ofNodes, ofServers) ||
        !std::has_single_bit(ofNodes.size() - ofServers.size()))
        return;
    for (int link = 0; link < sizeOf(guess.attachments); ++link) {
        const LinkEnds& ends = guess.attachments[link];
        ListedLink& listed = guess.graph.list.links[link];
        if (ends.use == LinkUse::Host && guess.graph.devices[ends.client].role == Role::Node &&
            ofServers.contains(guess.clientPort(link).toLower()) &&
            guess.graph.links[link].network == Purpose::Compute && !guess.statedPurposes[link] &&
            protocolShownBy(listed) == Protocol::Ethernet)
            listed.fabric = guess.graph.links[link].network = Purpose::Inband;
    }
}

} // namespace railyard

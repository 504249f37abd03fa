#include "core/files/adopt/CorrectedNames.h"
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

// The links on the compute network of the hosts with this role.
std::vector<int> computeLinksOf(const PlanGuess& guess, Role role) {
    std::vector<int> links;
    for (int link = 0; link < sizeOf(guess.attachments); ++link) {
        const LinkEnds& ends = guess.attachments[link];
        if (ends.use == LinkUse::Host && guess.graph.links[link].network == Purpose::Compute &&
            guess.graph.devices[ends.client].role == role)
            links.push_back(link);
    }
    return links;
}

// In lower case.
std::set<QString> usualPortsOf(const PlanGuess& guess, const std::vector<int>& links) {
    std::map<int, std::set<QString>> byHost;
    for (const int link : links)
        byHost[guess.attachments[link].client].insert(guess.clientPort(link).toLower());
    std::map<std::set<QString>, int> votes;
    for (const auto& [host, ports] : byHost)
        ++votes[ports];
    return heaviest(votes);
}

// How many switches the links of most hosts lead to.
std::size_t usualSwitchesOf(const PlanGuess& guess, const std::vector<int>& links) {
    std::map<int, std::set<int>> byHost;
    for (const int link : links)
        byHost[guess.attachments[link].client].insert(guess.attachments[link].server);
    std::map<std::size_t, int> votes;
    for (const auto& [host, switches] : byHost)
        ++votes[switches.size()];
    return heaviest(votes);
}

// Rails come in powers of two. A node that has ten ports, two of them named and spread over switches as on
// the plain servers beside it, has eight rails and the front end that every server has.
std::vector<int> guessedFrontEnd(const PlanGuess& guess, std::vector<int> ofNodes,
                                 const std::vector<int>& ofServers) {
    const std::set<QString> all = usualPortsOf(guess, ofNodes);
    const std::set<QString> front = usualPortsOf(guess, ofServers);
    if (std::has_single_bit(all.size()) || !std::ranges::includes(all, front) ||
        !std::has_single_bit(all.size() - front.size()))
        return {};
    std::erase_if(ofNodes, [&](int link) { return !front.contains(guess.clientPort(link).toLower()); });
    return usualSwitchesOf(guess, ofNodes) == usualSwitchesOf(guess, ofServers) ? ofNodes
                                                                                : std::vector<int>();
}

std::vector<int> correctedFrontEnd(const PlanGuess& guess, const std::vector<int>& ofNodes,
                                   const ImportOptions& options, StatedPlan& plan) {
    std::vector<int> links;
    for (const PortCorrection& correction : options.rails) {
        if (correction.number != PortCorrection::noRail)
            continue;
        const CorrectedPorts ports(correction.ports);
        const std::size_t before = links.size();
        std::ranges::copy_if(ofNodes, std::back_inserter(links), [&](int link) {
            return ports.has(guess.graph.devices[guess.attachments[link].client].name,
                             guess.clientPort(link));
        });
        if (links.size() == before)
            plan.idleCorrections.push_back(noSuchComputePort(correction));
    }
    return links;
}

bool haveNodesAFrontEnd(const PlanGuess& guess) {
    for (int link = 0; link < sizeOf(guess.attachments); ++link) {
        if (guess.graph.links[link].network == Purpose::Inband &&
            guess.graph.devices[guess.attachments[link].client].role == Role::Node)
            return true;
    }
    return false;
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

void setApartFrontEndPorts(PlanGuess& guess, const ImportOptions& options, bool mayGuess, StatedPlan& plan) {
    std::vector<int> ofNodes = computeLinksOf(guess, Role::Node);
    std::vector<int> front = correctedFrontEnd(guess, ofNodes, options, plan);
    std::erase_if(ofNodes, [&](int link) {
        return guess.statedPurposes[link] ||
               protocolShownBy(guess.graph.list.links[link]) != Protocol::Ethernet;
    });
    const std::vector<int> ofServers = computeLinksOf(guess, Role::Server);
    if (front.empty() && mayGuess && !ofServers.empty())
        front = guessedFrontEnd(guess, ofNodes, ofServers);
    for (const int link : front)
        guess.graph.list.links[link].fabric = guess.graph.links[link].network = Purpose::Inband;
    const std::set<QString> ports = usualPortsOf(guess, ofNodes);
    if (!ofServers.empty() && ports.size() > 1 && !haveNodesAFrontEnd(guess))
        plan.railDoubt =
            Text::tr(
                "⚠ Servers share the nodes' switches, so some of these ports may be the nodes' front end, "
                "and "
                "the cables do not say which: %1. All are taken as rails. Correct that under “Planes and "
                "rails” in the import dialog, or with --rail PORT=none.")
                .arg(shortList(QStringList(ports.begin(), ports.end()), 10));
}

} // namespace railyard

#pragma once

#include "core/base/DisjointSets.h"
#include "core/files/adopt/ListGraph.h"
#include "core/files/adopt/Structure.h"

#include <algorithm>
#include <compare>
#include <map>

namespace railyard {

enum class LinkUse : std::uint8_t {
    Host,       // From a switch to a host's data port.
    Management, // From a switch to a BMC, or to any device's management port.
    Trunk,      // Between two switches.
    Direct,     // Between two hosts.
};

// Where both ends are alike, `server` is the one whose name sorts first.
struct LinkEnds {
    LinkUse use = LinkUse::Direct;
    int server = 0;
    int client = 0;
};

// What is known of a list while stateStructure() works on it. The graph's own list states no network.
struct PlanGuess {
    ListGraph graph;
    std::vector<std::optional<Role>> statedRoles;       // By device.
    std::vector<std::optional<Purpose>> statedPurposes; // By link.
    std::vector<LinkEnds> attachments;                  // By link.

    [[nodiscard]] const QString& clientPort(int link) const {
        return graph.endOf(link, attachments[link].client).port;
    }
};

// The planes or the rails of one network are islands that are much alike in these.
struct IslandTraits {
    std::optional<Protocol> protocol;
    Bandwidth speed; // Of most hosts' links.
    int linksPerHost = 0;
    QString portFamily; // How the names of most hosts' ports begin.
    QString nameShape;  // Of most switches that have hosts.

    std::strong_ordering operator<=>(const IslandTraits&) const = default;
};

// Switches that trunks join into one network, with the hosts on them.
struct Island {
    std::vector<int> switches;
    std::map<int, int> linksByHost;
    int hostLinks = 0;
    int multiPortLinks = 0; // Those of the host links whose host has more cables than this one.
    int managementLinks = 0;
    std::optional<Purpose> hint;    // What its rows, its names or its ports say that it is for.
    bool isStated = false;          // The hint is from its rows.
    bool isNamedManagement = false; // Which says that it is not for compute, and no more.
    IslandTraits traits;
    Purpose purpose = Purpose::Compute;

    // Beside management ports, it has at most devices with one cable, such as PDUs.
    [[nodiscard]] bool onlyManages() const {
        return managementLinks > 0 && multiPortLinks == 0 && managementLinks * 4 >= hostLinks;
    }
};

// The nodes that have the same compute ports, or only some of them.
struct NodeKind {
    QStringList ports;                         // In natural order.
    std::map<QString, std::vector<int>> links; // By port.
};

// The key with the greatest weight, and the least of those that tie.
template <typename Key, typename Weight>
Key heaviest(const std::map<Key, Weight>& weights) {
    return weights.empty()
               ? Key()
               : std::ranges::max_element(weights, {}, &std::pair<const Key, Weight>::second)->first;
}

// The stages follow, in order.

// All ends of a device get one kind: a role's keyword where its rows name one. They get one model and SU too.
void settleRoleWords(CableList& list);
void findHostsAmongSwitches(ListGraph& graph);
// Switches that lead out of the cluster hang off its leaves, as spines do. They get the role Border.
void findBorderSwitches(PlanGuess& guess);
std::vector<Island> findIslands(const PlanGuess& guess);
void guessPurposes(std::vector<Island>& islands);
// `chosen` has, by device, the purposes that the user gave to switches.
void assignNetworks(PlanGuess& guess, const std::vector<Island>& islands,
                    const std::map<int, Purpose>& chosen);
void assignRoles(PlanGuess& guess);
// Where one network carries everything, finds the ports of nodes that are no rails, or says in `plan` that it
// cannot. It guesses only if `mayGuess`, and the user has named none.
void setApartFrontEndPorts(PlanGuess& guess, const ImportOptions& options, bool mayGuess, StatedPlan& plan);
void statePlanesAndRails(PlanGuess& guess, const std::vector<NodeKind>& kinds);
// Calls the one before, applies the user's corrections, and fills in what `plan` says of both.
void stateCorrectedRails(PlanGuess& guess, const ImportOptions& options, StatedPlan& plan);
// Puts leaves together that would each be an SU of very few nodes.
void stateUnitsOfSmallLeaves(PlanGuess& guess);

Error noSuchComputePort(const PortCorrection& correction);

std::vector<NodeKind> kindsOfNodes(const PlanGuess& guess); // The commonest comes first.

// Joins the switches that trunks of the compute network hold together.
DisjointSets computeParts(const PlanGuess& guess);

std::optional<Purpose> purposeOfPort(const QString& port); // Of a host, by the port's name.

// A cable that ends at a patch panel says nothing of what is behind it.
bool isPatchPanel(const ListDevice& device);

// An adapter that a capture shows without a name may be part of any host.
bool isNamelessHost(const ListDevice& device);

// What the names of like devices have in common, in any case.
QString nameShapeOf(const ListDevice& device);

} // namespace railyard

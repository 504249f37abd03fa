#pragma once

#include "core/model/design/MaterialSettings.h"
#include "core/model/design/Naming.h"
#include "core/model/design/Place.h"
#include "core/model/design/Resilience.h"
#include "core/model/design/Routing.h"

namespace railyard {

// Rails that share a leaf.
struct RailGroup {
    std::vector<int> rails;
    PartId leaf;

    bool operator==(const RailGroup&) const = default;
};

enum class Topology : std::uint8_t { FatTree, LeafOnly, RailOnly, Pair };
enum class Grouping : std::uint8_t { Rail, Pod };
template <>
struct Keywords<Topology> {
    static constexpr std::array words{"fat-tree", "leaf-only", "rail-only", "pair"};
};
template <>
struct Keywords<Grouping> {
    static constexpr std::array words{"rail", "pod"};
};

// Ratios have three decimals, so 1.333 must pass for 4:3 and 1.067 for 16:15.
constexpr double ratioSlack = 0.9995;

enum class Per : std::uint8_t { Cluster, Unit, NodeRack, NetworkRack };

template <>
struct Keywords<Per> {
    static constexpr std::array words{"cluster", "su", "node-rack", "network-rack"};
};

// Appliances that come with a network. Their ports join every network that the design has for them.
struct Equipment {
    Role role = Role::Storage;
    PartId type;
    int count = 0;
    Per per = Per::Cluster;

    bool operator==(const Equipment&) const = default;
};

struct UfmSpec {
    PartId appliance;
    int count = 0;
    // It takes ports that the complete design leaves free, and borrows a node's only where there are none.
    bool takesSparePorts = false;

    bool operator==(const UfmSpec&) const = default;
};

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): a design has few, so the fields go by subject.
struct FabricSpec {
    NetworkId id = NetworkId::Compute;
    // Ports of this purpose join it. Where several networks have one purpose, a device's ports take turns.
    Purpose purpose = Purpose::Compute;
    Protocol protocol = Protocol::InfiniBand;
    Topology topology = Topology::FatTree;
    std::vector<RailGroup> railGroups;
    PartId spine;
    PartId core;
    Ratio oversubscription{1000};
    int minTiers = 2;
    Grouping grouping = Grouping::Rail;
    std::optional<int> leavesPerGroup; // Half a spine's ports when unset.
    std::vector<PartId> media;         // In order of preference.
    std::vector<PartId> switchMedia;   // Tried before those, but only between two switches.
    std::optional<Length> longestPath;
    std::optional<UfmSpec> ufm;
    std::vector<RackId> spineRacks;
    std::vector<RackId> coreRacks;
    int minSpines = 1;                   // In each spine group; above 1 it is an override.
    Ratio spineOversubscription{1000};   // In three tiers.
    std::optional<int> nodesPerLeaf;     // At most.
    std::optional<int> maxTwoTierLeaves; // In a plane. A spine's ports when unset.
    bool hasLeavesAtNodes = false;       // Top of rack.
    bool joinsPlanes = false; // Dual-homing: each NIC port has its own leaf, under the same spines.
    // Of each leaf with nodes. When set it stands in place of `oversubscription`.
    std::optional<int> uplinks;
    std::optional<int> spines; // Exactly, in two tiers.
    int peerLinks = 8;         // Between the two leaves of a pair.
    bool seeksFewestSwitches =
        false;             // Leaves get more uplinks than the ratio needs, where that saves spines.
    bool isSpread = false; // What backs each other up stands in different racks.

    // Only for the storage, in-band and out-of-band networks, which have no rails.
    PartId leaf;
    std::vector<Equipment> equipment;
    std::optional<NetworkId> shares;      // It runs on that network, and has no switch of its own.
    Bandwidth nodeTarget;                 // That one node must be able to read from storage.
    bool spansUnits = false;              // A leaf serves the nodes of several SUs.
    bool hasEquipmentLeaves = true;       // Otherwise arrays, servers and firewalls are on the nodes' leaves.
    std::optional<int> equipmentUplinks;  // Of each leaf without nodes.
    std::optional<NetworkId> uplinksInto; // The network whose leaves stand in for its spines.

    Patching patching;

    // Without this, `protocol` only says how ports are numbered.
    bool isProtocolKnown = true;
    NetworkNaming naming;
    RoutingSettings routing;

    // Whether it names the switches to generate. Otherwise all its devices are explicit, and it has no target
    // for oversubscription.
    [[nodiscard]] bool hasRules() const { return !spine.isEmpty(); }
    [[nodiscard]] bool hasSpines() const {
        return topology != Topology::LeafOnly && topology != Topology::Pair && !uplinksInto;
    }
    bool operator==(const FabricSpec&) const = default;
};

} // namespace railyard

#pragma once

#include "core/analysis/capacity/Network.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace railyard {

enum class ServiceUse : std::uint8_t {
    None,
    Access, // From a node.
    Goal,   // From a device that the nodes must reach.
    Trunk,  // Between switches.
    Other,  // From any other endpoint.
};

struct ServiceLink {
    ServiceUse use = ServiceUse::None;
    std::uint8_t goal = 0; // A position in Service::goals.
    bool isOwn = false;    // Otherwise it belongs to a network that only carries the traffic onwards.
    DeviceIndex lower{};
    DeviceIndex upper{};
    bool isManagement = false; // Out-of-band, from a device that is no node: a switch, an array or a PDU.
};

// What a network other than compute does for the nodes: it lets them reach the arrays, or the management
// servers and the borders, or lets their BMCs reach the management servers.
struct Service {
    NetworkId id = NetworkId::Storage;
    Purpose purpose = Purpose::Storage;
    // The network that carries it, with the nodes as its first half and the goals as its second.
    Network network;
    std::vector<Role> goals;        // A node must reach one device of each. Without any, nothing is judged.
    std::vector<Role> missingGoals; // The plan cables no such device to the network.
    std::vector<DeviceIndex> nodes;
    std::set<DeviceIndex> managed; // The devices that have a management link.
    Table<LinkIndex, ServiceLink> links;
    Table<DeviceIndex, std::vector<LinkIndex>> trunksAt;
    Table<DeviceIndex, std::vector<LinkIndex>> accessAt; // At both ends; management links too.
    std::vector<LinkIndex> goalLinks;
    bool hasNodeLinks = false;

    // Of a link that leads out of one of its own leaves; zero for any other.
    [[nodiscard]] Bandwidth uplinkWeight(LinkIndex link) const;
    [[nodiscard]] bool isJudged() const { return !goals.empty() && hasNodeLinks; }
    [[nodiscard]] bool hasFlow() const { return isJudged() && purpose != Purpose::Oob; }
};

// One for each network but compute, in the design's order. Arrays or borders that are cabled to a network
// which does not state their purpose give one more.
std::vector<Service> servicesOf(const Fabric& fabric, const Cables& cables, const Found& found);

// The figures of one service in one failure state.
struct ServiceOutcome {
    std::optional<int> isolatedNodes; // Unset when it is not judged. A node that is down counts.
    int strandedNodes = 0;            // Isolated, though they are up.
    int isolatedDevices = 0; // Other devices that are up, and whose management ports reach no server.
    int cutOffBoundaries = 0;
    std::optional<double> worstLeafRatio;
    std::optional<Bandwidth> flow; // The maximum between all nodes and all goals, one way.
    // Out-of-band has this instead, since its flow is only that of the servers' few slow ports: the sum of
    // its leaves' working uplinks. Unset where it has none.
    std::optional<Bandwidth> uplinks;

    [[nodiscard]] Bandwidth bandwidth() const { return flow.value_or(uplinks.value_or(Bandwidth())); }
    auto operator<=>(const ServiceOutcome&) const = default;
};

// Of the bandwidth, rounded down. Unset when there was none before.
std::optional<std::int64_t> percentLeft(const ServiceOutcome& before, const ServiceOutcome& now);
QString deviceCountText(int count);

struct ServiceState {
    ServiceOutcome outcome;
    Table<DeviceIndex, char> isIsolated;
    int reducedNodes = 0; // Not isolated, but a link of their own is down, slow or leads nowhere.
    // Down, slow or astray. The links of an endpoint that is down count only if the nodes must reach it.
    int hurtLinks = 0;
};

ServiceState stateOf(const Service& service, const Failures& failures);

} // namespace railyard

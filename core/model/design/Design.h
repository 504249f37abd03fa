#pragma once

#include "core/base/CopyOnWrite.h"
#include "core/base/Result.h"
#include "core/model/catalog/Catalog.h"
#include "core/model/design/AddressSettings.h"
#include "core/model/design/CloudNetwork.h"
#include "core/model/design/ExplicitWiring.h"
#include "core/model/design/FabricSpec.h"
#include "core/model/design/FieldSettings.h"
#include "core/model/design/Handover.h"
#include "core/model/design/MaterialSettings.h"
#include "core/model/design/Naming.h"
#include "core/model/design/Overrides.h"
#include "core/model/design/PartSources.h"
#include "core/model/design/Resilience.h"
#include "core/model/design/Room.h"
#include "core/model/design/Seats.h"
#include "core/model/design/Tenancy.h"

namespace railyard {

constexpr int maxGpus = 524'288;
constexpr int maxUnitSize = 4096;
constexpr int maxRacks = 50'000;
constexpr int maxFeeds = 16; // Of one rack.
constexpr int maxTraySegments = 2'000;
constexpr int maxRooms = 64;
constexpr int maxRoomCorners = 256;

enum class UnitIndex : std::int32_t {};

// A scalable unit. It keeps its leaves' places on the spines even while it has no node.
struct Unit {
    UnitNumber number = UnitNumber::None;
    PartId node;     // Empty when its nodes and leaves are explicit devices.
    int size = 0;    // Node positions that the leaves provide.
    int planned = 0; // Nodes in the complete design.
    int nodes = 0;   // Nodes installed now.
    int nodesPerRack = 0;
    std::vector<RackId> racks;
    std::vector<RackId> leafRacks;
    int pod = 0; // 0 for none.
    QString name;

    [[nodiscard]] bool isGenerated() const { return !node.isEmpty(); }
    bool operator==(const Unit&) const = default;
};

// No vendor publishes these allowances; they are the user's to set.
struct Policies {
    Length portToSide = millimetres(300);   // From a port to the cable manager, at each end.
    Length serviceLoop = millimetres(1000); // At each end of a cable between racks.
    Length inRackLoop = millimetres(100);   // At each end of a cable inside one rack.
    Length rackBase = millimetres(100);     // From the floor to the bottom of U1.
    Length trayReach = millimetres(1000);   // From a rack's centre to a tray that can serve it.
    int reachMarginPercent = 5;
    bool keepsReachMargin = false; // A link within that margin takes a later medium, if one leaves it more.
    int firstNodeU = 3;

    bool operator==(const Policies&) const = default;
};

// Accepts a finding for as long as it gets no worse.
struct Waiver {
    RuleId rule;
    QStringList subjects; // Keys; empty for any.
    std::optional<int> maxSubjects;
    std::optional<std::int64_t> upTo; // Thousandths of the rule's own measure.
    QString reason;

    bool operator==(const Waiver&) const = default;
};

// Everything that the user decided. Every part and rack that it names exists.
struct Design {
    QString name;

    PartSources parts;
    Naming naming;
    Policies policies;
    std::vector<FabricSpec> fabrics;      // In the order of their ids; compute is always there.
    std::vector<RackId> serviceRacks;     // For the other networks' equipment and upper switches.
    Table<UnitIndex, Unit> units;         // By rising number.
    Table<RoomIndex, Room> rooms{Room()}; // At least one.
    Table<RackIndex, Rack> racks;
    Table<TrayIndex, Tray> trays;
    Table<ObstacleIndex, Obstacle> obstacles;
    std::optional<Underlay> underlay;
    int phase = 1; // Racks of later phases are not there yet.
    HallRecipe recipe;
    Seats seats;
    CopyOnWrite<ExplicitWiring> wiring;
    std::vector<PortOverride> portOverrides;
    std::vector<LinkOverride> linkOverrides;
    std::vector<DeviceOverride> deviceOverrides;
    std::vector<Waiver> waivers;
    FieldSettings field;
    MaterialSettings materials;
    Resilience resilience;
    Handover handover;
    AddressSettings addresses;
    Tenancy tenancy;
    std::optional<CloudNetwork> cloud;

    [[nodiscard]] const Catalog& catalog() const { return *parts.catalog; }
    // The one network that has rails.
    [[nodiscard]] const FabricSpec& compute() const { return fabrics.front(); }
    [[nodiscard]] FabricSpec& compute() { return fabrics.front(); }
    [[nodiscard]] const FabricSpec* findFabric(NetworkId id) const;
    [[nodiscard]] const FabricSpec* firstFabricFor(Purpose purpose) const; // Null when there is none.
    [[nodiscard]] int countFabricsFor(Purpose purpose) const;
    // The network whose switches it runs on: itself, unless it shares another.
    [[nodiscard]] NetworkId carrierOf(NetworkId network) const;
    // As its own purpose, or for a network that shares it.
    [[nodiscard]] bool carries(NetworkId network, Purpose purpose) const;
    // The network that a port is meant for, which the design may lack.
    [[nodiscard]] NetworkId networkOf(const DeviceType& type, PortIndex port) const;
    [[nodiscard]] std::optional<UnitIndex> findUnit(UnitNumber number) const;
    [[nodiscard]] const LinkOverride* findOverride(const PortKey& link) const;
    [[nodiscard]] const DeviceOverride* findOverride(const DeviceKey& device) const;
    // Of the grid that edits follow.
    [[nodiscard]] Length tile() const { return rooms.front().tile; }
    [[nodiscard]] USpan usableSpace(RackIndex rack) const;
    [[nodiscard]] const RackType& typeOf(RackIndex rack) const { return catalog().racks[racks[rack].type]; }
    [[nodiscard]] const Unit* firstGeneratedUnit() const; // Null when there is none.
    [[nodiscard]] int installedNodes() const;
    [[nodiscard]] int plannedNodes() const;
    bool operator==(const Design&) const = default;
};

using DesignPtr = std::shared_ptr<const Design>;

// Of equipment that is counted by the cluster or by the SU.
int countIn(const Design& design, const Equipment& entry);

// Unset for a network that neither states nor shows its protocol.
std::optional<Protocol> knownProtocol(const Design& design, NetworkId network);
QString protocolText(const Design& design, NetworkId network);

// Refuses a design whose SUs, once full, would pass maxGpus.
Status checkGpuLimit(std::int64_t gpus);
Status checkNetworkSettings(const Design& design); // That the networks fit one another and their parts.
Status checkUnit(const Design& design, const Unit& unit);
Status checkFeeds(const QStringList& names); // Of one rack.
Status checkHallLimits(const Design& design);
Status checkPlace(Point place); // Half of what a file can hold, so that the step between two places fits too.

} // namespace railyard

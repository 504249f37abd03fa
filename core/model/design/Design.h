#pragma once

#include "core/base/CopyOnWrite.h"
#include "core/base/Result.h"
#include "core/model/catalog/Catalog.h"
#include "core/model/design/AddressSettings.h"
#include "core/model/design/CloudNetwork.h"
#include "core/model/design/ExplicitWiring.h"
#include "core/model/design/FieldSettings.h"
#include "core/model/design/Handover.h"
#include "core/model/design/MaterialSettings.h"
#include "core/model/design/Naming.h"
#include "core/model/design/PartSources.h"
#include "core/model/design/Resilience.h"
#include "core/model/design/Seats.h"
#include "core/model/design/Tenancy.h"

namespace railyard {

constexpr int maxGpus = 524'288;
constexpr int maxUnitSize = 4096;
constexpr int maxRacks = 50'000;
constexpr int maxTraySegments = 2'000;

enum class RackIndex : std::int32_t {};
enum class UnitIndex : std::int32_t {};
enum class TrayIndex : std::int32_t {};
enum class ObstacleIndex : std::int32_t {};

struct Room {
    QString name;
    Length width;
    Length depth;
    Length tile = millimetres(600);

    [[nodiscard]] Area area() const { return {{}, {width, depth}}; }
    bool operator==(const Room&) const = default;
};

// A picture of the real hall under the floor plan.
struct Underlay {
    QString file; // An absolute path.
    Point corner; // Its top left.
    Length width;

    bool operator==(const Underlay&) const = default;
};

enum class ObstacleKind : std::uint8_t { Wall, Column, KeepOut };
template <>
struct Keywords<ObstacleKind> {
    static constexpr std::array words{"wall", "column", "keep-out"};
};

struct Obstacle {
    QString name;
    ObstacleKind kind = ObstacleKind::Wall;
    Area area;

    bool operator==(const Obstacle&) const = default;
};

// Rack units, both ends included.
struct USpan {
    int first = 1;
    int last = 1;

    [[nodiscard]] int size() const { return last - first + 1; }
    [[nodiscard]] bool overlaps(USpan other) const { return first <= other.last && other.first <= last; }
    [[nodiscard]] bool contains(USpan other) const { return first <= other.first && other.last <= last; }
    bool operator==(const USpan&) const = default;
};

// "10-42", or "30" for the lowest thirty. "0" is a full rack.
std::optional<USpan> parseUSpan(const QString& text);
QString toText(USpan span);

enum class Facing : std::uint8_t {
    South,
    West,
    North,
    East
}; // Where the front looks; south is down the drawing.
template <>
struct Keywords<Facing> {
    static constexpr std::array words{"south", "west", "north", "east"};
};

struct Rack {
    RackId id;
    PartId type;
    Point centre;
    Facing facing = Facing::South;
    Power powerLimit;
    int phase = 1;
    std::optional<USpan> free; // In a rack that already holds other equipment.
    // Without this its position is not known, and `centre` only says where it is drawn.
    bool isPlaced = true;
    bool hasPowerLimit = true;

    bool operator==(const Rack&) const = default;
};

struct Tray {
    QString name;
    std::vector<Point> path;
    Length height; // Above the floor.
    Length width = millimetres(450);
    Length depth = millimetres(100);

    bool operator==(const Tray&) const = default;
};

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

// Rails that share a leaf.
struct RailGroup {
    std::vector<int> rails;
    PartId leaf;

    bool operator==(const RailGroup&) const = default;
};

enum class Topology : std::uint8_t { FatTree, LeafOnly, RailOnly };
enum class Grouping : std::uint8_t { Rail, Pod };
template <>
struct Keywords<Topology> {
    static constexpr std::array words{"fat-tree", "leaf-only", "rail-only"};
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

    bool operator==(const UfmSpec&) const = default;
};

struct FabricSpec {
    FabricKind kind = FabricKind::Compute;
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

    // Only for the storage, in-band and out-of-band networks, which have no rails.
    PartId leaf;
    std::vector<Equipment> equipment;
    std::optional<FabricKind> shares; // Storage that runs on another network, and has no switch of its own.
    Bandwidth nodeTarget;             // That one node must be able to read from storage.

    Patching patching;

    // Without this, `protocol` only says how ports are numbered.
    bool isProtocolKnown = true;
    NetworkNaming naming;

    // Whether it names the switches to generate. Otherwise all its devices are explicit, and it has no target
    // for oversubscription.
    [[nodiscard]] bool hasRules() const { return !spine.isEmpty(); }
    bool operator==(const FabricSpec&) const = default;
};

// No vendor publishes these allowances; they are the user's to set.
struct Policies {
    Length portToSide = millimetres(300);   // From a port to the cable manager, at each end.
    Length serviceLoop = millimetres(1000); // At each end of a cable between racks.
    Length inRackLoop = millimetres(100);   // At each end of a cable inside one rack.
    Length rackBase = millimetres(100);     // From the floor to the bottom of U1.
    Length trayReach = millimetres(1000);   // From a rack's centre to a tray that can serve it.
    int reachMarginPercent = 5;
    int firstNodeU = 3;

    bool operator==(const Policies&) const = default;
};

struct LinkOverride {
    PortKey link;

    bool isRemoved = false;
    std::optional<PortKey> from;
    std::optional<PortKey> to;
    std::optional<PartId> medium;
    std::optional<Length> length;
    QString cableId;

    bool operator==(const LinkOverride&) const = default;
};

struct DeviceOverride {
    DeviceKey device;
    QString name;
    std::optional<Place> place;
    bool isRemoved = false;
    PartId type; // Empty for the type that its SU or its network gives.

    bool operator==(const DeviceOverride&) const = default;
};

enum class PortState : std::uint8_t { Dead, Reserved };
template <>
struct Keywords<PortState> {
    static constexpr std::array words{"dead", "reserved"};
};

// A port that no link may use.
struct PortOverride {
    PortKey port;
    PortState state = PortState::Dead;

    bool operator==(const PortOverride&) const = default;
};

// What a hall is laid out from, and what the editor gives new racks, trays and SUs.
struct HallRecipe {
    PartId node;
    int unitSize = 32;
    int nodesPerRack = 4;
    PartId rack;
    Power computeRackLimit;
    Power networkRackLimit;
    Length aisle = millimetres(1800);
    Length trayHeight = millimetres(2700);
    std::optional<PartId> nodeRack; // Where nodes come in racks of their own kind.

    bool operator==(const HallRecipe&) const = default;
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
    std::vector<FabricSpec> fabrics;  // In the order of their kinds; compute is always there.
    std::vector<RackId> serviceRacks; // For the other networks' equipment and upper switches.
    Table<UnitIndex, Unit> units;     // By rising number.
    Room room;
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
    [[nodiscard]] const FabricSpec* findFabric(FabricKind kind) const;
    [[nodiscard]] std::optional<UnitIndex> findUnit(UnitNumber number) const;
    [[nodiscard]] const LinkOverride* findOverride(const PortKey& link) const;
    [[nodiscard]] const DeviceOverride* findOverride(const DeviceKey& device) const;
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
std::optional<Protocol> knownProtocol(const Design& design, FabricKind network);
QString protocolText(const Design& design, FabricKind network);

// Refuses a design whose SUs, once full, would pass maxGpus.
Status checkGpuLimit(std::int64_t gpus);
Status checkNetworkSettings(const Design& design); // That the networks fit one another and their parts.
Status checkUnit(const Design& design, const Unit& unit);
Status checkHallLimits(const Design& design);
Status checkPlace(Point place); // Half of what a file can hold, so that the step between two places fits too.

} // namespace railyard

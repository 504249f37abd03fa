#pragma once

#include "core/analysis/capacity/Capacity.h"
#include "core/planning/cabling/Cable.h"

#include <array>
#include <optional>
#include <vector>

namespace railyard {

enum class PairIndex : std::int32_t { None = -1 };
enum class BoundaryIndex : std::int32_t { None = -1 };
enum class GpuIndex : std::int32_t { None = -1 };

enum class BoundaryKind : std::uint8_t { Leaf, Unit, SpineGroup, Pod };

template <>
struct Keywords<BoundaryKind> {
    static constexpr std::array words{"leaf", "su", "spine-group", "pod"};
};

constexpr std::array boundaryKinds{BoundaryKind::Leaf, BoundaryKind::Unit, BoundaryKind::SpineGroup,
                                   BoundaryKind::Pod};

// The nodes in SU order, cut in the middle. UFM is in neither half.
enum class Half : std::uint8_t { First, Second, Neither };

// The working links that leave a set of switches, towards the nodes and away from them.
struct BoundaryLoad {
    Bandwidth down;
    Bandwidth up;

    // Unset without an uplink: being cut off is a state, not a ratio.
    [[nodiscard]] std::optional<double> ratio() const {
        return up.isZero() ? std::nullopt : std::optional(down / up);
    }
};

struct Boundary {
    BoundaryKind kind = BoundaryKind::Leaf;
    QString name;
    std::vector<DeviceIndex> switches;
    BoundaryLoad planned;

    [[nodiscard]] bool isCutOff(BoundaryLoad load) const {
        return !planned.up.isZero() && load.up.isZero() && !load.down.isZero();
    }
};

// A link as it carries traffic. One within a tier is on no up-then-down path, and so idle.
struct Wire {
    End lower;
    End upper;
    Bandwidth weight;                 // Zero when idle.
    PairIndex pair = PairIndex::None; // Between switches only.
    GpuIndex gpu = GpuIndex::None;
    Half half = Half::Neither;

    [[nodiscard]] End endAt(DeviceIndex device) const { return lower.device == device ? lower : upper; }
};

// All links between two switches.
struct SwitchPair {
    DeviceIndex lower{};
    DeviceIndex upper{};
};

// The compute fabric, as planned or as found, arranged for failure analysis. It does not change when things
// fail, and it points into the fabric and the cables.
struct Network {
    Network(const Fabric& source, const Cables& sourceCables, Found differences = {});

    const Fabric& fabric;
    const Cables& cables;
    Found found;
    std::vector<DeviceIndex> switches; // Installed, the lowest tier first.
    Table<LinkIndex, Wire> wires;
    Table<DeviceIndex, std::vector<LinkIndex>> linksAt;
    Table<PairIndex, SwitchPair> pairs;
    Table<DeviceIndex, std::vector<PairIndex>> above;
    Table<DeviceIndex, std::vector<PairIndex>> below;
    // Switches that are joined while nothing has failed have the same value here.
    Table<DeviceIndex, DeviceIndex> island;
    Table<BoundaryIndex, Boundary> boundaries;
    Table<DeviceIndex, std::array<BoundaryIndex, boundaryKinds.size()>> within;
    Table<GpuIndex, DeviceIndex> nodeOfGpu;
    Table<GpuIndex, Bandwidth> plannedOfGpu;
    std::array<int, 2> nodesInHalf{};
    int sameTierLinks = 0;

    [[nodiscard]] BoundaryIndex boundaryOf(DeviceIndex device, BoundaryKind kind) const {
        return within[device].at(number(kind));
    }

    // Calls `visit(boundary, side)` for each boundary that a link between these two crosses.
    template <typename Visit>
    void forEachCrossing(DeviceIndex lower, DeviceIndex upper, const Visit& visit) const {
        for (const BoundaryKind kind : boundaryKinds) {
            const BoundaryIndex left = boundaryOf(lower, kind);
            const BoundaryIndex entered = boundaryOf(upper, kind);
            if (left != entered && left != BoundaryIndex::None)
                visit(left, &BoundaryLoad::up);
            if (left != entered && entered != BoundaryIndex::None)
                visit(entered, &BoundaryLoad::down);
        }
    }
};

// Fills in the boundaries with their planned loads, and which switches lie within each.
void addBoundaries(Network& network);

} // namespace railyard

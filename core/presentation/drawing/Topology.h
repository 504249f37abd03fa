#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/presentation/drawing/Sketch.h"
#include "core/presentation/drawing/TopologyLayout.h"

namespace railyard {

enum class Detail : std::uint8_t { Units, Switches, Ports, Names, Wires };

// Things with an open error, by how they are marked.
using MarkCounts = std::array<int, 3>;

// What the topology view needs of an evaluation; built once, off the GUI thread.
struct TopologyScene {
    TopologyScene(EvaluationPtr source, NetworkId kind);

    EvaluationPtr evaluation;
    TopologyLayout layout;
    int rails = 0;
    std::map<LinkIndex, Mark> faultyLinks;
    std::set<DeviceIndex> faultyDevices;
    std::set<DeviceIndex> overriddenDevices; // By themselves, or in a port or a link.
    std::vector<MarkCounts> cardMarks;
    std::vector<MarkCounts> bankMarks;

    [[nodiscard]] const Fabric& fabric() const { return evaluation->fabric; }
    [[nodiscard]] std::optional<DeviceIndex> deviceAt(QPointF world) const;
    [[nodiscard]] std::optional<PortIndex> portAt(DeviceIndex device, QPointF world, Detail detail) const;
    [[nodiscard]] bool isDrawn(LinkIndex link) const;
    [[nodiscard]] QRectF areaOf(const ObjectRef& object) const; // Null when nothing of it is drawn.
};

struct Outage;
struct Prediction;

// What changes from frame to frame.
struct TopologyState {
    const Failures& failures;
    const Capacity& capacity;
    std::span<const ObjectRef> selection;
    const Outage* outage = nullptr;         // Adds the heat of its boundaries and its limiting cut.
    bool showsTenants = false;              // In place of the rails' colours.
    const Prediction* prediction = nullptr; // Adds its load, in place of the limiting cut.
};

Detail detailAt(double scale);

// Makes only what `view` shows, so a frame costs the same in any size of cluster.
Drawing drawTopology(const TopologyScene& scene, const TopologyState& state, const View& view, Detail detail,
                     const Theme& theme);

// One line of pixels, as tall as `area`.
Drawing drawLegend(int rails, const QRectF& area, const Theme& theme);
Drawing drawTenantLegend(const Tenancy& tenancy, const QRectF& area, const Theme& theme);

} // namespace railyard

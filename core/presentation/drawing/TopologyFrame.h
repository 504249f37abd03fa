#pragma once

#include "core/analysis/capacity/Network.h"
#include "core/base/Text.h"
#include "core/presentation/drawing/Topology.h"

namespace railyard {

// What the layers of one topology drawing share.
struct TopologyFrame {
    const TopologyScene& scene;
    const TopologyState& state;
    Detail detail;
    Sketch& sketch;
    const Fabric& fabric = scene.fabric();
    const TopologyLayout& layout = scene.layout;
    const Theme& theme = sketch.theme();
    double scale = sketch.view().scale;

    [[nodiscard]] bool isDown(LinkIndex link) const {
        return !state.failures.isEmpty() && state.failures.isDown(fabric, link);
    }
    [[nodiscard]] bool isDown(DeviceIndex device) const { return state.failures.devices.contains(device); }
    [[nodiscard]] const QRectF& rectOf(DeviceIndex device) const { return layout.devices[device].rect; }
    [[nodiscard]] QPointF plug(LinkIndex link, End end) const;
    [[nodiscard]] QPointF plugAboveRatio(LinkIndex link) const; // The lower end, clear of a leaf's figure.
    [[nodiscard]] QColor colourOf(LinkIndex link) const;
    [[nodiscard]] QColor colourOfRail(int rail) const;
    // Of the boundary that holds a switch; unset in the healthy plan.
    [[nodiscard]] std::optional<double> ratioAround(DeviceIndex device, BoundaryKind kind) const;
};

// The layers, back to front.
void drawUplinks(const TopologyFrame& frame);
void drawBank(const TopologyFrame& frame, const SwitchBank& bank);
void drawCard(const TopologyFrame& frame, const UnitCard& card);
void drawCut(const TopologyFrame& frame);
void drawLoads(const TopologyFrame& frame);
void drawHighlights(const TopologyFrame& frame);

// Shared by banks and cards.
void drawSwitch(const TopologyFrame& frame, DeviceIndex device, const std::vector<QColor>& colours,
                const QString& shortName);
QString uplinksText(const TopologyFrame& frame,
                    const std::vector<DeviceIndex>& switches); // "240 of 256 × 400G"

} // namespace railyard

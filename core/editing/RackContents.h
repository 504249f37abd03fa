#pragma once

#include "core/model/fabric/Fabric.h"

namespace railyard {

// The space and the power that devices take in a design's racks.
class RackContents {
public:
    explicit RackContents(const Design& design); // With empty racks.
    explicit RackContents(const Fabric& fabric); // With all its devices.

    void add(RackIndex rack, int u, const DeviceType& type);

    [[nodiscard]] bool isFree(RackIndex rack, int u, const DeviceType& type) const;
    [[nodiscard]] bool hasPowerFor(RackIndex rack, const DeviceType& type) const;
    // Nodes fill a rack from the bottom, and everything else from the top.
    [[nodiscard]] std::optional<int> freeU(RackIndex rack, const Device& device) const;
    [[nodiscard]] RackIndex indexOf(const RackId& rack) const { return m_racks.at(rack); }

    // Takes a place for one more like `model` in the first of `racks` that has the space and the power.
    // A rack with a device of unknown U or height has no space that is known to be free.
    std::optional<Place> takePlace(const std::vector<RackIndex>& racks, const Device& model);

private:
    const Design& m_design;
    std::map<RackId, RackIndex> m_racks;
    Table<RackIndex, std::vector<USpan>> m_taken;
    Table<RackIndex, Power> m_power;
};

// Those that stand on the floor in the present phase, and hold nothing.
std::vector<RackIndex> emptyRacksOf(const Fabric& fabric);

} // namespace railyard

#pragma once

#include "core/generate/Draft.h"

namespace railyard {

// Gives devices their U and their names: nodes from the bottom of a rack, everything else from the top.
class Placer {
public:
    Placer(Draft& draft, const Design& design);

    // An empty `rack` is for a device that an override places or removes.
    DeviceIndex add(Device device, const RackId& rack, const DeviceNameFields& fields);
    void addAt(Device device, const Place& place);
    void finish();

private:
    struct Space {
        USpan free;
        int overflow = 0; // What does not fit is stacked above the rack, where the space rule finds it.
        std::vector<USpan> pinned; // Taken by hand.
    };

    struct Request {
        std::optional<RackIndex> rack; // By rule.
        bool isPinned = false;
        DeviceNameFields fields;
    };

    void pin(DeviceIndex device, const Place& place);
    static int take(Space& space, const Device& device, bool avoidsPins);

    Draft& m_draft;
    const Design& m_design;
    std::map<RackId, RackIndex> m_racks;
    Table<RackIndex, Space> m_space;
    Table<DeviceIndex, Request> m_requests;
    std::map<DeviceKey, const DeviceOverride*> m_unused;
};

} // namespace railyard

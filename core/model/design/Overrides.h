#pragma once

#include "core/model/design/Keys.h"
#include "core/model/design/Place.h"

namespace railyard {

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

} // namespace railyard

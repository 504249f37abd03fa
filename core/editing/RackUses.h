#pragma once

#include "core/model/design/Design.h"

namespace railyard {

enum class RackUse : std::uint8_t { Nothing, Spines, Cores, Services, Nodes, Leaves };

struct RackRole {
    RackUse use = RackUse::Nothing;
    UnitNumber unit = UnitNumber::None;

    bool operator==(const RackRole&) const = default;
};

RackRole roleOf(const Design& design, const RackId& rack);
void assignRack(Design& design, const RackId& rack, RackRole role);

} // namespace railyard

#pragma once

#include "core/model/design/Edits.h"
#include "core/presentation/properties/Property.h"
#include "core/site/field/Verification.h"

namespace railyard {

Edit setPowered(RackId rack, bool isPowered);

// Every note that can be accepted as built, as one step. Unset when there is none.
std::optional<Edit> acceptAllNotes(const Verification& verification);

// Aliases, powered racks, speeds and signal limits.
Properties fieldProperties();

} // namespace railyard

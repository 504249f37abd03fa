#pragma once

#include "core/presentation/drawing/Theme.h"

namespace railyard {

// Gives every widget the colours of the drawings. Widgets opt into a look through their "role" property.
void applyStyle(const Theme& theme);

} // namespace railyard

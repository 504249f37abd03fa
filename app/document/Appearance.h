#pragma once

#include "core/drawing/Theme.h"

namespace railyard {

// The user's own preferences, kept between runs. No part of any design.
const Theme& currentTheme();
bool prefersDark();
void setPrefersDark(bool isDark);

LengthUnit lengthUnit();
void setLengthUnit(LengthUnit unit);

} // namespace railyard

#pragma once

#include "core/base/Language.h"
#include "core/presentation/drawing/Theme.h"

namespace railyard {

// The user's own preferences, kept between runs. No part of any design.
const Theme& currentTheme();
bool prefersDark();
void setPrefersDark(bool isDark);

LengthUnit lengthUnit();
void setLengthUnit(LengthUnit unit);

// Null follows the system. A new choice holds from the next start.
const Language* chosenLanguage();
void setChosenLanguage(const Language* language);

} // namespace railyard

#pragma once

#include "core/model/design/Edits.h"

namespace railyard {

// Numbers the generated SUs and nodes on without gaps, and lets the rules name, place and wire everything as
// in a new design. Overrides and explicit devices stay, and references follow what they name.
Edit replan();

} // namespace railyard

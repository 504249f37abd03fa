#pragma once

#include "app/tools/Tool.h"

namespace railyard {

// A click fails what it hits, or restores it.
ToolEntry failTool(Document& document);

} // namespace railyard

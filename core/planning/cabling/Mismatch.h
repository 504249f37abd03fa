#pragma once

#include "core/planning/cabling/Cable.h"

namespace railyard {

// Why no part fits a link: the nearest miss among the media that it may take, as a sentence. Empty when
// none comes close.
QString mismatchOf(const Fabric& fabric, LinkIndex link, const Cable& cable);

} // namespace railyard

#pragma once

#include "core/presentation/drawing/Drawing.h"
#include "core/presentation/drawing/Theme.h"
#include "core/site/acceptance/Verdict.h"

namespace railyard {

// Bus bandwidth against message size, with the ceiling and the threshold.
Drawing drawVerdict(const Verdict& verdict, const QRectF& area, const Theme& theme);

} // namespace railyard

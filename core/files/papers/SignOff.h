#pragma once

#include "core/files/papers/Timeline.h"
#include "core/site/install/Readiness.h"

#include <QIODevice>

namespace railyard {

// The as-built state of the newest revision. It needs a QGuiApplication for its fonts.
Status writeSignOff(const LogState& state, const std::vector<InstallFinding>& findings,
                    const DesignGaps& designGaps, const Timeline& timeline,
                    const std::vector<Waiver>& waivers, QIODevice& out, const Progress& progress = {});

} // namespace railyard

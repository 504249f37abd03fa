#pragma once

#include "core/install/InstallFindings.h"
#include "core/install/Timeline.h"

#include <QIODevice>

namespace railyard {

// "Ready for sign-off", or what stands in the way.
QString signOffVerdict(const LogState& state, const std::vector<InstallFinding>& findings);

// The as-built state of the newest revision. It needs a QGuiApplication for its fonts.
Status writeSignOff(const LogState& state, const std::vector<InstallFinding>& findings,
                    const Timeline& timeline, const std::vector<Waiver>& waivers, QIODevice& out,
                    const Progress& progress = {});

} // namespace railyard

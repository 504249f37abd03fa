#pragma once

#include "core/site/log/LogAddress.h"

namespace railyard {

// Where the tech mode stood on this computer, and how it was set.
struct TechPlace {
    QString rack;
    QString cable;
    int side = 0;
    QString scanMarks; // The keyword of a stage; empty when a scan only shows.
    bool patchesBothEnds = false;
};

TechPlace lastTechPlace(const LogAddress& log);
void keepTechPlace(const LogAddress& log, const TechPlace& place);

} // namespace railyard

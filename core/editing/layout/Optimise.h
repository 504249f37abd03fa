#pragma once

#include "core/editing/layout/Figures.h"
#include "core/site/log/LogState.h"

#include <chrono>

namespace railyard {

// The search keeps the routes between every two racks.
constexpr int maxRacksToOptimise = 3000;

struct OptimiseRequest {
    PriceList prices;
    LogStatePtr log;           // Null without one.
    bool allowsCopper = false; // Between switches, also where the design's media do not.
    bool avoidsServerRacks = false;
    bool movesExplicitSwitches = false;            // Those that were imported or placed by hand.
    std::set<DeviceKey> pinned;                    // Besides those that the design pins.
    std::optional<std::chrono::seconds> timeLimit; // Of the search.
};

struct SwitchMove {
    QString name;
    Place from;
    Place to;
};

struct OptimisedLayout {
    // The same when nothing better was found.
    EvaluationPtr before;
    EvaluationPtr after;
    LayoutFigures was;
    LayoutFigures now;
    bool isByPrice = false; // Otherwise by the modules, and then the cable.
    bool wasCutShort = false;
    std::vector<SwitchMove> moves;
    int cablesOnOtherPorts = 0;
    QStringList remarks; // What it could not do, and why.
    QStringList advice;  // What else would pay.

    [[nodiscard]] bool isBetter() const { return after != before; }
};

// Chooses each switch's rack and U, and which links between switches share a cage. It searches on a quick
// model, and gives a result only after the full evaluation has found it better and in nothing worse.
Result<OptimisedLayout> optimiseLayout(const EvaluationPtr& start, const OptimiseRequest& request,
                                       const Progress& progress = {});

} // namespace railyard

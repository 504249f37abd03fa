#pragma once

#include "core/evaluate/Evaluation.h"

namespace railyard {

struct UnitSummary {
    int nodes = 0;
    int gpus = 0;
    Bandwidth injection;
};

// Counts of what is installed.
struct Summary {
    int nodes = 0;
    int gpus = 0;
    int units = 0;
    int racks = 0;
    int ufm = 0;
    int unwired = 0;
    int leaves = 0;
    int spines = 0;
    int cores = 0;
    int endpointLinks = 0; // Of nodes and UFM.
    int leafSpineLinks = 0;
    int spineCoreLinks = 0;
    int links = 0;
    int cables = 0; // A splitter or twin-port cable counts once.
    int modules = 0;
    int errors = 0;
    int warnings = 0;
    Bandwidth nodeInjection; // One way, of the node and of the SU that have the most.
    Bandwidth unitInjection;
    Bandwidth injection;
    bool isImported = false; // GPUs are then taken to be one to a rail, and cables and modules are not known.
    bool hasSpeeds = true;
    std::optional<double> worstLeafRatio;
    Table<UnitIndex, UnitSummary> byUnit;

    [[nodiscard]] int switches() const { return leaves + spines + cores; }
    [[nodiscard]] int tiers() const { return 1 + (spines > 0 ? 1 : 0) + (cores > 0 ? 1 : 0); }
};

Summary summarise(const Evaluation& evaluation);

// "127 nodes · 1,016 GPUs · 48 switches · ..."
QString headline(const Summary& summary);

} // namespace railyard

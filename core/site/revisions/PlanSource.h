#pragma once

#include <QStringList>

namespace railyard {

// What is known of the file that a plan was read from, where that limits what may be concluded from it.
struct PlanSource {
    bool isCableList = false; // A sheet or a capture, which may cover only some networks.
    int unreadRows = 0;       // Those that may be cables, and were left out for a fault.
    QStringList remarks;      // On all that was left out or outvoted, each with its file and line.
};

} // namespace railyard

#pragma once

#include "core/editing/layout/Optimise.h"

namespace railyard::layout {

// Why a switch stays where it is.
enum class PinReason : std::uint8_t { ByUser, Installed, Explicit, TopOfRack, NotKnown, Tried };

struct Pins {
    std::map<DeviceKey, PinReason> switches;
    std::set<RackId> closedRacks; // No further switch may enter them.
    bool keepsNames = false;      // They have been issued.
    // The case-folded ids of those that are on site, from received on. They keep their ends and their part.
    QSet<QString> installedCables;

    [[nodiscard]] bool isInstalled(const Fabric& fabric, LinkIndex link) const {
        return !installedCables.isEmpty() && installedCables.contains(fabric.cableId(link).toCaseFolded());
    }
};

Pins pinsOf(const Evaluation& start, const OptimiseRequest& request);

// A sentence for each reason.
QStringList pinRemarks(const Pins& pins);

} // namespace railyard::layout

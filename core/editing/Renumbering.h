#pragma once

#include "core/editing/KeptSeats.h"

namespace railyard {

// Closes the gaps among the generated SUs and their nodes, and gives the keys that change.
struct Renumbering {
    std::map<UnitNumber, UnitNumber> units;
    std::map<DeviceKey, std::optional<int>> nodes; // Unset for a deleted one.

    explicit Renumbering(Design& design);

    [[nodiscard]] std::optional<DeviceKey> operator()(DeviceKey key) const;
    // The new keys of appliances by their old ones. The ordinal is 0 where the new plan lacks one.
    [[nodiscard]] std::map<DeviceKey, DeviceKey> equipmentKeys(const Seats& old, const Seats& planned) const;

private:
    void closeGaps(const Design& design, Unit& unit);
};

// What lets each device of `planned` keep its lasting key, and gives those to come one that none has had.
KeyHistory historyAfter(const Design& before, const Renumbering& renumbering, const SeatedFabric& planned);

} // namespace railyard

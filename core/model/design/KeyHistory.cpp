#include "core/model/design/KeyHistory.h"

namespace railyard {

DeviceKey KeyHistory::lastingKey(DeviceKey key) const {
    if (const auto next = deviceShifts.upper_bound(key); next != deviceShifts.begin()) {
        const auto& [first, shift] = *std::prev(next);
        key.ordinal += withoutOrdinal(first) == withoutOrdinal(key) ? shift : 0;
    }
    if (const auto next = unitShifts.upper_bound(key.unit); next != unitShifts.begin())
        key.unit = UnitNumber{number(key.unit) + std::prev(next)->second};
    return key;
}

int KeyHistory::refillsAt(const DeviceKey& key) const {
    const auto found = refills.find(lastingKey(key));
    return found == refills.end() ? 0 : found->second;
}

void KeyHistory::note(const DeviceKey& key, const DeviceKey& lasting) {
    const DeviceKey expected = lastingKey(key);
    if (expected.unit != lasting.unit)
        unitShifts[key.unit] = number(lasting.unit) - number(key.unit);
    if (expected.ordinal != lasting.ordinal)
        deviceShifts[key] = lasting.ordinal - key.ordinal;
}

} // namespace railyard

#pragma once

#include "core/site/revisions/Revision.h"

namespace railyard {

// What the devices' lasting keys prove about two revisions. Edits never give a key twice. But Re-plan deals
// anew those of what belongs to no SU, a network's new shape those of the switches, and an import all of
// them.
class KeyEvidence {
public:
    KeyEvidence(const Revision& before, const Revision& after);

    // The later revision's device that is `old` for certain, whatever both are called. Null without one.
    [[nodiscard]] const FrozenDevice* sameAs(const FrozenDevice& old) const;
    // Whether `now` is another device than `old` for certain, although it has its place or its name.
    [[nodiscard]] bool isSuccessor(const FrozenDevice& old, const FrozenDevice& now) const;
    // Whether the later revision's design once had `old`, and deleted it.
    [[nodiscard]] bool wasDeleted(const FrozenDevice& old) const;
    // Whether `old` is a switch that may be gone only because its network was planned anew.
    [[nodiscard]] bool wasFreedByPlanning(const FrozenDevice& old) const;
    [[nodiscard]] bool isOfNewUnit(const FrozenDevice& now) const;
    [[nodiscard]] bool wasNotDealtAnew(const FrozenDevice& device) const;

private:
    [[nodiscard]] const FrozenDevice* heirOfKey(const FrozenDevice& old) const; // Null without one.
    [[nodiscard]] bool isOfDeletedUnit(const FrozenDevice& old) const;

    const Revision& m_before;
    const Revision& m_after;
    bool m_isOneDesign;
    int m_lastOldUnit = 0;
    std::map<DeviceKey, int> m_oldRefills;
    std::map<DeviceKey, const FrozenDevice*> m_byNewKey;
    std::map<DeviceKey, int> m_lastNewOrdinals; // By a key whose ordinal is 0.
};

} // namespace railyard

#include "core/site/revisions/KeyEvidence.h"

namespace railyard {

KeyEvidence::KeyEvidence(const Revision& before, const Revision& after)
    : m_before(before), m_after(after),
      m_isOneDesign(before.designName == after.designName && before.replans <= after.replans) {
    for (const FrozenDevice& device : before.devices) {
        if (!device.key)
            continue;
        m_oldRefills[*device.key] = device.refills;
        m_lastOldUnit = std::max(m_lastOldUnit, number(device.key->unit));
    }
    m_isOneDesign = m_isOneDesign && (!m_oldRefills.empty() || before.devices.isEmpty());
    const auto noteOrdinal = [&](const DeviceKey& key) {
        int& last = m_lastNewOrdinals[withoutOrdinal(key)];
        last = std::max(last, key.ordinal);
    };
    for (const FrozenDevice& device : after.devices) {
        if (!device.key)
            continue;
        m_byNewKey[*device.key] = &device;
        if (device.placedAs > 0)
            m_byNewKey[{.role = Role::Unwired, .ordinal = device.placedAs}] = &device;
        noteOrdinal(*device.key);
    }
    for (const auto& [key, refills] : after.deleted)
        noteOrdinal(key);
}

// Two imports may give one key to two devices, so something besides the key must agree.
const FrozenDevice* KeyEvidence::sameAs(const FrozenDevice& old) const {
    const FrozenDevice* now = heirOfKey(old);
    if (now == nullptr || now->type != old.type || now->refills != old.refills || !wasNotDealtAnew(*now))
        return nullptr;
    const bool isAtSameSpot = old.u > 0 ? old.rack == now->rack && old.u == now->u
                                        : !old.neighbour.isEmpty() && old.neighbour == now->neighbour;
    return isAtSameSpot || old.name == now->name || m_before.replans < m_after.replans ? now : nullptr;
}

bool KeyEvidence::isSuccessor(const FrozenDevice& old, const FrozenDevice& now) const {
    if (!now.key || !wasNotDealtAnew(now))
        return false;
    const auto refills = m_oldRefills.find(*now.key);
    const bool isNew = refills == m_oldRefills.end() ? wasDeleted(old) : now.refills > refills->second;
    return isNew || (m_before.replans < m_after.replans && heirOfKey(old) != &now);
}

bool KeyEvidence::wasFreedByPlanning(const FrozenDevice& old) const {
    return old.key && isSwitch(old.key->role) && !wasNotDealtAnew(old) && !isOfDeletedUnit(old);
}

bool KeyEvidence::isOfNewUnit(const FrozenDevice& now) const {
    return m_isOneDesign && now.key && number(now.key->unit) > m_lastOldUnit;
}

bool KeyEvidence::wasNotDealtAnew(const FrozenDevice& device) const {
    return m_isOneDesign && device.key && !m_before.source.isCableList && !m_after.source.isCableList &&
           (m_before.replans == m_after.replans || device.key->unit != UnitNumber::None ||
            device.isExplicit || !isSwitch(device.key->role)) &&
           (!isSwitch(device.key->role) || m_before.shapes == m_after.shapes);
}

bool KeyEvidence::wasDeleted(const FrozenDevice& old) const {
    if (!old.key || !m_isOneDesign)
        return false;
    const DeviceKey key = *old.key;
    if (const FrozenDevice* now = heirOfKey(old))
        return now->refills > old.refills;
    if (const auto listed = m_after.deleted.find(key); listed != m_after.deleted.end())
        return listed->second >= old.refills;
    // Only a deletion leaves a gap: an import numbers its devices through.
    const auto last = m_lastNewOrdinals.find(withoutOrdinal(key));
    return isOfDeletedUnit(old) || (last != m_lastNewOrdinals.end() && last->second > key.ordinal);
}

const FrozenDevice* KeyEvidence::heirOfKey(const FrozenDevice& old) const {
    const auto found = old.key ? m_byNewKey.find(*old.key) : m_byNewKey.end();
    return found == m_byNewKey.end() ? nullptr : found->second;
}

bool KeyEvidence::isOfDeletedUnit(const FrozenDevice& old) const {
    return m_isOneDesign && old.key && m_after.deleted.contains({.unit = old.key->unit});
}

} // namespace railyard

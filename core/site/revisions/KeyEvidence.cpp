#include "core/site/revisions/KeyEvidence.h"

namespace railyard {
namespace {

DeviceKey keyOfFrozen(const FrozenDevice& device) {
    return parseDeviceKey(device.key).value_or(DeviceKey());
}

} // namespace

KeyEvidence::KeyEvidence(const Revision& before, const Revision& after)
    : m_before(before), m_after(after),
      m_isOneDesign(before.designName == after.designName && before.replans <= after.replans) {
    // Only its cables give the SUs of a revision of release 0.1.
    for (const RowIndex row : before.cables.rows())
        m_lastOldUnit = std::max(m_lastOldUnit, before.cables.cell(row, Heading::Unit).toInt());
    for (const FrozenDevice& device : before.devices) {
        m_oldRefills.insert(device.key, device.refills);
        m_lastOldUnit = std::max(m_lastOldUnit, number(keyOfFrozen(device).unit));
    }
    for (const FrozenDevice& device : after.devices) {
        const DeviceKey key = keyOfFrozen(device);
        m_byNewKey.insert(device.key, &device);
        int& last = m_lastNewOrdinals[withoutOrdinal(key)];
        last = std::max(last, key.ordinal);
    }
    for (const auto& [key, refills] : after.deleted) {
        int& last = m_lastNewOrdinals[withoutOrdinal(key)];
        last = std::max(last, key.ordinal);
    }
}

// Two imports may give one key to two devices, so something besides the key must agree.
const FrozenDevice* KeyEvidence::sameAs(const FrozenDevice& old) const {
    const FrozenDevice* now = m_byNewKey.value(old.key);
    if (now == nullptr || now->type != old.type || now->refills != old.refills || !wasNotDealtAnew(*now))
        return nullptr;
    const bool isAtSameSpot = old.u > 0 ? old.rack == now->rack && old.u == now->u
                                        : !old.neighbour.isEmpty() && old.neighbour == now->neighbour;
    return isAtSameSpot || old.name == now->name || m_before.replans < m_after.replans ? now : nullptr;
}

bool KeyEvidence::isSuccessor(const FrozenDevice& old, const FrozenDevice& now) const {
    if (old.key.isEmpty())
        return isOfNewUnit(now);
    const auto refills = m_oldRefills.constFind(now.key);
    const bool isNew = refills == m_oldRefills.cend() ? wasDeleted(old) : now.refills > *refills;
    const bool isRenumberedOther = m_before.replans < m_after.replans && old.key != now.key;
    return (isNew || isRenumberedOther) && wasNotDealtAnew(now);
}

bool KeyEvidence::isOfNewUnit(const FrozenDevice& now) const {
    return m_isOneDesign && number(keyOfFrozen(now).unit) > m_lastOldUnit;
}

bool KeyEvidence::wasNotDealtAnew(const FrozenDevice& now) const {
    const std::optional<DeviceKey> key = parseDeviceKey(now.key);
    return m_isOneDesign && key && !m_before.source.isCableList && !m_after.source.isCableList &&
           (m_before.replans == m_after.replans || key->unit != UnitNumber::None) &&
           (!isSwitch(key->role) || m_before.shapes == m_after.shapes);
}

bool KeyEvidence::wasDeleted(const FrozenDevice& old) const {
    if (old.key.isEmpty() || !m_isOneDesign)
        return false;
    if (const FrozenDevice* now = m_byNewKey.value(old.key))
        return now->refills > old.refills;
    const DeviceKey key = keyOfFrozen(old);
    if (const auto listed = m_after.deleted.find(key); listed != m_after.deleted.end())
        return listed->second >= old.refills;
    // Only a deletion leaves a gap: an import numbers its devices through.
    const auto last = m_lastNewOrdinals.find(withoutOrdinal(key));
    return m_after.deleted.contains({.unit = key.unit}) ||
           (last != m_lastNewOrdinals.end() && last->second > key.ordinal);
}

} // namespace railyard

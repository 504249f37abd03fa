#include "core/editing/Renumbering.h"

#include "core/model/design/UnitCounts.h"

namespace railyard {
namespace {

// A gap within an NVLink domain stays, since it would be filled from the next rack.
bool isDomainGone(const Design& design, const Unit& unit, DeviceKey node) {
    const int size = design.catalog().servers[unit.node].domainNodes;
    const int first = ((node.ordinal - 1) / size * size) + 1;
    for (node.ordinal = first; node.ordinal < first + size && node.ordinal <= unit.planned; ++node.ordinal) {
        if (const DeviceOverride* entry = design.findOverride(node); entry == nullptr || !entry->isRemoved)
            return false;
    }
    return true;
}

// The lasting keys of a re-planned design, by its new keys.
class LastingKeys {
public:
    LastingKeys(const Design& before, const Renumbering& renumbering)
        : m_before(before), m_old(before.seats.history), m_renumbering(renumbering) {}

    void followNodes(const Unit& unit) {
        DeviceKey next{.unit = m_renumbering.units.at(unit.number), .ordinal = 1};
        DeviceKey old{.unit = unit.number, .ordinal = 1};
        for (; unit.isGenerated() && old.ordinal <= unit.planned; ++old.ordinal) {
            if (m_renumbering(old)) {
                m_keys[next] = m_old.lastingKey(old);
                ++next.ordinal;
            }
        }
        // Nodes that were placed by hand come after the SU's positions, so those that become free skip them.
        DeviceKey& unused = firstUnused(old);
        m_keys[next] = next.ordinal == old.ordinal ? m_old.lastingKey(old) : unused;
        if (next.ordinal != old.ordinal)
            unused.ordinal += unit.size - next.ordinal + 1;
    }

    void followEquipment(const Seats& planned) {
        for (const auto& [old, now] : m_renumbering.equipmentKeys(m_before.seats, planned)) {
            if (now.ordinal > 0)
                m_keys[now] = m_old.lastingKey(old);
        }
        for (const auto& [slot, ordinal] : planned.equipment) {
            const DeviceKey key{.role = slot.role, .ordinal = ordinal};
            if (m_keys.contains(key))
                continue;
            DeviceKey& unused = firstUnused(key);
            if (m_before.seats.isComplete) {
                m_keys[key] = unused;
                ++unused.ordinal;
            } else {
                // Without a seat for everything, nothing shows that an appliance was renumbered or is new.
                m_keys[key] = m_old.lastingKey(key);
                unused = std::max(unused, m_old.lastingKey({.role = slot.role, .ordinal = ordinal + 1}));
            }
        }
    }

    void followExplicitDevices() {
        for (const ExplicitDevice& device : m_before.wiring->devices)
            m_keys[m_renumbering(device.key).value_or(device.key)] = m_old.lastingKey(device.key);
    }

    // The next device of each kind, and the next SU. `after` has a seat for everything.
    void provideForThoseToCome(const Design& after) {
        for (const auto* kinds : {&m_before.seats.lastOrdinals, &m_old.deviceShifts}) {
            for (const auto& [key, ignored] : *kinds) {
                if (key.unit == UnitNumber::None || m_before.findUnit(key.unit))
                    firstUnused(key);
            }
        }
        for (const auto& [kind, unused] : m_unused)
            m_keys[newExplicitKey(after, m_renumbering(kind).value_or(kind))] = unused;
        m_keys[{.unit = nextUnitNumber(after)}] = m_old.lastingKey({.unit = nextUnitNumber(m_before)});
    }

    [[nodiscard]] KeyHistory history() const {
        KeyHistory history{.refills = m_old.refills, .placedAs = m_old.placedAs, .replans = m_old.replans};
        for (const auto& [key, lasting] : m_keys)
            history.note(key, lasting);
        return history;
    }

private:
    // The lowest lasting key past all that devices of this kind have had. `old` is a key of the old plan.
    DeviceKey& firstUnused(const DeviceKey& old) {
        return m_unused.try_emplace(withoutOrdinal(old), m_old.lastingKey(newExplicitKey(m_before, old)))
            .first->second;
    }

    const Design& m_before;
    const KeyHistory& m_old;
    const Renumbering& m_renumbering;
    std::map<DeviceKey, DeviceKey> m_keys;
    std::map<DeviceKey, DeviceKey> m_unused;
};

} // namespace

Renumbering::Renumbering(Design& design) {
    int next = 0;
    for (Unit& unit : design.units) {
        next = unit.isGenerated() ? next + 1 : number(unit.number);
        if (unit.isGenerated())
            closeGaps(design, unit);
        units[unit.number] = UnitNumber{next};
        unit.number = UnitNumber{next};
    }
}

void Renumbering::closeGaps(const Design& design, Unit& unit) {
    int kept = 0;
    int installed = 0;
    for (DeviceKey key{.unit = unit.number, .ordinal = 1}; key.ordinal <= unit.planned; ++key.ordinal) {
        nodes[key] = isDomainGone(design, unit, key) ? std::nullopt : std::optional(++kept);
        installed = key.ordinal <= unit.nodes ? kept : installed;
    }
    unit.planned = kept;
    unit.nodes = installed;
}

std::optional<DeviceKey> Renumbering::operator()(DeviceKey key) const {
    if (const auto node = nodes.find(key); node != nodes.end()) {
        const std::optional<int> ordinal = node->second;
        if (!ordinal)
            return std::nullopt;
        key.ordinal = *ordinal;
    }
    key.unit = units.contains(key.unit) ? units.at(key.unit) : key.unit;
    return key;
}

std::map<DeviceKey, DeviceKey> Renumbering::equipmentKeys(const Seats& old, const Seats& planned) const {
    std::map<DeviceKey, DeviceKey> keys;
    for (const auto& [oldSlot, ordinal] : old.equipment) {
        EquipmentSlot slot = oldSlot;
        slot.unit = units.contains(slot.unit) ? units.at(slot.unit) : slot.unit;
        const auto now = planned.equipment.find(slot);
        keys[{.role = slot.role, .ordinal = ordinal}] = {
            .role = slot.role, .ordinal = now != planned.equipment.end() ? now->second : 0};
    }
    return keys;
}

KeyHistory historyAfter(const Design& before, const Renumbering& renumbering, const SeatedFabric& planned) {
    LastingKeys keys(before, renumbering);
    for (const Unit& unit : before.units)
        keys.followNodes(unit);
    keys.followEquipment(planned.seats);
    keys.followExplicitDevices();
    Design after = planned.fabric.design();
    after.seats = completeSeats(planned);
    keys.provideForThoseToCome(after);
    return keys.history();
}

} // namespace railyard

#include "core/model/design/References.h"

namespace railyard {
namespace {

// `follow` changes an item in place, and says whether it is still there.
template <typename Items, typename Follow>
void followEach(Items& items, Follow follow) {
    Items kept;
    for (auto& item : items) {
        if (follow(item))
            kept.push_back(std::move(item));
    }
    items = std::move(kept);
}

template <typename Key, typename Value, typename Follow>
void followEach(std::map<Key, Value>& items, Follow follow) {
    std::map<Key, Value> kept;
    for (auto& [old, value] : items) {
        if (Key key = old; follow(key, value))
            kept.emplace_hint(kept.end(), std::move(key), std::move(value));
    }
    items = std::move(kept);
}

// Each call changes one reference in place, and is false when what it named is gone.
class ReferenceFollower {
public:
    explicit ReferenceFollower(const KeyChanges& changes) : m_changes(changes) {}

    bool operator()(DeviceKey& key) const { return follow(m_changes.device, key); }
    bool operator()(RackId& rack) const { return rack.isEmpty() || follow(m_changes.rack, rack); }
    bool operator()(UnitNumber& unit) const {
        return unit == UnitNumber::None || follow(m_changes.unit, unit);
    }

    bool operator()(PortKey& key) const {
        if (m_changes.port)
            key.port = m_changes.port(key);
        return (*this)(key.device);
    }

    // A waiver's subject or a scenario's failure, in the words of the design file.
    bool operator()(QString& text) const {
        static const QStringList kinds{"device", "link", "cable", "module", "rack", "tray", "obstacle"};
        const QString kind = text.section('/', 0, 0).toLower();
        const QString prefix =
            kinds.contains(kind) && text.contains('/') ? text.left(kind.size() + 1) : QString();
        QString key = text.mid(prefix.size());
        if (!followKey(prefix.isEmpty() ? QString() : kind, key))
            return false;
        text = prefix + key;
        return true;
    }

private:
    template <typename Change, typename Key>
    static bool follow(const Change& change, Key& key) {
        const std::optional<Key> now = change ? change(key) : key;
        key = now.value_or(key);
        return now.has_value();
    }

    // Changes `text` only where the key changes, so that it keeps the user's spelling.
    template <typename Key, typename Follow>
    static bool followAsText(const Key& key, QString& text, Follow follow) {
        Key now = key;
        const bool isThere = follow(now);
        text = now == key ? text : toText(now);
        return isThere;
    }

    bool followKey(const QString& kind, QString& text) const {
        if (kind == "tray" || kind == "obstacle")
            return follow(kind == "tray" ? m_changes.tray : m_changes.obstacle, text);
        if (kind == "rack") {
            RackId rack{text};
            const bool isThere = (*this)(rack);
            text = rack.text;
            return isThere;
        }
        if (const std::optional<PortKey> port = parsePortKey(text)) {
            return followAsText(*port, text, [&](PortKey& key) {
                if (kind != "module")
                    return !(m_changes.isLinkGone && m_changes.isLinkGone(key)) && (*this)(key);
                key.port = m_changes.cage ? m_changes.cage(key.device, key.port) : key.port;
                return (*this)(key.device);
            });
        }
        if (const std::optional<DeviceKey> device = parseDeviceKey(text))
            return followAsText(*device, text, *this);
        UnitNumber unit{text.startsWith("su", Qt::CaseInsensitive) ? text.mid(2).toInt() : 0};
        const bool isThere = (*this)(unit);
        text = unit == UnitNumber::None ? text : "su" + QString::number(number(unit));
        return isThere;
    }

    const KeyChanges& m_changes;
};

void followOverrides(Design& design, const ReferenceFollower& follow) {
    followEach(design.portOverrides, [&](PortOverride& entry) { return follow(entry.port); });
    followEach(design.deviceOverrides, [&](DeviceOverride& entry) {
        if (entry.place && !follow(entry.place->rack))
            entry.place.reset();
        return follow(entry.device) && entry != DeviceOverride{entry.device};
    });
    followEach(design.linkOverrides, [&](LinkOverride& entry) {
        const bool isThere = follow(entry.link);
        // A cable that was moved to a device goes with it, and does not jump back to where it was.
        if ((entry.from && !follow(*entry.from)) || (entry.to && !follow(*entry.to)))
            entry = {.link = entry.link, .isRemoved = true};
        return isThere;
    });
}

void followExplicit(ExplicitWiring& wiring, const ReferenceFollower& follow) {
    for (ExplicitDevice& device : wiring.devices) {
        if (!follow(device.place.rack))
            device.place = {{}, 0};
    }
    followEach(wiring.links, [&](ExplicitLink& link) { return follow(link.a) && follow(link.b); });
}

void followSeats(Seats& seats, const ReferenceFollower& follow) {
    followEach(seats.devices, [&](DeviceKey& /*key*/, DeviceSeat& seat) {
        if (seat.place && !follow(seat.place->rack))
            seat.place.reset();
        return true;
    });
    followEach(seats.equipment,
               [&](EquipmentSlot& slot, int /*ordinal*/) { return follow(slot.rack) && follow(slot.unit); });
    followEach(seats.retiredCables, [&](SeatPort& port, int /*count*/) { return follow(port.device); });
}

// A waiver without subjects covers everything, so one that has lost its last subject goes.
void followDecisions(Design& design, const ReferenceFollower& follow) {
    const auto keepsASubject = [&](QStringList& keys) {
        const bool hadNone = keys.isEmpty();
        followEach(keys, follow);
        return hadNone || !keys.isEmpty();
    };
    followEach(design.waivers, [&](Waiver& waiver) { return keepsASubject(waiver.subjects); });
    followEach(design.resilience.scenarios,
               [&](Scenario& scenario) { return keepsASubject(scenario.failed); });
    followEach(design.resilience.maintenance, follow);
    followEach(design.field.poweredRacks, follow);
    followEach(design.field.switches, [&](ConfirmedSwitch& confirmed) { return follow(confirmed.device); });
    for (Tenant& tenant : design.tenancy.tenants) {
        for (GpuNetwork& network : tenant.networks)
            followEach(network.gpus, [&](DeviceKey& node, GpuSet& /*gpus*/) { return follow(node); });
    }
}

} // namespace

void followReferences(Design& design, const KeyChanges& changes) {
    const ReferenceFollower follow(changes);
    for (std::vector<RackId>* racks : rackListsOf(design))
        followEach(*racks, follow);
    followOverrides(design, follow);
    if (!design.wiring->devices.empty() || !design.wiring->links.empty())
        followExplicit(design.wiring.toChange(), follow);
    followSeats(design.seats, follow);
    followDecisions(design, follow);
}

} // namespace railyard

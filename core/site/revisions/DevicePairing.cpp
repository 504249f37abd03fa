#include "core/site/revisions/DevicePairing.h"

#include "core/site/revisions/RowPairing.h"

#include <QSet>

namespace railyard {
namespace {

// What the devices' keys prove. Edits never give a key twice, but Re-plan deals all of them anew, and a
// network's new shape those of the switches. Between two designs they prove nothing.
class KeyEvidence {
public:
    KeyEvidence(const Revision& before, const Revision& after)
        : m_before(before), m_after(after), m_isOneDesign(before.designName == after.designName) {
        for (const RowIndex row : before.cables.rows())
            m_lastUnit = std::max(m_lastUnit, before.cables.cell(row, Heading::Unit).toInt());
        for (const FrozenDevice& device : before.devices)
            m_oldKeys += device.key;
        for (const FrozenDevice& device : after.devices)
            m_newKeys += device.key;
    }

    [[nodiscard]] bool isOfNewUnit(const FrozenDevice& now) const {
        return m_isOneDesign && number(parseDeviceKey(now.key).value_or(DeviceKey()).unit) > m_lastUnit;
    }

    [[nodiscard]] bool wasNotDealtAnew(const FrozenDevice& now) const {
        const std::optional<DeviceKey> key = parseDeviceKey(now.key);
        return m_isOneDesign && key && !m_before.source.isCableList && !m_after.source.isCableList &&
               m_before.replans == m_after.replans &&
               (!isSwitch(key->role) || m_before.shapes == m_after.shapes);
    }

    // Whether `now` came after `old` was deleted, although it has its place or its name.
    [[nodiscard]] bool isSuccessor(const FrozenDevice& old, const FrozenDevice& now) const {
        const bool hasOtherKey =
            !old.key.isEmpty() && !m_newKeys.contains(old.key) && !m_oldKeys.contains(now.key);
        return (now.refills > old.refills || (hasOtherKey && now.name != old.name)) && wasNotDealtAnew(now);
    }

private:
    const Revision& m_before;
    const Revision& m_after;
    bool m_isOneDesign;
    int m_lastUnit = 0;
    QSet<QString> m_oldKeys;
    QSet<QString> m_newKeys;
};

// Within one design a cable keeps its id, so a name that gives way to one other at the ends of its cables was
// changed.
std::map<QString, QString> renamedByCables(const Revision& before, const Revision& after) {
    std::map<QString, std::set<QString>> successors;
    for (const RowIndex row : after.cables.rows()) {
        const std::optional<RowIndex> old = before.cables.find(after.cables.id(row));
        for (int side = 0; old && side < 2 && before.cables.line(*old) != after.cables.line(row); ++side) {
            const QString was = before.cables.cell(*old, Heading::Device, side);
            const QString is = after.cables.cell(row, Heading::Device, side);
            if (was == is || after.findDevice(was) != nullptr)
                continue;
            const FrozenDevice* then = before.findDevice(was);
            const FrozenDevice* now = after.findDevice(is);
            const bool isAlike =
                then != nullptr && now != nullptr &&
                (then->type == now->type || isUnknownRow(before, *old)) &&
                before.cables.cell(*old, Heading::Role, side) == after.cables.cell(row, Heading::Role, side);
            successors[was.toCaseFolded()].insert(isAlike && before.findDevice(is) == nullptr ? is
                                                                                              : QString());
        }
    }
    std::map<QString, QString> names;
    for (const auto& [old, all] : successors) {
        if (all.size() == 1 && !all.begin()->isEmpty())
            names[old] = *all.begin();
    }
    return names;
}

// A device is the same if it keeps its place and its type or, within one design, its key.
std::map<QString, QString> renamedDevices(const Revision& before, const Revision& after,
                                          const KeyEvidence& keys) {
    if (std::ranges::all_of(before.devices, [&](const FrozenDevice& device) {
            return after.findDevice(device.name) != nullptr;
        }))
        return {};
    std::map<std::tuple<QString, int, QString>, QString> byPlace;
    std::map<std::pair<QString, QString>, QString> byKey;
    for (const FrozenDevice& device : after.devices) {
        if (before.findDevice(device.name) != nullptr)
            continue;
        if (device.u > 0 && !keys.isOfNewUnit(device))
            byPlace[{device.rack, device.u, device.type}] = device.name;
        if (!device.key.isEmpty() && before.designName == after.designName)
            byKey[{device.key, device.type}] = device.name;
    }
    std::map<QString, QString> names;
    if (before.designName == after.designName)
        names = renamedByCables(before, after);
    for (const FrozenDevice& device : before.devices) {
        if (after.findDevice(device.name) != nullptr)
            continue;
        const QString old = device.name.toCaseFolded();
        if (const auto there = byPlace.find({device.rack, device.u, device.type}); there != byPlace.end())
            names.try_emplace(old, there->second);
        else if (const auto keyed = byKey.find({device.key, device.type}); keyed != byKey.end())
            names.try_emplace(old, keyed->second);
        if (names.contains(old) && keys.isSuccessor(device, *after.findDevice(names.at(old))))
            names.erase(old);
    }
    return names;
}

// Those of `names` that have a cable of which more is known than its ends.
std::set<QString> knownIn(const Revision& revision, const std::set<QString>& names) {
    std::set<QString> known;
    for (const RowIndex row : IndexRange<RowIndex>{0, names.empty() ? 0 : revision.cables.size()}) {
        for (const int side : {0, 1}) {
            if (const QString name = revision.cables.cell(row, Heading::Device, side).toCaseFolded();
                names.contains(name) && !isUnknownRow(revision, row))
                known.insert(name);
        }
    }
    return known;
}

// A device whose part was not known is still the same one once it is.
std::set<QString> replacedDevices(const Revision& before, const Revision& after, const KeyEvidence& keys) {
    std::set<QString> others;
    for (const FrozenDevice& was : before.devices) {
        const FrozenDevice* is = after.findDevice(was.name);
        if (is == nullptr)
            continue;
        const bool isOtherProduct =
            is->type != was.type && before.types.contains(was.type) && after.types.contains(is->type) &&
            before.types.at(was.type).productName() != after.types.at(is->type).productName();
        if (isOtherProduct || keys.isSuccessor(was, *is))
            others.insert(was.name.toCaseFolded());
    }
    return knownIn(after, knownIn(before, others));
}

} // namespace

void pairDevices(Changes& changes) {
    const Revision& before = *changes.before;
    const Revision& after = *changes.after;
    const KeyEvidence keys(before, after);
    changes.renamed = renamedDevices(before, after, keys);
    changes.replaced = replacedDevices(before, after, keys);
    QSet<QString> newNames;
    for (const auto& [old, now] : changes.renamed)
        newNames += now;
    for (const auto& [name, device] : after.devices.asKeyValueRange()) {
        const bool isUnpaired =
            before.devices.contains(name) ? changes.replaced.contains(name) : !newNames.contains(device.name);
        if (isUnpaired && (keys.isOfNewUnit(device) || keys.wasNotDealtAnew(device)))
            changes.added.insert(name);
    }
}

} // namespace railyard

#include "core/site/revisions/DevicePairing.h"

#include "core/site/revisions/DeviceTasks.h"
#include "core/site/revisions/RowPairing.h"

#include <QSet>

namespace railyard {
namespace {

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

// Where a name is gone, the new name that has its cables, its place and type or, within one design, its key.
std::map<QString, QString> likelyRenamed(const Revision& before, const Revision& after,
                                         const KeyEvidence& keys) {
    if (std::ranges::all_of(before.devices, [&](const FrozenDevice& device) {
            return after.findDevice(device.name) != nullptr;
        }))
        return {};
    std::map<std::tuple<QString, int, QString>, QString> byPlace;
    std::map<std::pair<std::optional<DeviceKey>, QString>, QString> byKey;
    for (const FrozenDevice& device : after.devices) {
        if (before.findDevice(device.name) != nullptr)
            continue;
        if (device.u > 0 && !keys.isOfNewUnit(device))
            byPlace[{device.rack, device.u, device.type}] = device.name;
        if (device.key && before.designName == after.designName)
            byKey[{device.key, device.type}] = device.name;
    }
    std::map<QString, QString> names;
    if (before.designName == after.designName)
        names = renamedByCables(before, after);
    for (const auto& [old, device] : before.devices.asKeyValueRange()) {
        if (after.devices.contains(old))
            continue;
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
std::set<QString> withOtherProducts(const Revision& before, const Revision& after) {
    std::set<QString> others;
    for (const auto& [name, was] : before.devices.asKeyValueRange()) {
        const FrozenDevice* is = after.findDevice(name);
        if (is != nullptr && is->type != was.type && before.types.contains(was.type) &&
            after.types.contains(is->type) &&
            before.types.at(was.type).productName() != after.types.at(is->type).productName())
            others.insert(name);
    }
    return knownIn(after, knownIn(before, others));
}

// The case-folded names of the devices that have been paired, in each revision.
struct PairedNames {
    QSet<QString> old;
    QSet<QString> now;

    void pair(const QString& oldName, const QString& newName, std::map<QString, QString>& renamed) {
        const QString folded = newName.toCaseFolded();
        if (old.contains(oldName) || now.contains(folded))
            return;
        old += oldName;
        now += folded;
        if (oldName != folded)
            renamed[oldName] = newName;
    }
};

// What stays in its slot and on its port is the same device, whatever an import has numbered and named it.
void pairBySlots(Changes& changes, const KeyEvidence& keys, PairedNames& paired) {
    if (changes.before->replans != changes.after->replans)
        return;
    const auto slotOf = [](const FrozenDevice& device) {
        return QStringList{device.rack, QString::number(device.u), device.type, device.neighbour}.join('\n');
    };
    QMultiHash<QString, const FrozenDevice*> bySlot;
    for (const FrozenDevice& device : changes.after->devices) {
        if (device.u > 0 && !device.neighbour.isEmpty() && !keys.isOfNewUnit(device))
            bySlot.insert(slotOf(device), &device);
    }
    for (const auto& [name, device] : changes.before->devices.asKeyValueRange()) {
        const QList<const FrozenDevice*> there = bySlot.values(slotOf(device));
        if (there.size() == 1 && !keys.wasDeleted(device) && !keys.isSuccessor(device, *there.front()))
            paired.pair(name, there.front()->name, changes.renamed);
    }
}

} // namespace

// Slots and keys count first, since a name may pass from one device to another.
void pairDevices(Changes& changes) {
    const Revision& before = *changes.before;
    const Revision& after = *changes.after;
    const KeyEvidence keys(before, after);
    PairedNames paired;
    pairBySlots(changes, keys, paired);
    for (const auto& [name, device] : before.devices.asKeyValueRange()) {
        if (const FrozenDevice* same = keys.sameAs(device))
            paired.pair(name, same->name, changes.renamed);
    }
    for (const auto& [name, newName] : likelyRenamed(before, after, keys))
        paired.pair(name, newName, changes.renamed);
    const bool areDesigns = !before.source.isCableList && !after.source.isCableList;
    changes.replaced = withOtherProducts(before, after);
    for (const auto& [name, device] : after.devices.asKeyValueRange()) {
        const FrozenDevice* old = before.findDevice(name);
        const bool hasPassedOn =
            changes.renamed.contains(name) || (paired.now.contains(name) && !paired.old.contains(name));
        if (old != nullptr && (hasPassedOn || keys.isSuccessor(*old, device)))
            changes.replaced.insert(name);
        const bool isNode = device.key && device.key->role == Role::Node;
        if (!paired.now.contains(name) && (old == nullptr || changes.replaced.contains(name)) &&
            (keys.isOfNewUnit(device) || keys.wasNotDealtAnew(device) || (areDesigns && isNode)))
            changes.added.insert(name);
    }
    // A sheet may leave out whole networks, and so their devices.
    if (!changes.isOfListAndDesign())
        listDeviceTasks(changes, keys);
}

} // namespace railyard

#include "core/site/revisions/DeviceTasks.h"

#include "core/base/Text.h"

#include <QSet>

#include <deque>

namespace railyard {
namespace {

// A rack that keeps its spot under another name is the same rack, and what is not known has not moved.
bool hasMoved(const Changes& changes, const FrozenDevice& old, const FrozenDevice& now) {
    const QRectF spot = changes.before->spotOf(old.rack);
    const bool isSameRack = old.rack.isEmpty() || now.rack.isEmpty() || old.rack == now.rack ||
                            (!spot.isNull() && spot == changes.after->spotOf(now.rack));
    return !isSameRack || (old.u > 0 && now.u > 0 && old.u != now.u);
}

void sortDeviceTasks(std::vector<DeviceChange>& tasks) {
    const auto nameIn = [](const DeviceChange& one) {
        return (one.before != nullptr ? one.before : one.after)->name;
    };
    std::ranges::sort(tasks, [&](const DeviceChange& a, const DeviceChange& b) {
        return a.task != b.task ? a.task < b.task : naturalLess(nameIn(a), nameIn(b));
    });
}

// Where a network was planned anew, a switch that comes out serves for one of its model that is needed. One
// that the user deleted does not, since it may have left the site.
void moveFreedSwitches(Changes& changes, const KeyEvidence& keys) {
    std::map<StockKey, std::deque<DeviceChange*>> freed;
    for (DeviceChange& change : changes.devices) {
        if (change.task == DeviceTask::Remove && keys.wasFreedByPlanning(*change.before)) {
            if (const std::optional<StockKey> part = changes.before->partOf(*change.before))
                freed[*part].push_back(&change);
        }
    }
    for (DeviceChange& change : changes.devices) {
        if (change.task != DeviceTask::Mount || changes.added.contains(change.after->name.toCaseFolded()))
            continue;
        const auto pile = freed.find(changes.after->partOf(*change.after).value_or(StockKey()));
        if (pile == freed.end() || pile->second.empty())
            continue;
        change = {DeviceTask::Move, std::exchange(pile->second.front()->before, nullptr), change.after, true};
        pile->second.pop_front();
    }
    std::erase_if(changes.devices, [](const DeviceChange& change) {
        return change.before == nullptr && change.after == nullptr;
    });
}

} // namespace

void listDeviceTasks(Changes& changes, const KeyEvidence& keys) {
    QSet<const FrozenDevice*> staying;
    for (const auto& [name, old] : changes.before->devices.asKeyValueRange()) {
        const FrozenDevice* now = changes.replaced.contains(name) ? nullptr : changes.after->findDevice(name);
        const auto newName = changes.renamed.find(name);
        if (newName != changes.renamed.end())
            now = changes.after->findDevice(newName->second);
        staying += now;
        if (now == nullptr)
            changes.devices.push_back({DeviceTask::Remove, &old});
        else if (hasMoved(changes, old, *now))
            changes.devices.push_back({DeviceTask::Move, &old, now});
        else if (newName != changes.renamed.end())
            changes.devices.push_back({DeviceTask::Rename, &old, now});
    }
    for (const FrozenDevice& now : changes.after->devices) {
        if (!staying.contains(&now))
            changes.devices.push_back({DeviceTask::Mount, nullptr, &now});
    }
    for (const DeviceChange& change : changes.devices) {
        if (change.task == DeviceTask::Remove || change.task == DeviceTask::Move)
            changes.displaced.insert(change.before->name.toCaseFolded());
    }
    sortDeviceTasks(changes.devices); // So that the same switches are chosen in every run.
    moveFreedSwitches(changes, keys);
    sortDeviceTasks(changes.devices);
}

} // namespace railyard

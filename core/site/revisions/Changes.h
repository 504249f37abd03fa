#pragma once

#include "core/site/revisions/Revision.h"

namespace railyard {

// Scripts name the words of both enums.
enum class ChangeKind : std::uint8_t { Added, Removed, Moved, Changed };
template <>
struct Keywords<ChangeKind> {
    static constexpr std::array words{"added", "removed", "moved", "changed"};
};

// What a change asks of the floor, in the order in which it is done.
enum class Task : std::uint8_t { Remove, Replace, Reroute, Replug, Pull, Modules, Relabel, None };
template <>
struct Keywords<Task> {
    static constexpr std::array words{"remove", "replace", "reroute", "replug",
                                      "pull",   "modules", "relabel", "none"};
};

QString display(ChangeKind kind);
QString display(Task task);
QString glyph(ChangeKind kind);

struct CableChange {
    QString id;
    ChangeKind kind = ChangeKind::Changed;
    Task task = Task::None;
    std::optional<RowIndex> before;
    std::optional<RowIndex> after;
    QStringList columns; // That differ.
    QString takes;       // The id of the old cable that serves here, which may be its own.
    QString becomes;     // The id under which a cable stays where it is, when its own goes.

    bool isAnotherCable = false; // The old one was deleted, and this one has its label.

    // It touches a cable that is in place.
    [[nodiscard]] bool disturbs() const { return before && task != Task::None; }
};

// What a change asks for a device, in the order in which it is done. One that moves may be renamed too.
enum class DeviceTask : std::uint8_t { Remove, Move, Rename, Mount };
template <>
struct Keywords<DeviceTask> {
    static constexpr std::array words{"remove", "move", "rename", "mount"};
};

QString display(DeviceTask task);

struct DeviceChange {
    DeviceTask task = DeviceTask::Mount;
    // Into the two revisions. Null where the device is not there.
    const FrozenDevice* before = nullptr;
    const FrozenDevice* after = nullptr;
    bool isStandIn = false; // `before` was freed, and any other of its model would serve as well.
};

struct Reuse {
    RowIndex from{}; // In the older revision.
    RowIndex to{};
};

// Scripts name these words too.
enum class Doubt : std::uint8_t { UsedTwice, UnreadRows, NotCompared, Remark };
template <>
struct Keywords<Doubt> {
    static constexpr std::array words{"used-twice", "unread-rows", "not-compared", "remark"};
};

// A reason why a work order may be wrong, or not whole.
struct OrderWarning {
    Doubt kind = Doubt::Remark;
    QString message;
};

struct Changes {
    RevisionPtr before;
    RevisionPtr after;
    std::vector<CableChange> cables;   // By task, and then in schedule order.
    std::vector<DeviceChange> devices; // By task, and then by name.
    // The old and the new id of each cable that was matched by its ends.
    std::vector<std::pair<QString, QString>> otherIds;
    std::map<QString, QString> renamed; // The new names of devices, by their case-folded old ones.
    std::set<QString> replaced;         // The case-folded names under which there is another device now.
    std::set<QString> added;     // The case-folded names of new devices, for which no old one stands in.
    std::set<QString> displaced; // The case-folded old names of devices that are taken out or moved.
    std::vector<Reuse> reuses;
    Quantities toBuy;
    Quantities leftOver;
    std::set<RowIndex> faulty; // Of the older revision. They serve nowhere else.
    // Those whose fault became known only after they were given to another link. That link gets a new cable,
    // and the rest of the order stays as the floor already has it.
    std::set<RowIndex> foundFaultyLate;
    QStringList reprints;   // Cables of both whose labels read otherwise now. New cables need labels too.
    QStringList uncompared; // The ids of a design's networks of which a cable list has no cable at all.

    [[nodiscard]] int count(ChangeKind kind) const {
        return static_cast<int>(std::ranges::count(cables, kind, &CableChange::kind));
    }
    [[nodiscard]] int count(DeviceTask task) const {
        return static_cast<int>(std::ranges::count(devices, task, &DeviceChange::task));
    }
    // The id under which the older revision and its log know the cable.
    [[nodiscard]] const QString& oldIdOf(const CableChange& change) const {
        return change.before ? before->cables.id(*change.before) : change.id;
    }
    [[nodiscard]] QStringList labelsToPrint() const;
    // Without the addresses of cables and switches that come or go. Unset when a side does not record them.
    [[nodiscard]] std::optional<std::vector<SettingChange>> settings() const;
    [[nodiscard]] QString counts() const;
    [[nodiscard]] std::vector<OrderWarning> warnings() const; // The gravest first.
    [[nodiscard]] bool isOfListAndDesign() const {
        return before->source.isCableList != after->source.isCableList;
    }
    [[nodiscard]] QStringList shortWarnings() const; // With only the first remarks on the files.
    [[nodiscard]] QString headline() const;          // The counts, and a line for each short warning.
    [[nodiscard]] QString instruction(const CableChange& change) const;
};

// Cables and devices are the same as RowPairing.h and DevicePairing.h say. What one side does not know is no
// difference.
Changes changesBetween(RevisionPtr before, RevisionPtr after, std::set<RowIndex> faulty = {},
                       std::set<RowIndex> foundFaultyLate = {});

Result<Changes> changesBetween(const Evaluation& before, const Evaluation& after,
                               const Progress& progress = {});

} // namespace railyard

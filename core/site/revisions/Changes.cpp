#include "core/site/revisions/Changes.h"

#include "core/site/revisions/DevicePairing.h"
#include "core/site/revisions/Relabelling.h"
#include "core/site/revisions/Reuse.h"
#include "core/site/revisions/RowPair.h"

namespace railyard {
namespace {

QStringList differingColumns(const RowPair& pair) {
    const QStringList old = pair.before.cells(pair.old);
    const QStringList now = pair.after.cells(pair.now);
    QStringList columns;
    for (qsizetype place = 0; const QString& column : pair.after.columns()) {
        const qsizetype oldPlace =
            pair.before.columns().value(place) == column ? place : pair.before.columns().indexOf(column);
        if (oldPlace >= 0 && old.value(oldPlace) != now.value(place) &&
            pair.areBothKnown(old.value(oldPlace), now.value(place)))
            columns += column;
        ++place;
    }
    // They follow from the schedule's own columns, or from a setting for printing.
    for (const char* derived : {"bundle", "cable_type", "label", "marks", "cable_id", "stated_length_m",
                                "stated_part", "stated_port_a", "stated_port_b"})
        columns.removeOne(derived);
    // A sheet of one network does not show which of the design's that is.
    if (pair.changes.isOfListAndDesign())
        columns.removeOne("fabric");
    if (!pair.wasUnknown && !pair.isUnknown)
        return columns;
    // Without parts these are only spellings and guesses, and the ends may be the other way round.
    static const QStringList guessed{"plane",       "rail",        "a_su",      "b_su",   "a_cage", "b_cage",
                                     "a_tool_port", "b_tool_port", "cable_qty", "a_role", "b_role"};
    if (pair.spellsOtherwise())
        columns.removeIf([](const QString& column) { return guessed.contains(column); });
    if (pair.hasSameEnds())
        columns.removeIf([&](const QString& column) {
            return column == "a_port" || column == "b_port" || (pair.turned == 1 && column.at(1) == '_');
        });
    if (!pair.needsAnotherCable())
        columns.removeIf([](const QString& column) { return column == "part" || column == "length_m"; });
    return columns;
}

void compareRows(Changes& changes, RowIndex old, RowIndex now, bool haveRacksMoved) {
    const auto isReplacedAt = [&](int side) {
        const QString name = changes.before->cables.cell(old, Heading::Device, side).toCaseFolded();
        const auto newName = changes.renamed.find(name);
        const auto isStillAt = [&](int end) {
            return changes.after->cables.cell(now, Heading::Device, end) == newName->second;
        };
        return changes.replaced.contains(name) &&
               (newName == changes.renamed.end() || !(isStillAt(0) || isStillAt(1)));
    };
    const bool isAtReplaced = !changes.replaced.empty() && (isReplacedAt(0) || isReplacedAt(1));
    if (!haveRacksMoved && !isAtReplaced &&
        changes.before->cables.line(old) == changes.after->cables.line(now))
        return;
    const RowPair pair = RowPair(changes, old, now).withEndsMatched();
    CableChange change{pair.after.id(now),
                       pair.hasSameEnds() ? ChangeKind::Changed : ChangeKind::Moved,
                       taskKeepingCable(changes, pair),
                       old,
                       now,
                       differingColumns(pair)};
    if (change.columns.isEmpty() && change.task == Task::Reroute)
        change.columns += "rack_position";
    // Another device may have moved into its device's slot, with a name of its own.
    if (isAtReplaced || (change.task > Task::Replug && pair.before.endsAtAnyOf(old, changes.displaced))) {
        change.task = std::min(change.task, Task::Replug);
        change.columns += "device_part";
    }
    if (pair.before.id(old).compare(change.id, Qt::CaseInsensitive) != 0)
        changes.otherIds.emplace_back(pair.before.id(old), change.id);
    if (pair.isAnotherCable()) {
        change.isAnotherCable = true;
        change.task = Task::Replace;
        change.columns += "cable";
    } else if (pair.needsAnotherCable()) {
        // One that comes out of the tray anyway may be just the length that another link needs.
        if (change.task != Task::Reroute && canServe(*changes.before, old, *changes.after, now))
            change.takes = pair.before.id(old);
        else
            change.task = Task::Replace;
    }
    // A sheet that states no id asks for no other.
    const bool isIdUnstated = changes.after->source.isCableList && pair.after.hasMark(now, madeUpIdMark) &&
                              !pair.before.hasMark(old, madeUpIdMark);
    // The label of a cable that stays already gives its real length.
    if ((pair.before.id(old) != change.id && !isIdUnstated) || pair.hasOtherLabel() ||
        (pair.differs(Heading::Metres) && change.takes.isEmpty()) || pair.differsAtAnEnd(Heading::Cord))
        changes.reprints += change.id;
    if (!change.columns.isEmpty())
        changes.cables.push_back(std::move(change));
}

// Of the cables that stay under another id, by their case-folded old ones.
std::map<QString, QString> newCableIds(const Changes& changes) {
    std::map<QString, QString> ids;
    for (const auto& [old, now] : changes.otherIds)
        ids[old.toCaseFolded()] = now;
    for (const CableChange& change : changes.cables) {
        if (!change.becomes.isEmpty())
            ids[change.id.toCaseFolded()] = change.becomes;
    }
    return ids;
}

// A sheet of the compute fabric says nothing about the design's other networks.
void dropUnlistedNetworks(Changes& changes, const Table<RowIndex, std::optional<RowIndex>>& pairs) {
    if (!changes.isOfListAndDesign())
        return;
    const bool isDesignOlder = changes.after->source.isCableList;
    const CableTable& design = (isDesignOlder ? changes.before : changes.after)->cables;
    std::set<QString> listed;
    for (const RowIndex row : pairs.indices()) {
        if (const std::optional<RowIndex> old = pairs[row])
            listed.insert(design.cell(isDesignOlder ? *old : row, Heading::Network));
    }
    std::erase_if(changes.cables, [&](const CableChange& change) {
        const std::optional<RowIndex> row = isDesignOlder ? change.before : change.after;
        const QString network = row ? design.cell(*row, Heading::Network) : QString();
        if (!row || listed.empty() || listed.contains(network))
            return false;
        if (!changes.uncompared.contains(network))
            changes.uncompared += network;
        return true;
    });
}

} // namespace

QStringList Changes::labelsToPrint() const {
    QStringList ids = reprints;
    for (const CableChange& change : cables) {
        if (change.task == Task::Pull || change.task == Task::Replace)
            ids += change.id;
    }
    ids.removeDuplicates();
    return ids;
}

std::optional<std::vector<SettingChange>> Changes::settings() const {
    const std::optional<Configuration>& old = before->configuration;
    const std::optional<Configuration>& now = after->configuration;
    if (!old || !now || isOfListAndDesign())
        return std::nullopt;
    const std::map<QString, QString> newIds = newCableIds(*this);
    std::set<QString> newNames;
    Configuration underNewNames;
    for (const auto& [key, value] : *old) {
        const std::map<QString, QString>& names = key.first == Setting::Address ? newIds : renamed;
        const auto name = key.first >= Setting::Gpus ? names.find(key.second.toCaseFolded()) : names.end();
        if (name == names.end())
            underNewNames.try_emplace(key, value);
        else
            underNewNames[{key.first, *newNames.insert(name->second).first}] = value;
    }
    std::vector<SettingChange> changes = settingChanges(underNewNames, *now);
    std::erase_if(changes, [&](const SettingChange& change) {
        if (change.setting == Setting::Address) {
            const bool keepsId =
                before->cables.find(change.subject) && !newIds.contains(change.subject.toCaseFolded());
            return !(keepsId || newNames.contains(change.subject)) || !after->cables.find(change.subject);
        }
        if (change.setting == Setting::Isolation)
            return change.before.isEmpty();
        return (change.setting == Setting::Loopback || change.setting == Setting::Asn) &&
               ((before->findDevice(change.subject) == nullptr && !newNames.contains(change.subject)) ||
                after->findDevice(change.subject) == nullptr);
    });
    return changes;
}

Changes changesBetween(RevisionPtr before, RevisionPtr after, std::set<RowIndex> faulty,
                       std::set<RowIndex> foundFaultyLate) {
    Changes changes{.before = std::move(before),
                    .after = std::move(after),
                    .faulty = std::move(faulty),
                    .foundFaultyLate = std::move(foundFaultyLate)};
    const CableTable& old = changes.before->cables;
    const CableTable& now = changes.after->cables;
    const bool haveRacksMoved = std::ranges::any_of(changes.after->racks, [&](const auto& rack) {
        const auto found = changes.before->racks.find(rack.first);
        return found != changes.before->racks.end() && found->second != rack.second;
    });
    pairDevices(changes);
    Table<RowIndex, std::optional<RowIndex>> pairs =
        pairRows(*changes.before, *changes.after, changes.renamed);
    pairByPlaces(changes, pairs);
    Table<RowIndex, char> isPaired(old.size());
    for (const RowIndex row : now.rows()) {
        const std::optional<RowIndex> same = pairs[row];
        if (same) {
            isPaired[*same] = 1;
            compareRows(changes, *same, row, haveRacksMoved);
        } else {
            changes.cables.push_back({now.id(row), ChangeKind::Added, Task::Pull, {}, row});
        }
    }
    for (const RowIndex row : old.rows()) {
        if (isPaired[row] == 0)
            changes.cables.push_back({old.id(row), ChangeKind::Removed, Task::Remove, row});
    }
    dropUnlistedNetworks(changes, pairs);
    findRelabelled(changes);
    std::ranges::stable_sort(changes.cables, {}, &CableChange::task);
    planReuse(changes);
    // Again, since a cable that serves its own link is now only rerouted.
    std::ranges::stable_sort(changes.cables, {}, &CableChange::task);
    return changes;
}

Result<Changes> changesBetween(const Evaluation& before, const Evaluation& after, const Progress& progress) {
    const Result<RevisionPtr> old = freeze(before, {}, {progress.stop});
    const Result<RevisionPtr> now = old ? freeze(after, {}, progress) : old.error();
    return now ? Result(changesBetween(*old, *now)) : now.error();
}

} // namespace railyard

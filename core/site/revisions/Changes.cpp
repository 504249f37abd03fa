#include "core/site/revisions/Changes.h"

#include "core/site/revisions/Reuse.h"
#include "core/site/revisions/RowPairing.h"

namespace railyard {
namespace {

// One cable in two revisions. Lists made elsewhere may give its ends the other way round.
struct RowPair {
    RowPair(const Changes& all, RowIndex oldRow, RowIndex newRow, int isTurned = 0)
        : changes(all), before(all.before->cables), old(oldRow), after(all.after->cables), now(newRow),
          turned(isTurned), wasUnknown(isUnknownRow(*all.before, old)),
          isUnknown(isUnknownRow(*all.after, now)) {}

    const Changes& changes;
    const CableTable& before;
    RowIndex old;
    const CableTable& after;
    RowIndex now;
    int turned;
    bool wasUnknown;
    bool isUnknown;

    [[nodiscard]] bool areBothKnown(const QString& was, const QString& is) const {
        return !(wasUnknown && was.isEmpty()) && !(isUnknown && is.isEmpty());
    }
    [[nodiscard]] bool differs(Heading heading) const {
        const QString was = before.cell(old, heading);
        const QString is = after.cell(now, heading);
        return was != is && areBothKnown(was, is);
    }
    // A cable that its plan stated is still that cable once Railyard has chosen a part for its link.
    [[nodiscard]] bool needsAnotherCable() const {
        const auto isAsStated = [&](Heading own, Heading stated) {
            return !differs(own) || (wasUnknown && before.cell(old, own) == after.cell(now, stated));
        };
        return !isAsStated(Heading::Part, Heading::StatedPart) ||
               !isAsStated(Heading::Metres, Heading::StatedMetres);
    }
    [[nodiscard]] bool isAnotherCable() const {
        const auto retired = [](const CableTable& table, RowIndex row) {
            return table.cell(row, Heading::Marks).section(retiredMark, 1).toInt();
        };
        return retired(after, now) > retired(before, old);
    }
    [[nodiscard]] bool differsAt(Heading heading, int side) const {
        const QString was = before.cell(old, heading, side ^ turned);
        const QString is = after.cell(now, heading, side);
        return was.compare(is, Qt::CaseInsensitive) != 0 && areBothKnown(was, is);
    }
    [[nodiscard]] bool hasOtherPartAt(int side) const {
        const FrozenDevice* was =
            changes.before->findDevice(before.cell(old, Heading::Device, side ^ turned));
        const FrozenDevice* is = changes.after->findDevice(after.cell(now, Heading::Device, side));
        return was != nullptr && is != nullptr && was->type != is->type;
    }
    // A part's port has the number that another part's had, or the name that a plan gave it.
    [[nodiscard]] bool isAtSamePort(int side) const {
        if (!differsAt(Heading::Port, side))
            return true;
        if (wasUnknown && hasOtherPartAt(side) && side == 0 && before.id(old) == after.id(now) &&
            !differs(Heading::Rail) && !before.cell(old, Heading::Rail).isEmpty())
            return true;
        return (wasUnknown || isUnknown) && isSamePort(before, old, side ^ turned, after, now, side);
    }
    [[nodiscard]] bool differsAtAnEnd(Heading heading) const {
        return differsAt(heading, 0) || differsAt(heading, 1);
    }
    [[nodiscard]] bool isAtSameDevice(int side) const {
        // A PDU has no U, and is named after its rack.
        const auto renamed = [&] {
            return before.cell(old, Heading::Device, side ^ turned)
                .replace(before.cell(old, Heading::Rack, side ^ turned),
                         after.cell(now, Heading::Rack, side));
        };
        const auto known =
            changes.renamed.find(before.cell(old, Heading::Device, side ^ turned).toCaseFolded());
        if (known != changes.renamed.end() && known->second == after.cell(now, Heading::Device, side))
            return true;
        return !differsAt(Heading::Device, side) || renamed() == after.cell(now, Heading::Device, side) ||
               (!before.cell(old, Heading::U, side ^ turned).isEmpty() &&
                !before.cell(old, Heading::Rack, side ^ turned).isEmpty() &&
                !after.cell(now, Heading::U, side).isEmpty() &&
                !after.cell(now, Heading::Rack, side).isEmpty() && !differsAt(Heading::U, side) &&
                !differsAt(Heading::Rack, side) && !differsAt(Heading::Role, side));
    }
    [[nodiscard]] bool hasSameEnds() const {
        return isAtSamePort(0) && isAtSamePort(1) && isAtSameDevice(0) && isAtSameDevice(1);
    }
    [[nodiscard]] RowPair turnedOver() const { return {changes, old, now, 1}; }
};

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
    if (!pair.wasUnknown && !pair.isUnknown)
        return columns;
    // Without parts these are only spellings and guesses, and the ends may be the other way round.
    static const QStringList guessed{"plane",       "rail",        "a_su",      "b_su",   "a_cage", "b_cage",
                                     "a_tool_port", "b_tool_port", "cable_qty", "a_role", "b_role"};
    if (pair.wasUnknown != pair.isUnknown || pair.hasOtherPartAt(0) || pair.hasOtherPartAt(1))
        columns.removeIf([](const QString& column) { return guessed.contains(column); });
    if (pair.hasSameEnds())
        columns.removeIf([&](const QString& column) {
            return column == "a_port" || column == "b_port" || (pair.turned == 1 && column.at(1) == '_');
        });
    if (!pair.needsAnotherCable())
        columns.removeIf([](const QString& column) { return column == "part" || column == "length_m"; });
    return columns;
}

// A rack that keeps its spot under another name has not moved.
bool hasRackMoved(const Changes& changes, const RowPair& pair, int side) {
    const auto spotIn = [](const Revision& revision, const QString& rack) {
        const auto found = revision.racks.find(rack);
        return found == revision.racks.end() ? QRectF() : found->second;
    };

    const QRectF old = spotIn(*changes.before, pair.before.cell(pair.old, Heading::Rack, side ^ pair.turned));
    const QRectF now = spotIn(*changes.after, pair.after.cell(pair.now, Heading::Rack, side));
    return old.isNull() || now.isNull() ? pair.differsAt(Heading::Rack, side) : old != now;
}

Task taskKeepingCable(const Changes& changes, const RowPair& pair) {
    if (hasRackMoved(changes, pair, 0) || hasRackMoved(changes, pair, 1))
        return Task::Reroute;
    const bool isOtherPanel = pair.differsAtAnEnd(Heading::Panel) && !pair.differsAtAnEnd(Heading::Rack);
    if (!pair.hasSameEnds() || pair.differsAtAnEnd(Heading::U) || isOtherPanel)
        return Task::Replug;
    return pair.differsAtAnEnd(Heading::Module) ? Task::Modules : Task::None;
}

// A device whose part was not known is still the same one once it is.
std::set<QString> replacedDevices(const Changes& changes) {
    const Revision& before = *changes.before;
    const Revision& after = *changes.after;
    std::set<QString> others;
    for (const FrozenDevice& was : before.devices) {
        const FrozenDevice* is = after.findDevice(was.name);
        if (is != nullptr && is->type != was.type && before.types.contains(was.type) &&
            after.types.contains(is->type) &&
            before.types.at(was.type).productName() != after.types.at(is->type).productName())
            others.insert(was.name.toCaseFolded());
    }
    const auto knownIn = [](const Revision& revision, const std::set<QString>& names) {
        std::set<QString> known;
        for (const RowIndex row : IndexRange<RowIndex>{0, names.empty() ? 0 : revision.cables.size()}) {
            for (const int side : {0, 1}) {
                if (const QString name = revision.cables.cell(row, Heading::Device, side).toCaseFolded();
                    names.contains(name) && !isUnknownRow(revision, row))
                    known.insert(name);
            }
        }
        return known;
    };
    return knownIn(after, knownIn(before, others));
}

void compareRows(Changes& changes, RowIndex old, RowIndex now, bool haveRacksMoved) {
    const auto isReplacedAt = [&](int side) {
        return changes.replaced.contains(
            changes.before->cables.cell(old, Heading::Device, side).toCaseFolded());
    };
    const bool isAtReplaced = !changes.replaced.empty() && (isReplacedAt(0) || isReplacedAt(1));
    if (!haveRacksMoved && !isAtReplaced &&
        changes.before->cables.line(old) == changes.after->cables.line(now))
        return;
    const RowPair straight(changes, old, now);
    const RowPair pair =
        !straight.hasSameEnds() && straight.turnedOver().hasSameEnds() ? straight.turnedOver() : straight;
    CableChange change{pair.after.id(now),
                       pair.hasSameEnds() ? ChangeKind::Changed : ChangeKind::Moved,
                       taskKeepingCable(changes, pair),
                       old,
                       now,
                       differingColumns(pair)};
    if (change.columns.isEmpty() && change.task == Task::Reroute)
        change.columns += "rack_position";
    if (isAtReplaced) {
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
    // The label of a cable that stays already gives its real length.
    if (pair.before.id(old) != change.id || pair.differs(Heading::Label) || pair.differs(Heading::Bundle) ||
        pair.differs(Heading::Rail) || (pair.differs(Heading::Metres) && change.takes.isEmpty()) ||
        pair.differsAtAnEnd(Heading::Cord))
        changes.reprints += change.id;
    if (!change.columns.isEmpty())
        changes.cables.push_back(std::move(change));
}

// A cable that only has another id is still removed and added, but stays where it is.
void findRelabelled(Changes& changes) {
    const CableTable& old = changes.before->cables;
    const CableTable& now = changes.after->cables;
    const auto describe = [](const CableTable& table, RowIndex row) {
        return table.endText(row, 0) + '\t' + table.endText(row, 1) + '\t' + table.partText(row);
    };
    // Its devices may be renamed in the same revision.
    const auto locate = [](const CableTable& table, RowIndex row) {
        QStringList cells{table.partText(row)};
        for (const int side : {0, 1}) {
            const Heading within = table.cell(row, Heading::U, side).isEmpty() ? Heading::Device : Heading::U;
            cells << table.cell(row, Heading::Rack, side) << table.cell(row, within, side)
                  << table.cell(row, Heading::Port, side);
        }
        return cells.join('\n');
    };
    QHash<QString, CableChange*> removed;
    for (CableChange& change : changes.cables) {
        if (change.before && !change.after) {
            removed.insert(describe(old, *change.before), &change);
            removed.insert(locate(old, *change.before), &change);
        }
    }
    const int lastUnit = removed.isEmpty() ? 0 : lastSharedUnit(*changes.before, *changes.after);
    for (CableChange& change : changes.cables) {
        if (removed.isEmpty() || change.before || !change.after)
            continue;
        const RowIndex row = *change.after;
        const bool isOfNewUnit = std::max(now.cell(row, Heading::Unit, 0).toInt(),
                                          now.cell(row, Heading::Unit, 1).toInt()) > lastUnit;
        CableChange* gone =
            removed.value(describe(now, row), isOfNewUnit ? nullptr : removed.value(locate(now, row)));
        if (gone == nullptr || !gone->becomes.isEmpty() ||
            taskKeepingCable(changes, {changes, gone->before.value_or(RowIndex{}), row}) != Task::None)
            continue;
        gone->task = Task::None;
        gone->becomes = change.id;
        change.task = Task::Relabel;
        change.takes = gone->id;
        changes.reprints += change.id;
    }
}

} // namespace

QString display(ChangeKind kind) {
    return std::array{Text::tr("Added"), Text::tr("Removed"), Text::tr("Moved"), Text::tr("Changed")}.at(
        number(kind));
}

QString display(Task task) {
    return std::array{Text::tr("Take out", "a cable"),
                      Text::tr("Replace"),
                      Text::tr("Reroute"),
                      Text::tr("Replug"),
                      Text::tr("Pull"),
                      Text::tr("Swap modules"),
                      Text::tr("Relabel"),
                      Text::tr("Leave")}
        .at(number(task));
}

QString glyph(ChangeKind kind) {
    return QStringView(u"+−→Δ").sliced(number(kind), 1).toString();
}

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
    if (!old || !now)
        return std::nullopt;
    std::vector<SettingChange> changes = settingChanges(*old, *now);
    std::erase_if(changes, [&](const SettingChange& change) {
        if (change.setting == Setting::Address)
            return !before->cables.find(change.subject) || !after->cables.find(change.subject);
        if (change.setting == Setting::Isolation)
            return change.before.isEmpty();
        return (change.setting == Setting::Loopback || change.setting == Setting::Asn) &&
               (before->findDevice(change.subject) == nullptr ||
                after->findDevice(change.subject) == nullptr);
    });
    return changes;
}

QString Changes::headline() const {
    QStringList parts{cables.empty()
                          ? Text::tr("No cable differs")
                          : Text::tr("%1 added · %2 removed · %3 moved · %4 changed")
                                .arg(grouped(count(ChangeKind::Added)), grouped(count(ChangeKind::Removed)),
                                     grouped(count(ChangeKind::Moved)), grouped(count(ChangeKind::Changed)))};
    if (const std::optional<std::vector<SettingChange>> changed = settings(); !changed)
        parts += Text::tr("Tenants and addresses were not compared");
    else if (!changed->empty())
        parts += Text::tr("Changes to tenants and addresses: %1").arg(grouped(sizeOf(*changed)));
    return parts.join(" · ");
}

QString Changes::instruction(const CableChange& change) const {
    const CableTable& old = before->cables;
    const CableTable& now = after->cables;
    if (!change.becomes.isEmpty())
        return Text::tr("It stays, as %1.").arg(change.becomes);
    if (change.task == Task::Relabel)
        return Text::tr("%1 stays, and gets this id.").arg(change.takes);
    QStringList steps;
    if (!change.before || !change.after) {
        const CableTable& table = change.after ? now : old;
        const RowIndex row = change.after.value_or(change.before.value_or(RowIndex{}));
        steps += Text::tr("%1 to %2.").arg(table.endText(row, 0), table.endText(row, 1));
        const QString part = change.after ? now.partText(row) : before->actualText(row);
        steps += part.isEmpty() ? part : part + '.';
    } else {
        for (const int side : {0, 1}) {
            const auto tell = [&](const QString& from, const QString& to) {
                if (from != to)
                    steps += Text::tr("End %1: %2 becomes %3.")
                                 .arg(side == 0 ? "A" : "B", from.isEmpty() ? Text::tr("none") : from,
                                      to.isEmpty() ? Text::tr("none") : to);
            };
            tell(old.endText(*change.before, side), now.endText(*change.after, side));
            for (const Heading heading : {Heading::Module, Heading::Panel})
                tell(old.cell(*change.before, heading, side), now.cell(*change.after, heading, side));
        }
        if (steps.isEmpty() && change.disturbs())
            steps += Text::tr("%1 to %2.").arg(now.endText(*change.after, 0), now.endText(*change.after, 1));
        for (const int side : {0, 1}) {
            if (const RowPair pair(*this, *change.before, *change.after);
                !pair.differsAt(Heading::Rack, side) && hasRackMoved(*this, pair, side))
                steps +=
                    Text::tr("Rack %1 stands elsewhere.").arg(now.cell(*change.after, Heading::Rack, side));
        }
        steps.removeDuplicates();
        const QString from = before->actualText(*change.before);
        const QString to = now.partText(*change.after);
        if (change.isAnotherCable)
            steps += Text::tr("The old cable was deleted, and this is a new one: %1.")
                         .arg(to.isEmpty() ? Text::tr("No part") : to);
        else if (change.task == Task::Replace && to.isEmpty())
            steps += Text::tr("The new plan gives no part for this link. Ask before you take its cable out.");
        else if (change.task == Task::Replace)
            steps += Text::tr("%1 becomes %2.").arg(from.isEmpty() ? Text::tr("No part") : from, to);
        else if (from != to && !from.isEmpty() && !to.isEmpty())
            steps += Text::tr("Keep %1 in place of %2.").arg(from, to);
        if (steps.isEmpty())
            steps += Text::tr("Differs in %1.").arg(change.columns.join(", "));
    }
    if (!change.takes.isEmpty() && (change.task == Task::Pull || change.task == Task::Replace))
        steps += Text::tr("Reuse the old %1.").arg(change.takes);
    if (change.columns.contains("device_part"))
        steps += Text::tr("A device at its end is replaced by another model.");
    steps.removeAll(QString());
    return steps.join(' ');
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
    changes.renamed = renamedDevices(*changes.before, *changes.after);
    changes.replaced = replacedDevices(changes);
    const Table<RowIndex, std::optional<RowIndex>> pairs =
        pairRows(*changes.before, *changes.after, changes.renamed);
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

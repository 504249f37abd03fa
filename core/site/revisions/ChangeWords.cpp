#include "core/site/revisions/RowPair.h"

namespace railyard {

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

QString display(DeviceTask task) {
    return std::array{Text::tr("Take out", "a device"), Text::tr("Move", "a device"),
                      Text::tr("Rename", "a device"), Text::tr("Mount")}
        .at(number(task));
}

QString glyph(ChangeKind kind) {
    return QStringView(u"+−→Δ").sliced(number(kind), 1).toString();
}

QString Changes::counts() const {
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

std::vector<OrderWarning> Changes::warnings() const {
    std::vector<OrderWarning> all;
    if (after->hasClashes)
        all.push_back(
            {Doubt::UsedTwice,
             Text::tr(
                 "The new plan uses a port, a name or a cable id twice. Check it before the work starts.")});
    if (const int rows = after->source.unreadRows; rows > 0)
        all.push_back({Doubt::UnreadRows,
                       Text::tr("Rows of the new plan that could not be read: %1. Their cables are missing "
                                "here, or listed to be taken out. Mend them before the work starts.")
                           .arg(grouped(rows))});
    if (const int rows = before->source.unreadRows; rows > 0)
        all.push_back(
            {Doubt::UnreadRows, Text::tr("Rows of the old plan that could not be read: %1. Their cables are "
                                         "missing here, or listed as new. Mend them before you order.")
                                    .arg(grouped(rows))});
    if (!uncompared.isEmpty())
        all.push_back(
            {Doubt::NotCompared,
             Text::tr("Not in the cable list, and so not compared: %1").arg(uncompared.join(", "))});
    QStringList remarks = after->source.remarks + before->source.remarks;
    remarks.removeDuplicates();
    for (const QString& remark : remarks)
        all.push_back({Doubt::Remark, remark});
    return all;
}

QStringList Changes::shortWarnings() const {
    constexpr int maxRemarks = 2;
    QStringList lines;
    int remarks = 0;
    for (const auto& [kind, message] : warnings()) {
        if (kind != Doubt::Remark || ++remarks <= maxRemarks)
            lines += message;
    }
    if (remarks > maxRemarks)
        lines += Text::tr("More remarks on the plans' files: %1.").arg(grouped(remarks - maxRemarks));
    return lines;
}

QString Changes::headline() const {
    return (QStringList{counts()} + shortWarnings()).join("\n⚠ ");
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
        const RowPair pair = RowPair(*this, *change.before, *change.after).withEndsMatched();
        for (const int side : {0, 1}) {
            const auto tell = [&](const QString& from, const QString& to) {
                if (from != to)
                    steps += Text::tr("End %1: %2 becomes %3.")
                                 .arg(side == 0 ? "A" : "B", from.isEmpty() ? Text::tr("none") : from,
                                      to.isEmpty() ? Text::tr("none") : to);
            };
            const int oldSide = side ^ pair.turned;
            if (!pair.isAtSameSpot(side))
                tell(old.endText(*change.before, oldSide), now.endText(*change.after, side));
            for (const Heading heading : {Heading::Module, Heading::Panel}) {
                if (pair.differsAt(heading, side))
                    tell(old.cell(*change.before, heading, oldSide), now.cell(*change.after, heading, side));
            }
        }
        if (steps.isEmpty() && change.disturbs())
            steps += Text::tr("%1 to %2.").arg(now.endText(*change.after, 0), now.endText(*change.after, 1));
        for (const int side : {0, 1}) {
            if (!pair.differsAt(Heading::Rack, side) && hasRackMoved(*this, pair, side))
                steps +=
                    Text::tr("Rack %1 stands elsewhere.").arg(now.cell(*change.after, Heading::Rack, side));
        }
        steps.removeDuplicates();
        if (change.task == Task::Replug && oldIdOf(change) != change.id)
            steps += Text::tr("%1 stays, and gets this id.").arg(oldIdOf(change));
        const QString from = before->actualText(*change.before);
        const QString to = now.partText(*change.after);
        if (change.isAnotherCable)
            steps += Text::tr("The old cable was deleted, and this is a new one: %1.")
                         .arg(to.isEmpty() ? Text::tr("No part") : to);
        else if (change.task == Task::Replace && to.isEmpty())
            steps += Text::tr("The new plan gives no part for this link. Ask before you take its cable out.");
        else if (change.task == Task::Replace)
            steps += Text::tr("%1 becomes %2.").arg(from.isEmpty() ? Text::tr("No part") : from, to);
        else if (from != to && !from.isEmpty() && !to.isEmpty() &&
                 (!pair.spellsOtherwise() || pair.needsAnotherCable()))
            steps += Text::tr("Keep %1 in place of %2.").arg(from, to);
        if (steps.isEmpty())
            steps += Text::tr("Differs in %1.").arg(change.columns.join(", "));
    }
    if (!change.takes.isEmpty() && (change.task == Task::Pull || change.task == Task::Replace))
        steps += Text::tr("Reuse the old %1.").arg(change.takes);
    if (change.columns.contains("device_part"))
        steps += Text::tr("A device at its end is replaced.");
    steps.removeAll(QString());
    return steps.join(' ');
}

} // namespace railyard

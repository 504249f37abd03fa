#include "core/site/log/LogState.h"

#include "core/site/log/RevisionStep.h"

namespace railyard {

std::set<RowIndex> LogState::faultyCables() const {
    std::set<RowIndex> rows;
    for (const RowIndex row : stages.indices()) {
        if (stages[row] == Stage::Faulty)
            rows.insert(row);
    }
    return rows;
}

Changes LogState::changesFrom(const ActionHead& issue, RevisionPtr before, RevisionPtr after) const {
    // A revision has a name, and a design that was frozen only to be compared has none.
    const Result<const ActionHead*> end = findRevision(after->name);
    std::set<RowIndex> faulty;
    std::set<RowIndex> foundLate;
    QSet<QString> steps;
    for (const ActionHead& later : revisions) {
        if (comesBefore(issue, later) && (!end || !comesBefore(**end, later)))
            steps += later.uid;
    }
    for (const auto& [key, row] : facts) {
        const bool isScrap = row.topic == Topic::Scrap && steps.contains(row.item);
        if (const std::optional<RowIndex> cable = isScrap ? before->cables.find(row.subject) : std::nullopt)
            (row.value == scrappedAfterReuse ? foundLate : faulty).insert(*cable);
    }
    for (const RowIndex row : faultyCables()) {
        if (const std::optional<RowIndex> cable = before->cables.find(revision->cables.id(row));
            cable && !end)
            faulty.insert(*cable);
    }
    return changesBetween(std::move(before), std::move(after), std::move(faulty), std::move(foundLate));
}

Status LogState::checkIssued() const {
    if (revision)
        return Done{};
    return failure(
        Text::tr("No revision has been issued, and the floor works to one. Issue the design first."));
}

Result<const ActionHead*> LogState::findRevision(const QString& name) const {
    if (const Status issued = checkIssued(); !issued)
        return issued.error();
    QStringList names;
    for (const ActionHead& head : revisions) {
        if (head.title.compare(name, Qt::CaseInsensitive) == 0)
            return &head;
        names += head.title;
    }
    return failure(Text::tr("There is no revision “%1”. Use one of: %2.").arg(name, names.join(", ")));
}

void LogState::restage() {
    stages = {};
    if (!revision)
        return;
    for (const RowIndex row : revision->cables.rows())
        stages.add(marks.isEmpty() && facts.empty() ? Stage::Planned : stageOf(revision->cables.id(row)));
}

LogStatePtr withActions(const LogState& state, const std::vector<LogAction>& actions,
                        std::vector<LogConflict>* refused) {
    auto later = std::make_shared<LogState>(state);
    for (const LogAction& action : actions) {
        if (action.kind == ActionKind::Record && action.title == acceptanceTitle)
            later->acceptances.push_back(action);
        for (const LogEntry& given : action.entries) {
            const Recorded entry = recordedIn(action, given);
            const EntryOutcome outcome = later->apply(entry);
            if (refused != nullptr && !outcome.counts && outcome.rival)
                refused->push_back({*outcome.rival, entry});
            if (const auto row = later->revision ? later->revision->cables.find(entry.subject) : std::nullopt)
                later->stages[*row] = later->stageOf(entry.subject);
        }
    }
    return later;
}

} // namespace railyard

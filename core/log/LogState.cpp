#include "core/log/LogState.h"

namespace railyard {

Stage LogState::stageOf(const QString& cable) const {
    const auto found = marks.constFind(cable.toCaseFolded());
    return found == marks.cend() ? Stage::Planned : railyard::stageOf(*found);
}

std::set<RowIndex> LogState::faultyCables() const {
    std::set<RowIndex> rows;
    for (const RowIndex row : stages.indices()) {
        if (stages[row] == Stage::Faulty)
            rows.insert(row);
    }
    return rows;
}

std::vector<Recorded> LogState::factsOn(const QString& subject) const {
    const QString folded = subject.toCaseFolded();
    std::vector<Recorded> found;
    for (auto entry = facts.lower_bound({folded, Topic::Stage, {}});
         entry != facts.end() && std::get<0>(entry->first) == folded; ++entry)
        found.push_back(entry->second);
    return found;
}

const Recorded* LogState::fact(const QString& subject, Topic topic, const QString& item) const {
    const auto found = facts.find({subject.toCaseFolded(), topic, item});
    return found == facts.end() ? nullptr : &found->second;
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

void LogState::take(const Recorded& entry) {
    const QString folded = entry.subject.toCaseFolded();
    if (entry.topic == Topic::Stage)
        marks.insert(folded, entry);
    else if (entry.value.isEmpty())
        facts.erase({folded, entry.topic, entry.item});
    else if (entry.topic != Topic::Note && entry.topic != Topic::Conflict)
        facts[{folded, entry.topic, entry.item}] = entry;
}

void LogState::restage() {
    stages = {};
    for (const RowIndex row : revision ? revision->cables.rows() : IndexRange<RowIndex>())
        stages.add(marks.isEmpty() ? Stage::Planned : stageOf(revision->cables.id(row)));
}

LogStatePtr withActions(const LogState& state, const std::vector<LogAction>& actions) {
    auto later = std::make_shared<LogState>(state);
    for (const LogAction& action : actions) {
        for (const LogEntry& entry : action.entries) {
            if (!entry.onlyFrom.test(number(later->stageOf(entry.subject))))
                continue;
            later->take({entry, action.by});
            if (const auto row = later->revision ? later->revision->cables.find(entry.subject) : std::nullopt)
                later->stages[*row] = later->stageOf(entry.subject);
        }
    }
    return later;
}

QString LogState::fingerprintOf(const QString& name) const {
    const Result<const ActionHead*> issue = name.isEmpty() ? failure({}) : findRevision(name);
    return issue ? (*issue)->summary["fingerprint"].toString() : QString();
}

} // namespace railyard

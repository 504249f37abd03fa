#include "core/site/log/RevisionStep.h"

#include "core/site/log/EndMarks.h"
#include "core/site/log/Readings.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace railyard {
namespace {

bool losesModuleAt(const Changes& changes, const CableChange& change, int side) {
    if (!change.before || !change.after)
        return change.before.has_value();
    const QString module = changes.before->cables.cell(*change.before, Heading::Module, side);
    return module != changes.after->cables.cell(*change.after, Heading::Module, side) ||
           (module.isEmpty() && change.task == Task::Replace);
}

bool isFaultOfCable(const LogEntry& entry) {
    return entry.topic == Topic::Stage ? stageOf(entry) == Stage::Faulty : isOfTheCableItself(entry);
}

} // namespace

RevisionStep::RevisionStep(const Changes& changes) : m_renamed(changes.renamed) {
    // What was recorded of a device goes with it. Which switch stands in for another is up to the floor.
    for (const DeviceChange& change : changes.devices) {
        if (change.task == DeviceTask::Remove || change.isStandIn)
            m_renamed[change.before->name.toCaseFolded()].clear();
    }
    for (const CableChange& change : changes.cables) {
        // An id may pass to another cable, and then what was known under it goes.
        if ((change.task == Task::None && change.becomes.isEmpty()) || (!change.before && touches(change.id)))
            continue;
        Work work{.id = changes.oldIdOf(change),
                  .task = change.task,
                  .isNew = !change.before,
                  .hasOtherPorts = change.kind == ChangeKind::Moved,
                  .losesModule = {losesModuleAt(changes, change, 0), losesModuleAt(changes, change, 1)},
                  .isRelabelled = !change.becomes.isEmpty(),
                  .instruction = change.before ? changes.instruction(change) : QString(),
                  .isLastWithId = change.isAnotherCable};
        m_cables[work.id.toCaseFolded()] = std::move(work);
    }
    for (const CableChange& change : changes.cables) {
        if (const auto source = m_cables.find(change.takes.toCaseFolded());
            source != m_cables.end() && source->second.id != change.id)
            source->second.successor = change.id;
    }
    followOtherIds(changes);
}

// What is known of a cable follows it to its new id, unless it comes out.
void RevisionStep::followOtherIds(const Changes& changes) {
    std::vector<Work> underNewIds;
    for (const auto& [old, now] : changes.otherIds) {
        Work& work = m_cables[old.toCaseFolded()];
        if (work.id.isEmpty() || work.isNew)
            work = {old};
        if (work.task != Task::None)
            underNewIds.push_back(
                {now, work.task, false, work.hasOtherPorts, work.losesModule, {}, false, work.instruction});
        work.isRelabelled = !work.comesOut();
        work.isLastWithId = true;
        if (work.isRelabelled)
            work.successor = now;
        else
            work.losesModule = {true, true};
    }
    for (const Work& work : underNewIds)
        m_cables.try_emplace(work.id.toCaseFolded(), work);
}

// Later releases must go on reading these keys.
QByteArray RevisionStep::toJson() const {
    QJsonArray cables;
    QJsonObject renamed;
    for (const auto& [key, work] : m_cables)
        cables.append(QJsonArray{work.id, keyword(work.task), work.isNew, work.hasOtherPorts,
                                 work.losesModule[0], work.losesModule[1], work.successor, work.isRelabelled,
                                 work.instruction, work.isLastWithId});
    for (const auto& [old, name] : m_renamed)
        renamed[old] = name;
    return QJsonDocument(QJsonObject{{"cables", cables}, {"renamed", renamed}})
        .toJson(QJsonDocument::Compact);
}

RevisionStep RevisionStep::fromJson(const QByteArray& bytes) {
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    RevisionStep step;
    for (const QJsonValue cable : json["cables"].toArray())
        step.m_cables[cable[0].toString().toCaseFolded()] = {
            cable[0].toString(),
            fromKeyword<Task>(cable[1].toString()).value_or(Task::Replace),
            cable[2].toBool(),
            cable[3].toBool(),
            {cable[4].toBool(), cable[5].toBool()},
            cable[6].toString(),
            cable[7].toBool(),
            cable[8].toString(),
            cable[9].toBool()};
    const QJsonObject renamed = json["renamed"].toObject();
    for (auto name = renamed.begin(); name != renamed.end(); ++name)
        step.m_renamed[name.key()] = name.value().toString();
    return step;
}

Stage RevisionStep::Work::lastValidStage() const {
    if (task == Task::Replug || task == Task::Modules)
        return Stage::Pulled;
    return task == Task::Reroute ? Stage::Received : Stage::Planned;
}

const RevisionStep::Work* RevisionStep::workOn(const QString& cable) const {
    const auto found = m_cables.find(cable.toCaseFolded());
    return found == m_cables.end() ? nullptr : &found->second;
}

std::optional<Recorded> RevisionStep::follow(Recorded entry) const {
    const auto movedTo = [&](const QString& subject) {
        entry.subject = subject;
        return subject.isEmpty() ? std::nullopt : std::optional(entry);
    };
    if (entry.topic == Topic::Note || entry.topic == Topic::Conflict)
        return entry;
    if (const auto name = m_renamed.find(entry.subject.toCaseFolded()); name != m_renamed.end())
        return movedTo(name->second);
    const Work* work = workOn(entry.subject);
    if (work == nullptr || work->isNew)
        return entry;
    if (isPatchedEndRow(entry))
        return work->task != Task::None ? std::nullopt
                                        : movedTo(work->isRelabelled ? work->successor : entry.subject);
    if (entry.topic == Topic::Scrap && !(work->isRelabelled && entry.value == outdatedEvidence))
        return entry;
    if (work->isRelabelled && (work->task == Task::None || entry.topic == Topic::Scrap))
        return movedTo(work->successor);
    if (isFaultOfCable(entry) && work->comesOut()) {
        entry.detail = Text::tr("The old %1 was to be reused here, and is faulty. %2")
                           .arg(work->id, entry.detail)
                           .trimmed();
        return movedTo(work->successor);
    }
    bool holds = !work->comesOut();
    if (entry.topic == Topic::Stage)
        holds = isFaultOfCable(entry) || stageOf(entry) <= work->lastValidStage();
    else if (entry.topic == Topic::Reading)
        holds = holds && isBadReading(entry);
    else if (entry.item == "a" || entry.item == "b")
        holds = !work->losesModule.at(entry.item == "b" ? 1 : 0);
    else if (!holds && entry.item.isEmpty() && entry.topic != Topic::Deviation)
        return movedTo(work->successor);
    if (!holds)
        return std::nullopt;
    return movedTo(work->isRelabelled ? work->successor : entry.subject);
}

Recorded RevisionStep::setBack(const QString& cable, const ActionHead& issue) const {
    const Work* found = workOn(cable);
    const Work work = found != nullptr ? *found : Work{cable};
    // An id that its cable has left starts afresh.
    return work.markOf(work.id, work.isRelabelled ? Stage::Planned : work.lastValidStage(), issue);
}

Recorded RevisionStep::Work::markOf(const QString& cable, Stage stage, const ActionHead& issue) const {
    return recordedIn(issue, {cable,
                              Topic::Stage,
                              {},
                              keyword(stage),
                              Text::tr("Revision %1: %2. %3").arg(issue.title, display(task), instruction)});
}

std::optional<Recorded> RevisionStep::scrapped(const Recorded& entry, const ActionHead& issue) const {
    const Work* work = workOn(entry.subject);
    const bool isFault =
        isFaultOfCable(entry) || (entry.topic == Topic::Finding && work != nullptr &&
                                  work->successor.isEmpty() && stageOf(entry) == Stage::Faulty);
    if (work == nullptr || !work->comesOut() || !isFault)
        return std::nullopt;
    return recordedIn(issue, {work->id, Topic::Scrap, issue.uid,
                              work->successor.isEmpty() ? scrappedInTime : scrappedAfterReuse});
}

bool RevisionStep::touches(const QString& cable) const {
    return workOn(cable) != nullptr;
}

bool RevisionStep::outdatesCapturesOf(const QString& cable) const {
    const Work* work = workOn(cable);
    return work != nullptr && work->outdatesCaptures();
}

void RevisionStep::Work::noteAsDue(Ledger& ledger, Stage reached, const ActionHead& issue) const {
    const Recorded back = markOf(isRelabelled ? successor : id, lastValidStage(), issue);
    if (isRelabelled)
        ledger.put(back);
    if (!outdatesCaptures())
        return;
    ledger.noteAwaiting(Awaiting::Time, back);
    if (task != Task::Remove && !hasOtherPorts && reached >= Stage::Patched)
        ledger.noteAwaiting(Awaiting::Mark, back);
}

std::vector<Recorded> RevisionStep::applyTo(Ledger& ledger, const ActionHead& issue) const {
    std::vector<Recorded> touched;
    for (const Recorded* row : ledger.rows()) {
        if (touches(row->subject) || m_renamed.contains(row->subject.toCaseFolded()))
            touched.push_back(*row);
    }
    std::vector<Recorded> overtaken;
    // These two are put last, since two cables may change places.
    std::vector<std::pair<const Work*, Stage>> due;
    std::vector<Recorded> arriving;
    for (const Recorded& row : touched) {
        if (const std::optional<Recorded> scrap = scrapped(row, issue))
            ledger.put(*scrap);
        const std::optional<Recorded> later = follow(row);
        if (later && later->subject == row.subject)
            continue;
        if (row.topic == Topic::Stage)
            ledger.put(setBack(row.subject, issue));
        else
            ledger.facts.erase(keyOf(row));
        if (const Work* work = workOn(row.subject);
            row.topic == Topic::Stage && work != nullptr && !(later && work->isRelabelled))
            due.emplace_back(work, stageOf(row));
        (later ? arriving : overtaken).push_back(later.value_or(row));
    }
    for (const auto& [work, reached] : due)
        work->noteAsDue(ledger, reached, issue);
    for (const Recorded& row : arriving)
        ledger.put(row);
    return overtaken;
}

bool RevisionStep::vacates(const QString& name) const {
    const Work* work = workOn(name);
    return m_renamed.contains(name) ||
           (work != nullptr && (work->task == Task::Remove || work->isRelabelled || work->isLastWithId));
}

QString RevisionStep::earlierNameOf(const QString& name) const {
    for (const auto& [old, now] : m_renamed) {
        if (now.compare(name, Qt::CaseInsensitive) == 0)
            return old;
    }
    for (const auto& [old, work] : m_cables) {
        if (work.isRelabelled && work.successor.compare(name, Qt::CaseInsensitive) == 0)
            return old;
    }
    const Work* work = workOn(name);
    return vacates(name) || (work != nullptr && work->isNew) ? QString() : name;
}

std::vector<std::pair<QString, QString>> RevisionStep::routes() const {
    std::vector<std::pair<QString, QString>> all;
    for (const auto& [key, work] : m_cables) {
        if (!work.successor.isEmpty())
            all.emplace_back(key, work.successor.toCaseFolded());
    }
    for (const auto& [old, name] : m_renamed) {
        if (!name.isEmpty())
            all.emplace_back(old, name.toCaseFolded());
    }
    return all;
}

} // namespace railyard

#include "core/site/log/Ledger.h"

#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/site/log/EndMarks.h"
#include "core/site/log/Readings.h"

namespace railyard {
namespace {

QString itemOfAwaiting(Awaiting what) {
    return what == Awaiting::Time ? QStringLiteral("awaits:time") : QStringLiteral("awaits:mark");
}

bool knowsEveryFault(const QString& knew, const Recorded& fault) {
    return std::ranges::all_of(fault.knew.value_or(QString()).split(betweenFaults),
                               [&](const QString& uid) { return knew.contains(uid); });
}

// Whoever marked a cable did not mean to undo a fault, or a further step, that they did not know of.
bool givesWay(const Recorded& mark, const Recorded& present) {
    const Stage stage = stageOf(mark);
    if (!mark.knew || stage == Stage::Faulty)
        return false;
    if (stageOf(present) == Stage::Faulty)
        return !knowsEveryFault(*mark.knew, present);
    return stage != Stage::Planned && stage < stageOf(present) &&
           fromKeyword<Stage>(*mark.knew).value_or(Stage::Planned) < stageOf(present);
}

// Two faults that did not know of one another are both open, and only a mark that knows of both clears them.
Recorded faultOver(Recorded fault, const Recorded* present) {
    const bool isSecond = present != nullptr && stageOf(*present) == Stage::Faulty && fault.knew &&
                          !knowsEveryFault(*fault.knew, *present);
    fault.knew = isSecond ? present->knew.value_or(QString()) + betweenFaults + fault.uid : fault.uid;
    if (isSecond && present->detail != fault.detail)
        fault.detail = (present->detail + ' ' + fault.detail).trimmed();
    return fault;
}

EntryOutcome applyMark(Ledger& ledger, const Recorded& mark) {
    const Recorded* found = ledger.find(keyOf(mark));
    const std::optional<Recorded> present = found != nullptr ? std::optional(*found) : std::nullopt;
    const Stage before = present ? stageOf(*present) : Stage::Planned;
    const Stage stage = stageOf(mark);
    if (!mark.onlyFrom.test(number(before)))
        return {false, before == Stage::Faulty && stage != before ? present : std::nullopt, false};
    if (present && givesWay(mark, *present))
        return {false, present, false};
    if (stage == Stage::Faulty || (before == Stage::Verified && stage != before))
        ledger.noteAwaiting(Awaiting::Time, mark);
    if (stage == Stage::Patched || stage == Stage::Verified)
        ledger.endAwaiting(Awaiting::Mark, mark.subject);
    // A tech's word adds nothing to a capture that has verified the cable.
    if (stage == Stage::Faulty)
        ledger.put(faultOver(mark, found));
    else if (stage != Stage::Verified || before != stage || ledger.isVerifiedByHandOnly(mark.subject))
        ledger.put(mark);
    if (!mark.knew && mark.onlyFrom.all())
        dropUndatedFindings(ledger, mark.subject);
    if (const std::vector<Recorded> open = ledger.findingsOn(mark.subject);
        !open.empty() && stage != Stage::Faulty)
        return {false, open.front()};
    return {true, present};
}

// A number that is erased waits in a row of its own, since the next one may be the same or another.
void noteFormerSerial(Ledger& ledger, const Recorded& serial) {
    const QString erasedItem = "erased:" + serial.item;
    const Recorded* last = ledger.find(keyOf(serial));
    last = last != nullptr ? last : ledger.fact(serial.subject, Topic::Scrap, erasedItem);
    if (last == nullptr)
        return;
    Recorded former = serial;
    former.topic = Topic::Scrap;
    former.item = serial.value.isEmpty() ? erasedItem : formerSerialItem(serial.item);
    former.value = last->value;
    ledger.facts.erase({serial.subject.toCaseFolded(), Topic::Scrap, erasedItem});
    if (former.value.compare(serial.value, Qt::CaseInsensitive) != 0)
        ledger.put(former);
}

bool isSpent(const Ledger& ledger, const Recorded& deviation) {
    const QString rule = deviation.item.section(' ', 0, 0);
    const QString what = deviation.item.section(' ', 1);
    const QString& subject = deviation.subject;
    if (rule == faultyRuleId)
        return ledger.stageOf(subject) != Stage::Faulty && absenceOf(ledger, subject) == nullptr;
    if (rule == strayRuleId)
        return ledger.fact(subject, Topic::Finding, keyword(Aspect::Stray) + ' ' + what) == nullptr;
    if (rule == firmwareRuleId) {
        const Recorded* firmware = ledger.fact(subject, Topic::Firmware, what);
        return firmware == nullptr || firmware->value != deviation.detail;
    }
    return rule.isEmpty() && deviation.detail != keyword(ledger.stageOf(subject));
}

} // namespace

QString formerSerialItem(const QString& item) {
    return "serial:" + item;
}

Ledger::FactKey keyOf(const LogEntry& entry) {
    return {entry.subject.toCaseFolded(), entry.topic, entry.topic == Topic::Stage ? QString() : entry.item};
}

Stage Ledger::stageOf(const QString& cable) const {
    if (!findingsOn(cable).empty())
        return Stage::Faulty;
    const auto found = marks.constFind(cable.toCaseFolded());
    return found == marks.cend() ? Stage::Planned : railyard::stageOf(*found);
}

Recorded Ledger::stageEntryOf(const QString& cable) const {
    Recorded entry = marks.value(cable.toCaseFolded());
    for (const Recorded& finding : findingsOn(cable)) {
        const QString earlier = railyard::stageOf(entry) == Stage::Faulty ? entry.detail : QString();
        entry = finding;
        entry.topic = Topic::Stage;
        entry.item.clear();
        entry.detail = (earlier + ' ' + finding.detail).trimmed();
    }
    return entry;
}

std::vector<Recorded> Ledger::findingsOn(const QString& cable) const {
    std::vector<Recorded> open;
    const QString folded = flagged.isEmpty() ? QString() : cable.toCaseFolded();
    if (!flagged.contains(folded))
        return open;
    for (auto row = facts.lower_bound({folded, Topic::Finding, {}});
         row != facts.end() && row->second.topic == Topic::Finding && std::get<0>(row->first) == folded;
         ++row) {
        if (row->second.value == keyword(Stage::Faulty))
            open.push_back(row->second);
    }
    return open;
}

bool Ledger::isVerifiedByHandOnly(const QString& cable) const {
    const auto found = marks.constFind(cable.toCaseFolded());
    return found != marks.cend() && found->kind != ActionKind::Capture && stageOf(cable) == Stage::Verified;
}

std::vector<Recorded> Ledger::factsOn(const QString& subject) const {
    const QString folded = subject.toCaseFolded();
    std::vector<Recorded> found;
    for (auto entry = facts.lower_bound({folded, Topic::Stage, {}});
         entry != facts.end() && std::get<0>(entry->first) == folded; ++entry)
        found.push_back(entry->second);
    return found;
}

const Recorded* Ledger::fact(const QString& subject, Topic topic, const QString& item) const {
    return find({subject.toCaseFolded(), topic, item});
}

const Recorded* Ledger::find(const FactKey& key) const {
    if (std::get<Topic>(key) == Topic::Stage) {
        const auto mark = marks.constFind(std::get<0>(key));
        return mark == marks.cend() ? nullptr : &*mark;
    }
    const auto found = facts.find(key);
    return found == facts.end() ? nullptr : &found->second;
}

std::vector<const Recorded*> Ledger::rows() const {
    std::vector<const Recorded*> all;
    for (const Recorded& mark : marks)
        all.push_back(&mark);
    for (const auto& [key, row] : facts)
        all.push_back(&row);
    return all;
}

void Ledger::noteWhatIsKnown(const ActionHead& action, std::vector<LogEntry>& entries) const {
    if (action.kind != ActionKind::Mark)
        return;
    for (LogEntry& entry : entries) {
        // A step that came with a rack or a bundle can undo nothing anyway.
        if (entry.topic != Topic::Stage || entry.knew || !entry.onlyFrom.test(number(Stage::Faulty)))
            continue;
        const Recorded present = marks.value(entry.subject.toCaseFolded());
        const Stage stage = railyard::stageOf(present);
        entry.knew = stage == Stage::Faulty ? present.knew.value_or(QString()) : keyword(stage);
    }
}

EntryOutcome Ledger::apply(const Recorded& entry) {
    if (entry.topic == Topic::Stage)
        return applyWithEnds(*this, entry, applyMark);
    if (entry.topic == Topic::Reading)
        return applyReading(*this, entry);
    if (entry.topic == Topic::Note || entry.topic == Topic::Conflict)
        return {};
    const Recorded* present = find(keyOf(entry));
    EntryOutcome outcome{true, present != nullptr ? std::optional(*present) : std::nullopt};
    if (entry.topic == Topic::Serial)
        noteFormerSerial(*this, entry);
    put(entry);
    return outcome;
}

void Ledger::dropSpentDeviations(const QString& subject) {
    if (flagged.isEmpty() || !flagged.contains(subject.toCaseFolded()))
        return;
    for (const Recorded& row : factsOn(subject)) {
        if (row.topic == Topic::Deviation && isSpent(*this, row))
            facts.erase(keyOf(row));
    }
}

void Ledger::noteAwaiting(Awaiting what, const Recorded& cause) {
    Recorded row = cause;
    static_cast<LogEntry&>(row) = {cause.subject, Topic::Scrap, itemOfAwaiting(what), outdatedEvidence};
    put(row);
}

void Ledger::endAwaiting(Awaiting what, const QString& cable) {
    if (!facts.empty())
        facts.erase({cable.toCaseFolded(), Topic::Scrap, itemOfAwaiting(what)});
}

bool Ledger::isAwaiting(Awaiting what, const QString& cable) const {
    return !facts.empty() && fact(cable, Topic::Scrap, itemOfAwaiting(what)) != nullptr;
}

void Ledger::put(const Recorded& row) {
    if (row.topic == Topic::Finding || row.topic == Topic::Deviation)
        flagged += row.subject.toCaseFolded();
    if (row.topic == Topic::Stage && row.value.isEmpty())
        marks.remove(row.subject.toCaseFolded());
    else if (row.topic == Topic::Stage)
        marks.insert(row.subject.toCaseFolded(), row);
    else if (row.value.isEmpty())
        facts.erase(keyOf(row));
    else
        facts[keyOf(row)] = row;
}

} // namespace railyard

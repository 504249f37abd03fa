#include "core/site/log/Readings.h"

#include "core/base/Index.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace railyard {
namespace {

Recorded rowFrom(Recorded reading, Topic topic, const QString& item, const QString& value) {
    reading.topic = topic;
    reading.item = item;
    reading.value = value;
    return reading;
}

void dropRow(Ledger& ledger, const Recorded& row) {
    ledger.facts.erase(keyOf(row));
}

// A new finding keeps open whatever figures the old one had that were not measured since.
void openFinding(Ledger& ledger, const Recorded& reading, const QString& item, const QString& value) {
    Recorded finding = rowFrom(reading, Topic::Finding, item, value);
    if (const Recorded* earlier = ledger.find(keyOf(finding))) {
        if (earlier->value == keyword(Stage::Faulty) && value != earlier->value)
            finding = *earlier;
        const Measures stillOpen = isOfTheCableItself(finding) ? earlier->measures & ~warningMeasure : 0;
        if ((stillOpen & ~finding.measures) != 0)
            finding.detail = earlier->detail + ' ' + finding.detail;
        finding.measures |= stillOpen;
        finding.taken = std::max(reading.taken, earlier->taken);
    }
    ledger.put(finding);
    // A mark of version 1 may clear an undated finding.
    if (finding.taken == 0 && finding.value == keyword(Stage::Faulty))
        ledger.noteAwaiting(Awaiting::Time, finding);
}

// An undated finding of the signal does not say which figure was past its limit.
Measures measuresThatClear(const Recorded& finding) {
    return finding.measures == 0 ? signalMeasures : finding.measures;
}

void clearWhatWasMeasured(Ledger& ledger, const Recorded& reading) {
    for (Recorded finding : ledger.findingsOn(reading.subject)) {
        if (!isOfTheCableItself(finding) || finding.taken > reading.taken)
            continue;
        if ((reading.measures & measuresThatClear(finding)) == 0)
            continue;
        finding.measures &= ~reading.measures;
        if ((finding.measures & ~warningMeasure) == 0)
            dropRow(ledger, finding);
        else
            ledger.put(finding);
    }
}

// What a match would overrule: a finding, or the mark of a cable that was set back.
std::optional<Recorded> overruledBy(const Ledger& ledger, const Recorded& match) {
    for (const Recorded& finding : ledger.findingsOn(match.subject)) {
        const bool isMeasured =
            !isOfTheCableItself(finding) || (match.measures & measuresThatClear(finding)) != 0;
        if (isMeasured && finding.taken <= match.taken)
            return finding;
    }
    if (const Recorded* absence = absenceOf(ledger, match.subject);
        absence != nullptr && (absence->measures & deadSwitchMeasure) != 0 && absence->taken <= match.taken)
        return *absence;
    const Recorded* mark = ledger.fact(match.subject, Topic::Stage, {});
    const bool isSetBack = mark != nullptr && stageOf(*mark) != Stage::Faulty &&
                           ledger.isAwaiting(Awaiting::Time, match.subject);
    return isSetBack ? std::optional(*mark) : std::nullopt;
}

// The figures of the signal may come from other output than the link does.
bool hasDoubtfulTime(const Ledger& ledger, const Recorded& reading) {
    return reading.isTimeUnconfirmed &&
           ((reading.measures & datedMeasure) == 0 ||
            ((reading.measures & signalMeasures) != 0 &&
             ledger.fact(reading.subject, Topic::Finding, keyword(Aspect::Signal)) != nullptr));
}

EntryOutcome applyMatch(Ledger& ledger, const Recorded& reading) {
    const bool isTimeDoubtful = hasDoubtfulTime(ledger, reading);
    if (const std::optional<Recorded> rival = isTimeDoubtful ? overruledBy(ledger, reading) : std::nullopt)
        return {.counts = false, .rival = rival, .awaits = Awaiting::Time};
    clearWhatWasMeasured(ledger, reading);
    if (const Recorded* finding = ledger.fact(reading.subject, Topic::Finding, keyword(Aspect::Link))) {
        if (finding->taken > reading.taken)
            return {false, *finding};
        dropRow(ledger, *finding);
    }
    // A kink or a torn boot shows in no capture.
    const Recorded* mark = ledger.fact(reading.subject, Topic::Stage, {});
    if (mark != nullptr && stageOf(*mark) == Stage::Faulty)
        return {false, *mark};
    // In the same ports, the old cable looks like the new one. Version 1 took the capture's word for it.
    if (mark != nullptr && !reading.isOfVersion1 && ledger.isAwaiting(Awaiting::Mark, reading.subject))
        return {.counts = false, .rival = *mark, .awaits = Awaiting::Mark};
    ledger.endAwaiting(Awaiting::Mark, reading.subject);
    Recorded verified = rowFrom(reading, Topic::Stage, {}, keyword(Stage::Verified));
    // The mark keeps the last time at which the cable is known to have been right.
    if (isTimeDoubtful)
        verified.taken = mark != nullptr && stageOf(*mark) == Stage::Verified ? provenAt(*mark) : 0;
    else
        ledger.endAwaiting(Awaiting::Time, reading.subject);
    ledger.put(verified);
    const std::vector<Recorded> open = ledger.findingsOn(reading.subject);
    if (!open.empty() && open.front().uid != reading.uid)
        return {false, open.front()};
    return {};
}

EntryOutcome applyLinkReading(Ledger& ledger, const Recorded& reading) {
    const LinkReading seen = fromKeyword<LinkReading>(reading.value).value_or(LinkReading::Unconfirmed);
    if (seen == LinkReading::Matched)
        return applyMatch(ledger, reading);
    const Stage stage = stageOf(ledger.marks.value(reading.subject.toCaseFolded()));
    if (seen == LinkReading::Unconfirmed)
        return {};
    // A cable that nobody has patched yet is not at fault for being missing, unless it was seen miswired.
    const Recorded* earlier = ledger.fact(reading.subject, Topic::Finding, keyword(Aspect::Link));
    const bool wasPlugged =
        stage >= Stage::Patched || (earlier != nullptr && stageOf(*earlier) == Stage::Faulty);
    const bool isFault = seen == LinkReading::Wrong || (seen == LinkReading::Missing && wasPlugged);
    if (stage == Stage::Verified &&
        (seen != LinkReading::Silent || !ledger.isVerifiedByHandOnly(reading.subject))) {
        Recorded mark = rowFrom(reading, Topic::Stage, {}, keyword(Stage::Patched));
        mark.detail = isFault ? QString() : readingText(reading);
        ledger.put(mark);
        ledger.noteAwaiting(Awaiting::Time, mark);
    }
    // An absence is kept too, so that no older capture verifies the cable.
    openFinding(ledger, reading, keyword(Aspect::Link),
                isFault ? keyword(Stage::Faulty) : keyword(LinkReading::Absent));
    return {};
}

// A switch is listed with all of its ports. The cables in no plan that it still has follow this reading.
EntryOutcome applyPortList(Ledger& ledger, const Recorded& reading) {
    for (const Recorded& row : ledger.factsOn(reading.subject)) {
        if (aspectOf(row) != Aspect::Stray || row.taken > reading.taken)
            continue;
        if (hasDoubtfulTime(ledger, reading))
            return {.counts = false, .awaits = Awaiting::Time};
        dropRow(ledger, row);
    }
    return {};
}

} // namespace

qint64 provenAt(const Recorded& mark) {
    return mark.kind == ActionKind::Capture ? mark.taken : mark.by.at.toMSecsSinceEpoch();
}

std::optional<Aspect> aspectOf(const LogEntry& entry) {
    const qsizetype space = entry.item.indexOf(' ');
    return entry.topic == Topic::Reading || entry.topic == Topic::Finding
               ? fromKeyword<Aspect>(QStringView(entry.item).first(space < 0 ? entry.item.size() : space))
               : std::nullopt;
}

bool isBadReading(const LogEntry& reading) {
    return reading.item != keyword(Aspect::Ports) && reading.value != keyword(LinkReading::Matched);
}

bool isOfTheCableItself(const LogEntry& entry) {
    return aspectOf(entry) == Aspect::Speed || aspectOf(entry) == Aspect::Signal;
}

const Recorded* absenceOf(const Ledger& ledger, const QString& cable) {
    const Recorded* row =
        ledger.facts.empty() ? nullptr : ledger.fact(cable, Topic::Finding, keyword(Aspect::Link));
    return row != nullptr && row->value == keyword(LinkReading::Absent) &&
                   (row->measures & (missingMeasure | deadSwitchMeasure)) != 0
               ? row
               : nullptr;
}

Severity severityOf(const LogEntry& finding) {
    if (aspectOf(finding) == Aspect::Signal || (finding.measures & warningMeasure) != 0)
        return Severity::Warning;
    return (finding.measures & noteMeasure) != 0 ? Severity::Note : Severity::Error;
}

QString readingText(const LogEntry& entry) {
    if (!entry.detail.isEmpty())
        return entry.detail;
    if (aspectOf(entry) == Aspect::Ports)
        return Text::tr("A capture lists all of its ports.");
    if (entry.value == keyword(LinkReading::Matched))
        return Text::tr("A capture shows it as planned.");
    return entry.value == keyword(LinkReading::Unconfirmed)
               ? Text::tr("A capture shows a link there, but cannot confirm its ends.")
               : Text::tr("A capture should show it, and does not.");
}

EntryOutcome applyReading(Ledger& ledger, const Recorded& reading) {
    const std::optional<Aspect> aspect = aspectOf(reading);
    if (aspect == Aspect::Link)
        return applyLinkReading(ledger, reading);
    if (aspect == Aspect::Ports)
        return applyPortList(ledger, reading);
    if (aspect == Aspect::Stray)
        openFinding(ledger, reading, reading.item + ' ' + reading.value, reading.value);
    else if (aspect)
        openFinding(ledger, reading, reading.item, keyword(Stage::Faulty));
    return {};
}

LogEntry readingOfVersion1(const LogEntry& stage) {
    // The words that version 1 stored, in each of its languages.
    static const QRegularExpression marginal(
        QStringLiteral(u" is marginal\\.| ist grenzwertig\\.| 信号临界。"));
    static const QRegularExpression slow(QStringLiteral(u" runs? at | (läuft|laufen) mit |的速率为 "));
    LogEntry reading{stage.subject, Topic::Reading, keyword(Aspect::Link), stage.value, stage.detail};
    if (stageOf(stage) == Stage::Verified) {
        reading.value = keyword(LinkReading::Matched);
        reading.measures = everyMeasure;
    } else if (stage.detail.contains(marginal)) {
        reading.item = keyword(Aspect::Signal);
    } else if (stage.detail.contains(slow)) {
        reading.item = keyword(Aspect::Speed);
        reading.measures = speedMeasure;
    } else {
        reading.value = keyword(LinkReading::Wrong);
    }
    return reading;
}

void dropUndatedFindings(Ledger& ledger, const QString& cable) {
    for (const Recorded& finding : ledger.findingsOn(cable)) {
        if (finding.taken == 0)
            dropRow(ledger, finding);
    }
}

} // namespace railyard

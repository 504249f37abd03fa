#include "core/site/install/InstallFindings.h"

#include "core/base/Language.h"
#include "core/site/install/Miswires.h"
#include "core/site/install/ReplacedHardware.h"
#include "core/site/log/Actions.h"
#include "core/site/log/Readings.h"

#include <ranges>

namespace railyard {
namespace {

// A deviation is stored with it, and must stand for readers in every language.
QString englishInstruction(const Changes& changes, const CableChange& change) {
    const InEnglish plain;
    return changes.instruction(change);
}

// A general deviation is of the stage that the cable had then.
bool standsAsItIs(const LogState& state, const Recorded& deviation) {
    return deviation.item.isEmpty() && deviation.detail == keyword(state.stageOf(deviation.subject));
}

// A later revision may have taken such a cable in, or its switch out.
void addStrayFindings(const LogState& state, std::vector<InstallFinding>& findings) {
    const CableTable& cables = state.revision->cables;
    QSet<QString> planned;
    for (const auto& [key, stray] : state.facts) {
        if (aspectOf(stray) != Aspect::Stray || state.revision->findDevice(stray.subject) == nullptr)
            continue;
        if (planned.isEmpty()) {
            for (const RowIndex row : cables.rows())
                planned += {cables.portText(row, 0) + " - " + cables.portText(row, 1),
                            cables.portText(row, 1) + " - " + cables.portText(row, 0)};
        }
        if (!planned.contains(stray.value))
            findings.push_back({.rule = {strayRuleId, severityOf(stray)},
                                .subject = stray.subject,
                                .item = strayRuleId + (' ' + stray.value),
                                .measure = stray.value,
                                .message = stray.detail,
                                .isOfCapture = true});
    }
}

// A cable has a finding for a tech's fault and for each of the captures'. One deviation accepts them all.
void addFaultFindings(const LogState& state, const QString& id, std::vector<InstallFinding>& findings) {
    InstallFinding finding{rules::cableFaulty, id, faultyRuleId, state.stageEntryOf(id).detail};
    const QString unexplained =
        Text::tr("Marked faulty. Mend it and mark it patched, or accept the deviation.");
    if (const Recorded* mark = state.fact(id, Topic::Stage, {});
        mark != nullptr && stageOf(*mark) == Stage::Faulty)
        findings.emplace_back(finding).message = mark->detail.isEmpty() ? unexplained : mark->detail;
    for (const Recorded& row : state.findingsOn(id)) {
        finding.rule.severity = severityOf(row);
        finding.message = row.detail.isEmpty() ? unexplained : row.detail;
        finding.isOfCapture = !row.detail.isEmpty();
        findings.push_back(finding);
    }
}

void addAbsences(const LogState& state, std::vector<InstallFinding>& findings) {
    for (const auto& [key, row] : state.facts) {
        if (row.topic == Topic::Finding && absenceOf(state, row.subject) == &row &&
            state.revision->cables.find(row.subject))
            findings.push_back({.rule = rules::cableFaulty,
                                .subject = row.subject,
                                .item = faultyRuleId,
                                .measure = row.detail,
                                .message = row.detail,
                                .isOfCapture = true});
    }
}

// The entries of one fault of a capture have the same words, which name its ports.
std::vector<InstallFinding> foldedByCause(std::vector<InstallFinding> findings) {
    std::vector<InstallFinding> causes;
    std::map<std::tuple<QString, QString, bool>, int> places;
    for (InstallFinding& finding : findings) {
        const bool isShared = finding.isOfCapture || qstrcmp(finding.rule.id, rules::serialTwice.id) == 0;
        const int place =
            isShared ? places
                           .try_emplace({finding.rule.id, finding.message, finding.deviation.has_value()},
                                        sizeOf(causes))
                           .first->second
                     : sizeOf(causes);
        if (place == sizeOf(causes))
            causes.push_back(std::move(finding));
        else
            causes[place].alike.push_back(std::move(finding));
    }
    return causes;
}

std::vector<const InstallFinding*> membersOf(const InstallFinding& finding) {
    std::vector<const InstallFinding*> members{&finding};
    for (const InstallFinding& other : finding.alike)
        members.push_back(&other);
    return members;
}

// A cable of the same cause that has another fault too stays open, since a deviation would accept that as
// well.
Result<std::vector<LogEntry>> deviationsFrom(const std::vector<InstallFinding>& findings,
                                             const QString& subject, const QString& reason) {
    std::map<std::pair<QString, QString>, LogEntry> entries;
    for (const InstallFinding& finding : findings) {
        if (!finding.subjects().contains(subject, Qt::CaseInsensitive))
            continue;
        for (const InstallFinding* one : membersOf(finding)) {
            const bool isOwn = one->subject.compare(subject, Qt::CaseInsensitive) == 0;
            if (!isOwn && one->item == faultyRuleId && !one->message.startsWith(one->measure))
                continue;
            if (!one->objection.isEmpty())
                return failure(one->subject + ": " + one->objection);
            entries[{one->subject, one->item}] = {one->subject, Topic::Deviation, one->item, reason,
                                                  one->measure};
        }
    }
    const auto values = entries | std::views::values;
    return std::vector<LogEntry>(values.begin(), values.end());
}

// The ledger's row behind a finding of the wiring; null for any other finding.
const Recorded* wiringRowOf(const LogState& state, const InstallFinding& finding) {
    if (finding.item.startsWith(strayRuleId))
        return state.fact(finding.subject, Topic::Finding, keyword(Aspect::Stray) + ' ' + finding.measure);
    return finding.item == faultyRuleId ? state.fact(finding.subject, Topic::Finding, keyword(Aspect::Link))
                                        : nullptr;
}

void applyDeviations(const LogState& state, const Miswires& miswires, std::vector<InstallFinding>& findings) {
    for (InstallFinding& finding : findings) {
        if (const Recorded* row = wiringRowOf(state, finding))
            finding.objection = miswires.objectionTo(*row);
        const Recorded* deviation = state.fact(finding.subject, Topic::Deviation, finding.item);
        if (deviation == nullptr || deviation->detail != finding.measure)
            continue;
        if (finding.objection.isEmpty())
            finding.deviation = *deviation;
        else
            finding.message += ' ' + finding.objection;
    }
}

} // namespace

QStringList InstallFinding::subjects() const {
    QStringList names{subject};
    for (const InstallFinding& other : alike)
        names += other.subject;
    names.removeDuplicates();
    return names;
}

std::optional<InstallFinding> firmwareFinding(const Revision& revision, const LogEntry& fact,
                                              const std::vector<SoftwareEntry>& matrix) {
    const PartId product{productOf(revision, fact.subject, fact.item)};
    const bool isOfCable = revision.cables.find(fact.subject).has_value();
    QStringList wanted;
    // A line for the product comes before one for the cluster as a whole.
    for (const PartId& part : {product, PartId()}) {
        if (!wanted.isEmpty())
            break;
        for (const SoftwareEntry& line : matrix) {
            const bool isNamed = line.component.compare(fact.item, Qt::CaseInsensitive) == 0;
            if (line.part == part && !line.version.isEmpty() &&
                (isNamed || (!part.isEmpty() && (isOfCable || fact.item.isEmpty()))))
                wanted += line.version.trimmed();
        }
    }
    if (product.isEmpty() || wanted.isEmpty() || wanted.contains(fact.value, Qt::CaseInsensitive))
        return std::nullopt;
    return InstallFinding{rules::firmwareDiffers, fact.subject,
                          (rules::firmwareDiffers.id + (' ' + fact.item)).trimmed(), fact.value,
                          Text::tr("%1. The matrix asks for %2 on %3. Install that, or accept the deviation.")
                              .arg(entryText(fact), wanted.join(", "), product.text)};
}

std::vector<const CableChange*> installedAndDisturbed(const LogState& state, const Changes& pending) {
    std::vector<const CableChange*> disturbed;
    for (const CableChange& change : pending.cables) {
        if (change.disturbs() && isInstalled(state.stageOf(pending.oldIdOf(change))))
            disturbed.push_back(&change);
    }
    return disturbed;
}

std::vector<InstallFinding> installFindings(const LogState& state, const std::vector<SoftwareEntry>& matrix,
                                            const Changes* pending, const Tenancy& tenancy) {
    std::vector<InstallFinding> findings;
    if (!state.revision)
        return findings;
    for (const auto& [key, fact] : state.facts) {
        if (fact.topic != Topic::Firmware)
            continue;
        if (const std::optional<InstallFinding> finding = firmwareFinding(*state.revision, fact, matrix))
            findings.push_back(*finding);
    }
    std::ranges::move(findingsOfReplacedHardware(state), std::back_inserter(findings));
    addStrayFindings(state, findings);
    std::ranges::move(findingsOfSameSerials(state), std::back_inserter(findings));
    for (const RowIndex row : state.faultyCables())
        addFaultFindings(state, state.revision->cables.id(row), findings);
    addAbsences(state, findings);
    if (pending != nullptr) {
        for (const CableChange* change : installedAndDisturbed(state, *pending)) {
            const QString work = pending->instruction(*change);
            const QString& cable = pending->oldIdOf(*change);
            findings.push_back({rules::installedMoved, cable, rules::installedMoved.id,
                                englishInstruction(*pending, *change),
                                Text::tr("It is %1, and the design now differs from revision %2. %3: %4")
                                    .arg(display(state.stageOf(cable)).toLower(), state.revision->name,
                                         display(change->task), work)});
        }
    }
    applyDeviations(state, Miswires(state, tenancy), findings);
    std::ranges::stable_sort(findings, {}, [](const InstallFinding& finding) {
        return std::pair(finding.deviation.has_value(), finding.rule.severity);
    });
    return foldedByCause(std::move(findings));
}

Result<LogAction> acceptAction(const LogState& state, const std::vector<InstallFinding>& findings,
                               const QString& subject, const QString& reason, const Signature& by) {
    for (const Status& sound : {state.checkIssued(), checkPlainText(reason)}) {
        if (!sound)
            return sound.error();
    }
    const Result<QString> name = findSubject(*state.revision, subject);
    if (!name)
        return name.error();
    LogAction action = newAction(ActionKind::Record, by, keyword(Topic::Deviation));
    action.summary = summaryOfWorkTo(*state.revision);
    if (reason.trimmed().isEmpty()) {
        for (const Recorded& fact : state.factsOn(*name)) {
            if (fact.topic == Topic::Deviation)
                action.entries.push_back({*name, Topic::Deviation, fact.item});
        }
        if (action.entries.empty())
            return failure(
                Text::tr("%1 has no deviation to withdraw. Give a reason to accept one.").arg(*name));
        return action;
    }
    Result<std::vector<LogEntry>> deviations = deviationsFrom(findings, *name, reason.trimmed());
    if (!deviations)
        return deviations.error();
    action.entries = std::move(*deviations);
    if (action.entries.empty())
        action.entries.push_back(
            {*name, Topic::Deviation, {}, reason.trimmed(), keyword(state.stageOf(*name))});
    return action;
}

std::vector<std::pair<Recorded, QString>> standingDeviations(const LogState& state,
                                                             const std::vector<InstallFinding>& findings) {
    std::vector<std::pair<Recorded, QString>> deviations;
    std::set<Ledger::FactKey> told;
    for (const InstallFinding& finding : findings) {
        for (const InstallFinding* one : membersOf(finding)) {
            if (one->deviation && told.insert(keyOf(*one->deviation)).second)
                deviations.emplace_back(*one->deviation,
                                        one->rule.id +
                                            (one->measure.isEmpty() ? QString() : ": " + one->measure));
        }
    }
    for (const auto& [key, fact] : state.facts) {
        if (fact.topic == Topic::Deviation && standsAsItIs(state, fact))
            deviations.emplace_back(
                fact, state.revision && state.revision->cables.find(fact.subject)
                          ? Text::tr("Left %1").arg(display(state.stageOf(fact.subject)).toLower())
                          : Text::tr("As it stands"));
    }
    return deviations;
}

} // namespace railyard

#include "core/site/install/InstallFindings.h"

#include "core/base/Language.h"
#include "core/site/install/Miswires.h"
#include "core/site/install/ReplacedHardware.h"
#include "core/site/log/Actions.h"
#include "core/site/log/Readings.h"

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
            findings.push_back({rules::strayCable, stray.subject, rules::strayCable.id + (' ' + stray.value),
                                stray.value, stray.detail});
    }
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
    for (const RowIndex row : state.faultyCables()) {
        const QString& id = state.revision->cables.id(row);
        const Recorded mark = state.stageEntryOf(id);
        findings.push_back(
            {rules::cableFaulty, id, rules::cableFaulty.id, mark.detail,
             mark.detail.isEmpty()
                 ? Text::tr("Marked faulty. Mend it and mark it patched, or accept the deviation.")
                 : mark.detail});
    }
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
    std::ranges::stable_partition(findings, [](const InstallFinding& finding) { return !finding.deviation; });
    return findings;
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
    for (const InstallFinding& finding : findings) {
        if (finding.subject.compare(*name, Qt::CaseInsensitive) != 0)
            continue;
        if (!finding.objection.isEmpty())
            return failure(*name + ": " + finding.objection);
        action.entries.push_back({*name, Topic::Deviation, finding.item, reason.trimmed(), finding.measure});
    }
    if (action.entries.empty())
        action.entries.push_back(
            {*name, Topic::Deviation, {}, reason.trimmed(), keyword(state.stageOf(*name))});
    return action;
}

std::vector<std::pair<Recorded, QString>> standingDeviations(const LogState& state,
                                                             const std::vector<InstallFinding>& findings) {
    std::vector<std::pair<Recorded, QString>> deviations;
    for (const InstallFinding& finding : findings) {
        if (finding.deviation)
            deviations.emplace_back(*finding.deviation,
                                    finding.rule.id +
                                        (finding.measure.isEmpty() ? QString() : ": " + finding.measure));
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

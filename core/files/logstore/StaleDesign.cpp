#include "core/files/logstore/StaleDesign.h"

#include "core/analysis/evaluate/Fingerprint.h"
#include "core/base/Text.h"
#include "core/files/logstore/IssuedIds.h"
#include "core/planning/tenancy/TenantEdits.h"
#include "core/site/revisions/KeyEvidence.h"

namespace railyard {
namespace {

// Empty for a cable that the revision lacks.
QString cableAsIn(const Revision& revision, const QString& id) {
    const CableTable& cables = revision.cables;
    const std::optional<RowIndex> row = cables.find(id);
    return row ? cables.endText(*row, 0) + '\t' + cables.endText(*row, 1) + '\t' + cables.partText(*row)
               : QString();
}

// The names of the devices whose place or name the draft has given to another. That one brings their cables
// and addresses back, in a file that is not old.
QSet<QString> succeededDevices(const Revision& older, const Revision& draft) {
    const KeyEvidence since(older, draft);
    QSet<QString> names;
    for (const FrozenDevice& old : older.devices) {
        if (const FrozenDevice* now = draft.findDevice(old.name);
            now != nullptr && since.isSuccessor(old, *now))
            names += old.name;
    }
    return names;
}

bool isCableOf(const QSet<QString>& devices, const Revision& revision, const QString& cable) {
    const std::optional<RowIndex> row = revision.cables.find(cable);
    return row && devices.contains(revision.cables.cell(*row, Heading::Device));
}

// The names of the SUs' devices that came after `older`, and that the draft has since deleted or renumbered.
// So it has seen them, although it lacks their cables.
QSet<QString> outlivedDevices(const Revision& older, const Revision& newest, const Revision& draft) {
    const KeyEvidence since(newest, draft);
    std::set<std::pair<std::optional<DeviceKey>, int>> earlier;
    for (const FrozenDevice& device : older.devices)
        earlier.emplace(device.key, device.refills);
    QSet<QString> names;
    for (const FrozenDevice& device : newest.devices) {
        const FrozenDevice* later = since.sameAs(device);
        if (device.key && device.key->unit != UnitNumber::None &&
            !earlier.contains({device.key, device.refills}) &&
            (later != nullptr ? later->name != device.name : since.wasDeleted(device)))
            names += device.name;
    }
    return names;
}

// Where a file does not say which revision it was last edited from, its cables must. Of those that differ
// between the two revisions, this counts the ones that the draft has as the older does, if they are the
// majority.
int cablesTakenBack(const RevisionPtr& older, const RevisionPtr& newest, const Revision& draft,
                    const QSet<QString>& outlived, const QSet<QString>& succeeded) {
    int asOlder = 0;
    int asNewest = 0;
    for (const CableChange& change : changesBetween(older, newest).cables) {
        if (change.after && outlived.contains(newest->cables.cell(*change.after, Heading::Device))) {
            ++asNewest;
            continue;
        }
        const QString before = cableAsIn(*older, change.id);
        const QString after = cableAsIn(*newest, change.id);
        const QString now = cableAsIn(draft, change.id);
        asOlder += before != after && now == before && !isCableOf(succeeded, *older, change.id) ? 1 : 0;
        asNewest += before != after && now == after ? 1 : 0;
    }
    return asOlder > asNewest ? asOlder : 0;
}

// Whether the draft was re-planned since `older`, and has all that has happened to the SUs since then. Then
// it is the Re-plan, or growth after it, which gives it cables and addresses of `older` again.
bool isReplannedFromNewest(const Revision& older, const Revision& newest, const Revision& draft) {
    if (draft.replans <= older.replans || draft.replans < newest.replans)
        return false;
    const KeyEvidence olderToNewest(older, newest);
    const KeyEvidence olderToDraft(older, draft);
    const KeyEvidence newestToDraft(newest, draft);
    const auto isOfUnit = [](const FrozenDevice& one) {
        return one.key && one.key->unit != UnitNumber::None;
    };
    int staying = 0;
    bool hasDeletion = false;
    for (const FrozenDevice& device : older.devices) {
        if (!isOfUnit(device))
            continue;
        const bool isGone = olderToNewest.wasDeleted(device);
        if (isGone && !olderToDraft.wasDeleted(device))
            return false;
        hasDeletion = hasDeletion || isGone;
        staying += isGone ? 0 : 1;
    }
    const bool knowsEveryNode = std::ranges::all_of(newest.devices, [&](const FrozenDevice& device) {
        return !isOfUnit(device) || device.key->role != Role::Node ||
               newestToDraft.sameAs(device) != nullptr || newestToDraft.wasDeleted(device);
    });
    const bool hasAddition = std::ranges::count_if(newest.devices, isOfUnit) > staying;
    // An old copy may have had a Re-plan of its own, so an equal count explains nothing without growth.
    const bool wentOn =
        draft.replans > newest.replans || std::ranges::any_of(draft.devices, [&](const FrozenDevice& device) {
            return newestToDraft.isOfNewUnit(device);
        });
    return wentOn && knowsEveryNode && (hasDeletion || hasAddition || newest.replans > older.replans);
}

// Like cablesTakenBack(), for tenants and addresses.
bool takesSettingsBack(const Revision& older, const Revision& newest, const Revision& draft,
                       const QSet<QString>& succeeded) {
    if (!older.configuration || !newest.configuration || !draft.configuration)
        return false;
    int votes = 0;
    for (const SettingChange& change : settingChanges(*older.configuration, *newest.configuration)) {
        if (change.setting == Setting::Address
                ? isCableOf(succeeded, older, change.subject)
                : change.setting >= Setting::Gpus && succeeded.contains(change.subject))
            continue;
        const auto found = draft.configuration->find({change.setting, change.subject});
        const QString now = found == draft.configuration->end() ? QString() : found->second;
        // To let a new tenant go again is ordinary, so only what comes back speaks for an old file.
        votes += now == change.after ? -1 : (now == change.before && !now.isEmpty() ? 1 : 0);
    }
    return votes > 0;
}

bool isAnotherDesign(const Revision& issued, const Revision& draft) {
    if (issued.designName == draft.designName)
        return false;
    const CableTable& cables = issued.cables;
    int kept = 0;
    for (const RowIndex row : cables.rows()) {
        const std::optional<RowIndex> now = draft.cables.find(cables.id(row));
        kept += now && draft.cables.endText(*now, 0) == cables.endText(row, 0) &&
                        draft.cables.endText(*now, 1) == cables.endText(row, 1)
                    ? 1
                    : 0;
    }
    return kept * 2 < cables.size();
}

} // namespace

Result<QString> whyOutOfDate(FieldLog& log, const LogState& state, const DraftRevision& design) {
    const Evaluation& evaluation = design.evaluation();
    if (evaluation.design().tenancy.isOutdated)
        return outdatedTenantsText() + ' ' + Text::tr("The log has those tenants only if they were issued.");
    if (state.revisions.empty())
        return QString();
    const Result<RevisionPtr>& draft = design.frozen();
    if (!draft)
        return draft.error();
    const ActionHead& newest = state.revisions.back();
    if (isAnotherDesign(*state.revision, **draft))
        return Text::tr("This log is of the design “%1”, and most of its cables are not in this one.")
            .arg(state.revision->designName);
    const QString configuration = configurationFingerprint(evaluation);
    const auto digitsMatch = [&](const ActionHead& issue) {
        return issue.summary["fingerprint"] == (*draft)->fingerprint &&
               issue.summary["configuration"].toString(configuration) == configuration;
    };
    const auto& stamp = evaluation.design().handover;
    // A server that took a returned one's place may leave the cables and the digits as they were.
    const QSet<QString> returned = succeededDevices(**draft, *state.revision);
    if ((digitsMatch(newest) && returned.isEmpty()) ||
        (stamp.revision == newest.title && stamp.issued == state.revision->fingerprint))
        return whyTenantsAreOutOfDate(state, evaluation);
    for (auto issue = state.revisions.rbegin() + 1; issue != state.revisions.rend(); ++issue) {
        const Result<RevisionPtr> older = log.revision(*issue);
        if (!older)
            return older.error();
        if (isReplannedFromNewest(**older, *state.revision, **draft))
            continue;
        const QSet<QString> outlived = outlivedDevices(**older, *state.revision, **draft);
        const QSet<QString> succeeded = succeededDevices(**older, **draft);
        const int undone = cablesTakenBack(*older, state.revision, **draft, outlived, succeeded);
        // A revision of release 0.1 has no digits for its tenants and addresses, so only other cables tell.
        const bool isThatFile = digitsMatch(*issue) && outlived.isEmpty() && succeeded.isEmpty() &&
                                (issue->summary.contains("configuration") ||
                                 issue->summary["fingerprint"] != newest.summary["fingerprint"]);
        const bool hasItsSettings =
            isThatFile || takesSettingsBack(**older, *state.revision, **draft, succeeded);
        const bool hasItsDevices = std::ranges::any_of(returned, [&](const QString& name) {
            const FrozenDevice* then = (*older)->findDevice(name);
            const FrozenDevice* now = (*draft)->findDevice(name);
            return then != nullptr && then->key == now->key && then->refills == now->refills;
        });
        if (undone == 0 && !hasItsDevices &&
            (!hasItsSettings || hasLeftBehind(evaluation.design().tenancy, *issue, state)))
            continue;
        return Text::
            tr("The design file may be out of date: %2 issued revision %3 on %4, and this file would take "
               "what that changed (%5) back to revision %1.")
                .arg(issue->title, newest.by.user, newest.title, timeText(newest.by.at),
                     undone > 0 ? cableCount(undone) : Text::tr("devices, addresses, tenants or parts"));
    }
    return whyTenantsAreOutOfDate(state, evaluation);
}

Status checkMayJudgeCaptures(FieldLog& log, const LogState& state, const Evaluation& evaluation,
                             const Progress& progress) {
    if (fingerprint(evaluation) == state.revision->fingerprint)
        return Done{};
    const Result<QString> stale = whyOutOfDate(log, state, DraftRevision(evaluation, progress));
    if (!stale)
        return stale.error();
    if (stale->isEmpty())
        return Done{};
    return failure(*stale + ' ' +
                   Text::tr("Add the capture with the newest design, which the field log can export."));
}

} // namespace railyard

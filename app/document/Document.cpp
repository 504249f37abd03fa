#include "app/document/Document.h"

#include "app/document/Waiting.h"
#include "core/base/Overwriting.h"
#include "core/files/importers/Captures.h"
#include "core/files/logstore/IssuedIds.h"
#include "core/files/storage/DesignFile.h"
#include "core/planning/tenancy/GivenIds.h"

#include <QScopedValueRollback>

namespace railyard {

// Undo swaps whole designs, so no edit needs an inverse.
class EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& name, DesignPtr after)
        : QUndoCommand(name), m_document(document), m_before(document.design()), m_after(std::move(after)) {}

    void redo() override { m_document.show(m_after); }
    void undo() override { m_document.show(m_before); }

private:
    Document& m_document;
    DesignPtr m_before;
    DesignPtr m_after;
};

namespace {

struct Computed {
    std::shared_ptr<const Snapshot> snapshot;
    std::shared_ptr<const Outage> outage;
    WiringCheckPtr check;
    QString refusal; // Of the two sides that were asked for.
};

Result<WiringCheckPtr> checkOf(const EvaluationPtr& evaluation, const FieldInput& field,
                               const Progress& progress) {
    if (!field.capture)
        return WiringCheckPtr();
    Result<Verification> verification =
        (field.isAudit ? audit : verify)(evaluation->fabric, evaluation->cables, field.capture, progress);
    if (!verification)
        return verification.error();
    RepairRegister repairs = numberRepairs(evaluation->fabric, *verification, field.repairs);
    return std::make_shared<const WiringCheck>(
        WiringCheck{evaluation, std::move(*verification), std::move(repairs)});
}

// What no longer exists is left out, and comes back with undo.
void addOutage(Computed& computed, const FailureStudyPtr& study, const Exploration& asked) {
    const Evaluation& evaluation = *study->evaluation;
    std::vector<Target> targets;
    for (const QString& key : asked.failed) {
        if (const std::optional<Target> target = lookUpTarget(evaluation.fabric, evaluation.cables, key))
            targets.push_back(*target);
    }
    std::optional<Span> span;
    if (!asked.from.isEmpty() && !asked.to.isEmpty()) {
        if (const Result<Span> found =
                findSpan(study->of(asked.network).network(), asked.from, asked.to, asked.rail))
            span = *found;
        else
            computed.refusal = found.error().message;
    }
    const Scenario* saved = evaluation.design().resilience.findScenario(asked.scenario);
    computed.outage = std::make_shared<const Outage>(
        outageOf(study, std::move(targets), span,
                 saved != nullptr && saved->failed == asked.failed ? saved->name : QString(), asked.network));
}

Selection carryOver(const Selection& selection, const Fabric& from, const Fabric& to) {
    constexpr std::size_t maxCarried = 2000; // Looking each one up is done on the GUI thread.
    Selection carried;
    for (std::size_t i = 0; i < selection.size() && selection.size() <= maxCarried; ++i) {
        if (const ObjectRef object = findObject(to, objectKey(from, selection[i])); !isNothing(object))
            carried.push_back(object);
    }
    return carried;
}

// New SUs if there are any, and otherwise whatever is new on the floor.
QStringList keysOfNew(const Design& before, const Design& after) {
    constexpr int maxSelected = 500;
    QStringList keys;
    for (const Unit& unit : after.units) {
        if (!before.findUnit(unit.number))
            keys += "su" + QString::number(number(unit.number));
    }
    const auto addNew = [&](const auto& old, const auto& now, const QString& prefix, const auto& name) {
        if (std::ranges::equal(old, now, {}, name, name))
            return;
        QSet<QString> known;
        for (const auto& item : old)
            known += std::invoke(name, item);
        for (const auto& item : now)
            keys += known.contains(std::invoke(name, item)) ? QStringList()
                                                            : QStringList{prefix + std::invoke(name, item)};
    };
    if (keys.isEmpty()) {
        addNew(before.racks, after.racks, "rack/",
               [](const Rack& rack) -> const QString& { return rack.id.text; });
        addNew(before.wiring->devices, after.wiring->devices, {},
               [](const ExplicitDevice& device) { return toText(device.key); });
        addNew(before.trays, after.trays, "tray/", &Tray::name);
        addNew(before.obstacles, after.obstacles, "obstacle/", &Obstacle::name);
    }
    if (keys.isEmpty())
        addNew(before.rooms, after.rooms, "room/", &Room::name);
    return keys.size() <= maxSelected ? keys : QStringList();
}

} // namespace

Document::Document() {
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

void Document::open(std::shared_ptr<const Snapshot> snapshot, const QString& path, bool isSaved,
                    FileVersion version) {
    m_design = snapshot->evaluation->fabric.sharedDesign();
    m_path = path;
    m_fileVersion = std::move(version);
    m_savedTenancy = isSaved ? m_design->tenancy : Tenancy();
    m_publishedIds = {};
    m_inputs.clear();
    m_selection.clear();
    m_newKeys.clear();
    m_exploration = {};
    m_network = NetworkId::Compute;
    m_field = {};
    m_check = nullptr;
    m_chosenFault = -1;
    m_snapshot = std::move(snapshot);
    m_outage = std::make_shared<const Outage>(Outage{{}, evaluation().healthy});
    m_history.clear();
    if (!isSaved)
        m_history.resetClean();
    // Supersedes any work on the design that was open before.
    if (m_job.isRunning() || needsStudy())
        recompute();
    Q_EMIT evaluated();
    Q_EMIT verified();
    Q_EMIT opened();
    Q_EMIT designChanged();
    Q_EMIT outageChanged();
    Q_EMIT selectionChanged();
    Q_EMIT fileStateChanged();
}

Status Document::checkNotAnInput(const QString& path) const {
    return checkApart({path}, m_inputs + filesUsedBy(*m_design));
}

void Document::markSaved(const QString& path, FileVersion version, const Tenancy& asSaved) {
    m_path = path;
    m_fileVersion = std::move(version);
    m_savedTenancy = asSaved;
    learnIds(asSaved);
    if (asSaved.isOutdated != m_design->tenancy.isOutdated) {
        auto marked = std::make_shared<Design>(*m_design);
        marked->tenancy.isOutdated = asSaved.isOutdated;
        show(std::move(marked));
    }
    m_savedTenancy = m_design->tenancy;
    addGivenIds(m_publishedIds, m_design->tenancy);
    m_history.setClean();
    Q_EMIT saved();
    Q_EMIT fileStateChanged();
}

bool Document::hasUnsavedIds() const {
    return hasNewIds(m_design->tenancy, m_savedTenancy);
}

void Document::learnIds(const Tenancy& other) {
    addGivenIds(m_publishedIds, other);
    if (hasNewIds(other, m_design->tenancy) || m_design->tenancy.edition < m_savedTenancy.edition ||
        m_design->tenancy.lineage != m_savedTenancy.lineage)
        show(m_design);
}

Status Document::takeIdsOf(const Tenancy& other) {
    learnIds(other);
    return checkNoIdWasGivenTwice(m_savedTenancy, m_design->tenancy, other);
}

void Document::setIssuedIds(const Result<Tenancy>& ids) {
    m_whyIssuedIdsAreUnknown = ids ? std::nullopt : std::optional(ids.error());
    if (ids) {
        addGivenIds(m_publishedIds, *ids);
        m_publishedIds.edition = ids->edition;
    }
}

// An undo can lead back to the saved design with more ids on record than its file has.
bool Document::isModified() const {
    return !m_history.isClean() || (m_design && m_design->tenancy != m_savedTenancy);
}

std::optional<Document::TriedEdit> Document::outcomeOf(const Edit& edit) {
    Design before = *m_design;
    addGivenIds(before.tenancy, m_publishedIds);
    Result<EditOutcome> outcome = cancelled();
    bool changesNothing = false;
    const DesignPtr edited = m_design;
    {
        const QScopedValueRollback editing(m_isEditing, true);
        runWhileWindowLives(edit.name, [&](const Progress& progress) {
            outcome = tryEdit(before, edit, progress);
            // Ids compare without their letter case, so only the text tells whether an edit changed just
            // that.
            changesNothing = outcome && outcome->design == *edited &&
                             designToYaml(outcome->design, {}) == designToYaml(*edited, {});
        });
    }
    if (std::exchange(m_hasMissedResults, false))
        recompute();
    if (outcome && m_design != edited)
        return outcomeOf(edit);
    if (!outcome) {
        Q_EMIT refused(outcome.error().text());
        return std::nullopt;
    }
    Tenancy& tenancy = outcome->design.tenancy;
    // Another program may have given ids since this one last looked.
    if (hasNewIds(tenancy, before.tenancy) &&
        addGivenIds(m_publishedIds, idsRecordedNear(m_path, before.tenancy).ids))
        return outcomeOf(edit);
    keepOutdatedEdition(tenancy, before.tenancy, m_publishedIds.edition);
    if (m_whyIssuedIdsAreUnknown && hasNewIds(tenancy, before.tenancy)) {
        Q_EMIT refused(unknownIssuedIds(*m_whyIssuedIdsAreUnknown).text());
        return std::nullopt;
    }
    return TriedEdit{std::move(*outcome), changesNothing};
}

Proposal Document::proposalOf(const QString& name, TriedEdit tried) const {
    return {name, m_design,
            tried.changesNothing ? m_design : std::make_shared<const Design>(std::move(tried.design)),
            tried.remark};
}

void Document::push(const QString& name, DesignPtr after, const QString& remark) {
    if (after == m_design)
        return;
    m_newKeys = keysOfNew(*m_design, *after);
    m_history.push(new EditCommand(*this, name, std::move(after)));
    Q_EMIT remarked(remark.trimmed());
}

bool Document::submit(const Edit& edit) {
    std::optional<TriedEdit> tried = outcomeOf(edit);
    if (!tried)
        return false;
    const int rewired = tried->rewiredCables;
    const bool needsPreview = rewired > 0 && tried->isGrowth;
    const Proposal proposal = proposalOf(edit.name, std::move(*tried));
    if (needsPreview) {
        Q_EMIT previewWanted(proposal);
        return false;
    }
    push(edit.name, proposal.after,
         rewired == 0 ? proposal.remark
                      : tr("That rewired %1.").arg(cableCount(rewired)) + ' ' + proposal.remark);
    return true;
}

void Document::propose(const Edit& edit) {
    if (std::optional<TriedEdit> tried = outcomeOf(edit))
        Q_EMIT previewWanted(proposalOf(edit.name, std::move(*tried)));
}

void Document::accept(const Proposal& proposal) {
    if (proposal.before == m_design)
        push(proposal.name, proposal.after, proposal.remark);
    else
        refuse(tr("The design has changed in the meantime. Make the change again."));
}

void Document::restyle() {
    if (!isOpen())
        return;
    Q_EMIT evaluated();
    Q_EMIT selectionChanged();
    Q_EMIT outageChanged();
}

void Document::show(DesignPtr design) {
    m_design = std::move(design);
    Tenancy tenancy = m_design->tenancy;
    addGivenIds(tenancy, m_publishedIds);
    // What is undone after a save makes no older file.
    tenancy.edition = std::max(tenancy.edition, m_savedTenancy.edition);
    if (!m_savedTenancy.lineage.isEmpty())
        tenancy.lineage = m_savedTenancy.lineage;
    if (tenancy != m_design->tenancy) {
        auto recorded = std::make_shared<Design>(*m_design);
        recorded->tenancy = std::move(tenancy);
        m_design = std::move(recorded);
    }
    recompute();
    Q_EMIT designChanged();
}

void Document::recompute() {
    const auto work = [design = m_design, known = isUpToDate() ? m_snapshot : nullptr, asked = m_exploration,
                       isStudied = needsStudy(), studied = m_outage->study, field = m_field,
                       checked = m_check](const Progress& progress) -> Result<Computed> {
        std::shared_ptr<const Snapshot> snapshot = known;
        if (!snapshot) {
            const Result<EvaluationPtr> evaluation = evaluate(design, progress);
            if (!evaluation)
                return evaluation.error();
            snapshot = std::make_shared<const Snapshot>(*evaluation);
        }
        const bool isChecked = known && checked && checked->verification.capture == field.capture &&
                               checked->verification.isAudit == field.isAudit;
        const Result<WiringCheckPtr> check =
            isChecked ? checked : checkOf(snapshot->evaluation, field, progress);
        if (!check)
            return check.error();
        Computed computed{snapshot, nullptr, *check};
        if (!isStudied) {
            computed.outage = std::make_shared<const Outage>(Outage{{}, snapshot->evaluation->healthy});
            return computed;
        }
        const Verification* found = asked.isAsFound && *check ? &(*check)->verification : nullptr;
        const bool isSame =
            known && studied && studied->found.has_value() == (found != nullptr) && *check == checked;
        const Result<FailureStudyPtr> study =
            isSame ? studied : studyOf(snapshot->evaluation, found, progress);
        if (!study)
            return study.error();
        addOutage(computed, *study, asked);
        return computed;
    };
    m_job.start(tr("Computing"), work, [this](const Result<Computed>& computed) {
        // The edit that is running, and the widget that asked for it, rest on the results that are shown.
        if (m_isEditing) {
            m_hasMissedResults = true;
            return;
        }
        if (computed && !computed->refusal.isEmpty()) {
            m_exploration.to.clear();
            refuse(computed->refusal);
        }
        if (computed)
            publish(computed->snapshot, computed->outage, computed->check);
        else if (!m_job.wasCancelled())
            Q_EMIT refused(computed.error().text());
    });
}

void Document::publish(std::shared_ptr<const Snapshot> snapshot, std::shared_ptr<const Outage> outage,
                       WiringCheckPtr check) {
    // Kept alive until every view has let go of it.
    const std::shared_ptr<const Snapshot> before = std::exchange(m_snapshot, std::move(snapshot));
    m_outage = std::move(outage);
    m_forecast = nullptr;
    const bool isNewCheck = check != m_check;
    m_check = std::move(check);
    if (isNewCheck && m_check)
        m_field.repairs = m_check->repairs;
    m_chosenFault = isNewCheck ? -1 : m_chosenFault;
    if (before != m_snapshot) {
        m_selection = carryOver(m_selection, before->evaluation->fabric, fabric());
        if (!m_newKeys.isEmpty())
            m_selection.clear();
        for (const QString& key : std::exchange(m_newKeys, {}))
            m_selection.push_back(findObject(fabric(), key));
        std::erase_if(m_selection, isNothing);
        Q_EMIT evaluated();
    }
    if (isNewCheck)
        Q_EMIT verified();
    if (before != m_snapshot)
        Q_EMIT selectionChanged();
    Q_EMIT outageChanged();
}

bool Document::isSelected(const ObjectRef& object) const {
    return std::ranges::find(m_selection, object) != m_selection.end();
}

void Document::select(Selection selection, Reveal reveal) {
    std::erase_if(selection, isNothing);
    if (selection != m_selection) {
        m_selection = std::move(selection);
        Q_EMIT selectionChanged();
    }
    if (reveal == Reveal::No || m_selection.empty())
        return;
    if (const auto* link = std::get_if<LinkIndex>(&m_selection.front()))
        showNetwork(fabric()[*link].fabric);
    if (const auto* device = std::get_if<DeviceIndex>(&m_selection.front());
        device != nullptr && topology().areaOf(*device).isNull() && !fabric().linksOf(*device).empty())
        showNetwork(fabric()[fabric().linksOf(*device).front()].fabric);
    Q_EMIT revealRequested();
}

void Document::toggle(const ObjectRef& object) {
    Selection selection = m_selection;
    if (std::erase(selection, object) == 0)
        selection.push_back(object);
    select(std::move(selection));
}

void Document::setField(FieldInput field) {
    m_field = std::move(field);
    if (m_field.capture)
        addInputs(filesRead(*m_field.capture));
    recompute();
}

void Document::chooseFault(int position) {
    if (std::exchange(m_chosenFault, position) != position)
        Q_EMIT faultChosen();
}

const TopologyScene& Document::topology() const {
    const auto other = m_snapshot->otherTopologies.find(m_network);
    return other != m_snapshot->otherTopologies.end() ? other->second : m_snapshot->topology;
}

void Document::setShowsTenants(bool shows) {
    if (std::exchange(m_showsTenants, shows) != shows)
        Q_EMIT tenantsShown(shows);
}

void Document::showNetwork(NetworkId kind) {
    if (std::exchange(m_network, kind) != kind)
        Q_EMIT networkShown();
    exploreNetwork(kind);
}

} // namespace railyard

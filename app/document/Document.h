#pragma once

#include "app/document/Appearance.h"
#include "app/document/BackgroundJob.h"
#include "app/document/Exploration.h"
#include "app/document/Snapshot.h"
#include "app/document/WiringCheck.h"
#include "core/editing/Apply.h"
#include "core/files/storage/DesignSaving.h"
#include "core/model/design/Edits.h"
#include "core/site/field/Forecast.h"

#include <QSet>
#include <QUndoStack>

#include <set>

namespace railyard {

using Selection = std::vector<ObjectRef>;

// An edit that waits for the user to see what it would do.
struct Proposal {
    QString name;
    DesignPtr before;
    DesignPtr after;
    QString remark; // Shown once it is applied.
};

// The open design with its history, and the one selection and outage that all views share.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Reveal : std::uint8_t { No, Yes };

    Document();

    // `path` is empty for a design that has no file of its own.
    void open(std::shared_ptr<const Snapshot> snapshot, const QString& path, bool isSaved,
              FileVersion version = {});
    // `asSaved` may have more ids than the design, from the record at `path`.
    void markSaved(const QString& path, FileVersion version, const Tenancy& asSaved);
    // Of the file at path(), as it was read or last saved.
    [[nodiscard]] const FileVersion& fileVersion() const { return m_fileVersion; }

    // Files that were read for the open design, which nothing may be written over.
    void addInputs(const QStringList& paths) { m_inputs += paths; }
    [[nodiscard]] Status checkNotAnInput(const QString& path) const;

    [[nodiscard]] bool isOpen() const { return m_design != nullptr; }
    [[nodiscard]] bool isModified() const;
    [[nodiscard]] const Tenancy& savedTenancy() const { return m_savedTenancy; }
    [[nodiscard]] bool hasUnsavedIds() const; // Of GPU networks.

    // From the design's file, after another program has changed it. Fails if both have given the same.
    Status takeIdsOf(const Tenancy& other);
    // From the field log; no edit gives them out again. After an error, no edit gives out any new one.
    void setIssuedIds(const Result<Tenancy>& ids);
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const DesignPtr& design() const { return m_design; }
    QUndoStack& history() { return m_history; }

    // A refused edit is reported through refused(), and changes nothing.
    // Growth that would move installed cables is only proposed, through previewWanted(), and gives false.
    bool submit(const Edit& edit);
    void propose(const Edit& edit); // Always through previewWanted().
    // Applies a proposal, unless the design has changed since.
    void accept(const Proposal& proposal);
    void refuse(const QString& reason) { Q_EMIT refused(reason); }
    void remark(const QString& text) { Q_EMIT remarked(text); } // On what the last edit did besides.
    void restyle(); // Has every view show itself again, in a new theme or unit.

    // The last results stay until newer ones are ready; ObjectRefs are valid in these.
    [[nodiscard]] const Snapshot& snapshot() const { return *m_snapshot; }
    [[nodiscard]] const Evaluation& evaluation() const { return *m_snapshot->evaluation; }
    [[nodiscard]] const Fabric& fabric() const { return evaluation().fabric; }
    [[nodiscard]] bool isUpToDate() const { return isOpen() && &evaluation().design() == m_design.get(); }
    void recompute();
    BackgroundJob& job() { return m_job; }

    [[nodiscard]] const Selection& selection() const { return m_selection; }
    [[nodiscard]] bool isSelected(const ObjectRef& object) const;
    void select(Selection selection, Reveal reveal = Reveal::No);
    void toggle(const ObjectRef& object);

    [[nodiscard]] const Outage& outage() const { return *m_outage; }
    [[nodiscard]] const OutagePtr& sharedOutage() const { return m_outage; }
    [[nodiscard]] const Exploration& exploration() const { return m_exploration; }
    void explore(Exploration exploration);
    void showScenario(const Scenario& scenario);
    void watchOutage(const QObject* watcher,
                     bool isWatching); // The healthy plan is analysed only while watched.
    [[nodiscard]] Selection failable(Selection objects) const;
    [[nodiscard]] bool isFailed(const ObjectRef& object) const;
    [[nodiscard]] bool isTargetFailed(const Target& target) const;
    void setFailed(const Selection& objects, bool isFailed); // A link takes its whole cable with it.
    void setTargetsFailed(const std::vector<Target>& targets, bool isFailed);
    void restoreAll();

    // The jobs' load that the topology shows. It is of outage(), or null.
    [[nodiscard]] const ForecastPtr& forecast() const { return m_forecast; }
    void showForecast(ForecastPtr forecast);

    [[nodiscard]] const TopologyScene& topology() const; // Of the network that is shown.
    void showNetwork(NetworkId kind);                    // The failure figures follow it.
    void exploreNetwork(NetworkId network);
    [[nodiscard]] bool showsTenants() const { return m_showsTenants; }
    void setShowsTenants(bool shows);

    [[nodiscard]] const FieldInput& field() const { return m_field; }
    void setField(FieldInput field);
    [[nodiscard]] const WiringCheckPtr& check() const {
        return m_check;
    } // Of evaluation(); null without captures.
    [[nodiscard]] int chosenFault() const { return m_chosenFault; } // -1 for none.
    void chooseFault(int position);

Q_SIGNALS:
    void networkShown();
    void forecastShown();
    void tenantsShown(bool shows);
    void verified();
    void faultChosen();
    void opened();
    void saved();
    void designChanged();
    void evaluated();
    void outageChanged();
    void selectionChanged();
    void revealRequested();
    void fileStateChanged();
    void refused(const QString& reason);
    void remarked(const QString& text);
    void previewWanted(const railyard::Proposal& proposal);

private:
    friend class EditCommand;

    struct TriedEdit : EditOutcome {
        bool changesNothing = false;
    };

    std::optional<TriedEdit> outcomeOf(const Edit& edit); // Unset when it is refused.
    [[nodiscard]] Proposal proposalOf(const QString& name, TriedEdit tried) const;
    void push(const QString& name, DesignPtr after, const QString& remark);
    void learnIds(const Tenancy& other);
    void show(DesignPtr design);
    [[nodiscard]] bool needsStudy() const;
    void publish(std::shared_ptr<const Snapshot> snapshot, std::shared_ptr<const Outage> outage,
                 WiringCheckPtr check);

    DesignPtr m_design;
    QString m_path;
    FileVersion m_fileVersion;
    Tenancy m_savedTenancy;
    Tenancy m_publishedIds; // All that was saved or issued, with the issued edition. It has no tenants.
    std::optional<Error> m_whyIssuedIdsAreUnknown;
    QStringList m_inputs;
    std::shared_ptr<const Snapshot> m_snapshot;
    std::shared_ptr<const Outage> m_outage;
    ForecastPtr m_forecast;
    NetworkId m_network = NetworkId::Compute;
    bool m_showsTenants = false;
    bool m_isEditing = false;
    bool m_hasMissedResults = false;
    FieldInput m_field;
    WiringCheckPtr m_check;
    int m_chosenFault = -1;
    Selection m_selection;
    QStringList m_newKeys; // Of what the last edit made, to be selected when its results arrive.
    Exploration m_exploration;
    std::set<const QObject*> m_watchers;
    QUndoStack m_history;
    BackgroundJob m_job;
};

} // namespace railyard

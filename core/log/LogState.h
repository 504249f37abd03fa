#pragma once

#include "core/log/LogAction.h"
#include "core/revisions/Revision.h"

namespace railyard {

// Where the log stood at one moment. Immutable once shared, so any thread may read it.
struct LogState {
    using FactKey = std::tuple<QString, Topic, QString>; // The case-folded subject, the topic and the item.

    qint64 lastId = 0;
    QString lastUid;
    std::vector<ActionHead> revisions; // Oldest first.
    std::vector<ActionHead> captures;
    RevisionPtr revision; // The newest, which the floor works to. Null until one is issued.
    Table<RowIndex, Stage> stages;
    QHash<QString, Recorded> marks;    // The last stage entry of each cable, by its case-folded id.
    std::map<FactKey, Recorded> facts; // Serial numbers, firmware and deviations.

    [[nodiscard]] Stage stageOf(const QString& cable) const;
    [[nodiscard]] std::set<RowIndex> faultyCables() const; // Of `revision`.
    [[nodiscard]] std::vector<Recorded> factsOn(const QString& subject) const;
    [[nodiscard]] const Recorded* fact(const QString& subject, Topic topic, const QString& item) const;
    [[nodiscard]] Result<const ActionHead*> findRevision(const QString& name) const;
    [[nodiscard]] QString fingerprintOf(const QString& name) const; // Empty when no revision has that name.
    [[nodiscard]] Status checkIssued() const;

    void take(const Recorded& entry);
    void restage(); // After take(), or a new revision.
};

using LogStatePtr = std::shared_ptr<const LogState>;

// `state` as it will be once the log has taken `actions`.
LogStatePtr withActions(const LogState& state, const std::vector<LogAction>& actions);

} // namespace railyard

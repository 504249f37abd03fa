#pragma once

#include "core/files/logstore/Database.h"
#include "core/site/log/Ledger.h"
#include "core/site/revisions/Revision.h"

#include <QSet>

#include <map>

namespace railyard {

// Rows to values and back, for the files of this folder. All of it runs inside a transaction.

// The files of an issue.
inline constexpr const char* cablesFileName = "cables.tsv";
inline constexpr const char* factsFileName = "facts.json";
inline constexpr const char* keyedFactsFileName = "keyed-facts.json"; // Added to an issue of version 1.
inline constexpr const char* stepFileName = "step.json";

struct PackedFile {
    QString name;
    QString digest;
    QByteArray packed;
};

struct StoredAction : ActionHead {
    std::vector<LogEntry> entries;
    std::vector<PackedFile> files;
};

PackedFile pack(const KeptFile& file);
KeptFile unpack(Database& database, const PackedFile& file);

// `condition` is SQL on log_actions AS a. They come in the order of their stamps.
std::vector<ActionHead> readHeads(Database& database, const QString& condition,
                                  const QVariantList& values = {});
// All the files of an action, or only the one of that name.
std::vector<PackedFile> readFiles(Database& database, const QString& uid, const QString& name = {});
void addFile(Database& database, const ActionHead& action, const KeptFile& file); // To a stored action.
RevisionPtr readRevision(Database& database, const ActionHead& issue); // Null when the database has failed.

RevisionPtr thawFiles(Database& database, const ActionHead& issue, const std::vector<PackedFile>& files);

// Chooses rows of log_entries or log_latest by their subjects.
struct SubjectFilter {
    std::optional<QSet<QString>> only; // Case-folded. All subjects pass when this is unset.

    // Drops the filter once it lists some thousands of subjects, since reading all is then quicker.
    void widenIfLong();
    [[nodiscard]] QString condition(const Database& database) const;
    [[nodiscard]] QVariantList values() const;
};

// `condition` is SQL on log_entries. Entries on topics of a later release are passed over.
void readEntries(Database& database, const QString& condition, const QVariantList& values,
                 const std::function<void(qint64 action, LogEntry)>& read);

// `condition` is SQL on log_latest, which holds the ledger so that nobody need play the whole history.
void readLedger(Database& database, const QString& condition, const QVariantList& values, Ledger& ledger);
void writeLedgerRows(Database& database, const std::vector<Recorded>& rows);

qint64 lastActionNumber(Database& database);
qint64 nextStamp(Database& database, const ActionHead& action, qint64 notBefore = 0);
void appendActions(Database& database, const std::vector<StoredAction>& actions);

} // namespace railyard

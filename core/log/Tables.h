#pragma once

#include "core/log/Database.h"
#include "core/log/LogAction.h"
#include "core/revisions/Revision.h"

#include <map>

namespace railyard {

// Rows to values and back, for the files of this folder. All of it runs inside a transaction.

// The files of an issue.
inline constexpr const char* cablesFileName = "cables.tsv";
inline constexpr const char* factsFileName = "facts.json";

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
std::vector<PackedFile> readFiles(Database& database, const QString& uid);
RevisionPtr readRevision(Database& database, const ActionHead& issue); // Null when the database has failed.

// `table` is log_entries or log_latest, AS e. Entries on topics of a later release are passed over.
void readEntries(Database& database, const QString& table, const QString& condition,
                 const QVariantList& values, const std::function<void(Recorded, const QString& uid)>& read);

qint64 nextStamp(Database& database, const Signature& by);
void appendActions(Database& database, const std::vector<StoredAction>& actions);

} // namespace railyard

#include "core/files/logstore/Outbox.h"

#include "core/base/Files.h"
#include "core/base/Readers.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTimeZone>

namespace railyard {
namespace {

constexpr int outboxFormat = 1;

Result<LogAction> readUnsent(const QString& path) {
    const Result<QByteArray> bytes = readFile(path, qint64{256} << 20);
    if (!bytes)
        return bytes.error();
    const QJsonDocument json = QJsonDocument::fromJson(*bytes);
    const std::optional<ActionKind> kind = fromKeyword<ActionKind>(json["kind"].toString());
    if (json["format"].toInt() != outboxFormat || !kind || json["uid"].toString().isEmpty())
        return Error{{path},
                     Text::tr("These waiting entries cannot be read. Mend the file or move it away.")};
    LogAction action{{json["uid"].toString(),
                      *kind,
                      {json["user"].toString(),
                       QDateTime::fromMSecsSinceEpoch(json["at"].toInteger(), QTimeZone::utc()), true},
                      json["title"].toString(),
                      json["summary"].toObject()}};
    for (const QJsonValue entry : json["entries"].toArray())
        action.entries.push_back(
            {entry[0].toString(), fromKeyword<Topic>(entry[1].toString()).value_or(Topic::Note),
             entry[2].toString(), entry[3].toString(), entry[4].toString(), StageSet(entry[5].toInt()),
             // A mark that does not say what its maker saw knew of nothing.
             *kind == ActionKind::Mark ? std::optional(entry[6].toString()) : std::nullopt});
    return action;
}

} // namespace

Outbox::Outbox(const LogAddress& address)
    : m_folder(
          QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/railyard/unsent/" +
          QCryptographicHash::hash(address.text().toUtf8(), QCryptographicHash::Sha256).toHex().left(16)) {}

QStringList Outbox::paths() const {
    QStringList paths;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        paths += file.filePath();
    return paths;
}

Status Outbox::keep(const LogAction& action) const {
    QJsonArray entries;
    for (const LogEntry& entry : action.entries)
        entries.append(QJsonArray{entry.subject, keyword(entry.topic), entry.item, entry.value, entry.detail,
                                  static_cast<int>(entry.onlyFrom.to_ulong()),
                                  entry.knew.value_or(QString())});
    const QJsonObject json{{"format", outboxFormat},
                           {"uid", action.uid},
                           {"kind", keyword(action.kind)},
                           {"user", action.by.user},
                           {"at", action.by.at.toMSecsSinceEpoch()},
                           {"title", action.title},
                           {"summary", action.summary},
                           {"entries", entries}};
    makePrivateFolder(m_folder);
    return writeAtomically(QString("%1/%2-%3.json")
                               .arg(m_folder,
                                    QString::number(action.by.at.toMSecsSinceEpoch()).rightJustified(14, '0'),
                                    action.uid),
                           QJsonDocument(json).toJson(QJsonDocument::Compact));
}

std::vector<LogAction> Outbox::waiting() const {
    std::vector<LogAction> actions;
    for (const QString& path : paths()) {
        if (Result<LogAction> action = readUnsent(path))
            actions.push_back(std::move(*action));
    }
    return actions;
}

Result<MergeOutcome> Outbox::copyTo(const LogAddress& address) const {
    const std::vector<LogAction> actions = waiting();
    if (actions.empty())
        return Error{{m_folder}, Text::tr("No entries wait in this folder. Check its name.")};
    Result<FieldLog> log = FieldLog::open(address, Access::Write);
    const Result<Receipt> receipt = log ? log->take(actions) : log.error();
    return receipt ? Result(MergeOutcome{sizeOf(actions), receipt->conflicts}) : receipt.error();
}

Status Outbox::sendTo(FieldLog& log, const ConflictListener& onConflict) const {
    // An empty log only stands in for the real one, and goes when a copy of that is put back.
    if (const Result<bool> isNew = log.isEmpty(); !isNew || *isNew)
        return isNew ? Status(Done{}) : isNew.error();
    std::vector<LogAction> actions;
    QStringList read;
    std::optional<Error> unreadable;
    for (const QString& path : paths()) {
        if (Result<LogAction> action = readUnsent(path)) {
            actions.push_back(std::move(*action));
            read += path;
        } else if (QFile::exists(path)) { // Otherwise another program has just sent it.
            unreadable = action.error();
        }
    }
    const Result<Receipt> receipt = actions.empty() ? Receipt() : log.take(actions);
    if (!receipt)
        return receipt.error();
    for (const QString& path : read)
        QFile::remove(path);
    if (onConflict)
        std::ranges::for_each(receipt->conflicts, onConflict);
    return unreadable ? Status(*unreadable) : Done{};
}

Result<FieldLog> openAndSend(const LogAddress& address, Access access, const Progress& progress,
                             const ConflictListener& onConflict) {
    if (const Outbox outbox(address);
        !outbox.isEmpty() && (address.isServer() || QFile::exists(address.file))) {
        // What fails stays in the outbox, which every caller reports.
        if (Result<FieldLog> log = FieldLog::open(address, Access::Write, progress);
            log || address.isServer()) {
            if (log)
                std::ignore = outbox.sendTo(*log, onConflict);
            return log;
        }
    }
    return FieldLog::open(address, access, progress);
}

LogStatePtr withWaiting(const FieldLog& log, const LogStatePtr& state) {
    const std::vector<LogAction> waiting = Outbox(log.address()).waiting();
    return waiting.empty() ? state : withActions(*state, waiting);
}

Result<Receipt> recordOrKeep(const LogAddress& address, LogAction action,
                             const ConflictListener& onConflict) {
    Result<FieldLog> log = openAndSend(address, Access::Write, {}, onConflict);
    Result<Receipt> recorded = log ? log->take({action}) : log.error();
    if (recorded)
        return recorded;
    const Outbox outbox(address);
    // Its maker knows the entries that wait on this computer, and what the log holds if that can be read.
    const Result<LogStatePtr> held = log ? log->state() : log.error();
    withActions(held ? **held : LogState(), outbox.waiting())->noteWhatIsKnown(action, action.entries);
    const Status kept = outbox.keep(action);
    Error error = recorded.error();
    error.message +=
        '\n' +
        (kept
             ? Text::tr("The entry is kept in %1, and goes to the log when that next works.")
                   .arg(outbox.folder())
             : Text::tr("The entry could not be kept either, so give it again. %1").arg(kept.error().text()));
    return error;
}

} // namespace railyard

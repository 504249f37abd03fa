#include "core/log/Outbox.h"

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
             entry[2].toString(), entry[3].toString(), entry[4].toString(), StageSet(entry[5].toInt())});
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
                                  static_cast<int>(entry.onlyFrom.to_ulong())});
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

Result<int> Outbox::copyTo(const LogAddress& address) const {
    const std::vector<LogAction> actions = waiting();
    if (actions.empty())
        return Error{{m_folder}, Text::tr("No entries wait in this folder. Check its name.")};
    Result<FieldLog> log = FieldLog::open(address, Access::Write);
    for (const LogAction& action : actions) {
        if (const Result<int> recorded = log ? log->record(action) : log.error(); !recorded)
            return recorded.error();
    }
    return sizeOf(actions);
}

Result<int> Outbox::sendTo(FieldLog& log) const {
    // An empty log only stands in for the real one, and goes when a copy of that is put back.
    if (const Result<bool> isNew = log.isEmpty(); !isNew || *isNew)
        return isNew ? Result(0) : isNew.error();
    int sent = 0;
    std::optional<Error> unreadable;
    for (const QString& path : paths()) {
        const Result<LogAction> action = readUnsent(path);
        if (!action) {
            // Another program may just have sent it.
            unreadable = QFile::exists(path) ? action.error() : unreadable;
            continue;
        }
        if (const Result<int> recorded = log.record(*action); !recorded)
            return recorded.error();
        QFile::remove(path);
        ++sent;
    }
    return unreadable ? Result<int>(*unreadable) : sent;
}

Result<FieldLog> openAndSend(const LogAddress& address, Access access, const Progress& progress) {
    if (const Outbox outbox(address);
        !outbox.isEmpty() && (address.isServer() || QFile::exists(address.file))) {
        // What fails stays in the outbox, which every caller reports.
        if (Result<FieldLog> log = FieldLog::open(address, Access::Write, progress);
            log || address.isServer()) {
            if (log)
                std::ignore = outbox.sendTo(*log);
            return log;
        }
    }
    return FieldLog::open(address, access, progress);
}

Result<int> recordOrKeep(const LogAddress& address, const LogAction& action) {
    Result<FieldLog> log = openAndSend(address, Access::Write);
    const Result<int> recorded = log ? log->record(action) : log.error();
    if (recorded)
        return recorded;
    const Outbox outbox(address);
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

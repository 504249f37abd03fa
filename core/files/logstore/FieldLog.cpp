#include "core/files/logstore/FieldLog.h"

#include "core/base/Encoding.h"
#include "core/base/Text.h"
#include "core/files/logstore/IssuedIds.h"
#include "core/files/logstore/Schema.h"
#include "core/files/logstore/Settlement.h"

namespace railyard {
namespace {

void checkIssue(Database& database, const ActionHead& action) {
    const std::vector<ActionHead> issues = readHeads(database, "kind = 'issue'");
    for (const ActionHead& issue : issues) {
        if (issue.title.compare(action.title, Qt::CaseInsensitive) == 0)
            database.fail(failure(Text::tr("Revision %1 was issued on %2 and cannot change. Give this one "
                                           "another name.")
                                      .arg(issue.title, timeText(issue.by.at))));
    }
    if (!issues.empty() && issues.back().uid != action.summary["follows"].toString())
        database.fail(
            failure(Text::tr("%1 has just issued revision %2. Compare your design with it, and then "
                             "issue again.")
                        .arg(issues.back().by.user, issues.back().title)));
}

// An hour allows for clocks that are a little off.
void checkNotFromTheFuture(Database& database, const ActionHead& action) {
    if (const QDateTime taken = action.captureTimes().first;
        taken.isValid() && taken > action.by.at.addSecs(3600))
        database.fail(failure(Text::tr("The capture is dated %1, which is in the future, so it would outrank "
                                       "every capture until then. Type when it was taken, or give --at.")
                                  .arg(timeText(taken))));
}

// Whoever writes to the log itself sees all that it holds.
void noteWhatLogHolds(Database& database, StoredAction& action) {
    SubjectFilter subjects{QSet<QString>()};
    for (const LogEntry& entry : action.entries) {
        if (action.kind == ActionKind::Mark && !entry.knew && entry.onlyFrom.test(number(Stage::Faulty)))
            subjects.only->insert(entry.subject.toCaseFolded());
    }
    if (subjects.only->isEmpty())
        return;
    subjects.widenIfLong();
    Ledger ledger;
    readLedger(database, subjects.condition(database), subjects.values(), ledger);
    ledger.noteWhatIsKnown(action, action.entries);
}

// Gives the actions that the log lacks their stamps. Those that it has count as they did then.
std::vector<StoredAction> stampNewActions(Database& database, std::vector<StoredAction> actions,
                                          int& counted) {
    std::vector<StoredAction> fresh;
    for (StoredAction& action : actions) {
        if (const std::vector<ActionHead> same = readHeads(database, "uid = ?", {action.uid});
            !same.empty()) {
            counted += same.front().summary["entries"].toInt();
            continue;
        }
        if (action.kind == ActionKind::Issue)
            checkIssue(database, action);
        checkNotFromTheFuture(database, action);
        noteWhatLogHolds(database, action);
        // Entries keep the order in which they were made, but a capture goes by when it was taken.
        const bool follows = !fresh.empty() && action.kind != ActionKind::Capture;
        action.stamp = nextStamp(database, action, follows ? fresh.back().stamp + 1 : 0);
        fresh.push_back(std::move(action));
    }
    return fresh;
}

void completeAction(StoredAction& action, const Settlement& settlement,
                    const std::vector<LogConflict>& conflicts) {
    std::erase_if(action.entries, [&](const LogEntry& entry) { return settlement.isIdle(action, entry); });
    action.summary["entries"] =
        action.kind == ActionKind::Issue ? sizeOf(action.entries) : settlement.countedIn(action);
    if (settlement.awaitsTime(action))
        action.summary["awaits_time"] = true;
    QStringList subjects;
    for (const LogEntry& entry : action.entries)
        subjects += action.files.empty() ? QStringList{entry.subject} : QStringList();
    if (!action.summary.contains("results"))
        action.summary["subjects"] = shortList(subjects);
    if (action.title == keyword(Topic::Serial) || action.title == keyword(Topic::Firmware))
        action.summary["value"] = action.entries.empty() ? QString() : action.entries.front().value;
    // A capture's readings are in the history as they are, and would only be repeated.
    for (const LogConflict& conflict : conflicts) {
        const bool isOwn = std::max(conflict.kept.action, conflict.other.action) == action.number;
        if (isOwn && action.kind != ActionKind::Capture)
            action.entries.push_back({conflict.other.subject, Topic::Conflict, {}, conflict.text()});
    }
}

void addIdsOfVersion1(Database& database, ActionHead& issue) {
    for (const PackedFile& file : readFiles(database, issue.uid)) {
        if (file.name == "design.yaml")
            noteIdsOfVersion1(issue.summary, previewText(unpack(database, file).bytes));
    }
}

void readRevisions(Database& database, LogState& state) {
    const QString current = state.revisions.empty() ? QString() : state.revisions.back().uid;
    state.revisions = readHeads(database, "kind = 'issue'");
    for (ActionHead& issue : state.revisions) {
        if (!issue.summary.contains("last_network_id"))
            addIdsOfVersion1(database, issue);
    }
    if (!state.revisions.empty() && state.revisions.back().uid != current)
        state.revision = readRevision(database, state.revisions.back());
    state.restage();
}

LogStatePtr readState(Database& database, const LogStatePtr& known) {
    const auto uidOf = [&](qint64 id) {
        return database.valueOf("SELECT uid FROM log_actions WHERE id = ?", {id}).toString();
    };
    const qint64 last = lastActionNumber(database);
    // The log may have been replaced by a copy.
    const bool continues = known && uidOf(known->lastId) == known->lastUid;
    if (continues && known->lastId == last)
        return known;
    auto state = continues ? std::make_shared<LogState>(*known) : std::make_shared<LogState>();
    readLedger(database, "changed > ?", {state->lastId}, *state);
    state->lastId = last;
    state->lastUid = uidOf(last);
    state->captures = readHeads(database, "kind = 'capture'");
    std::ranges::sort(state->captures, {}, &ActionHead::number);
    state->withdrawals = readHeads(database, "kind = 'withdraw'");
    state->acceptances = readHeads(database, "kind = 'record' AND title = ?", {acceptanceTitle});
    readRevisions(database, *state);
    return state;
}

} // namespace

Result<FieldLog> FieldLog::open(const LogAddress& address, Access access, const Progress& progress) {
    Result<std::unique_ptr<Database>> database = Database::open(address, access, progress);
    if (const Status current = database ? migrate(**database, logMigrations(), access) : database.error();
        !current)
        return current.error();
    return FieldLog(std::move(*database));
}

Result<FieldLog> FieldLog::openToConnect(const LogAddress& address, Access access, const Progress& progress) {
    const bool isMade = !address.isStarted() && address != logBeside(address.design);
    return open(address, isMade ? Access::Write : access, progress);
}

Result<Receipt> FieldLog::take(const std::vector<LogAction>& actions) {
    std::vector<StoredAction> stored;
    stored.reserve(actions.size());
    for (const LogAction& action : actions) {
        stored.push_back({static_cast<const ActionHead&>(action), action.entries});
        std::ranges::transform(action.files, std::back_inserter(stored.back().files), pack);
    }
    return within(Access::Write, [&] {
        int counted = 0;
        std::vector<StoredAction> fresh = stampNewActions(*m_database, std::move(stored), counted);
        if (fresh.empty())
            return Receipt{counted};
        const Settlement settlement(*m_database, fresh);
        Receipt receipt = settlement.receipt();
        receipt.counted = counted;
        for (StoredAction& action : fresh) {
            completeAction(action, settlement, receipt.conflicts);
            receipt.counted += action.summary["entries"].toInt();
        }
        appendActions(*m_database, fresh);
        settlement.writeLedger();
        return receipt;
    });
}

Result<int> FieldLog::record(const LogAction& action) {
    const Result<Receipt> receipt = take({action});
    return receipt ? Result(receipt->counted) : receipt.error();
}

Result<Receipt> FieldLog::preview(const std::vector<LogAction>& actions) {
    std::vector<StoredAction> stored;
    stored.reserve(actions.size());
    for (const LogAction& action : actions)
        stored.push_back({static_cast<const ActionHead&>(action), action.entries});
    return within(Access::Read, [&] {
        int counted = 0;
        std::vector<StoredAction> fresh = stampNewActions(*m_database, std::move(stored), counted);
        return fresh.empty() ? Receipt{counted} : Settlement(*m_database, fresh).receipt();
    });
}

Result<LogStatePtr> FieldLog::state(const LogStatePtr& known) {
    return within(Access::Read, [&] { return readState(*m_database, known); });
}

Result<LogStatePtr> FieldLog::revisionsOnly() {
    return within(Access::Read, [&] {
        LogState state;
        readRevisions(*m_database, state);
        return std::make_shared<const LogState>(std::move(state));
    });
}

Result<std::vector<Recorded>> FieldLog::historyOf(const QString& subject, Bearer bearer) {
    return within(Access::Read, [&] { return readSubjectHistory(*m_database, subject, bearer); });
}

Result<bool> FieldLog::isEmpty() {
    return within(Access::Read,
                  [&] { return m_database->valueOf("SELECT max(id) FROM log_actions").isNull(); });
}

Result<std::vector<ActionHead>> FieldLog::actions() {
    return within(Access::Read, [&] {
        std::vector<ActionHead> heads = readHeads(*m_database, "id > 0");
        std::ranges::sort(heads, {}, &ActionHead::number);
        return heads;
    });
}

Result<std::vector<KeptFile>> FieldLog::filesOf(const ActionHead& action) {
    return within(Access::Read, [&] {
        std::vector<KeptFile> files;
        for (const PackedFile& file : readFiles(*m_database, action.uid))
            files.push_back(unpack(*m_database, file));
        return files;
    });
}

Result<RevisionPtr> FieldLog::revision(const ActionHead& issue) {
    return within(Access::Read, [&] { return readRevision(*m_database, issue); });
}

Status FieldLog::eachStage(const std::function<void(const QString&, Stage, const ActionHead&)>& visit) {
    return m_database->transaction(Access::Read, [&] {
        const std::vector<StoredAction> none;
        IssueChain issues(*m_database, none);
        const auto tell = [&](const ActionHead& action, const QStringList& subjects, const Ledger& ledger) {
            for (const QString& subject : subjects)
                visit(subject, ledger.stageOf(subject), action);
        };
        Replay(issues, {}, {.onAction = tell}).play(readHistory(*m_database, {}));
    });
}

Status FieldLog::checkIntegrity() {
    Database& database = *m_database;
    return database.transaction(Access::Read, [&] {
        if (!database.isServer() && database.valueOf("PRAGMA integrity_check").toString() != "ok")
            database.failAsDamaged();
        for (const ActionHead& head : readHeads(database, "kind IN ('issue', 'capture')")) {
            for (const PackedFile& file : readFiles(database, head.uid))
                unpack(database, file);
        }
    });
}

} // namespace railyard

#include "app/log/LogSession.h"

#include "core/files/logstore/IssuedIds.h"
#include "core/files/logstore/Issuing.h"

#include <QSettings>

namespace railyard {
namespace {

struct Synchronised {
    LogStatePtr known;
    LogComparison standing;
    std::shared_ptr<const CableGroups> groups;
    std::vector<LogAction> kept;
    QSet<QString> safe; // The uids of the actions that are now in the log or in the outbox.
    QString problem;
    bool wasRead = false;
    std::vector<LogConflict> conflicts;
};

void exchangeWithLog(Synchronised& done, const LogAddress& address, const std::vector<LogAction>& unsent,
                     const Progress& progress) {
    const Outbox outbox(address);
    // A drive that was pulled out must not look like a log that was never started.
    LogAddress expected = address;
    expected.mustExist = address.mustExist || done.known->lastId > 0;
    Result<FieldLog> log = FieldLog::open(expected, unsent.empty() ? Access::Read : Access::Write, progress);
    const auto noteConflict = [&](const LogConflict& conflict) { done.conflicts.push_back(conflict); };
    const Status sent = log ? outbox.sendTo(*log, noteConflict) : log.error();
    done.problem = sent ? QString() : sent.error().text();
    for (const LogAction& action : unsent) {
        const Result<Receipt> written = log ? log->take({action}) : log.error();
        if (written)
            std::ranges::for_each(written->conflicts, noteConflict);
        done.problem = written || !done.problem.isEmpty() ? done.problem : written.error().text();
        if (written || outbox.keep(action))
            done.safe += action.uid;
    }
    if (const Result<LogStatePtr> state = log ? log->state(done.known) : log.error()) {
        done.known = *state;
        done.wasRead = true;
    } else if (done.problem.isEmpty()) {
        done.problem = state.error().text();
    }
    done.kept = outbox.waiting();
}

} // namespace

LogSession::LogSession(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    relocate();
    const auto follow = [this] {
        if (m_document.path() != m_path)
            return relocate();
        passOnIssuedIds();
        refresh();
    };
    connect(&document, &Document::evaluated, this, follow);
    connect(&document, &Document::saved, this, follow);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        m_problem = message;
        passOnIssuedIds();
        Q_EMIT changed();
        startNext();
    });
}

LogSession::~LogSession() {
    keepUnsent();
}

// One that is being written just now may so reach the log twice, which takes it once.
void LogSession::keepUnsent() {
    for (const LogAction& action : std::exchange(m_unsent, {}))
        std::ignore = Outbox(m_address).keep(action);
}

void LogSession::relocate() {
    keepUnsent();
    ++m_sitting;
    m_requests.clear();
    m_path = m_document.path();
    const Result<LogAddress> address = m_path.isEmpty() ? LogAddress() : logOfDesign(m_path);
    m_address = address ? *address : LogAddress();
    m_problem = address ? QString() : address.error().text();
    m_known = std::make_shared<const LogState>();
    m_standing = {m_known};
    m_groups = std::make_shared<const CableGroups>(Revision());
    m_kept.clear();
    m_isUnread = !address || m_address.isStarted();
    m_isDoingWithout = false;
    passOnIssuedIds();
    Q_EMIT changed();
    // Most designs have no log, and opening them must not wait for one.
    if (m_isUnread)
        refresh();
}

Result<LogStatePtr> LogSession::knownState() const {
    if (!m_isUnread || m_isDoingWithout)
        return m_standing.state;
    return Error{{m_path},
                 m_problem.isEmpty()
                     ? tr("It is still being read. Try again.")
                     : tr("Mend the log, or choose Field log > Do without the log. %1").arg(m_problem)};
}

void LogSession::setDoingWithout(bool isWithout) {
    m_isDoingWithout = isWithout;
    passOnIssuedIds();
    Q_EMIT changed();
}

void LogSession::passOnIssuedIds() {
    const Result<LogStatePtr> known = knownState();
    const Tenancy own = m_document.isOpen() ? m_document.design()->tenancy : Tenancy();
    m_document.setIssuedIds(known ? Result(issuedIds(**known, own)) : known.error());
}

Signature LogSession::signature() {
    return signedNow(QSettings().value("logUser").toString());
}

void LogSession::setUser(const QString& user) {
    QSettings().setValue("logUser", user.simplified());
}

std::vector<LogAction> LogSession::waiting() const {
    std::vector<LogAction> actions = m_kept;
    actions.insert(actions.end(), m_unsent.begin(), m_unsent.end());
    return actions;
}

QString LogSession::problem() const {
    if (m_problem.isEmpty() || (m_kept.empty() && m_unsent.empty()))
        return m_problem;
    return m_problem + '\n' +
           (m_unsent.empty()
                ? tr("Entries kept on this computer until the log works again: %1.").arg(m_kept.size())
                : tr("Entries that are held only in this window, so leave it open: %1.")
                      .arg(m_unsent.size()));
}

void LogSession::submit(LogAction action) {
    state().noteWhatIsKnown(action, action.entries);
    m_unsent.push_back(action);
    std::vector<LogConflict> refused;
    m_standing.state = withActions(state(), {action}, &refused);
    refresh();
    Q_EMIT changed();
    // A log that works tells this itself. It is queued so that it replaces the caller's news of the entry.
    if (!m_problem.isEmpty() && !refused.empty())
        QMetaObject::invokeMethod(this, [this, refused] { Q_EMIT overruled(refused); }, Qt::QueuedConnection);
}

QString LogSession::keepResults(const Fabric& fabric, const AcceptancePlan& plan,
                                const std::vector<Verdict>& verdicts) {
    if (const Result<LogStatePtr> known = knownState(); !known)
        return tr("The results are not kept. %1").arg(known.error().text());
    if (!state().revision)
        return Text::tr("The results are not kept, since the field log has no revision yet.");
    if (const std::optional<LogAction> action =
            keepResultsAction(state(), fabric, plan, verdicts, signature()))
        submit(*action);
    return tr("The results are kept in the field log.");
}

void LogSession::refresh() {
    const bool isInUse =
        m_address.isStarted() || m_known->lastId > 0 || m_job.isRunning() || !m_unsent.empty();
    if (!m_address.isEmpty() && isInUse)
        enqueue(tr("Updating the field log"), true, [this] { synchronise(); });
}

void LogSession::enqueue(const QString& title, bool replaces, std::function<void()> start) {
    std::erase_if(m_requests, [&](const Request& request) { return replaces && request.title == title; });
    m_requests.push_back({title, std::move(start)});
    startNext();
}

void LogSession::startNext() {
    if (m_job.isRunning() || m_requests.empty())
        return;
    const Request request = std::move(m_requests.front());
    m_requests.pop_front();
    request.start();
}

void LogSession::synchronise() {
    const EvaluationPtr evaluation = m_document.snapshot().evaluation;
    const auto work = [address = m_address, unsent = m_unsent, evaluation,
                       isSame = evaluation == m_evaluation,
                       before = Synchronised{m_known, m_standing, m_groups}](const Progress& progress) {
        Synchronised done = before;
        exchangeWithLog(done, address, unsent, progress);
        const LogStatePtr shown = done.kept.empty() ? done.known : withActions(*done.known, done.kept);
        if (shown->revision != before.known->revision)
            done.groups =
                std::make_shared<const CableGroups>(shown->revision ? *shown->revision : Revision());
        const Result<LogComparison> standing =
            compareWithLog(*evaluation, shown, isSame ? before.standing : LogComparison(), progress);
        done.standing = standing ? *standing : LogComparison{shown};
        return done;
    };
    start(tr("Updating the field log"), work, [this, evaluation](Synchronised done) {
        const bool isNews = done.standing.state != m_standing.state || done.problem != m_problem ||
                            evaluation != m_evaluation || !m_unsent.empty();
        std::erase_if(m_unsent, [&](const LogAction& action) { return done.safe.contains(action.uid); });
        m_evaluation = evaluation;
        m_known = done.known;
        m_isUnread = m_isUnread && !done.wasRead;
        m_standing = std::move(done.standing);
        m_groups = done.groups;
        m_kept = std::move(done.kept);
        m_problem = done.problem;
        passOnIssuedIds();
        if (!m_unsent.empty())
            m_standing.state = withActions(state(), m_unsent);
        if (isNews)
            Q_EMIT changed();
        if (!done.conflicts.empty())
            Q_EMIT overruled(done.conflicts);
    });
}

} // namespace railyard

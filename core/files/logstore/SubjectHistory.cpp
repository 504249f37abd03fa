#include "core/files/logstore/SubjectHistory.h"

#include "core/base/Text.h"
#include "core/files/logstore/Replay.h"

namespace railyard {
namespace {

// The case-folded name of the subject in each revision, and an empty one in those from before it was there.
QStringList namesByRevision(IssueChain& issues, QString name, Bearer bearer) {
    QStringList names(std::max(1, issues.size()), name);
    bool isThere = bearer == Bearer::Present;
    for (int position = issues.size() - 1; position > 0 && bearer != Bearer::Any; --position) {
        if (!name.isEmpty() && isThere)
            name = issues.stepTo(position).earlierNameOf(name);
        else if (!name.isEmpty())
            isThere = issues.stepTo(position).vacates(name);
        names[position - 1] = name;
    }
    return names;
}

class HistoryCollector {
public:
    HistoryCollector(Database& database, const QString& subject, Bearer bearer)
        : m_issues(database, m_noFreshActions),
          m_names(namesByRevision(m_issues, subject.toCaseFolded(), bearer)) {}

    [[nodiscard]] QSet<QString> names() const { return QSet(m_names.begin(), m_names.end()) -= QString(); }

    std::vector<Recorded> collect(const std::vector<StoredAction>& actions) {
        for (const StoredAction& action : actions) {
            for (const LogEntry& entry : action.entries)
                m_spellings.insert(entry.subject.toCaseFolded(), entry.subject);
            const auto target = action.kind == ActionKind::Withdraw
                                    ? std::ranges::find(actions, action.withdraws(), &ActionHead::uid)
                                    : actions.end();
            if (target != actions.end())
                addWithdrawal(action, *target);
            const int position = positionAt(action);
            if (action.kind == ActionKind::Issue && position > 0 &&
                m_names[position] != m_names[position - 1]) {
                addArrival(action, position);
                continue;
            }
            for (const LogEntry& entry : action.entries) {
                if (isOwn(action, entry))
                    m_history.push_back(recordedIn(action, entry));
            }
        }
        return std::move(m_history);
    }

private:
    // Of the revision that held at the action's time.
    [[nodiscard]] int positionAt(const ActionHead& action) const {
        int position = 0;
        while (position + 1 < m_issues.size() && !comesBefore(action, m_issues.issue(position + 1)))
            ++position;
        return position;
    }

    // An entry uses the names of the revision that Replay takes it to be of. A conflict has those of the day
    // on which it reached the log.
    [[nodiscard]] bool isOwn(const ActionHead& action, const LogEntry& entry) const {
        const int then = positionAt(action);
        const int workedTo =
            action.kind == ActionKind::Issue ? then : m_issues.workedTo(action).value_or(then);
        const int position = entry.topic == Topic::Reading ? workedTo : std::min(then, workedTo);
        return m_names.mid(position, entry.topic == Topic::Conflict ? -1 : 1)
            .contains(entry.subject.toCaseFolded());
    }

    void addWithdrawal(const ActionHead& action, const StoredAction& target) {
        const auto entry =
            std::ranges::find_if(target.entries, [&](const LogEntry& one) { return isOwn(target, one); });
        if (entry != target.entries.end())
            addNote(action, Text::tr("Withdrew “%1” (%2, %3). %4")
                                .arg(entryText(*entry), target.by.user, timeText(target.by.at),
                                     action.summary["note"].toString())
                                .trimmed());
    }

    // The revision that brought the subject or gave it another name also cleared that name of its last
    // bearer, and copied to it what the history already says.
    void addArrival(const StoredAction& issue, int position) {
        if (const QString& old = m_names.at(position - 1); !m_history.empty())
            addNote(
                issue,
                Text::tr("Before revision %1, this was %2.").arg(issue.title, m_spellings.value(old, old)));
        for (const LogEntry& entry : issue.entries) {
            const bool isClearing =
                entry.value.isEmpty() || (entry.topic == Topic::Stage && stageOf(entry) == Stage::Planned);
            const bool isCopy = std::ranges::any_of(
                m_history, [&](const Recorded& known) { return entryText(known) == entryText(entry); });
            if (!isClearing && !isCopy && entry.subject.toCaseFolded() == m_names[position])
                m_history.push_back(recordedIn(issue, entry));
        }
    }

    void addNote(const ActionHead& action, const QString& text) {
        m_history.push_back(recordedIn(action, {{}, Topic::Note, {}, text}));
    }

    const std::vector<StoredAction> m_noFreshActions;
    IssueChain m_issues;
    QStringList m_names;
    QHash<QString, QString> m_spellings; // By the case-folded names.
    std::vector<Recorded> m_history;
};

} // namespace

std::vector<Recorded> readSubjectHistory(Database& database, const QString& subject, Bearer bearer) {
    HistoryCollector collector(database, subject, bearer);
    std::vector<Recorded> history = collector.collect(readHistory(database, {collector.names()}));
    // Every capture states the hardware again, and only a change is news.
    std::map<std::pair<Topic, QString>, QString> known;
    std::erase_if(history, [&](const Recorded& entry) {
        return (entry.topic == Topic::Serial || entry.topic == Topic::Firmware) &&
               std::exchange(known[{entry.topic, entry.item}], entry.value) == entry.value &&
               entry.kind == ActionKind::Capture;
    });
    for (Recorded& entry : history) {
        if (entry.subject.compare(subject, Qt::CaseInsensitive) != 0)
            entry.subject = subject;
    }
    return history;
}

} // namespace railyard

#pragma once

#include "app/document/Document.h"
#include "core/files/logstore/Outbox.h"
#include "core/files/papers/LogExports.h"
#include "core/files/papers/Timeline.h"

#include <deque>

namespace railyard {

// The open design's field log. All work on it runs off the GUI thread, in the order in which it was asked
// for.
class LogSession : public QObject {
    Q_OBJECT

public:
    LogSession(Document& document, QObject* parent);
    ~LogSession() override;

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const LogAddress& address() const { return m_address; } // Empty without a design file.
    BackgroundJob& job() { return m_job; }

    // With the entries that still wait, as if the log had them.
    [[nodiscard]] const LogState& state() const { return *m_standing.state; }
    // The same, or why nothing is known of a log that the design has.
    [[nodiscard]] Result<LogStatePtr> knownState() const;
    [[nodiscard]] const LogComparison& standing() const { return m_standing; }
    [[nodiscard]] const CableGroups& groups() const { return *m_groups; }
    [[nodiscard]] std::vector<LogAction> waiting() const;
    [[nodiscard]] bool isSaving() const { return !m_unsent.empty() && m_problem.isEmpty(); }
    [[nodiscard]] QString problem() const; // Empty while the log works.

    [[nodiscard]] static Signature signature();
    static void setUser(const QString& user);

    // The user lets exports and tenants' edits go on while the log cannot be read. It lasts until relocate().
    void setDoingWithout(bool isWithout);
    [[nodiscard]] bool isDoingWithout() const { return m_isDoingWithout; }

    void refresh();
    void relocate(); // After the connection setting has changed.

    // Shows at once, and is kept for later if the log cannot take it.
    void submit(LogAction action);
    // Submits the judged results that the log lacks, and gives a sentence that says what became of them.
    QString keepResults(const Fabric& fabric, const AcceptancePlan& plan,
                        const std::vector<Verdict>& verdicts);

    // `work` takes the open log and a Progress, and gives a Result. A read that has not started gives way to
    // a newer one of the same title.
    template <typename Work, typename Use>
    void ask(const QString& title, Access access, const Work& work, const Use& use) {
        enqueue(title, access == Access::Read, [=, this, address = m_address] {
            using Answer = decltype(work(std::declval<FieldLog&>(), Progress()));
            start(
                title,
                [=](const Progress& progress) -> Answer {
                    Result<FieldLog> log = FieldLog::open(address, access, progress);
                    return log ? work(*log, progress) : log.error();
                },
                use);
        });
        if (access == Access::Write)
            refresh();
    }

    // For work that needs no log, or another one.
    template <typename Work, typename Use>
    void queue(const QString& title, const Work& work, const Use& use) {
        enqueue(title, false, [=, this] { start(title, work, use); });
    }

Q_SIGNALS:
    void changed();
    void overruled(const std::vector<LogConflict>& conflicts); // Entries that do not count, or no longer.

private:
    struct Request {
        QString title;
        std::function<void()> start;
    };

    template <typename Work, typename Use>
    void start(const QString& title, const Work& work, const Use& use) {
        m_job.start(title, work, [this, use, sitting = m_sitting](auto&& result) {
            if (sitting == m_sitting)
                use(std::forward<decltype(result)>(result));
            startNext();
        });
    }
    void enqueue(const QString& title, bool replaces, std::function<void()> start);
    void startNext();
    void synchronise();
    void keepUnsent();
    void passOnIssuedIds();

    Document& m_document;
    LogAddress m_address;
    QString m_path;
    int m_sitting = 0;   // Counts changes of the address, so that late answers of another log are dropped.
    LogStatePtr m_known; // As the log last gave it.
    LogComparison m_standing;
    EvaluationPtr m_evaluation; // That m_standing is of.
    std::shared_ptr<const CableGroups> m_groups;
    std::vector<LogAction> m_kept;   // In the outbox.
    std::vector<LogAction> m_unsent; // Only here so far.
    QString m_problem;
    bool m_isUnread = false; // The design has a log, and no reading of it has succeeded yet.
    bool m_isDoingWithout = false;
    std::deque<Request> m_requests;
    BackgroundJob m_job;
};

} // namespace railyard

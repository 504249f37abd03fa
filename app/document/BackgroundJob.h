#pragma once

#include "core/base/Progress.h"

#include <QEvent>
#include <QObject>
#include <QThreadPool>

namespace railyard {

// Sent to every window when a job's work has thrown an exception, so that no job can fail unseen.
struct JobFailureEvent : QEvent {
    explicit JobFailureEvent(QString text) : QEvent(QEvent::User), message(std::move(text)) {}

    QString message;
};

// Runs one piece of work at a time off the GUI thread. Newer work stops older work, and only its result is
// used.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob();
    ~BackgroundJob() override;

    // `work` takes a Progress, owns all that it reads and touches no widget. `use` gets its result on this
    // thread. If `work` throws, `use` gets an error where the result can hold one, and else is not called.
    template <typename Work, typename Use>
    void start(const QString& title, Work work, Use use) {
        using Returned = std::invoke_result_t<Work&, const Progress&>;
        const auto useError = [use]([[maybe_unused]] const Error& error) {
            if constexpr (requires(Returned result) { result.error(); })
                use(Returned(error));
        };
        run(
            title,
            [work = std::move(work),
             use = std::move(use)](const Progress& progress) -> std::function<void()> {
                auto result = std::make_shared<Returned>(work(progress));
                return [result, use] { use(std::move(*result)); };
            },
            useError);
    }

    // Never waits. The work's result, usually an error, still arrives.
    void cancel();

    [[nodiscard]] bool isRunning() const { return m_isRunning; }
    [[nodiscard]] bool wasCancelled() const { return m_stop.stop_requested(); }
    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] int percent() const { return m_percent; } // Negative until the work reports.

Q_SIGNALS:
    void stateChanged();
    void failed(const QString& message); // The work threw an exception.

private:
    using Step = std::function<void()>; // What is left to do on the GUI thread.

    void run(const QString& title, std::function<Step(const Progress&)> work,
             std::function<void(const Error&)> useError);
    void fail(const QString& reason, const std::function<void(const Error&)>& useError);

    QString m_title;
    std::stop_source m_stop;
    std::atomic<int> m_revision = 0;
    std::atomic<int> m_percent = -1;
    bool m_isRunning = false;
    QThreadPool m_pool; // Last, so that it is drained before the members that its work reads.
};

} // namespace railyard

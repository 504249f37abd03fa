#pragma once

#include "core/base/Progress.h"

#include <QObject>
#include <QThreadPool>

namespace railyard {

// Runs one piece of work at a time off the GUI thread. Newer work stops older work, and only its result is
// used.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob();
    ~BackgroundJob() override;

    // `work` takes a Progress, owns all that it reads and touches no widget. `use` gets its result on this
    // thread.
    template <typename Work, typename Use>
    void start(const QString& title, Work work, Use use) {
        run(title,
            [work = std::move(work),
             use = std::move(use)](const Progress& progress) -> std::function<void()> {
                auto result = std::make_shared<decltype(work(progress))>(work(progress));
                return [result, use] { use(std::move(*result)); };
            });
    }

    // Never waits. The work's result, usually an error, still arrives.
    void cancel();

    [[nodiscard]] bool isRunning() const { return m_isRunning; }
    [[nodiscard]] bool wasCancelled() const { return m_stop.stop_requested(); }
    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] int percent() const { return m_percent; } // Negative until the work reports.

Q_SIGNALS:
    void stateChanged();

private:
    void run(const QString& title, std::function<std::function<void()>(const Progress&)> work);

    QString m_title;
    std::stop_source m_stop;
    std::atomic<int> m_revision = 0;
    std::atomic<int> m_percent = -1;
    bool m_isRunning = false;
    QThreadPool m_pool; // Last, so that it is drained before the members that its work reads.
};

} // namespace railyard

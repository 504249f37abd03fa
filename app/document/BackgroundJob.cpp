#include "app/document/BackgroundJob.h"

#include <QApplication>
#include <QWidget>

namespace railyard {

BackgroundJob::BackgroundJob() {
    m_pool.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob() {
    ++m_revision;
    m_stop.request_stop();
}

void BackgroundJob::cancel() {
    m_stop.request_stop();
}

void BackgroundJob::fail(const QString& reason, const std::function<void(const Error&)>& useError) {
    const QString message =
        tr("“%1” stopped unexpectedly: %2. Your design is as it was; save it, and try again.")
            .arg(m_title, reason);
    for (QWidget* window : QApplication::topLevelWidgets())
        QApplication::postEvent(window, new JobFailureEvent(message));
    useError(failure(message));
    Q_EMIT failed(message);
}

void BackgroundJob::run(const QString& title, std::function<Step(const Progress&)> work,
                        std::function<void(const Error&)> useError) {
    m_stop.request_stop();
    m_stop = std::stop_source();
    m_title = title;
    m_percent = -1;
    m_isRunning = true;
    const Progress progress{m_stop.get_token(), [this](int percent) { m_percent = percent; }};
    m_pool.start(
        [this, revision = ++m_revision, progress, work = std::move(work), useError = std::move(useError)] {
            if (revision != m_revision)
                return;
            const auto failing = [&](const QString& reason) {
                return [this, reason, useError] { fail(reason, useError); };
            };
            Step step;
            try {
                step = work(progress);
            } catch (const std::bad_alloc&) {
                step = failing(tr("there is not enough memory"));
            } catch (const std::exception& error) {
                step = failing(QString::fromUtf8(error.what()));
            } catch (...) {
                step = failing(tr("an unknown error"));
            }
            const auto deliver = [this, revision, use = std::move(step)] {
                if (revision != m_revision)
                    return;
                m_isRunning = false;
                use();
                Q_EMIT stateChanged();
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    Q_EMIT stateChanged();
}

} // namespace railyard

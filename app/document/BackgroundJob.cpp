#include "app/document/BackgroundJob.h"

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

void BackgroundJob::run(const QString& title, std::function<std::function<void()>(const Progress&)> work) {
    m_stop.request_stop();
    m_stop = std::stop_source();
    m_title = title;
    m_percent = -1;
    m_isRunning = true;
    const Progress progress{m_stop.get_token(), [this](int percent) { m_percent = percent; }};
    m_pool.start([this, revision = ++m_revision, progress, work = std::move(work)] {
        if (revision != m_revision)
            return;
        const auto deliver = [this, revision, use = work(progress)] {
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

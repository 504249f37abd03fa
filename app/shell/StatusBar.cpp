#include "app/shell/StatusBar.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace railyard {

StatusBar::StatusBar(Document& document)
    : m_document(document), m_figures(new QLabel), m_state(new QLabel), m_progress(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel"))) {
    m_figures->setObjectName("figures");
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_state->setObjectName("state");
    m_state->setProperty("role", "note");
    m_progress->setFixedSize(140, 10);
    m_progress->setTextVisible(false);
    m_cancel->setProperty("role", "link");
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    addWidget(m_figures, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_state, m_progress, m_cancel})
        addPermanentWidget(part);

    // Work that ends before the first tick shows no bar, which would only flicker.
    m_ticker.setInterval(150);
    connect(&m_ticker, &QTimer::timeout, this, &StatusBar::showProgress);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        if (BackgroundJob* job = runningJob())
            job->cancel();
    });
    connect(&document, &Document::evaluated, this,
            [this] { m_figures->setText(headline(m_document.snapshot().summary)); });
    connect(&document, &Document::fileStateChanged, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::watch(BackgroundJob& job) {
    m_jobs.push_back(&job);
    connect(&job, &BackgroundJob::stateChanged, this, &StatusBar::refresh);
}

BackgroundJob* StatusBar::runningJob() const {
    const auto found = std::ranges::find_if(m_jobs, &BackgroundJob::isRunning);
    return found == m_jobs.end() ? nullptr : *found;
}

void StatusBar::refresh() {
    if (runningJob() != nullptr) {
        if (!m_ticker.isActive())
            m_ticker.start();
        return;
    }
    m_ticker.stop();
    m_progress->hide();
    m_cancel->hide();
    const QString results = m_document.isUpToDate() ? tr("Up to date") : tr("Out of date: press F5");
    const QString unchanged = m_document.path().isEmpty() ? tr("No file yet") : tr("Saved");
    m_state->setText(m_document.isOpen()
                         ? results + "  ·  " + (m_document.isModified() ? tr("Not saved") : unchanged)
                         : QString());
}

void StatusBar::showProgress() {
    const BackgroundJob* job = runningJob();
    if (job == nullptr)
        return;
    m_state->setText(tr("%1…").arg(job->title()));
    m_progress->setRange(0, job->percent() < 0 ? 0 : 100);
    m_progress->setValue(job->percent());
    m_progress->show();
    m_cancel->show();
}

} // namespace railyard

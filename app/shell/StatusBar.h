#pragma once

#include "app/document/Document.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace railyard {

// The design's headline figures, and the progress of whatever runs in the background.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Document& document);

    void watch(BackgroundJob& job);
    [[nodiscard]] BackgroundJob* runningJob() const;

private:
    void refresh();
    void showProgress();

    Document& m_document;
    std::vector<BackgroundJob*> m_jobs;
    QLabel* m_figures;
    QLabel* m_state;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QTimer m_ticker;
};

} // namespace railyard

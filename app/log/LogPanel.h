#pragma once

#include "app/log/LogSession.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QTabWidget;

namespace railyard {

class Banner;
class ListingView;
class ProgressPage;

// What the field log holds: progress, findings, revisions, captures and the history.
class LogPanel : public QWidget {
    Q_OBJECT

public:
    explicit LogPanel(LogSession& session);

    [[nodiscard]] ProgressPage& progress() const { return *m_progress; }
    void addButton(QAction* action);
    void showProgress();
    void showHistory();
    [[nodiscard]] QString chosenSubject() const;  // Of the findings; empty for none.
    [[nodiscard]] QString chosenRevision() const; // Empty for none.
    [[nodiscard]] qint64 chosenAction() const; // Of the captures or the history, whichever shows; 0 for none.
    [[nodiscard]] int chosenCapture() const;   // From 1; 0 for none.

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    LogSession& m_session;
    QLabel* m_headline;
    QLabel* m_verdict;
    QBoxLayout* m_bar;
    Banner* m_problem;
    QTabWidget* m_pages;
    ProgressPage* m_progress;
    ListingView* m_findings;
    ListingView* m_revisions;
    ListingView* m_captures;
    ListingView* m_history;
};

} // namespace railyard

#pragma once

#include "app/document/Document.h"
#include "core/site/revisions/Phases.h"

#include <QDialog>

class QLabel;

namespace railyard {

class ListingView;

// The open design phase by phase, and after it any designs that are to follow.
class GrowthDialog : public QDialog {
    Q_OBJECT

public:
    GrowthDialog(Document& document, QWidget* window);

    BackgroundJob& job() { return m_job; }

Q_SIGNALS:
    void stepChosen(const railyard::PhaseStep& step);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    struct LaterPlan {
        QString path;
        Encoding encoding;
    };

    QList<LaterPlan> m_later;
    std::vector<PhaseStep> m_steps;
    ListingView* m_table;
    QLabel* m_note;
    BackgroundJob m_job;
};

} // namespace railyard

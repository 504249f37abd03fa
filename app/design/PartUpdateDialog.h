#pragma once

#include "app/document/Document.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace railyard {

class ListingView;

// Shows the figures that the built-in catalogue has corrected and what taking them would change, and
// updates the design in one step.
class PartUpdateDialog : public QDialog {
    Q_OBJECT

public:
    PartUpdateDialog(Document& document, QWidget* window);

    BackgroundJob& job() { return m_job; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();

    Document& m_document;
    QLabel* m_introduction;
    ListingView* m_figures;
    QLabel* m_summary;
    ListingView* m_cables;
    QPushButton* m_update = nullptr;
    BackgroundJob m_job;
};

} // namespace railyard

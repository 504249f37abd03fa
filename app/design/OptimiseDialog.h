#pragma once

#include "app/document/Document.h"
#include "core/editing/layout/Optimise.h"
#include "core/presentation/drawing/FloorPlan.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace railyard {

class ListingView;

// Runs the layout optimiser, and shows before and after side by side.
class OptimiseDialog : public QDialog {
    Q_OBJECT

public:
    OptimiseDialog(Document& document, Result<LogStatePtr> log, QWidget* parent);

private:
    struct Outcome {
        OptimisedLayout layout;
        PriceList prices;
        FloorScene before;
        FloorScene after;
    };

    QLayout* arrangeOptions();
    QLayout* arrangePlans();
    void arrange();
    void start();
    void showState();
    void showOutcome(std::shared_ptr<const Outcome> outcome, const QString& headline);
    void apply();

    Document& m_document;
    Result<LogStatePtr> m_log;
    PriceSource m_prices;
    QCheckBox* m_allowsCopper;
    QCheckBox* m_usesServerRacks;
    QCheckBox* m_movesExplicit;
    QSpinBox* m_seconds;
    QPushButton* m_run;
    QProgressBar* m_progress;
    QLabel* m_headline;
    ListingView* m_figures;
    ListingView* m_moves;
    QPlainTextEdit* m_notes;
    QPushButton* m_apply = nullptr;
    std::shared_ptr<const Outcome> m_outcome;
    BackgroundJob m_job;
};

} // namespace railyard

#pragma once

#include "app/log/LogSession.h"
#include "app/log/TechPlace.h"
#include "core/files/papers/ProgressDrawings.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace railyard {

class Banner;
class FactRow;
class ListingView;

// The issued revision for someone at a rack. It holds no edit, and the main window is off while it is open.
class TechWindow : public QDialog {
    Q_OBJECT

public:
    TechWindow(LogSession& session, QWidget* window);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeTopBar();
    QLayout* makeCard();
    QLayout* makeStageButtons();
    QLayout* makeMarkOptions();

    void refresh();
    void chooseRack();
    void listCables();
    void showCable();
    void showHistory();
    void goTo(RowIndex row, const QString& device = {});
    void goToEnd(RackEnd wanted);
    void step(int by);
    void resume(const TechPlace& place);
    void keepPlace() const;
    void showNoCable(const QString& label);
    void takeScannedCable(const std::vector<RowIndex>& rows);
    void takeScan();
    void mark(Stage stage);
    void submit(const Result<LogAction>& action, const QString& news);
    void say(const QString& text, bool isProblem = false);
    [[nodiscard]] bool marksOneEnd(Stage stage) const;
    [[nodiscard]] Result<LogAction> sweepAction(Stage stage, const std::vector<RowIndex>& rows,
                                                const QString& note) const;
    [[nodiscard]] QString markedText(Stage stage) const;
    [[nodiscard]] std::optional<RackEnd> current() const;
    [[nodiscard]] IssuedFace face(const QRectF& area) const;

    LogSession& m_session;
    LogAddress m_address; // Of the log whose cables are shown.
    RevisionPtr m_revision;
    std::vector<RackEnd> m_ends;          // Of the chosen rack.
    std::optional<Stage> m_askedOfBundle; // Once; it takes a second press to undo a bundle's progress.
    QComboBox* m_rack;
    QLineEdit* m_scan;
    QComboBox* m_scanMarks;
    Banner* m_problem;
    ListingView* m_cables;
    QLabel* m_id;
    QLabel* m_stage;
    QLabel* m_here;
    QLabel* m_there;
    QLabel* m_part;
    QWidget* m_face;
    QCheckBox* m_wholeBundle;
    QCheckBox* m_bothEnds;
    FactRow* m_fact;
    ListingView* m_history;
    QLabel* m_news;
    QLabel* m_saving;
};

} // namespace railyard

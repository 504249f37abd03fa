#pragma once

#include "app/canvas/Canvas.h"
#include "app/log/LogDialogs.h"
#include "core/base/Listing.h"
#include "core/presentation/drawing/ChangeMarks.h"

class QComboBox;
class QLabel;
class QPushButton;
class QTabWidget;

namespace railyard {

class ListingView;

// The change order between any two of: the open design, its revisions, files, and steps of its growth.
class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    ChangesPanel(LogSession& session, TargetChooser chooseTarget);

    BackgroundJob& job() { return m_job; }
    BackgroundJob& exportJob() { return m_exportJob; }
    [[nodiscard]] Drawing marksOn(const Canvas& canvas) const;
    void showPending(); // From the newest revision to the open design.
    void showBetween(const RevisionPtr& before, const RevisionPtr& after, const EvaluationPtr& ofAfter);

Q_SIGNALS:
    void marksChanged();
    void exported(const QString& path, const Status& written);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    // The open design when nothing is set.
    struct Side {
        QString title;
        std::optional<ActionHead> issue;
        RevisionPtr frozen;
        EvaluationPtr evaluation;
    };
    struct Compared {
        EvaluationPtr shown; // Whose indices the scene has.
        EvaluationPtr newer; // Null for a revision.
        std::shared_ptr<const ChangeScene> scene;
        std::vector<Listing> listings;
    };

    void reset();
    void followLog();
    int addSide(Side side);
    void chooseFile(QComboBox* box);
    void openFile(QComboBox* box, const QString& path, const Encoding& encoding);
    void compare();
    void present(Result<Compared> compared);
    void exportFile(bool isLabels);

    LogSession& m_session;
    TargetChooser m_chooseTarget;
    std::vector<Side> m_sides; // In the order of both boxes, whose last entry asks for a file.
    std::array<QComboBox*, 2> m_boxes;
    QLabel* m_headline;
    QPushButton* m_order;
    QPushButton* m_labels;
    QTabWidget* m_pages;
    std::vector<ListingView*> m_views;
    Compared m_compared;
    BackgroundJob m_job;
    BackgroundJob m_exportJob;
};

} // namespace railyard

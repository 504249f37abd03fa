#pragma once

#include "app/canvas/Canvas.h"
#include "app/log/LogSession.h"

class QComboBox;
class QLabel;
class QSlider;

namespace railyard {

class ListingView;

// Progress by SU or rack at a moment that the user picks, with its chart and its marks on the canvas.
class ProgressPage : public QWidget {
    Q_OBJECT

public:
    explicit ProgressPage(LogSession& session);

    [[nodiscard]] Drawing marksOn(const Canvas& canvas) const;

Q_SIGNALS:
    void marksChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void showMoment();
    void showSeries();
    [[nodiscard]] std::vector<CableGroup> listedGroups() const;

    LogSession& m_session;
    RevisionPtr m_revision; // That the timeline is of.
    Timeline m_timeline;
    std::vector<ProgressPoint> m_series;
    QHash<QString, StageCounts> m_racks; // At the chosen moment.
    QComboBox* m_by;
    ListingView* m_table;
    QWidget* m_chart;
    QSlider* m_moment;
    QLabel* m_when;
};

} // namespace railyard

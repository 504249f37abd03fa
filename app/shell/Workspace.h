#pragma once

#include "app/canvas/Canvas.h"

#include <QMainWindow>

class QSplitter;
class QTabWidget;

namespace railyard {

class FailuresPanel;
class FloorCanvas;
class Inspector;
class JobsPanel;
class MaterialsPanel;
class MatrixCanvas;
class SchedulePanel;
class SweepPanel;
class WiringPanel;

// The canvases and the panels around them.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    explicit Workspace(Document& document);

    [[nodiscard]] Canvas& canvas() const;
    [[nodiscard]] FloorCanvas& floor() const { return *m_floor; }
    [[nodiscard]] QTabWidget& views() const { return *m_views; }
    [[nodiscard]] QTabWidget& tables() const { return *m_tables; }
    void editSelection();
    void showWiringCheck();
    void showFailures();
    void showJobs();
    // For a table that is read as a whole: while it is in front, it has at least this share of the height.
    void giveRoomTo(QWidget* table, int percent);
    void sweep(bool takesPairs);
    [[nodiscard]] FailuresPanel& failures() const { return *m_failures; }
    [[nodiscard]] std::vector<BackgroundJob*> failureJobs() const;
    [[nodiscard]] WiringPanel& wiring() const { return *m_wiring; }
    [[nodiscard]] MaterialsPanel& materials() const { return *m_materials; }
    void saveLayout() const;
    [[nodiscard]] SchedulePanel& schedule() const { return *m_schedule; }
    [[nodiscard]] QList<QAction*> panelToggles() const;

Q_SIGNALS:
    void menuOpening(QMenu* menu);

private:
    void addViews();
    QWidget* makeCentre();
    void addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void showMenu(QPoint globalPosition);

    Document& m_document;
    QTabWidget* m_views;
    QTabWidget* m_tables;
    QSplitter* m_centre; // The views above the tables.
    FloorCanvas* m_floor;
    Inspector* m_inspector;
    SchedulePanel* m_schedule;
    WiringPanel* m_wiring;
    FailuresPanel* m_failures;
    SweepPanel* m_sweep;
    MatrixCanvas* m_matrix;
    MaterialsPanel* m_materials;
    JobsPanel* m_jobs;
};

} // namespace railyard

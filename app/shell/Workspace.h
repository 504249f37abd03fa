#pragma once

#include "app/canvas/Canvas.h"

#include <QMainWindow>

class QTabWidget;

namespace railyard {

class Inspector;
class SchedulePanel;

// The canvases and the panels around them.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    explicit Workspace(Document& document);

    [[nodiscard]] Canvas& canvas() const;
    [[nodiscard]] SchedulePanel& schedule() const { return *m_schedule; }
    [[nodiscard]] QList<QAction*> panelToggles() const;

private:
    QWidget* makeCentre();
    void addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void showMenu(QPoint globalPosition);

    Document& m_document;
    QTabWidget* m_views;
    Inspector* m_inspector;
    SchedulePanel* m_schedule;
};

} // namespace railyard

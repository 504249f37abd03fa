#pragma once

#include "app/shell/EditActions.h"
#include "app/shell/FileCommands.h"
#include "app/shell/WiringCommands.h"

#include <QMainWindow>

class QStackedWidget;

namespace railyard {

class FileNotices;
class SearchBox;
class StartPage;
class LogActions;
class StatusBar;
class Workspace;

// Puts the pages, the menus and the document together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    FileCommands& files() { return m_files; }
    WiringCommands& wiring() { return m_wiring; }
    [[nodiscard]] bool isBusy() const; // For tests and benchmarks, which wait for it.

Q_SIGNALS:
    void restartRequested();

protected:
    void customEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addLanguageMenu(QMenu* view);
    void addDesignMenu();
    void addFailuresMenu();
    void addTenantsMenu();
    void addMaterialCommands(QMenu* menu);
    void addWiringMenu();
    void showSettings(bool isOfCaptures);
    void takeDropped(const QStringList& paths);
    void addExportMenu();
    void showExport(const QString& format);
    [[nodiscard]] ExportRequest usualRequest(const Exporter& exporter) const;
    void addHelpMenu();
    void addToolsMenu();
    void addToolBarItems();
    void showPage(QWidget* page);
    void refreshState();

    // An action that needs an open design in view.
    QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& shortcut,
                        const std::function<void()>& run);

    Document m_document;
    FileCommands m_files;
    EditActions m_edits;
    WiringCommands m_wiring;
    FileNotices* m_notices;
    QStackedWidget* m_pages;
    StartPage* m_start;
    Workspace* m_workspace;
    SearchBox* m_search;
    StatusBar* m_status;
    LogActions* m_log = nullptr;
    QToolBar* m_toolBar;
    QList<QAction*> m_designCommands;
    QList<QAction*> m_exports;
};

} // namespace railyard

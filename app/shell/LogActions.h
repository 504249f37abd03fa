#pragma once

#include "app/log/LogSession.h"
#include "core/files/exporters/Exporters.h"
#include "core/files/importers/Captures.h"

class QAction;
class QMenu;
class QWidget;

namespace railyard {

class Banner;
class ChangesPanel;
class FileCommands;
class LogPanel;
class StatusBar;
class WiringCommands;
class Workspace;

// Puts the field log into the window: its menu, its two panels, its marks and its warning.
class LogActions : public QObject {
    Q_OBJECT

public:
    LogActions(Document& document, FileCommands& files, WiringCommands& wiring, Workspace& workspace,
               StatusBar& status);

    QList<QAction*> fillMenu(QMenu* menu);
    [[nodiscard]] LogSession& session() const { return *m_session; }
    [[nodiscard]] Result<LogStatePtr> knownState() const;
    [[nodiscard]] ExportRequest withLog(ExportRequest request) const;

Q_SIGNALS:
    void logChanged();

private:
    void addWarning();
    void addExportsAndCopies(QMenu* menu);
    void showPanel(QWidget* panel);
    [[nodiscard]] bool hasFile(); // Asks to save a design that has none.
    [[nodiscard]] bool hasRevision(const std::function<void()>& onceIssued = {}); // Offers to issue one.
    void issue(const std::function<void()>& then = {});
    void openTechMode();
    void showTechWindow();
    void showGrowth();
    void markSelection(Stage stage);
    void offerCapture();
    void withdraw();
    void showConflicts(const std::vector<LogConflict>& conflicts);
    void exportAs(const LogExporter& exporter);
    void exchange(bool isIncoming);
    void tell(const QString& news);

    Document& m_document;
    FileCommands& m_files;
    WiringCommands& m_wiring;
    Workspace& m_workspace;
    StatusBar& m_status;
    LogSession* m_session;
    LogPanel* m_panel;
    ChangesPanel* m_changes;
    bool m_awaitsCheck =
        false; // A capture was added, and is to be offered to the log once it has been compared.
    std::vector<CaptureInput> m_offered;
    std::size_t m_firstOfLastOffer = 0;
    QStringList m_dismissed; // The cables that the warning named when it was dismissed.
};

} // namespace railyard

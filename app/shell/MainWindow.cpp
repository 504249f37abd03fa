#include "app/shell/MainWindow.h"

#include "app/canvas/FloorCanvas.h"
#include "app/design/SearchBox.h"
#include "app/handover/SchedulePanel.h"
#include "app/shell/FileNotices.h"
#include "app/shell/LogActions.h"
#include "app/shell/StartPage.h"
#include "app/shell/StatusBar.h"
#include "app/shell/Workspace.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolBar>

namespace railyard {

MainWindow::MainWindow()
    : m_files(m_document, this),
      m_edits(m_document, this, [this] { return m_pages->currentWidget() == m_workspace; }),
      m_wiring(m_document, m_files, this, [this] { return m_pages->currentWidget() == m_workspace; }),
      m_notices(new FileNotices(m_document, m_files)), m_pages(new QStackedWidget),
      m_start(new StartPage(m_document, m_files)), m_workspace(new Workspace(m_document)),
      m_search(new SearchBox(m_document)), m_status(new StatusBar(m_document)),
      m_toolBar(addToolBar(tr("Tools"))) {
    setContextMenuPolicy(Qt::NoContextMenu);
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_workspace);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_pages, 1);
    setAcceptDrops(true);
    setStatusBar(m_status);
    m_toolBar->setMovable(false);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addToolsMenu();
    m_edits.fillHallMenu(menuBar()->addMenu(tr("H&all")));
    addDesignMenu();
    addFailuresMenu();
    addTenantsMenu();
    addWiringMenu();
    m_log = new LogActions(m_document, m_files, m_wiring, *m_workspace, *m_status);
    m_designCommands += m_log->fillMenu(menuBar()->addMenu(tr("Field l&og")));
    addExportMenu();
    addHelpMenu();
    addToolBarItems();

    for (BackgroundJob* job :
         {&m_files.loadJob(), &m_files.exportJob(), &m_files.logJob(), &m_document.job(),
          &m_workspace->schedule().job(), &m_workspace->schedule().copyJob(), &m_search->job(),
          &m_edits.job(), &m_wiring.job(), &m_workspace->floor().job()}) {
        m_status->watch(*job);
        connect(job, &BackgroundJob::stateChanged, this, &MainWindow::refreshState);
    }
    for (BackgroundJob* job : m_workspace->failureJobs())
        m_status->watch(*job);
    connect(&m_files, &FileCommands::told, this,
            [this](const QString& news) { m_status->showMessage(news, 10'000); });
    connect(&m_wiring, &WiringCommands::told, &m_files, &FileCommands::told);
    connect(&m_wiring, &WiringCommands::captureAdded, m_workspace, &Workspace::showWiringCheck);
    connect(&m_wiring, &WiringCommands::capturesRestored, m_workspace, &Workspace::showWiringCheck);
    connect(&m_wiring, &WiringCommands::exportRequested, this, &MainWindow::showExport);
    connect(&m_wiring, &WiringCommands::settingsRequested, this, [this] { showSettings(true); });
    connect(&m_files, &FileCommands::captureChosen, &m_wiring, &WiringCommands::audit);
    connect(m_start, &StartPage::auditRequested, &m_wiring, &WiringCommands::chooseFiles);
    connect(m_workspace, &Workspace::menuOpening, &m_edits, &EditActions::fillContextMenu);
    connect(&m_edits, &EditActions::picturePlaced, this, [this] {
        Canvas& floor = m_workspace->floor();
        const auto tool = std::ranges::find_if(
            floor.tools(), [](const ToolEntry& entry) { return qstrcmp(entry.id, "calibrate") == 0; });
        m_workspace->views().setCurrentWidget(floor.parentWidget());
        floor.chooseTool(static_cast<int>(tool - floor.tools().begin()));
    });
    connect(m_start, &StartPage::rackListWanted, &m_edits, &EditActions::importAndFill, Qt::QueuedConnection);
    connect(m_start, &StartPage::dismissed, this, [this] { showPage(m_workspace); });
    connect(&m_document, &Document::opened, this, [this] { showPage(m_workspace); });
    connect(&m_document, &Document::fileStateChanged, this, &MainWindow::refreshState);
    connect(&m_document, &Document::designChanged, this, &MainWindow::refreshState);

    const QSettings settings;
    if (!restoreGeometry(settings.value("window").toByteArray()))
        resize(QSize(1600, 960).boundedTo(screen()->availableSize() - QSize(4, 32)));
    showPage(m_start);
}

// The widgets read the document, so they must go before it does.
MainWindow::~MainWindow() {
    m_document.history().disconnect();
    m_document.disconnect();
    m_workspace->views().disconnect(this);
    m_workspace->views().disconnect(m_workspace);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete m_search;
    delete centralWidget();
}

void MainWindow::customEvent(QEvent* event) {
    if (const auto* failure = dynamic_cast<const JobFailureEvent*>(event))
        m_notices->showJobFailure(failure->message);
}

bool MainWindow::isBusy() const {
    return m_status->runningJob() != nullptr;
}

void MainWindow::showPage(QWidget* page) {
    m_pages->setCurrentWidget(page);
    m_toolBar->setVisible(page == m_workspace);
    m_edits.refresh();
    if (page == m_workspace)
        m_workspace->canvas().setFocus();
    refreshState();
}

void MainWindow::refreshState() {
    const bool isAtWork = m_pages->currentWidget() == m_workspace;
    for (QAction* command : m_designCommands)
        command->setEnabled(isAtWork);
    // An export of results that lag behind the design would be a wrong figure.
    for (QAction* command : m_exports)
        command->setEnabled(isAtWork && m_document.isUpToDate() && !m_document.job().isRunning() &&
                            !m_files.exportJob().isRunning());
    if (!m_document.isOpen())
        return;
    QString name =
        m_document.path().isEmpty() ? m_document.design()->name : QFileInfo(m_document.path()).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files.mayDiscard()) {
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue("window", saveGeometry());
    if (m_document.isOpen())
        m_workspace->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& mime = *event->mimeData();
    if (mime.hasUrls() ? mime.urls().value(0).isLocalFile() : mime.text().contains('\n'))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths += url.toLocalFile();
    if (paths.isEmpty())
        m_wiring.addText(event->mimeData()->text());
    else // It may ask a question, which must not hold up the program that the files came from.
        QMetaObject::invokeMethod(this, [this, paths] { takeDropped(paths); }, Qt::QueuedConnection);
}

void MainWindow::takeDropped(const QStringList& paths) {
    const QString& path = paths.front();
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool isAtWork = m_pages->currentWidget() == m_workspace;
    const bool takesRacks =
        isAtWork && m_workspace->floor().isVisible() && QStringList{"csv", "tsv"}.contains(suffix);
    if (paths.size() > 1) // Captures alone are checked. With a cable plan among them, all are imported.
        m_wiring.addFiles(paths, [this, paths] { m_files.importPlans(paths); });
    else if (QFileInfo(path).isDir())
        m_wiring.addFiles(paths);
    else if (isAtWork && QStringList{"png", "jpg", "jpeg", "svg", "dxf", "dwg", "pdf"}.contains(suffix))
        m_edits.placePicture(path);
    else
        m_wiring.addFiles(paths, [this, path, takesRacks] {
            takesRacks ? m_edits.importRackList(path) : m_files.open(path);
        });
}

} // namespace railyard

#include "app/shell/MainWindow.h"

#include "app/panels/SchedulePanel.h"
#include "app/panels/SearchBox.h"
#include "app/shell/StartPage.h"
#include "app/shell/StatusBar.h"
#include "app/shell/Workspace.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace railyard {

MainWindow::MainWindow()
    : m_files(m_document, this), m_pages(new QStackedWidget), m_start(new StartPage(m_document, m_files)),
      m_workspace(new Workspace(m_document)), m_search(new SearchBox(m_document)),
      m_status(new StatusBar(m_document)), m_toolBar(addToolBar(tr("Tools"))) {
    setContextMenuPolicy(Qt::NoContextMenu);
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_workspace);
    setCentralWidget(m_pages);
    setStatusBar(m_status);
    m_toolBar->setMovable(false);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addDesignMenu();
    addExportMenu();
    addHelpMenu();
    addToolBarItems();

    for (BackgroundJob* job : {&m_files.loadJob(), &m_files.exportJob(), &m_document.job(),
                               &m_workspace->schedule().job(), &m_search->job()}) {
        m_status->watch(*job);
        connect(job, &BackgroundJob::stateChanged, this, &MainWindow::refreshState);
    }
    connect(&m_files, &FileCommands::told, this,
            [this](const QString& news) { m_status->showMessage(news, 10'000); });
    connect(m_start, &StartPage::dismissed, this, [this] { showPage(m_workspace); });
    connect(&m_document, &Document::opened, this, [this] { showPage(m_workspace); });
    connect(&m_document, &Document::fileStateChanged, this, &MainWindow::refreshState);
    connect(&m_document, &Document::designChanged, this, &MainWindow::refreshState);

    const QSettings settings;
    if (!restoreGeometry(settings.value("window").toByteArray()))
        resize(QSize(1600, 960).boundedTo(screen()->availableSize() - QSize(4, 32)));
    m_workspace->restoreState(settings.value("panels").toByteArray());
    showPage(m_start);
}

// The widgets read the document, so they must go before it does.
MainWindow::~MainWindow() {
    m_document.history().disconnect();
    m_document.disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete m_search;
    delete m_pages;
}

bool MainWindow::isBusy() const {
    return m_status->runningJob() != nullptr;
}

void MainWindow::showPage(QWidget* page) {
    m_pages->setCurrentWidget(page);
    m_toolBar->setVisible(page == m_workspace);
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
        command->setEnabled(isAtWork && m_document.isUpToDate() && !m_files.exportJob().isRunning());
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
        settings.setValue("panels", m_workspace->saveState());
}

} // namespace railyard

#include "app/shell/LogActions.h"

#include "app/canvas/FloorCanvas.h"
#include "app/handover/SchedulePanel.h"
#include "app/log/CanvasMarks.h"
#include "app/log/ChangesPanel.h"
#include "app/log/GrowthDialog.h"
#include "app/log/LogPanel.h"
#include "app/log/PreviewDialogs.h"
#include "app/log/ProgressPage.h"
#include "app/log/TechWindow.h"
#include "app/shell/FileCommands.h"
#include "app/shell/StatusBar.h"
#include "app/shell/WiringCommands.h"
#include "app/shell/Workspace.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Dialogs.h"
#include "core/files/papers/IssuedExports.h"
#include "core/files/papers/LogReports.h"

#include <QFileDialog>
#include <QLayout>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>

namespace railyard {

LogActions::LogActions(Document& document, FileCommands& files, WiringCommands& wiring, Workspace& workspace,
                       StatusBar& status)
    : QObject(&workspace), m_document(document), m_files(files), m_wiring(wiring), m_workspace(workspace),
      m_status(status), m_session(new LogSession(document, this)), m_panel(new LogPanel(*m_session)),
      m_changes(new ChangesPanel(*m_session, std::bind_front(&FileCommands::chooseTarget, &files))) {
    QTabWidget* tables = &workspace.tables();
    tables->addTab(m_changes, tr("Changes"));
    tables->addTab(m_panel, tr("Field log"));
    connect(m_session, &LogSession::changed, tables, [this, tables] {
        const qint64 open = m_session->standing().openFindings();
        tables->setTabText(tables->indexOf(m_panel),
                           open == 0 ? tr("Field log") : tr("Field log (%1)").arg(grouped(open)));
    });
    connect(m_session, &LogSession::changed, this, &LogActions::logChanged);
    connect(&files, &FileCommands::logChanged, m_session, &LogSession::relocate);
    workspace.giveRoomTo(m_panel, 42); // For a chart.
    workspace.giveRoomTo(m_changes, 42);
    for (BackgroundJob* job : {&m_session->job(), &m_changes->job(), &m_changes->exportJob()})
        status.watch(*job);
    for (Canvas* canvas : workspace.views().findChildren<Canvas*>()) {
        auto* marks = new CanvasMarks(*canvas, [this](const Canvas& under) {
            return m_panel->isVisible() ? m_panel->progress().marksOn(under) : m_changes->marksOn(under);
        });
        connect(m_changes, &ChangesPanel::marksChanged, marks, qOverload<>(&QWidget::update));
        connect(&m_panel->progress(), &ProgressPage::marksChanged, marks, qOverload<>(&QWidget::update));
    }
    addWarning();
    connect(m_changes, &ChangesPanel::exported, &files, &FileCommands::reportExport);
    connect(&wiring, &WiringCommands::captureAdded, this, [this] { m_awaitsCheck = true; });
    connect(&wiring, &WiringCommands::capturesRestored, this, [this](int count) {
        m_firstOfLastOffer = 0;
        m_offered.assign(m_wiring.inputs().begin(), m_wiring.inputs().begin() + count);
    });
    // What was only assumed can now be verified, so the last capture is offered again.
    connect(&wiring, &WiringCommands::identitiesChanged, this, [this] {
        m_offered.resize(std::min(m_offered.size(), m_firstOfLastOffer));
        m_awaitsCheck = true;
        if (m_document.isUpToDate())
            offerCapture();
    });
    connect(&document, &Document::verified, this, &LogActions::offerCapture);
    connect(m_session, &LogSession::changed, this,
            [this] { m_workspace.schedule().setKeptCables(m_session->standing().kept); });
    connect(m_session, &LogSession::overruled, this, &LogActions::showConflicts);

    // The rest of the crew writes too, and a server that was lost may be back.
    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this] {
        const auto* tech = m_workspace.window()->findChild<TechWindow*>();
        const bool isWatched = m_panel->isVisible() || (tech != nullptr && tech->isVisible());
        const bool isNeeded = !m_session->waiting().empty() || !m_session->knownState();
        if ((isWatched || isNeeded) && !m_session->job().isRunning())
            m_session->refresh();
    });
    poll->start(8000);
}

void LogActions::addWarning() {
    auto* warning = new Banner("installedMoved");
    warning->addButton(tr("Show the changes"), [this] {
        showPanel(m_changes);
        m_changes->showPending();
    });
    QPushButton* undo = warning->addButton(tr("Undo the edit"), [this] { m_document.history().undo(); });
    warning->addButton(tr("Dismiss"), [this, warning] {
        m_dismissed = m_session->standing().movedCables();
        warning->say({});
    });
    auto* problem = new Banner("logUnavailable");
    problem->addButton(tr("Details"), [this] { showPanel(m_panel); });
    problem->addButton(tr("Dismiss"), [problem] { problem->hide(); });
    for (Banner* banner : {warning, problem})
        m_workspace.views().parentWidget()->layout()->addWidget(banner);
    connect(m_session, &LogSession::changed, warning, [=, this] {
        const QStringList ids = m_session->standing().movedCables();
        const QString advice =
            m_document.check()
                ? ' ' + tr("If you accepted them as built, issue a revision and add the capture again.")
                : QString();
        undo->setVisible(m_document.history().canUndo());
        warning->say(ids.isEmpty() || ids == m_dismissed
                         ? QString()
                         : glyph(Severity::Warning) + ' ' +
                               tr("The design now moves what is already installed: %1 (%2).")
                                   .arg(cableCount(sizeOf(ids)), shortList(ids, 2)) +
                               advice);
        const QString text =
            m_session->problem().isEmpty() || m_panel->isVisible()
                ? QString()
                : tr("The field log has a problem, so warnings of installed cables may be missing.");
        if (text != problem->text())
            problem->say(text);
    });
}

QList<QAction*> LogActions::fillMenu(QMenu* menu) {
    const auto onPanel = [this](QAction* action, const QString& text) {
        action->setIconText(text);
        m_panel->addButton(action);
    };
    onPanel(menu->addAction(tr("&Issue a revision…"), this, [this] { issue(); }), tr("Issue…"));
    menu->addAction(tr("C&hanges and work order"), this, [this] { showPanel(m_changes); });
    menu->addAction(tr("&Growth plan…"), this, &LogActions::showGrowth);
    menu->addSeparator();
    onPanel(menu->addAction(tr("&Tech mode"), tr("F9"), this, &LogActions::openTechMode), tr("Tech mode"));
    menu->addAction(tr("&Progress"), this, [this] {
        m_workspace.views().setCurrentWidget(m_workspace.floor().parentWidget());
        showPanel(m_panel);
        m_panel->showProgress();
    });
    QMenu* marks = menu->addMenu(tr("&Mark the selection"));
    for (int position = 0; position < stageCount; ++position) {
        const Stage stage = stageOffered(position);
        marks->addAction(display(stage), this, [this, stage] { markSelection(stage); });
    }
    onPanel(menu->addAction(tr("&Accept a deviation…"), this,
                            [this] {
                                if (hasRevision())
                                    askToAccept(*m_session, m_workspace.window(), m_panel->chosenSubject());
                            }),
            tr("Accept…"));
    onPanel(menu->addAction(tr("With&draw a capture or a mark…"), this, &LogActions::withdraw),
            tr("Withdraw…"));
    menu->addSeparator();
    onPanel(menu->addAction(tr("&Sign-off report…"), this,
                            [this] { exportAs(*findLogExporter("sign-off-pdf")); }),
            tr("Sign-off…"));
    addExportsAndCopies(menu);
    return menu->actions();
}

void LogActions::addExportsAndCopies(QMenu* menu) {
    QMenu* exports = menu->addMenu(tr("&Export"));
    for (const LogExporter& exporter : logExporters()) {
        if (!exporter.has(ExportTrait::Frequent))
            exports->addAction(tr("%1…").arg(Text::tr(exporter.title)), this,
                               [this, &exporter] { exportAs(exporter); });
    }
    menu->addSeparator();
    menu->addAction(tr("&Copy the log to a file…"), this, [this] { exchange(false); });
    menu->addAction(tr("Merge an&other log…"), this, [this] { exchange(true); });
    menu->addAction(tr("&Where the log is…"), this, [this] {
        if (hasFile())
            askWhereLogIs(*m_session, m_workspace.window());
    });
    QAction* without = menu->addAction(tr("Do witho&ut the log"), m_session, &LogSession::setDoingWithout);
    without->setCheckable(true);
    const auto follow = [this, without] {
        without->setChecked(m_session->isDoingWithout());
        without->setVisible(!m_session->knownState() || m_session->isDoingWithout());
    };
    connect(m_session, &LogSession::changed, without, follow);
    follow();
}

Result<LogStatePtr> LogActions::knownState() const {
    return m_session->knownState();
}

ExportRequest LogActions::withLog(ExportRequest request) const {
    return withLogState(std::move(request), m_session->knownState());
}

void LogActions::tell(const QString& news) {
    Q_EMIT m_files.told(news);
}

void LogActions::showPanel(QWidget* panel) {
    m_workspace.tables().setCurrentWidget(panel);
}

bool LogActions::hasFile() {
    return !m_document.path().isEmpty() ||
           (ask(m_workspace.window(),
                tr("The field log is kept beside the design's file. Save the design first?"),
                QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save &&
            m_files.saveAs());
}

bool LogActions::hasRevision(const std::function<void()>& onceIssued) {
    if (m_session->state().revision)
        return true;
    if (!m_session->problem().isEmpty())
        showError(m_workspace.window(), tr("The field log cannot be read."), m_session->problem());
    else if (m_session->job().isRunning())
        tell(tr("The field log is still being read."));
    else if (ask(m_workspace.window(),
                 tr("The floor works to an issued revision, and there is none. Issue one now?"),
                 QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes)
        issue(onceIssued);
    return false;
}

void LogActions::issue(const std::function<void()>& then) {
    if (!hasFile())
        return;
    if (m_session->address().isEmpty())
        return showError(m_workspace.window(), tr("The field log cannot be read."), m_session->problem());
    askToIssue(*m_session, m_workspace.window(), [this, then](const QString& news) {
        tell(news);
        if (!m_changes->isVisible())
            showPanel(m_panel);
        if (then) // Behind the reading of the new state.
            m_session->queue(
                tr("Tech mode"), [](const Progress& /*progress*/) { return Done{}; },
                [then](Done /*done*/) { then(); });
    });
}

void LogActions::openTechMode() {
    if (hasRevision([this] { showTechWindow(); }))
        showTechWindow();
}

void LogActions::showTechWindow() {
    auto* tech = m_workspace.window()->findChild<TechWindow*>();
    tech = tech != nullptr ? tech : new TechWindow(*m_session, m_workspace.window());
    tech->show();
    tech->activateWindow();
}

void LogActions::showGrowth() {
    auto* dialog = m_workspace.window()->findChild<GrowthDialog*>();
    if (dialog == nullptr) {
        dialog = new GrowthDialog(m_document, m_workspace.window());
        m_status.watch(dialog->job());
        connect(dialog, &GrowthDialog::stepChosen, this, [this](const PhaseStep& step) {
            showPanel(m_changes);
            m_changes->showBetween(step.changes->before, step.changes->after, step.evaluation);
        });
    }
    dialog->show();
    dialog->activateWindow();
}

void LogActions::markSelection(Stage stage) {
    if (!hasRevision())
        return;
    const Revision& revision = *m_session->state().revision;
    const Selection& selection = m_document.selection();
    std::vector<RowIndex> rows;
    for (const QString& id : cableIdsOf(m_document.fabric(), selection)) {
        if (const std::optional<RowIndex> row = revision.cables.find(id))
            rows.push_back(*row);
    }
    const bool isNamed = allOf<LinkIndex>(selection).size() == selection.size();
    const Result<LogAction> action = markAction(revision, stage, isNamed ? rows : std::vector<RowIndex>(),
                                                rows, {}, LogSession::signature());
    if (!action)
        return m_document.refuse(
            tr("Select cables, devices, racks or SUs of revision %1 first.").arg(revision.name));
    m_session->submit(*action);
    tell(tr("%1: %2").arg(cableCount(sizeOf(rows)), display(stage)));
}

void LogActions::offerCapture() {
    const WiringCheckPtr check = m_document.check();
    if ((check && check->verification.capture != m_document.field().capture) ||
        !std::exchange(m_awaitsCheck, false))
        return;
    // The wiring check gathers its files, and those that it had before share their bytes with the ones kept
    // here.
    const std::vector<CaptureInput> earlier = std::exchange(m_offered, m_wiring.inputs());
    const auto added =
        std::ranges::mismatch(m_offered, earlier, [](const CaptureInput& a, const CaptureInput& b) {
            return a.bytes.constData() == b.bytes.constData();
        });
    m_firstOfLastOffer = static_cast<std::size_t>(added.in1 - m_offered.begin());
    if (check && !check->verification.isAudit && m_session->state().revision)
        askToRecordCapture(*m_session, m_workspace.window(), check, m_offered,
                           static_cast<int>(m_firstOfLastOffer), std::bind_front(&LogActions::tell, this),
                           std::bind_front(&WiringCommands::setTime, &m_wiring));
}

void LogActions::withdraw() {
    if (!hasRevision())
        return;
    if (const qint64 action = m_panel->chosenAction(); action > 0)
        return askToWithdraw(*m_session, m_workspace.window(), action,
                             std::bind_front(&LogActions::tell, this));
    showPanel(m_panel);
    m_panel->showHistory();
    m_document.refuse(tr("Choose the capture or the mark in the field log first."));
}

// The tech mode tells of them in its own window.
void LogActions::showConflicts(const std::vector<LogConflict>& conflicts) {
    if (const auto* tech = m_workspace.window()->findChild<TechWindow*>();
        tech == nullptr || !tech->isVisible())
        showMerge(*m_session, m_workspace.window(), {.conflicts = conflicts});
}

void LogActions::exportAs(const LogExporter& exporter) {
    const QString title = Text::tr(exporter.title);
    const QString suffix = exporter.suffix;
    const QString tail = '-' + exporter.fileStem();
    const QString path =
        hasRevision() ? m_files.chooseTarget(title, suffix.isEmpty() ? suffix : "*." + suffix, suffix, tail)
                      : QString();
    if (path.isEmpty())
        return;
    const bool isOfRevision = exporter.has(ExportTrait::AnyRevision);
    const auto work = [&exporter,
                       request = LogExport{path, isOfRevision ? m_panel->chosenRevision() : QString(),
                                           m_panel->chosenCapture(), m_document.design()->waivers},
                       evaluation = m_document.snapshot().evaluation](FieldLog& log,
                                                                      const Progress& progress) {
        const Result<LogStatePtr> state = log.state();
        const Result<LogComparison> standing =
            state ? compareWithLog(*evaluation, withWaiting(log, *state), {}, progress) : state.error();
        return standing ? exportFromLog(exporter, log, *standing, request, progress) : standing.error();
    };
    m_session->ask(tr("Writing %1").arg(QFileInfo(path).fileName()), Access::Read, work,
                   [this, path](const Status& written) {
                       if (written || !m_session->job().wasCancelled())
                           m_files.reportExport(path, written);
                   });
}

void LogActions::exchange(bool isIncoming) {
    if (isIncoming ? !hasFile() : !hasRevision())
        return;
    const QString filter = tr("Field logs (*.fieldlog)");
    const QString path =
        isIncoming ? QFileDialog::getOpenFileName(m_workspace.window(), tr("Merge another log"),
                                                  FileCommands::lastFolder(), filter)
                   : QFileDialog::getSaveFileName(m_workspace.window(),
                                                  tr("Copy the log; one that is there is added to"),
                                                  QDir(FileCommands::lastFolder()).filePath("copy.fieldlog"),
                                                  filter, nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    const auto work = [path, isIncoming, design = m_document.path(), by = LogSession::signature()](
                          FieldLog& log, const Progress& progress) -> Result<MergeOutcome> {
        Result<FieldLog> other =
            openAndSend({path, {}, design}, isIncoming ? Access::Read : Access::Write, progress);
        if (!other)
            return other.error();
        return isIncoming ? log.mergeFrom(*other, by) : other->mergeFrom(log, by);
    };
    m_session->ask(tr("Copying to or from %1").arg(QFileInfo(path).fileName()),
                   isIncoming ? Access::Write : Access::Read, work,
                   [this, isIncoming](const Result<MergeOutcome>& outcome) {
                       if (!outcome)
                           showError(m_workspace.window(), tr("Nothing was copied."), outcome.error().text());
                       else if (isIncoming && (!outcome->conflicts.empty() || !outcome->renamed.empty()))
                           showMerge(*m_session, m_workspace.window(), *outcome);
                       else
                           tell(mergeText(*outcome));
                   });
}

} // namespace railyard

#include "app/canvas/FloorCanvas.h"
#include "app/document/Appearance.h"
#include "app/handover/AcceptanceDialog.h"
#include "app/handover/DetailsDialog.h"
#include "app/handover/ExportDialog.h"
#include "app/handover/NicMapDialog.h"
#include "app/shell/LogActions.h"
#include "app/shell/MainWindow.h"
#include "app/shell/StatusBar.h"
#include "app/shell/Workspace.h"

#include <QMenuBar>

namespace railyard {

ExportRequest MainWindow::usualRequest(const Exporter& exporter) const {
    const bool followsShownNetwork = exporter.has(ExportTrait::FollowsView);
    const WiringCheckPtr& check = m_document.check();
    return m_log->withLog(
        {.evaluation = m_document.snapshot().evaluation,
         .fabric = followsShownNetwork ? std::optional(m_document.topology().layout.kind) : std::nullopt,
         .outage = m_document.sharedOutage(),
         .overlay = m_workspace->floor().overlay(),
         .selection = m_document.selection(),
         .lengthUnit = lengthUnit(),
         .verification = check ? std::shared_ptr<const Verification>(check, &check->verification) : nullptr});
}

void MainWindow::showExport(const QString& format) {
    auto* dialog = findChild<ExportDialog*>();
    if (dialog == nullptr) {
        dialog = new ExportDialog(
            m_document, [this](const Exporter& exporter) { return usualRequest(exporter); },
            m_files.exportJob(), this);
        m_status->watch(dialog->job());
        connect(dialog, &ExportDialog::requested, &m_files, &FileCommands::exportAs);
        connect(m_log, &LogActions::logChanged, dialog, &ExportDialog::refresh);
        connect(&m_files, &FileCommands::told, dialog, &ExportDialog::say);
    }
    dialog->choose(format);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

void MainWindow::addExportMenu() {
    QMenu* menu = menuBar()->addMenu(tr("E&xport"));
    addCommand(menu, tr("&Export…"), tr("Ctrl+E"), [this] { showExport({}); });
    menu->addSeparator();
    std::optional<ExportGroup> group;
    auto* others = new QMenu(tr("&Other formats"), menu);
    for (const Exporter& exporter : exporters()) {
        if (std::exchange(group, exporter.group) != exporter.group)
            others->addSeparator();
        m_exports += (exporter.has(ExportTrait::Frequent) ? menu : others)
                         ->addAction(tr("%1…").arg(Text::tr(exporter.title)), this, [this, &exporter] {
                             m_files.exportAs(exporter, usualRequest(exporter));
                         });
    }
    menu->addMenu(others);
    menu->addSeparator();
    addCommand(menu, tr("&Firmware, monitoring and replacement…"), {},
               [this] { DetailsDialog(m_document, this).exec(); });
    addCommand(menu, tr("&GPU-to-NIC map…"), {}, [this] { NicMapDialog(m_document, this).exec(); });
    addCommand(menu, tr("&Acceptance tests…"), {}, [this] {
        auto* dialog = findChild<AcceptanceDialog*>();
        if (dialog == nullptr) {
            dialog = new AcceptanceDialog(m_document, this);
            m_status->watch(dialog->job());
            m_status->watch(dialog->planningJob());
            connect(dialog, &AcceptanceDialog::resultsJudged, this,
                    [this, dialog](const EvaluationPtr& evaluation, const AcceptancePlan& plan,
                                   const std::vector<Verdict>& verdicts) {
                        dialog->addNote(m_log->session().keepResults(evaluation->fabric, plan, verdicts));
                    });
            const auto showKept = [this, dialog] {
                dialog->showKept(m_log->session().standing().designGaps.acceptance.text());
            };
            connect(&m_log->session(), &LogSession::changed, dialog, showKept);
            showKept();
            connect(dialog, &AcceptanceDialog::planRequested, this, [this] { showExport("acceptance"); });
        }
        dialog->show();
        dialog->activateWindow();
    });
}

} // namespace railyard

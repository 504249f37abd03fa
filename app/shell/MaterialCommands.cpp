#include "app/design/ComparisonDialog.h"
#include "app/design/FindingsPanel.h"
#include "app/design/PartUpdateDialog.h"
#include "app/design/SettingsDialog.h"
#include "app/handover/MaterialsPanel.h"
#include "app/shell/MainWindow.h"
#include "app/shell/StatusBar.h"
#include "app/shell/Workspace.h"

#include <QAction>
#include <QTabWidget>

namespace railyard {

void MainWindow::addMaterialCommands(QMenu* menu) {
    MaterialsPanel& panel = m_workspace->materials();
    m_status->watch(panel.job());
    addCommand(menu, tr("&Bill of materials"), tr("Ctrl+B"),
               [this, &panel] { m_workspace->tables().setCurrentWidget(&panel); });
    m_workspace->giveRoomTo(&panel, 50);
    const QAction* compare = addCommand(menu, tr("C&ompare designs…"), {}, [this] {
        auto* dialog = findChild<ComparisonDialog*>();
        if (dialog == nullptr) {
            dialog = new ComparisonDialog(m_document, this);
            m_status->watch(dialog->job());
        }
        dialog->show();
        dialog->activateWindow();
    });
    const QAction* update = addCommand(menu, tr("Update the p&arts…"), {}, [this] {
        auto* dialog = findChild<PartUpdateDialog*>();
        if (dialog == nullptr) {
            dialog = new PartUpdateDialog(m_document, this);
            m_status->watch(dialog->job());
        }
        dialog->show();
        dialog->activateWindow();
    });
    connect(m_workspace->tables().findChild<FindingsPanel*>(), &FindingsPanel::partUpdateRequested, update,
            &QAction::trigger);
    connect(&panel, &MaterialsPanel::comparisonRequested, compare, &QAction::trigger);
    connect(&panel, &MaterialsPanel::sparesRequested, this, [this] {
        showSettings(false);
        findChild<SettingsDialog*>()->showSpares();
    });
}

} // namespace railyard

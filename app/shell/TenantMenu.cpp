#include "app/shell/MainWindow.h"
#include "app/shell/StatusBar.h"
#include "app/shell/Workspace.h"
#include "app/tenants/PlanDialog.h"
#include "app/tenants/TenantsPanel.h"

#include <QMenuBar>
#include <QTabWidget>

namespace railyard {

void MainWindow::addTenantsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("Te&nants"));
    auto* panel = m_workspace->findChild<TenantsPanel*>();
    m_status->watch(panel->job());
    m_workspace->giveRoomTo(panel, 40);
    connect(m_workspace, &Workspace::menuOpening, panel, &TenantsPanel::fillContextMenu);
    const auto showPanel = [this, panel] { m_workspace->tables().setCurrentWidget(panel); };
    addCommand(menu, tr("&Tenants and GPU networks"), tr("Ctrl+Shift+T"), showPanel);
    addCommand(menu, tr("&New GPU network…"), {}, [showPanel, panel] {
        showPanel();
        panel->askToCreate();
    });
    QAction* colours = addCommand(menu, tr("&Colour by tenant"), {}, [this] {
        m_document.setShowsTenants(!m_document.showsTenants());
        m_workspace->views().setCurrentIndex(0);
    });
    colours->setCheckable(true);
    connect(&m_document, &Document::tenantsShown, colours, &QAction::setChecked);
    menu->addSeparator();
    const auto show = [this]<typename Dialog>(Dialog* dialog) {
        if (dialog == nullptr) {
            dialog = new Dialog(m_document, this);
            connect(dialog, &PlanDialog::exportRequested, this, &MainWindow::showExport);
        }
        dialog->show();
        dialog->activateWindow();
    };
    addCommand(menu, tr("&Addresses…"), {}, [this, show] { show(findChild<AddressesDialog*>()); });
    addCommand(menu, tr("&Switch and host configurations…"), {}, [this] {
        showExport(m_document.design()->compute().protocol == Protocol::Ethernet ? "nvue" : "partitions");
    });
    addCommand(menu, tr("Cl&oud cluster network…"), {}, [this, show] { show(findChild<CloudDialog*>()); });
}

} // namespace railyard

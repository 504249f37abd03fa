#include "app/shell/MainWindow.h"

#include "app/panels/Dialogs.h"
#include "app/panels/ObjectMenu.h"
#include "app/panels/SearchBox.h"
#include "app/panels/SettingsDialog.h"
#include "app/shell/StartPage.h"
#include "app/shell/Workspace.h"
#include "core/storage/BuiltIn.h"

#include <QMenuBar>
#include <QToolBar>

namespace railyard {

QAction* MainWindow::addCommand(QMenu* menu, const QString& text, const QKeySequence& shortcut,
                                const std::function<void()>& run) {
    m_designCommands += menu->addAction(text, shortcut, this, run);
    return m_designCommands.back();
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QAction* create = menu->addAction(tr("&New…"), QKeySequence::New, this, [this] { showPage(m_start); });
    QAction* open = menu->addAction(tr("&Open…"), QKeySequence::Open, &m_files, &FileCommands::chooseAndOpen);
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : FileCommands::recentFiles())
            recent->addAction(plainMenuText(path), this, [this, path] { m_files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = menu->addMenu(tr("Open &example"));
    for (const Example& example : builtInExamples())
        examples->addAction(plainMenuText(example.name), this,
                            [this, &example] { m_files.open(example.path); });
    menu->addSeparator();
    QAction* save = addCommand(menu, tr("&Save"), QKeySequence::Save, [this] { m_files.save(); });
    addCommand(menu, tr("Save &as…"), tr("Ctrl+Shift+S"), [this] { m_files.saveAs(); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    m_toolBar->addActions({create, open, save});
    m_toolBar->addSeparator();
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_document.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.history().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    addCommand(menu, tr("&Find"), QKeySequence::Find, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    m_toolBar->addActions({undo, redo});
    m_toolBar->addSeparator();
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    addCommand(menu, tr("Zoom &in"), QKeySequence::ZoomIn, [this] { m_workspace->canvas().zoomIn(); });
    addCommand(menu, tr("Zoom &out"), QKeySequence::ZoomOut, [this] { m_workspace->canvas().zoomOut(); });
    addCommand(menu, tr("&Fit the whole drawing"), tr("Ctrl+0"), [this] { m_workspace->canvas().fit(); });
    menu->addSeparator();
    menu->addActions(m_workspace->panelToggles());
}

void MainWindow::addDesignMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Design"));
    m_toolBar->addAction(addCommand(menu, tr("&Settings…"), tr("Ctrl+,"), [this] {
        auto* dialog = findChild<SettingsDialog*>();
        dialog = dialog != nullptr ? dialog : new SettingsDialog(m_document, this);
        dialog->show();
        dialog->activateWindow();
    }));
    addCommand(menu, tr("Re&compute"), tr("F5"), [this] { m_document.recompute(); });
    menu->addSeparator();
    addCommand(menu, tr("&Fail or restore the selection"), tr("Ctrl+K"), [this] {
        if (const Selection failable = failableOf(m_document.selection()); !failable.empty())
            m_document.setFailed(failable, !m_document.isFailed(failable.front()));
    });
    addCommand(menu, tr("&Restore all"), tr("Ctrl+Shift+K"), [this] { m_document.restoreAll(); });
}

void MainWindow::addExportMenu() {
    QMenu* menu = menuBar()->addMenu(tr("E&xport"));
    for (const Exporter& exporter : exporters()) {
        m_exports += menu->addAction(tr("%1…").arg(Text::tr(exporter.title)), this,
                                     [this, &exporter] { m_files.exportAs(exporter); });
        m_exports.back()->setObjectName(exporter.id);
    }
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Mouse and keys"), this, [this] {
        ask(this,
            tr("Drag or use the arrow keys to pan. Turn the wheel or press + and − to zoom; Home fits the "
               "drawing.\n\n"
               "Click to select, with Ctrl to add. Double-click to zoom to a thing.\n\n"
               "Right-click a switch or a cable to fail it. Zoom in to see names, ports and single cables."),
            QMessageBox::Ok);
    });
    menu->addAction(tr("&About Railyard"), this, [this] {
        ask(this,
            tr("Railyard %1 designs and checks the network fabric of a GPU cluster.\n\nVendor names and part "
               "numbers belong to their owners.")
                .arg(RAILYARD_VERSION),
            QMessageBox::Ok);
    });
}

void MainWindow::addToolBarItems() {
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(spacer);
    m_search->setFixedWidth(275);
    m_toolBar->addWidget(m_search);
}

} // namespace railyard

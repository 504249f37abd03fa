#include "app/canvas/FloorCanvas.h"
#include "app/canvas/Icons.h"
#include "app/design/DeviceImportDialog.h"
#include "app/design/NetworksDialog.h"
#include "app/design/ObjectMenu.h"
#include "app/design/OptimiseDialog.h"
#include "app/design/ProtocolDialog.h"
#include "app/design/SearchBox.h"
#include "app/design/SettingsDialog.h"
#include "app/failures/FailuresPanel.h"
#include "app/shell/CommandSearch.h"
#include "app/shell/LogActions.h"
#include "app/shell/MainWindow.h"
#include "app/shell/ManualWindow.h"
#include "app/shell/StartPage.h"
#include "app/shell/Style.h"
#include "app/shell/Workspace.h"
#include "app/widgets/Dialogs.h"
#include "app/wiring/WiringPanel.h"
#include "core/files/storage/BuiltIn.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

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
    menu->addAction(tr("&Import a cable plan…"), &m_files, &FileCommands::chooseAndImport);
    addCommand(menu, tr("Import a &device from NetBox…"), {},
               [this] { DeviceImportDialog::chooseAndImport(m_document, FileCommands::lastFolder(), this); });
    menu->addSeparator();
    QAction* save = addCommand(menu, tr("&Save"), QKeySequence::Save, [this] { m_files.save(); });
    addCommand(menu, tr("Save &as…"), tr("Ctrl+Shift+S"), [this] { m_files.saveAs(); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    setIcon(create, "new");
    setIcon(open, "open");
    setIcon(save, "save");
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
    // Their texts name other commands, which the command search must not take them for.
    undo->setProperty("isHistory", true);
    redo->setProperty("isHistory", true);
    setIcon(undo, "undo");
    setIcon(redo, "redo");
    menu->addActions({undo, redo});
    menu->addSeparator();
    m_edits.fillEditMenu(menu);
    addCommand(menu, tr("Re&name or edit"), tr("F2"), [this] { m_workspace->editSelection(); });
    menu->addSeparator();
    menu->addAction(tr("Find a co&mmand…"), tr("Ctrl+Shift+P"), this,
                    [this] { (new CommandSearch(*menuBar()))->open(); });
    addCommand(menu, tr("&Find"), QKeySequence::Find, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    m_toolBar->addActions({undo, redo});
    m_toolBar->addSeparator();
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    QTabWidget& views = m_workspace->views();
    for (int tab = 0; tab < views.count(); ++tab)
        addCommand(menu, views.tabText(tab), tr("Ctrl+%1").arg(tab + 1),
                   [&views, tab] { views.setCurrentIndex(tab); });
    menu->addSeparator();
    addCommand(menu, tr("Zoom &in"), QKeySequence::ZoomIn, [this] { m_workspace->canvas().zoomIn(); });
    addCommand(menu, tr("Zoom &out"), QKeySequence::ZoomOut, [this] { m_workspace->canvas().zoomOut(); });
    addCommand(menu, tr("&Fit the whole drawing"), tr("Ctrl+0"), [this] { m_workspace->canvas().fit(); });
    menu->addSeparator();
    menu->addActions(m_workspace->panelToggles());
    menu->addSeparator();
    const auto addSwitch = [&](const QString& text, bool isOn, const std::function<void(bool)>& set) {
        QAction* action = menu->addAction(text);
        action->setCheckable(true);
        action->setChecked(isOn);
        connect(action, &QAction::toggled, this, [this, set](bool isChecked) {
            set(isChecked);
            m_document.restyle();
        });
    };
    addSwitch(tr("Floor plan in fee&t"), lengthUnit() == LengthUnit::Feet,
              [](bool isOn) { setLengthUnit(isOn ? LengthUnit::Feet : LengthUnit::Metres); });
    addSwitch(tr("&Dark theme"), prefersDark(), [this](bool isOn) {
        setPrefersDark(isOn);
        applyStyle(currentTheme());
        recolourIcons(*this);
    });
    addLanguageMenu(menu);
}

void MainWindow::addLanguageMenu(QMenu* view) {
    QMenu* menu = view->addMenu(tr("&Language"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& name, const Language* language) {
        QAction* action = menu->addAction(name, this, [this, language] {
            setChosenLanguage(language);
            if ((language != nullptr ? language : &systemLanguage()) != &currentLanguage() &&
                ask(this,
                    tr("The language changes when Railyard next starts. Start it again now? Captures that "
                       "you added must then be added again."),
                    QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes)
                Q_EMIT restartRequested();
        });
        action->setCheckable(true);
        action->setChecked(language == chosenLanguage());
        group->addAction(action);
    };
    add(tr("As the system"), nullptr);
    for (const Language& language : languages())
        add(language.ownName, &language);
}

// The tool bar shows the tools of the view in front; the menu has them all.
void MainWindow::addToolsMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    QTabWidget& views = m_workspace->views();
    for (int tab = 0; tab < views.count(); ++tab) {
        auto* canvas = views.widget(tab)->findChild<Canvas*>();
        QMenu* own = menu->addMenu(views.tabText(tab));
        for (int index = 0; index < sizeOf(canvas->tools()); ++index) {
            const ToolEntry& entry = canvas->tools()[index];
            const auto choose = [&views, tab, canvas, index] {
                views.setCurrentIndex(tab);
                canvas->chooseTool(index);
                canvas->setFocus();
            };
            const QString key = QKeySequence(entry.key).toString();
            QAction* button = m_toolBar->addAction(entry.name, this, choose);
            button->setCheckable(true);
            button->setToolTip(tr("%1 (%2): %3").arg(entry.name, key, entry.hint));
            setIcon(button, entry.id);
            setIcon(addCommand(own, entry.name + '\t' + key, {}, choose), entry.id);
            qobject_cast<QToolButton*>(m_toolBar->widgetForAction(button))
                ->setToolButtonStyle(index <= 4 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
            const auto follow = [&views, tab, canvas, index, button] {
                button->setVisible(views.currentIndex() == tab);
                button->setChecked(canvas->toolIndex() == index);
            };
            connect(canvas, &Canvas::toolChanged, this, follow);
            connect(&views, &QTabWidget::currentChanged, this, follow);
            follow();
        }
    }
    m_toolBar->addSeparator();
}

void MainWindow::addDesignMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Design"));
    m_edits.fillDesignMenu(menu);
    m_toolBar->addAction(addCommand(menu, tr("&Settings…"), tr("Ctrl+,"), [this] { showSettings(false); }));
    setIcon(m_designCommands.back(), "settings");
    addMaterialCommands(menu);
    addCommand(menu, tr("&Optimise the layout…"), {},
               [this] { (new OptimiseDialog(m_document, m_log->knownState(), this))->open(); });
    addCommand(menu, tr("Net&works…"), {}, [this] { (new NetworksDialog(m_document, this))->show(); });
    addCommand(menu, tr("Switch between InfiniBand and &Ethernet…"), {},
               [this] { (new ProtocolDialog(m_document, this))->open(); });
    addCommand(menu, tr("Re&compute"), tr("F5"), [this] { m_document.recompute(); });
}

void MainWindow::addFailuresMenu() {
    QMenu* menu = menuBar()->addMenu(tr("Fai&lures"));
    addCommand(menu, tr("Scenarios, figures and &policies"), tr("Ctrl+Shift+F"),
               [this] { m_workspace->showFailures(); });
    addCommand(menu, tr("Save the s&cenario…"), {}, [this] { m_workspace->failures().askToSave(); });
    menu->addSeparator();
    addCommand(menu, tr("Predict a training &job"), {}, [this] { m_workspace->showJobs(); });
    menu->addSeparator();
    addCommand(menu, tr("Sweep &single failures"), {}, [this] { m_workspace->sweep(false); });
    addCommand(menu, tr("Sweep s&witch pairs"), {}, [this] { m_workspace->sweep(true); });
    menu->addSeparator();
    addCommand(menu, tr("&Fail or restore the selection"), tr("Ctrl+K"), [this] {
        if (const Selection failable = m_document.failable(m_document.selection()); !failable.empty())
            m_document.setFailed(failable, !m_document.isFailed(failable.front()));
    });
    addCommand(menu, tr("&Restore all"), tr("Ctrl+Shift+K"), [this] { m_document.restoreAll(); });
}

void MainWindow::showSettings(bool isOfCaptures) {
    auto* dialog = findChild<SettingsDialog*>();
    dialog = dialog != nullptr ? dialog : new SettingsDialog(m_document, this);
    if (isOfCaptures)
        dialog->showCaptures();
    dialog->show();
    dialog->activateWindow();
}

void MainWindow::addWiringMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Wiring check"));
    m_wiring.fillMenu(menu);
    connect(&m_workspace->wiring(), &WiringPanel::identifyRequested, &m_wiring, &WiringCommands::identify);
    connect(&m_workspace->wiring(), &WiringPanel::forgetRequested, &m_wiring, &WiringCommands::forget);
    connect(&m_workspace->wiring(), &WiringPanel::timeGiven, &m_wiring, &WiringCommands::setTime);
    m_workspace->wiring().addCommands(m_wiring.panelCommands());
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    QAction* manual = menu->addAction(tr("Ma&nual"), QKeySequence(Qt::Key_F1), this, [this] {
        auto* window = findChild<ManualWindow*>();
        window = window != nullptr ? window : new ManualWindow(this);
        window->show();
        window->raise();
        window->activateWindow();
    });
    manual->setShortcutContext(Qt::ApplicationShortcut);
    menu->addAction(tr("&Mouse and keys"), this, [this] {
        ask(this,
            tr("Drag or use the arrow keys to pan. Turn the wheel or press + and − to zoom; Home fits the "
               "drawing.\n\n"
               "Click to select, with Ctrl to add. Double-click to zoom to a thing.\n\n"
               "Right-click a switch or a cable to fail it. Zoom in to see names, ports and single "
               "cables.\n\n"
               "With a drawing tool, the arrow keys move the pointer, Space presses and releases, and Escape "
               "gives up."),
            QMessageBox::Ok);
    });
    menu->addAction(tr("&About Railyard"), this, [this] {
        ask(this,
            tr("Railyard %1 designs and checks the network fabric of a GPU cluster.\n\nVendor names and part "
               "numbers belong to their owners.")
                    .arg(RAILYARD_VERSION) +
                ' ' + tr("German and Chinese are model-translated."),
            QMessageBox::Ok);
    });
}

void MainWindow::addToolBarItems() {
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(spacer);
    m_toolBar->setIconSize({18, 18});
    m_search->setFixedWidth(275);
    m_toolBar->addWidget(m_search);
}

} // namespace railyard

#include "app/shell/Workspace.h"

#include "app/canvas/CanvasPage.h"
#include "app/canvas/FloorCanvas.h"
#include "app/canvas/MatrixCanvas.h"
#include "app/canvas/RackCanvas.h"
#include "app/canvas/TopologyCanvas.h"
#include "app/design/CatalogPanel.h"
#include "app/design/DesignTree.h"
#include "app/design/FindingsPanel.h"
#include "app/design/Inspector.h"
#include "app/design/ObjectMenu.h"
#include "app/failures/FailuresPanel.h"
#include "app/failures/JobsPanel.h"
#include "app/failures/SweepPanel.h"
#include "app/handover/MaterialsPanel.h"
#include "app/handover/SchedulePanel.h"
#include "app/tenants/TenantsPanel.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Dialogs.h"
#include "app/wiring/WiringPanel.h"
#include "core/presentation/descriptions/OutageDescription.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QUndoView>

namespace railyard {

namespace {

QComboBox* makeNetworkChoice(Document& document) {
    auto* choice = new QComboBox;
    choice->setObjectName("network");
    choice->setAccessibleName(Workspace::tr("Network"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const auto refresh = [&document, choice] {
        const QSignalBlocker quiet(choice);
        choice->clear();
        for (const FabricSpec& spec : document.evaluation().design().fabrics) {
            if (!spec.shares)
                choice->addItem(display(spec.id), QVariant::fromValue(spec.id));
        }
        choice->setCurrentIndex(choice->findData(QVariant::fromValue(document.topology().layout.kind)));
        choice->setVisible(choice->count() > 1);
    };
    QObject::connect(&document, &Document::evaluated, choice, refresh);
    QObject::connect(&document, &Document::networkShown, choice, [&document, choice] {
        choice->setCurrentIndex(choice->findData(QVariant::fromValue(document.topology().layout.kind)));
    });
    QObject::connect(choice, &QComboBox::currentIndexChanged, &document,
                     [&document, choice] { document.showNetwork(choice->currentData().value<NetworkId>()); });
    return choice;
}

} // namespace

Workspace::Workspace(Document& document)
    : m_document(document), m_views(new QTabWidget), m_tables(new QTabWidget),
      m_centre(new QSplitter(Qt::Vertical)), m_floor(new FloorCanvas(document)),
      m_inspector(new Inspector(document)), m_schedule(new SchedulePanel(document)),
      m_wiring(new WiringPanel(document)), m_failures(new FailuresPanel(document)),
      m_sweep(new SweepPanel(document)), m_matrix(new MatrixCanvas(document)),
      m_materials(new MaterialsPanel(document)), m_jobs(new JobsPanel(document)) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(makeCentre());
    auto* tree = new DesignTree(document);
    tree->setMinimumWidth(165);
    addPanel("designPanel", tr("Design"), tree, Qt::LeftDockWidgetArea);
    auto* catalog = new CatalogPanel(document);
    connect(catalog, &CatalogPanel::partDragged, this,
            [this](const PartId& type, QPoint position, bool isDropped) {
                auto* racks = findChild<RackCanvas*>();
                m_views->setCurrentWidget(racks->parentWidget());
                racks->carry(type, position, isDropped);
            });
    addPanel("catalogPanel", tr("Catalogue"), catalog, Qt::LeftDockWidgetArea);
    addPanel("inspectorPanel", tr("Inspector"), m_inspector, Qt::RightDockWidgetArea);
    addPanel("wiringPanel", tr("Wiring check"), m_wiring, Qt::RightDockWidgetArea);
    tabifyDockWidget(findChild<QDockWidget*>("inspectorPanel"), findChild<QDockWidget*>("wiringPanel"));
    m_wiring->parentWidget()->hide();
    addPanel("failuresPanel", tr("Failures"), m_failures, Qt::RightDockWidgetArea);
    tabifyDockWidget(findChild<QDockWidget*>("inspectorPanel"), findChild<QDockWidget*>("failuresPanel"));
    m_failures->parentWidget()->hide();
    connect(tree, &DesignTree::menuRequested, this, &Workspace::showMenu);
    connect(m_schedule, &SchedulePanel::menuRequested, this, &Workspace::showMenu);
    const QSettings settings;
    restoreState(settings.value("panels").toByteArray());
    m_centre->restoreState(settings.value("centre").toByteArray());
}

void Workspace::saveLayout() const {
    QSettings settings;
    settings.setValue("panels", saveState());
    settings.setValue("centre", m_centre->saveState());
}

void Workspace::addViews() {
    auto* overlay = new QComboBox;
    overlay->setObjectName("overlay");
    overlay->setAccessibleName(tr("Overlay"));
    overlay->addItems(
        {tr("No overlay"), tr("Tray fill"), tr("Rack power"), tr("Longest cable"), tr("Reach from a rack")});
    connect(overlay, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_floor->setOverlay(static_cast<OverlayKind>(index)); });
    m_views->setObjectName("views");
    m_views->addTab(new CanvasPage(m_document, new TopologyCanvas(m_document), makeNetworkChoice(m_document)),
                    tr("Topology"));
    m_views->addTab(new CanvasPage(m_document, m_floor, overlay), tr("Floor plan"));
    m_views->addTab(new CanvasPage(m_document, new RackCanvas(m_document)), tr("Racks"));
    m_views->addTab(new CanvasPage(m_document, m_matrix), tr("SU to SU"));

    // Beside the tabs, where it takes no room from the drawing.
    auto* hint = new QLabel;
    hint->setObjectName("hint");
    hint->setProperty("role", "note");
    hint->setContentsMargins(0, 0, 10, 5);
    m_views->setCornerWidget(hint);
    const auto showHint = [this, hint] {
        const int room = m_views->width() - m_views->tabBar()->sizeHint().width() - 30;
        const QString& text = canvas().tools()[canvas().toolIndex()].hint;
        hint->setText(hint->fontMetrics().elidedText(text, Qt::ElideRight, room));
        hint->setToolTip(text);
    };
    for (const Canvas* view : m_views->findChildren<Canvas*>()) {
        connect(view, &Canvas::menuRequested, this, &Workspace::showMenu);
        connect(view, &Canvas::toolChanged, this, showHint);
        connect(view, &Canvas::viewChanged, this, showHint);
    }
    connect(m_views, &QTabWidget::currentChanged, this, [this, showHint] {
        showHint();
        canvas().setFocus();
    });
    connect(&m_document, &Document::opened, this,
            [this] { m_views->setCurrentIndex(m_document.design()->units.empty() ? 1 : 0); });
}

void Workspace::editSelection() {
    m_inspector->parentWidget()->show();
    m_inspector->parentWidget()->raise();
    m_inspector->focusFirstEditor();
}

QWidget* Workspace::makeCentre() {
    addViews();
    auto* outage = new Banner("outage");
    outage->addButton(tr("Figures"), [this] { showFailures(); });
    QPushButton* restore = outage->addButton(tr("Restore"), [this] { m_document.restoreAll(); });
    connect(&m_document, &Document::outageChanged, outage, [this, outage, restore] {
        const Outage& state = m_document.outage();
        restore->setVisible(!state.targets.empty());
        outage->say(state.differsFromPlan() ? tr("%1:  %2").arg(stateText(state), outcomeText(state))
                                            : QString());
    });
    auto* refusal = new Banner("refusal");
    refusal->addButton(tr("Dismiss"), [refusal] { refusal->say({}); });
    connect(&m_document, &Document::refused, refusal,
            [refusal](const QString& reason) { refusal->say(glyph(Severity::Error) + ' ' + reason); });
    connect(&m_document, &Document::remarked, refusal, &Banner::say);
    connect(&m_document, &Document::designChanged, refusal, [refusal] { refusal->say({}); });

    auto* upper = new QWidget;
    auto* layout = new QVBoxLayout(upper);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(outage);
    layout->addWidget(m_views, 1);
    layout->addWidget(refusal);

    m_tables->setObjectName("tables");
    m_tables->addTab(new FindingsPanel(m_document), tr("Findings"));
    m_tables->addTab(m_schedule, tr("Cable schedule"));
    m_tables->addTab(m_materials, tr("Materials"));
    m_tables->addTab(m_sweep, tr("Worst cases"));
    m_tables->addTab(new TenantsPanel(m_document), tr("Tenants"));
    m_tables->addTab(m_jobs, tr("Jobs"));
    giveRoomTo(m_jobs, 42);
    auto* history = new QUndoView(&m_document.history());
    history->setObjectName("history");
    history->setAccessibleName(tr("History"));
    history->setEmptyLabel(tr("As opened"));
    m_tables->addTab(history, tr("History"));
    connect(&m_document, &Document::evaluated, m_tables, [this] {
        const auto open = std::ranges::count(m_document.evaluation().findings, nullptr, &Finding::waiver);
        m_tables->setTabText(0, tr("Findings (%1)").arg(grouped(open)));
    });
    connect(&m_document, &Document::opened, m_tables, [this] {
        m_tables->setCurrentIndex(
            m_document.evaluation().findings.empty() && !m_document.design()->units.empty() ? 1 : 0);
    });

    m_centre->setObjectName("centre");
    m_centre->setHandleWidth(1);
    m_centre->addWidget(upper);
    m_centre->addWidget(m_tables);
    m_centre->setSizes({720, 280});
    return m_centre;
}

void Workspace::addPanel(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    QLabel* heading = headingLabel(title);
    heading->setContentsMargins(12, 8, 4, 4);
    dock->setTitleBarWidget(heading);
    dock->setWidget(panel);
    addDockWidget(area, dock);
}

Canvas& Workspace::canvas() const {
    return qobject_cast<CanvasPage*>(m_views->currentWidget())->canvas();
}

QList<QAction*> Workspace::panelToggles() const {
    QList<QAction*> toggles;
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        toggles += dock->toggleViewAction();
    return toggles;
}

void Workspace::showMenu(QPoint globalPosition) {
    auto* menu = new ObjectMenu(m_document, this);
    connect(menu, &ObjectMenu::inspectRequested, this, &Workspace::editSelection);
    Q_EMIT menuOpening(menu);
    menu->addSeparator();
    menu->addAction(tr("Fit the whole drawing"), &canvas(), &Canvas::fit);
    menu->popup(globalPosition);
}

void Workspace::showWiringCheck() {
    m_wiring->parentWidget()->show();
    m_wiring->parentWidget()->raise();
}

void Workspace::giveRoomTo(QWidget* table, int percent) {
    connect(m_tables, &QTabWidget::currentChanged, this, [this, table, percent] {
        if (const int least = m_centre->height() * percent / 100;
            m_tables->currentWidget() == table && m_tables->height() < least)
            m_centre->setSizes({m_centre->height() - least, least});
    });
}

void Workspace::showFailures() {
    m_failures->parentWidget()->show();
    m_failures->parentWidget()->raise();
}

void Workspace::showJobs() {
    m_views->setCurrentIndex(0);
    m_document.showNetwork(NetworkId::Compute);
    m_tables->setCurrentWidget(m_jobs);
}

void Workspace::sweep(bool takesPairs) {
    m_tables->setCurrentWidget(m_sweep);
    m_sweep->start(takesPairs);
}

std::vector<BackgroundJob*> Workspace::failureJobs() const {
    return {&m_sweep->job(), &m_matrix->job(), &m_failures->job(), &m_jobs->job(), &m_jobs->fileJob()};
}

} // namespace railyard

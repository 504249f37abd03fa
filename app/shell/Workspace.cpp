#include "app/shell/Workspace.h"

#include "app/canvas/CanvasPage.h"
#include "app/canvas/TopologyCanvas.h"
#include "app/panels/Banner.h"
#include "app/panels/CatalogPanel.h"
#include "app/panels/DesignTree.h"
#include "app/panels/Dialogs.h"
#include "app/panels/FindingsPanel.h"
#include "app/panels/Inspector.h"
#include "app/panels/ObjectMenu.h"
#include "app/panels/SchedulePanel.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QSplitter>
#include <QTabWidget>

namespace railyard {

Workspace::Workspace(Document& document)
    : m_document(document), m_views(new QTabWidget), m_inspector(new Inspector(document)),
      m_schedule(new SchedulePanel(document)) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(makeCentre());
    auto* tree = new DesignTree(document);
    addPanel("designPanel", tr("Design"), tree, Qt::LeftDockWidgetArea);
    addPanel("catalogPanel", tr("Catalogue"), new CatalogPanel(document), Qt::LeftDockWidgetArea);
    addPanel("inspectorPanel", tr("Inspector"), m_inspector, Qt::RightDockWidgetArea);
    connect(tree, &DesignTree::menuRequested, this, &Workspace::showMenu);
    connect(m_schedule, &SchedulePanel::menuRequested, this, &Workspace::showMenu);
}

QWidget* Workspace::makeCentre() {
    auto* topology = new TopologyCanvas(m_document);
    connect(topology, &Canvas::menuRequested, this, &Workspace::showMenu);
    m_views->setObjectName("views");
    m_views->addTab(new CanvasPage(m_document, topology), tr("Topology"));

    auto* outage = new Banner("outage");
    outage->addButton(tr("Restore"), [this] { m_document.restoreAll(); });
    connect(&m_document, &Document::outageChanged, outage, [this, outage] {
        const Outage& state = m_document.outage();
        outage->say(state.failures.isEmpty()
                        ? QString()
                        : failureHeadline(m_document.fabric(), state.failures, state.capacity));
    });
    auto* refusal = new Banner("refusal");
    refusal->addButton(tr("Dismiss"), [refusal] { refusal->say({}); });
    connect(&m_document, &Document::refused, refusal,
            [refusal](const QString& reason) { refusal->say(tr("Not changed. %1").arg(reason)); });
    connect(&m_document, &Document::designChanged, refusal, [refusal] { refusal->say({}); });

    auto* upper = new QWidget;
    auto* layout = new QVBoxLayout(upper);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(refusal);
    layout->addWidget(outage);
    layout->addWidget(m_views, 1);

    auto* tables = new QTabWidget;
    tables->setObjectName("tables");
    tables->addTab(new FindingsPanel(m_document), tr("Findings"));
    tables->addTab(m_schedule, tr("Cable schedule"));
    connect(&m_document, &Document::evaluated, tables, [this, tables] {
        const auto open = std::ranges::count(m_document.evaluation().findings, nullptr, &Finding::waiver);
        tables->setTabText(0, tr("Findings (%1)").arg(grouped(open)));
    });
    connect(&m_document, &Document::opened, tables,
            [this, tables] { tables->setCurrentIndex(m_document.evaluation().findings.empty() ? 1 : 0); });

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("centre");
    splitter->setHandleWidth(1);
    splitter->addWidget(upper);
    splitter->addWidget(tables);
    splitter->setSizes({720, 280});
    return splitter;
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
    connect(menu, &ObjectMenu::inspectRequested, this, [this] {
        m_inspector->parentWidget()->show();
        m_inspector->focusFirstEditor();
    });
    menu->addSeparator();
    menu->addAction(tr("Fit the whole drawing"), &canvas(), &Canvas::fit);
    menu->popup(globalPosition);
}

} // namespace railyard

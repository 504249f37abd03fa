#include "app/tenants/TenantsPanel.h"

#include "app/tenants/TenantDialogs.h"
#include "app/widgets/Dialogs.h"
#include "core/presentation/drawing/TenantMarks.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace railyard {
namespace {

QTreeWidgetItem* tenantItem(const Tenant& tenant, int tenantNumber) {
    auto* item = new QTreeWidgetItem({TenantsPanel::tr("%1  %2").arg(tenantNumber).arg(tenant.name),
                                      QString(), tenant.projects.join(", ")});
    item->setData(0, Qt::UserRole, tenant.name);
    item->setData(0, Qt::DecorationRole, tenantColour(tenantNumber));
    return item;
}

QTreeWidgetItem* gpuNetworkItem(const Fabric& fabric, const GpuNetworkState& state) {
    auto* item = new QTreeWidgetItem(gpuNetworkRow(fabric, state));
    item->setText(0, state.holding->network->name);
    item->setData(0, Qt::UserRole, state.holding->name());
    item->setToolTip(0, plainTooltip(shortList(gpuPhrases(fabric, state.holding->gpus), 12)));
    constexpr int health = 1;
    if (const std::optional<Severity> severity = state.severity()) {
        item->setText(health, glyph(*severity) + ' ' + item->text(health));
        item->setForeground(health, currentTheme().of(*severity));
    }
    item->setToolTip(health, plainTooltip(item->text(health)));
    return item;
}

// The button shows only while the ports are shut without a GPU network.
QLayout* noteWithOpenButton(QLabel* note, Document& document) {
    auto* open = new QPushButton(TenantsPanel::tr("Open the ports"));
    open->setToolTip(TenantsPanel::tr("Once no GPU network is left, let all GPUs reach one another again"));
    open->hide();
    QObject::connect(open, &QPushButton::clicked, &document,
                     [&document] { document.submit(openFreePorts()); });
    QObject::connect(&document, &Document::designChanged, open, [open, &document] {
        open->setVisible(!shutPortsText(document.design()->tenancy).isEmpty());
    });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 8, 0);
    row->addWidget(note, 1);
    row->addWidget(open);
    return row;
}

} // namespace

TenantsPanel::TenantsPanel(Document& document)
    : m_document(document), m_tree(new QTreeWidget), m_note(plainLabel()) {
    m_note->setObjectName("tenantsNote");
    m_note->setProperty("role", "note");
    m_note->setContentsMargins(8, 2, 8, 2);
    m_tree->setObjectName("tenants");
    m_tree->setAccessibleName(tr("Tenants"));
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 4, 8, 0);
    top->setSpacing(6);
    const auto addButton = [&](const QString& text, const QString& hint, const std::function<void()>& run,
                               const std::function<bool()>& isEnabled) {
        auto* button = new QPushButton(text);
        button->setToolTip(hint);
        connect(button, &QPushButton::clicked, this, run);
        top->addWidget(button);
        m_buttons.emplace_back(button, isEnabled);
    };
    const auto hasRow = [this] { return !m_chosen.tenant.isEmpty(); };
    addButton(
        tr("Create…"), tr("A tenant, a project or a GPU network"), [this] { askToCreate(); },
        [] { return true; });
    addButton(
        tr("Attach…"), tr("The selected GPUs, or a number of free ones"), [this] { askToAttach(); },
        [this] { return !m_chosen.network.isEmpty(); });
    addButton(tr("Select its GPUs"), tr("Or double-click the line"), [this] { selectGpus(); }, hasRow);
    addButton(
        tr("Detach"), tr("The selected GPUs, from whichever network has them"),
        [this] { m_document.submit(detachGpus(m_document.fabric(), selectedGpus())); },
        [this] { return !selectedGpus().empty(); });
    addButton(tr("Edit…"), tr("Its name, project and ids"), [this] { askToEdit(); }, hasRow);
    addButton(
        tr("Delete"), tr("Its GPUs become free"), [this] { m_document.submit(removeFromTenancy(m_chosen)); },
        hasRow);
    auto* colours = new QCheckBox(tr("Colour by tenant"));
    colours->setObjectName("colourByTenant");
    connect(colours, &QCheckBox::toggled, &document, &Document::setShowsTenants);
    connect(&document, &Document::tenantsShown, colours, &QCheckBox::setChecked);
    top->addStretch();
    top->addWidget(colours);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addLayout(noteWithOpenButton(m_note, document));
    layout->addWidget(m_tree, 1);
    for (const auto signal : {&Document::evaluated, &Document::outageChanged, &Document::verified})
        connect(&document, signal, this, &TenantsPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &TenantsPanel::refreshButtons);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_chosen = TenantPath::of(item != nullptr ? item->data(0, Qt::UserRole).toString() : QString());
        refreshButtons();
    });
    connect(m_tree, &QTreeWidget::itemActivated, this, &TenantsPanel::selectGpus);
}

void TenantsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TenantsPanel::refresh() {
    if (!isVisible() || !m_document.isOpen())
        return;
    m_job.start(
        tr("Checking the tenants"),
        [evaluation = m_document.snapshot().evaluation, outage = m_document.sharedOutage(),
         check = m_document.check()](const Progress&) {
            return States{evaluation, gpuNetworkStates(*evaluation, outage.get(),
                                                       check ? &check->verification : nullptr)};
        },
        [this](const States& states) { fill(states); });
}

void TenantsPanel::fill(const States& states) {
    const Design& design = states.evaluation->design();
    const QString chosen = m_chosen.text();
    m_tree->clear();
    const QStringList columns = gpuNetworkColumns(design);
    m_tree->setColumnCount(sizeOf(columns));
    m_tree->setHeaderLabels(columns);
    QList<QTreeWidgetItem*> items;
    for (const Tenant& tenant : design.tenancy.tenants)
        items += tenantItem(tenant, sizeOf(items) + 1);
    for (const GpuNetworkState& state : states.networks)
        items[state.holding->tenantNumber - 1]->addChild(gpuNetworkItem(states.evaluation->fabric, state));
    m_tree->addTopLevelItems(items);
    m_tree->expandAll();
    m_chosen = {};
    for (QTreeWidgetItemIterator item(m_tree); *item != nullptr; ++item) {
        if ((*item)->data(0, Qt::UserRole).toString().compare(chosen, Qt::CaseInsensitive) == 0)
            m_tree->setCurrentItem(*item);
    }
    m_note->setText(items.isEmpty() ? tr("No tenant yet. Choose Create… to give one a GPU network.")
                                    : tenancyHeadline(*states.evaluation));
    if (!states.networks.empty() && !m_document.check())
        m_note->setText(healthWithoutCaptureText() + '\n' + m_note->text());
    if (const QString shut = shutPortsText(design.tenancy); !shut.isEmpty())
        m_note->setText(glyph(Severity::Warning) + ' ' + shut);
    refreshButtons();
}

void TenantsPanel::refreshButtons() {
    for (const auto& [button, isEnabled] : m_buttons)
        button->setEnabled(!isVisible() || (m_document.isOpen() && isEnabled()));
}

std::vector<Gpu> TenantsPanel::selectedGpus() const {
    return gpusIn(m_document.fabric(), m_document.selection());
}

void TenantsPanel::askToCreate() {
    if (const std::optional<TenantPath> made = askForGpuNetwork(m_document, m_chosen.tenant, this)) {
        m_chosen = *made;
        m_document.setShowsTenants(true);
    }
}

void TenantsPanel::askToAttach() {
    askForGpus(m_document, m_chosen, this);
}

void TenantsPanel::askToEdit() {
    m_chosen = editInDialog(m_document, m_chosen, this);
}

void TenantsPanel::selectGpus() {
    std::vector<Gpu> gpus;
    for (const Holding& holding : m_document.evaluation().occupancy.holdings()) {
        if (holding.name() == m_chosen.text() || holding.tenant->name == m_chosen.text())
            gpus.insert(gpus.end(), holding.gpus.begin(), holding.gpus.end());
    }
    m_document.select(objectsOf(m_document.fabric(), gpus), Document::Reveal::Yes);
}

void TenantsPanel::fillContextMenu(QMenu* menu) {
    const Occupancy& occupancy = m_document.evaluation().occupancy;
    const std::vector<Gpu> gpus = selectedGpus();
    if (gpus.empty())
        return;
    menu->addSeparator();
    QMenu* networks = menu->addMenu(tr("Attach %1 to").arg(gpuCount(sizeOf(gpus))));
    for (const Holding& holding : occupancy.holdings())
        networks->addAction(holding.name(), this, [this, gpus, path = TenantPath::of(holding)] {
            m_document.submit(attachGpus(m_document.fabric(), path, gpus));
        });
    networks->addAction(tr("A new GPU network…"), this, &TenantsPanel::askToCreate);
    if (std::ranges::any_of(gpus, [&](Gpu gpu) { return occupancy.ownerOf(gpu) != nullptr; }))
        menu->addAction(tr("Detach from its GPU network"), this,
                        [this, gpus] { m_document.submit(detachGpus(m_document.fabric(), gpus)); });
}

} // namespace railyard

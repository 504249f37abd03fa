#include "app/wiring/WiringPanel.h"

#include "app/document/Appearance.h"
#include "app/widgets/Dialogs.h"
#include "app/wiring/CaptureList.h"
#include "app/wiring/RepairList.h"
#include "app/wiring/UnjudgedList.h"
#include "core/presentation/drawing/FieldMarks.h"
#include "core/presentation/properties/FieldEdits.h"
#include "core/site/field/CheckScope.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace railyard {
namespace {

constexpr int unjudgedTab = 1;
constexpr int progressTab = 2;

constexpr int nameColumn = 0;
constexpr int matchedColumn = 1;
constexpr int stateColumn = 2;
constexpr int poweredColumn = 3;

} // namespace

WiringPanel::WiringPanel(Document& document)
    : m_document(document), m_buttons(new QGridLayout), m_scope(new QWidget), m_network(new QComboBox),
      m_followsSelection(new QCheckBox(tr("Selection only"))), m_result(plainLabel()), m_taken(plainLabel()),
      m_identify(new QPushButton(tr("Confirm which is which…"))), m_tabs(new QTabWidget),
      m_progress(new QTreeWidget) {
    setMinimumWidth(370);
    m_result->setObjectName("wiringResult");
    m_result->setWordWrap(true);
    m_result->setContentsMargins(10, 0, 8, 0);
    m_taken->setObjectName("wiringTaken");
    m_taken->setWordWrap(true);
    m_taken->setContentsMargins(m_result->contentsMargins());
    m_buttons->setContentsMargins(4, 0, 4, 0);
    m_buttons->setSpacing(0);
    m_buttons->setAlignment(Qt::AlignLeft);
    m_progress->setObjectName("progress");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setHeaderLabels({tr("SU or rack"), tr("Matched"), tr("Left"), tr("Powered")});
    m_progress->headerItem()->setToolTip(
        poweredColumn, tr("In a powered rack, a device that the capture lacks is missing, not just off."));
    m_progress->setRootIsDecorated(false);
    m_progress->setUniformRowHeights(true);
    m_progress->setFrameShape(QFrame::NoFrame);
    m_tabs->setObjectName("wiringTabs");
    m_tabs->addTab(new RepairList(document), tr("Repairs"));
    m_tabs->addTab(new UnjudgedList(document), tr("Not judged"));
    m_tabs->addTab(m_progress, tr("Progress"));
    auto* captures = new CaptureList(document);
    m_tabs->addTab(captures, tr("Captures"));

    m_network->setObjectName("scopeNetwork");
    m_network->setAccessibleName(tr("Network"));
    m_network->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_followsSelection->setToolTip(tr("The headline is then of the selected SUs and racks."));
    auto* scope = new QHBoxLayout(m_scope);
    scope->setContentsMargins(10, 0, 8, 0);
    scope->addWidget(m_network, 1);
    scope->addWidget(m_followsSelection);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_buttons);
    layout->addWidget(m_scope);
    layout->addWidget(m_result);
    layout->addWidget(m_taken);
    layout->addWidget(m_identify, 0, Qt::AlignHCenter);
    layout->addWidget(m_tabs, 1);
    layout->addStretch();

    connect(&document, &Document::verified, this, &WiringPanel::refresh);
    connect(m_identify, &QPushButton::clicked, this, &WiringPanel::identifyRequested);
    connect(captures, &CaptureList::forgetRequested, this, &WiringPanel::forgetRequested);
    connect(captures, &CaptureList::timeGiven, this, &WiringPanel::timeGiven);
    connect(m_network, &QComboBox::activated, this, &WiringPanel::refresh);
    connect(m_followsSelection, &QCheckBox::toggled, this, &WiringPanel::refresh);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (m_followsSelection->isChecked())
            refresh();
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, &WiringPanel::fillProgress);
    connect(m_progress, &QTreeWidget::itemChanged, this, &WiringPanel::markPowered);
    connect(m_progress, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            m_document.select(
                {findObject(m_document.fabric(), item->data(nameColumn, Qt::UserRole).toString())},
                Document::Reveal::Yes);
    });
    refresh();
}

void WiringPanel::addCommands(const QList<QAction*>& actions) {
    QList<QToolButton*> buttons;
    int wanted = 0;
    for (QAction* action : actions) {
        auto* button = buttons.emplace_back(new QToolButton(this));
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->ensurePolished();
        wanted += button->sizeHint().width();
    }
    // In some languages one row would push the window off a laptop's screen.
    constexpr int maxWidth = 400;
    const int columns = ceilDiv(sizeOf(buttons), wanted > maxWidth ? 2 : 1);
    for (int place = 0; place < sizeOf(buttons); ++place)
        m_buttons->addWidget(buttons[place], place / columns, place % columns);
    setMinimumWidth(std::max(minimumWidth(), m_buttons->sizeHint().width()));
}

void WiringPanel::listNetworks() {
    const QVariant chosen = m_network->currentData();
    m_network->clear();
    m_network->addItem(tr("The captured networks"));
    for (const FabricSpec& spec : m_document.fabric().design().fabrics) {
        if (!spec.shares)
            m_network->addItem(display(spec.id), QVariant::fromValue(spec.id));
    }
    m_network->setCurrentIndex(std::max(0, m_network->findData(chosen)));
}

QString WiringPanel::outcomeInScope(const WiringCheck& check) const {
    const Fabric& fabric = check.evaluation->fabric;
    std::optional<NetworkId> network;
    if (m_network->currentIndex() > 0)
        network = m_network->currentData().value<NetworkId>();
    const CableFilter filter = m_followsSelection->isChecked()
                                   ? filterOfPlaces(fabric.design(), m_document.selection())
                                   : CableFilter();
    if (check.verification.isAudit || (!network && filter.isEmpty()))
        return outcomeText(check.verification);
    Verification narrowed = check.verification;
    const Status isNarrowed = narrowScope(narrowed, fabric, network, filter);
    return isNarrowed ? outcomeText(narrowed) : isNarrowed.error().message;
}

void WiringPanel::refresh() {
    const WiringCheckPtr& check = m_document.check();
    m_tabs->setVisible(check != nullptr);
    m_taken->setVisible(check != nullptr);
    m_scope->setVisible(check && !check->verification.isAudit);
    m_identify->setVisible(check && check->verification.identification.needsUser());
    if (!check) {
        m_result->setText(
            tr("Drop, add or paste what ibnetdiscover, iblinkinfo, ibdiagnet or an LLDP command printed. "
               "Several captures merge, and the newest sighting of a port wins."));
        return;
    }
    const Verification& verification = check->verification;
    listNetworks();
    QStringList lines{outcomeInScope(*check),
                      verification.isAudit ? tr("Audit without a plan:  %1").arg(headline(verification))
                                           : headline(verification)};
    m_taken->setText(takenText(*verification.capture));
    if (check->repairs.round > 1)
        lines += tr("Since the check before: %1 fixed, %2 new.")
                     .arg(grouped(verification.fixed.size()),
                          grouped(std::ranges::count(verification.faults, true, &Fault::isNew)));
    if (!verification.unconfirmed.isEmpty())
        lines +=
            tr("Gone, but not confirmed by a capture: %1.").arg(faultCount(sizeOf(verification.unconfirmed)));
    if (!std::ranges::all_of(verification.capture->sources, &CaptureSource::isWhollyRead))
        lines +=
            glyph(Severity::Warning) + ' ' + tr("A capture is incomplete or partly unread. See Captures.");
    m_result->setText(lines.join('\n'));
    m_tabs->setTabText(0, tr("Repairs (%1)").arg(grouped(sizeOf(verification.faults))));
    m_tabs->setTabVisible(unjudgedTab, !verification.unjudged.empty());
    m_tabs->setTabVisible(progressTab, !verification.isAudit);
    fillProgress();
}

void WiringPanel::fillProgress() {
    if (m_tabs->currentWidget() != m_progress || !m_document.check())
        return;
    const QSignalBlocker quiet(m_progress);
    const Fabric& fabric = m_document.fabric();
    const Verification& verification = m_document.check()->verification;
    const std::vector<RackId>& powered = fabric.design().field.poweredRacks;
    int rows = 0;
    // Rows are reused, so that ticking a box keeps the place in the list.
    const auto add = [&](const ObjectRef& object, const Tally& tally) {
        if (tally.planned() == 0)
            return;
        QTreeWidgetItem* item = rows < m_progress->topLevelItemCount() ? m_progress->topLevelItem(rows)
                                                                       : new QTreeWidgetItem(m_progress);
        ++rows;
        item->setText(nameColumn, nameOf(fabric, object));
        item->setData(nameColumn, Qt::UserRole, objectKey(fabric, object));
        item->setText(matchedColumn,
                      tr("%1 of %2").arg(grouped(tally.of(LinkState::Matched)), grouped(tally.planned())));
        item->setText(stateColumn, leftText(tally));
        item->setToolTip(
            stateColumn,
            tr("%1 with a fault, %2 not judged").arg(grouped(tally.withFault), grouped(tally.unjudged())));
        item->setForeground(stateColumn,
                            tally.gravest ? currentTheme().of(*tally.gravest) : currentTheme().ink);
        const auto* rack = std::get_if<RackIndex>(&object);
        const bool isPowered =
            rack != nullptr && std::ranges::find(powered, fabric.design().racks[*rack].id) != powered.end();
        item->setData(poweredColumn, Qt::CheckStateRole,
                      rack != nullptr ? QVariant(isPowered ? Qt::Checked : Qt::Unchecked) : QVariant());
    };
    for (const UnitIndex unit : verification.byUnit.indices())
        add(unit, verification.byUnit[unit]);
    for (const RackIndex rack : verification.byRack.indices())
        add(rack, verification.byRack[rack]);
    while (m_progress->topLevelItemCount() > rows)
        delete m_progress->takeTopLevelItem(rows);
    m_progress->header()->resizeSections(QHeaderView::ResizeToContents);
}

void WiringPanel::markPowered(const QTreeWidgetItem* item) {
    const ObjectRef object = findObject(m_document.fabric(), item->data(nameColumn, Qt::UserRole).toString());
    if (const auto* rack = std::get_if<RackIndex>(&object))
        m_document.submit(setPowered(m_document.fabric().design().racks[*rack].id,
                                     item->checkState(poweredColumn) == Qt::Checked));
}

} // namespace railyard

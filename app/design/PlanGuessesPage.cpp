#include "app/design/PlanGuessesPage.h"

#include "app/widgets/Dialogs.h"
#include "core/base/Index.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QWheelEvent>

namespace railyard {

namespace {

constexpr int guessColumn = 2; // The purpose, or the role.
constexpr int protocolColumn = 3;

// The wheel scrolls the table, and must not change the boxes that pass under the pointer.
class ChoiceInTable : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QTableWidget* groupsTable(const QString& name, const QStringList& headings) {
    auto* table = new QTableWidget(0, sizeOf(headings));
    table->setObjectName(name);
    table->setAccessibleName(headings.front());
    table->setHorizontalHeaderLabels(headings);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setDefaultSectionSize(table->fontMetrics().averageCharWidth() * 24);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    return table;
}

void showGroupNames(QTableWidget& table, int row, const QStringList& names) {
    constexpr int maxNamed = 12;
    auto* title = new QTableWidgetItem(namesInShort(names));
    title->setToolTip(plainTooltip(shortList(names, maxNamed)));
    table.setItem(row, 0, title);
    auto* count = new QTableWidgetItem(grouped(names.size()));
    count->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table.setItem(row, 1, count);
}

// Each row has widgets of its own, so a plan whose names are all unlike shows only its largest groups.
template <typename Group>
std::vector<Group> largestGroups(const std::vector<Group>& groups) {
    constexpr int maxRows = 200;
    std::vector<Group> kept = groups;
    if (sizeOf(kept) > maxRows) {
        std::ranges::stable_sort(kept, std::greater(), [](const Group& group) { return group.names.size(); });
        kept.resize(maxRows);
    }
    return kept;
}

} // namespace

PlanGuessesPage::PlanGuessesPage()
    : m_switches(groupsTable("switchGroups", {tr("Switches"), tr("Count"), tr("Network"), tr("Protocol")})),
      m_devices(groupsTable("deviceGroups", {tr("Devices"), tr("Count"), tr("Role")})),
      m_reset(new QPushButton(tr("Undo all corrections"))) {
    m_reset->setAutoDefault(false);
    m_reset->setEnabled(false);
    auto* layout = new QGridLayout(this);
    layout->addWidget(plainLabel(tr("Correct what was guessed wrongly. Only the compute network has rails.")),
                      0, 0);
    layout->addWidget(m_reset, 0, 1, Qt::AlignRight);
    layout->addWidget(m_switches, 1, 0);
    layout->addWidget(m_devices, 1, 1);
    layout->setHorizontalSpacing(fontMetrics().height() * 2);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);
    connect(m_reset, &QPushButton::clicked, this, [this] {
        m_networkCorrections.clear();
        m_roleCorrections.clear();
        m_reset->setEnabled(false);
        Q_EMIT corrected();
    });
}

void PlanGuessesPage::addCorrectionsTo(ImportOptions& options) const {
    options.networks = m_networkCorrections;
    options.roles = m_roleCorrections;
}

void PlanGuessesPage::showGuesses(const StatedPlan& plan, const std::vector<NetworkOutline>& networks) {
    m_switchGroups = largestGroups(plan.switchGroups);
    m_deviceGroups = largestGroups(plan.deviceGroups);
    m_switches->setRowCount(sizeOf(m_switchGroups));
    m_devices->setRowCount(sizeOf(m_deviceGroups));
    for (int row = 0; row < sizeOf(m_switchGroups); ++row) {
        const auto own = std::ranges::find(networks, m_switchGroups[row].purpose, &NetworkOutline::purpose);
        showSwitchGroup(row, own == networks.end() ? std::nullopt : own->protocol);
    }
    for (int row = 0; row < sizeOf(m_deviceGroups); ++row)
        showDeviceGroup(row);
}

// A row keeps its boxes when the guesses are shown again, so that the keyboard's focus stays where it is.
QComboBox* PlanGuessesPage::choiceAt(QTableWidget* table, int row, int column, const QString& name) {
    auto* choice = qobject_cast<QComboBox*>(table->cellWidget(row, column));
    if (choice == nullptr) {
        choice = new ChoiceInTable;
        choice->setFocusPolicy(Qt::StrongFocus);
        choice->setObjectName(name + QString::number(row + 1));
        connect(choice, &QComboBox::activated, this, [this, table, row, column, choice] {
            correct(table, row, column, choice->currentData().toString());
        });
        table->setCellWidget(row, column, choice);
    }
    choice->setAccessibleName(table->horizontalHeaderItem(column)->text() + ": " +
                              table->item(row, 0)->text());
    return choice;
}

void PlanGuessesPage::showSwitchGroup(int row, std::optional<Protocol> protocol) {
    const SwitchGroup& group = m_switchGroups[row];
    showGroupNames(*m_switches, row, group.names);
    QComboBox* purposes = choiceAt(m_switches, row, guessColumn, "purpose");
    QComboBox* protocols = choiceAt(m_switches, row, protocolColumn, "protocol");
    if (purposes->count() == 0) {
        for (const Purpose purpose : {Purpose::Compute, Purpose::Storage, Purpose::Inband, Purpose::Oob})
            purposes->addItem(display(purpose), keyword(purpose));
        protocols->setPlaceholderText(tr("Not known"));
        for (const Protocol known : {Protocol::InfiniBand, Protocol::Ethernet})
            protocols->addItem(display(known), keyword(known));
    }
    purposes->setCurrentIndex(purposes->findData(keyword(group.purpose)));
    protocols->setCurrentIndex(protocol ? protocols->findData(keyword(*protocol)) : -1);
    protocols->setEnabled(group.purpose < Purpose::Inband);
}

void PlanGuessesPage::showDeviceGroup(int row) {
    showGroupNames(*m_devices, row, m_deviceGroups[row].names);
    QComboBox* roles = choiceAt(m_devices, row, guessColumn, "role");
    if (roles->count() == 0) {
        for (const Role role : importableRoles())
            roles->addItem(groupTitle(role), keyword(role));
    }
    roles->setCurrentIndex(roles->findData(keyword(m_deviceGroups[row].role)));
}

void PlanGuessesPage::correct(const QTableWidget* table, int row, int column, const QString& word) {
    if (const std::optional<Role> role = fromKeyword<Role>(word); role && table == m_devices)
        m_roleCorrections.push_back({m_deviceGroups[row].names, *role});
    else if (column == protocolColumn)
        m_networkCorrections.push_back(
            {m_switchGroups[row].names, std::nullopt, fromKeyword<Protocol>(word)});
    else
        m_networkCorrections.push_back({m_switchGroups[row].names, fromKeyword<Purpose>(word)});
    m_reset->setEnabled(true);
    Q_EMIT corrected();
}

} // namespace railyard

#include "app/design/PlanGuessesPage.h"

#include "app/design/GuessTable.h"
#include "app/widgets/Dialogs.h"
#include "core/base/Index.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace railyard {

namespace {

constexpr int guessColumn = 2; // The purpose, or the role.
constexpr int protocolColumn = 3;

// A plan whose names are all unlike shows only its largest groups.
template <typename Group>
std::vector<Group> largestGroups(const std::vector<Group>& groups) {
    std::vector<Group> kept = groups;
    if (sizeOf(kept) > GuessTable::maxRows) {
        std::ranges::stable_sort(kept, std::greater(), [](const Group& group) { return group.names.size(); });
        kept.resize(GuessTable::maxRows);
    }
    return kept;
}

} // namespace

PlanGuessesPage::PlanGuessesPage()
    : m_switches(
          new GuessTable("switchGroups", {tr("Switches"), tr("Count"), tr("Network"), tr("Protocol")})),
      m_devices(new GuessTable("deviceGroups", {tr("Devices"), tr("Count"), tr("Role")})) {
    auto* layout = new QGridLayout(this);
    layout->addWidget(plainLabel(tr("Correct what was guessed wrongly. Only the compute network has rails.")),
                      0, 0, 1, 2);
    layout->addWidget(m_switches, 1, 0);
    layout->addWidget(m_devices, 1, 1);
    layout->setHorizontalSpacing(fontMetrics().height() * 2);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);
    connect(m_switches, &GuessTable::chosen, this, &PlanGuessesPage::correctSwitches);
    connect(m_devices, &GuessTable::chosen, this, &PlanGuessesPage::correctDevices);
}

void PlanGuessesPage::forgetCorrections() {
    m_networkCorrections.clear();
    m_roleCorrections.clear();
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

void PlanGuessesPage::showSwitchGroup(int row, std::optional<Protocol> protocol) {
    const SwitchGroup& group = m_switchGroups[row];
    m_switches->showGroup(row, namesInShort(group.names), group.names);
    QComboBox* purposes = m_switches->choiceAt(row, guessColumn, "purpose");
    QComboBox* protocols = m_switches->choiceAt(row, protocolColumn, "protocol");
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
    m_devices->showGroup(row, namesInShort(m_deviceGroups[row].names), m_deviceGroups[row].names);
    QComboBox* roles = m_devices->choiceAt(row, guessColumn, "role");
    if (roles->count() == 0) {
        for (const Role role : importableRoles())
            roles->addItem(groupTitle(role), keyword(role));
    }
    roles->setCurrentIndex(roles->findData(keyword(m_deviceGroups[row].role)));
}

void PlanGuessesPage::correctSwitches(int row, int column, const QVariant& value) {
    NetworkCorrection& correction =
        m_networkCorrections.emplace_back(NetworkCorrection{m_switchGroups[row].names});
    if (column == protocolColumn)
        correction.protocol = fromKeyword<Protocol>(value.toString());
    else
        correction.purpose = fromKeyword<Purpose>(value.toString());
    Q_EMIT corrected();
}

void PlanGuessesPage::correctDevices(int row, int /*column*/, const QVariant& value) {
    m_roleCorrections.push_back(
        {m_deviceGroups[row].names, fromKeyword<Role>(value.toString()).value_or(Role::Node)});
    Q_EMIT corrected();
}

} // namespace railyard

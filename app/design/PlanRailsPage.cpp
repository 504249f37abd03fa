#include "app/design/PlanRailsPage.h"

#include "app/design/GuessTable.h"
#include "app/widgets/Dialogs.h"
#include "core/base/Index.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QVBoxLayout>

namespace railyard {

namespace {

constexpr int reachedColumn = 2;
constexpr int planeColumn = 3;
constexpr int railColumn = 4;

void offerNumbers(QComboBox& choice, int count, std::optional<int> current) {
    choice.clear();
    for (int each = 0; each < std::max(count, current.value_or(0) + 1); ++each)
        choice.addItem(QString::number(each), each);
    choice.setCurrentIndex(current.value_or(-1));
}

} // namespace

PlanRailsPage::PlanRailsPage()
    : m_table(
          new GuessTable("portGroups", {tr("Port"), tr("Count"), tr("Switches"), tr("Plane"), tr("Rail")})) {
    m_table->horizontalHeader()->setSectionResizeMode(reachedColumn, QHeaderView::Stretch);
    QLabel* help =
        plainLabel(tr("A rail is the ports of one GPU, on all planes. A plane is switches that no cable "
                      "joins to the others, so the ports that lead to them change plane together."));
    help->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(help);
    layout->addWidget(m_table);
    connect(m_table, &GuessTable::chosen, this, &PlanRailsPage::correct);
}

void PlanRailsPage::showGuesses(const StatedPlan& plan, const std::vector<PortOutline>& ports) {
    constexpr int usualRails = 8;
    m_groups = plan.portGroups;
    m_table->setRowCount(std::min(sizeOf(ports), GuessTable::maxRows));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const PortGroup& group = m_groups[row];
        m_table->showGroup(row, tr("%1 on %2").arg(group.port, namesInShort(group.nodes)), group.nodes);
        m_table->setItem(row, reachedColumn, new QTableWidgetItem(namesInShort(ports[row].switches)));
        QComboBox* planes = m_table->choiceAt(row, planeColumn, "plane");
        offerNumbers(*planes, std::min(sizeOf(ports), maxListedPlanes), ports[row].plane);
        planes->setEnabled(plan.canHavePlanes);
        QComboBox* rails = m_table->choiceAt(row, railColumn, "rail");
        rails->setPlaceholderText(tr("Not known"));
        offerNumbers(*rails, std::max(m_table->rowCount(), usualRails), ports[row].rail);
        rails->addItem(tr("None: front end"), PortCorrection::noRail);
    }
}

void PlanRailsPage::addCorrectionsTo(ImportOptions& options) const {
    options.planes = m_planes;
    options.rails = m_rails;
}

void PlanRailsPage::forgetCorrections() {
    m_planes.clear();
    m_rails.clear();
}

void PlanRailsPage::correct(int row, int column, const QVariant& value) {
    // Earlier corrections of ports that are no rails any more would name nothing.
    if (value.toInt() == PortCorrection::noRail) {
        for (std::vector<PortCorrection>* earlier : {&m_planes, &m_rails})
            std::erase_if(*earlier, [ports = m_groups[row].qualifiedPorts()](const PortCorrection& one) {
                return one.ports == ports;
            });
    }
    (column == planeColumn ? m_planes : m_rails).push_back({m_groups[row].qualifiedPorts(), value.toInt()});
    Q_EMIT corrected();
}

} // namespace railyard

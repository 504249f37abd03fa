#include "app/design/AssignPartsDialog.h"

#include "app/widgets/Dialogs.h"
#include "core/base/Text.h"
#include "core/editing/DeviceEdits.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace railyard {
namespace {

constexpr int partNamesColumn = 0;
constexpr int partCountColumn = 1;
constexpr int partModelColumn = 2;
constexpr int partChoiceColumn = 3;

} // namespace

AssignPartsDialog::AssignPartsDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_evaluation(document.snapshot().evaluation),
      m_table(new QTableWidget(0, 4)), m_remark(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("assignParts");
    setWindowTitle(tr("Assign parts"));
    m_table->setAccessibleName(tr("Assign parts"));
    m_table->setHorizontalHeaderLabels({tr("Names"), tr("Devices"), tr("Stated model"), tr("Part")});
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setColumnWidth(partNamesColumn, fontMetrics().averageCharWidth() * 28);
    m_table->setColumnWidth(partModelColumn, fontMetrics().averageCharWidth() * 20);
    m_remark->setObjectName("partsRemark");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Assign"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QPushButton* more = buttons->addButton(tr("Add a row"), QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(
        tr("A * in the names stands for any text. Parts that have the devices' ports come first, and one is "
           "chosen already only where the plan leaves no doubt.")));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_remark);
    layout->addWidget(buttons);
    resize(860, 420);

    connect(more, &QPushButton::clicked, this, [this] { addRow({}); });
    connect(buttons, &QDialogButtonBox::accepted, this, &AssignPartsDialog::assign);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &Document::refused, this,
            [this](const QString& reason) { m_remark->setText("✕ " + reason); });
    m_job.start(
        tr("Computing"),
        [evaluation = m_evaluation](const Progress&) { return proposeParts(evaluation->fabric); },
        [this](std::vector<PartProposal> proposals) {
            constexpr std::size_t maxRows = 200;
            proposals.resize(std::clamp<std::size_t>(proposals.size(), 1, maxRows));
            for (const PartProposal& proposal : proposals)
                addRow(proposal);
            refresh();
        });
}

void AssignPartsDialog::addRow(const PartProposal& proposal) {
    const int row = m_table->rowCount();
    m_proposals.push_back(proposal);
    m_table->insertRow(row);
    auto* names = new QLineEdit(proposal.pattern);
    names->setObjectName(QString("names%1").arg(row + 1));
    names->setAccessibleName(tr("Names"));
    auto* parts = new QComboBox;
    parts->setObjectName(QString("part%1").arg(row + 1));
    parts->setAccessibleName(tr("Part"));
    parts->addItem(tr("Leave as it is"));
    const Catalog& catalog = m_evaluation->design().catalog();
    const auto offer = [&](const DeviceType& type) {
        parts->addItem(type.id.text + "  ·  " + type.description, type.id.text);
    };
    for (const PartId& id : proposal.fitting)
        offer(catalog.shelfOf(id)[id]);
    parts->insertSeparator(parts->count());
    for (const Shelf<DeviceType>* shelf : {&catalog.servers, &catalog.switches, &catalog.appliances}) {
        for (const DeviceType& type : *shelf) {
            if (parts->findData(type.id.text) < 0 &&
                (proposal.devices.empty() || canBePart(proposal.role, type.deviceClass)))
                offer(type);
        }
    }
    parts->setCurrentIndex(proposal.isSure ? 1 : 0);
    m_table->setCellWidget(row, partNamesColumn, names);
    m_table->setItem(row, partCountColumn, new QTableWidgetItem(grouped(sizeOf(proposal.devices))));
    m_table->setItem(row, partModelColumn, new QTableWidgetItem(proposal.model));
    m_table->setCellWidget(row, partChoiceColumn, parts);
    connect(names, &QLineEdit::textEdited, this, [this, row](const QString& pattern) {
        m_proposals[row].devices = devicesMatching(m_evaluation->fabric, pattern);
        m_table->item(row, partCountColumn)->setText(grouped(sizeOf(m_proposals[row].devices)));
        refresh();
    });
    connect(parts, &QComboBox::currentIndexChanged, this, &AssignPartsDialog::refresh);
}

PartId AssignPartsDialog::partOfRow(int row) const {
    return {qobject_cast<QComboBox*>(m_table->cellWidget(row, partChoiceColumn))->currentData().toString()};
}

void AssignPartsDialog::refresh() {
    QStringList remarks;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        if (const QString order =
                portsMatchedByOrder(m_evaluation->fabric, m_proposals[row].devices, partOfRow(row));
            !order.isEmpty())
            remarks += "⚠ " + order;
    }
    m_remark->setText(remarks.mid(0, 3).join('\n'));
}

void AssignPartsDialog::assign() {
    std::vector<Edit> edits;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        if (!partOfRow(row).isEmpty())
            edits.push_back(assignPart(m_proposals[row].devices, partOfRow(row)));
    }
    if (m_document.submit(combine(tr("Assign parts"), std::move(edits))))
        accept();
}

} // namespace railyard

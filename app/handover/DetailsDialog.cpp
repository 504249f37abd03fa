#include "app/handover/DetailsDialog.h"

#include "app/handover/PreviewPane.h"
#include "app/widgets/Dialogs.h"
#include "core/presentation/properties/HandoverProperties.h"

#include <QtWidgets>

namespace railyard {

DetailsDialog::DetailsDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_software(plainTable("software", tr("Firmware and software"))),
      m_monitoring(new QPlainTextEdit(document.design()->handover.monitoring)),
      m_replacement(new QPlainTextEdit(document.design()->handover.replacement)), m_problem(plainLabel()) {
    setWindowTitle(tr("Firmware, monitoring and replacement"));
    m_software->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                                QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    m_software->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_problem->setProperty("role", "problem");
    showSoftware(document.design()->handover.software);
    auto* suggest = new QPushButton(tr("Add the design's parts"));
    auto* remove = new QPushButton(tr("Remove the line"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* row = new QHBoxLayout;
    row->addWidget(headingLabel(tr("Firmware and software")), 1);
    for (QPushButton* button : {suggest, remove}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(m_software, 3);
    for (const auto& [edit, name, title, hint] :
         {std::tuple(m_monitoring, "monitoring", tr("Monitoring"),
                     tr("What is watched, by which tool, and who is told.")),
          std::tuple(m_replacement, "replacement", tr("Replacement"),
                     tr("Where spares are kept, who swaps a part, and how fast."))}) {
        edit->setObjectName(name);
        edit->setAccessibleName(title);
        edit->setPlaceholderText(hint);
        edit->setTabChangesFocus(true);
        layout->addWidget(headingLabel(title));
        layout->addWidget(edit, 1);
    }
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    resize(760, 640);
    connect(suggest, &QPushButton::clicked, this,
            [this] { showSoftware(withUsualSoftware(m_document.evaluation(), software())); });
    connect(remove, &QPushButton::clicked, this, [this] {
        if (m_software->currentRow() + 1 < m_software->rowCount())
            m_software->removeRow(m_software->currentRow());
    });
    // There is always an empty line to type in.
    connect(m_software, &QTableWidget::cellChanged, this,
            [this](int line) { m_software->setRowCount(std::max(m_software->rowCount(), line + 2)); });
    connect(buttons, &QDialogButtonBox::accepted, this, &DetailsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &Document::refused, this,
            [this](const QString& reason) { m_problem->setText(glyph(Severity::Error) + ' ' + reason); });
}

std::vector<SoftwareEntry> DetailsDialog::software() const {
    std::vector<SoftwareEntry> entries;
    for (int row = 0; row < m_software->rowCount(); ++row) {
        const auto cell = [&](int column) {
            return m_software->model()->index(row, column).data().toString().trimmed();
        };
        if (const SoftwareEntry entry{cell(0), {cell(1)}, cell(2)}; entry != SoftwareEntry())
            entries.push_back(entry);
    }
    return entries;
}

void DetailsDialog::showSoftware(const std::vector<SoftwareEntry>& software) {
    std::vector<QStringList> rows(software.size() + 1);
    std::ranges::transform(software, rows.begin(), [](const SoftwareEntry& entry) {
        return QStringList{entry.component, entry.part.text, entry.version};
    });
    fillTable(*m_software, {tr("Component"), tr("Part, or empty for the cluster"), tr("Version")}, rows);
    m_software->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
}

void DetailsDialog::accept() {
    m_monitoring->setFocus(); // Ends the editing of a cell.
    if (m_document.submit(combine(tr("Change firmware, monitoring and replacement"),
                                  {setSoftware(software()), setOperations(m_monitoring->toPlainText(),
                                                                          m_replacement->toPlainText())})) ||
        m_problem->text().isEmpty())
        QDialog::accept();
}

} // namespace railyard

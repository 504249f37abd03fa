#include "app/design/PlanColumnsPage.h"

#include "app/design/ColumnTable.h"
#include "app/widgets/Dialogs.h"
#include "core/base/Index.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace railyard {

PlanColumnsPage::PlanColumnsPage(std::vector<PlanFile> files)
    : m_files(std::move(files)), m_sheet(new QComboBox),
      m_table(new ColumnTable(titlesOfAll<ColumnMeaning>())), m_protocol(new QComboBox),
      m_lengthUnit(new QComboBox),
      m_takesHidden(new QCheckBox(tr("Take in hidden, struck-out and cancelled rows"))),
      m_takesPlaceholders(new QCheckBox(tr("Take words such as SPARE and TBD as names"))) {
    m_sheet->setObjectName("sheet");
    listSheets();

    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Sheet"), m_sheet);
    form->addRow(tr("&Headings in row"), m_table->headingBox());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("Say what each column holds. Both ends of a cable need a device and a port.")));
    auto* top = new QHBoxLayout;
    top->addLayout(form);
    top->addSpacing(fontMetrics().height());
    top->addLayout(makeOptions(), 1);
    layout->addLayout(top);
    layout->addWidget(m_table, 1);
    form->setRowVisible(0, m_sheets.size() > 1);

    connect(m_sheet, &QComboBox::currentIndexChanged, this, &PlanColumnsPage::showSheet);
    connect(m_table, &ColumnTable::headerRowChosen, this, [this](int row) {
        mapping().headerRow = row;
        Q_EMIT changed();
    });
    connect(m_table, &ColumnTable::columnChosen, this, [this](int column, int choice) {
        mapping().columns[column] = static_cast<ColumnMeaning>(choice);
        Q_EMIT changed();
    });
    showSheet();
}

// A file whose columns could not be guessed is shown first, since it holds up the import. Else the first
// sheet with cables is.
void PlanColumnsPage::listSheets() {
    std::optional<int> firstUnread;
    std::optional<int> firstRead;
    for (int file = 0; file < sizeOf(m_files); ++file) {
        const std::vector<SheetMapping>& mappings = m_files[file].mappings;
        if (!firstUnread && !mappings.empty() && std::ranges::none_of(mappings, &SheetMapping::isComplete))
            firstUnread = sizeOf(m_sheets);
        for (int place = 0; place < sizeOf(mappings); ++place) {
            if (!firstRead && mappings[place].isComplete())
                firstRead = sizeOf(m_sheets);
            QStringList title{m_files.size() > 1 ? QFileInfo(m_files[file].path).fileName() : QString(),
                              (*m_files[file].sheets)[place].name};
            title.removeAll(QString());
            m_sheet->addItem(title.join(": "));
            m_sheets.emplace_back(file, place);
        }
    }
    m_sheet->setCurrentIndex(firstUnread.value_or(firstRead.value_or(0)));
}

QLayout* PlanColumnsPage::makeOptions() {
    m_protocol->setObjectName("protocol");
    m_protocol->addItem(tr("As the plan or a capture shows"));
    for (const Protocol protocol : {Protocol::InfiniBand, Protocol::Ethernet})
        m_protocol->addItem(display(protocol), keyword(protocol));
    m_lengthUnit->setObjectName("lengthUnit");
    m_lengthUnit->addItem(tr("Leave them out"));
    m_lengthUnit->addItem(tr("In metres"), "m");
    m_lengthUnit->addItem(tr("In feet"), "ft");
    m_takesHidden->setObjectName("takesHidden");
    for (const QComboBox* choice : {m_protocol, m_lengthUnit})
        connect(choice, &QComboBox::currentIndexChanged, this, &PlanColumnsPage::changed);
    m_takesPlaceholders->setObjectName("takesPlaceholders");
    for (const QCheckBox* box : {m_takesHidden, m_takesPlaceholders})
        connect(box, &QCheckBox::toggled, this, &PlanColumnsPage::changed);
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Protocol"), m_protocol);
    form->addRow(tr("&Lengths without a unit"), m_lengthUnit);
    form->addRow(m_takesPlaceholders);
    form->addRow(m_takesHidden);
    return form;
}

ImportOptions PlanColumnsPage::options() const {
    return {fromKeyword<Protocol>(m_protocol->currentData().toString()),
            m_lengthUnit->currentData().toString(), m_takesHidden->isChecked(),
            m_takesPlaceholders->isChecked()};
}

const PlanSheet& PlanColumnsPage::sheet() const {
    const auto [file, place] = m_sheets[m_sheet->currentIndex()];
    return (*m_files[file].sheets)[place];
}

SheetMapping& PlanColumnsPage::mapping() {
    const auto [file, place] = m_sheets[m_sheet->currentIndex()];
    return m_files[file].mappings[place];
}

void PlanColumnsPage::showSheet() {
    m_table->showSheet(sheet(), mapping().headerRow, placesOf(mapping().columns));
}

} // namespace railyard

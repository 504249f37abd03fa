#include "app/handover/NicMapDialog.h"

#include "app/handover/PreviewPane.h"
#include "app/widgets/Dialogs.h"
#include "app/widgets/EncodingDialog.h"
#include "core/files/exporters/report/BuyerFiles.h"
#include "core/files/hosts/ToolOutput.h"

#include <QtWidgets>

namespace railyard {

NicMapDialog::NicMapDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_type(new QComboBox), m_output(new QPlainTextEdit),
      m_table(plainTable("nicFacts", tr("The map"))), m_note(plainLabel()),
      m_fill(new QPushButton(tr("Fill in the type"))) {
    setWindowTitle(tr("GPU-to-NIC map"));
    for (const DeviceType* type : nodeTypesOf(*document.design()))
        m_type->addItem(type->id.text);
    m_type->setAccessibleName(tr("Node type"));
    m_output->setObjectName("hostOutput");
    m_output->setPlaceholderText(
        tr("Paste what “nvidia-smi topo -m” and “ibdev2netdev -v” print on one server."));
    m_output->setAccessibleName(m_output->placeholderText());
    m_output->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_output->setTabChangesFocus(true);
    m_note->setObjectName("nicNote");
    m_fill->setToolTip(tr("Keeps a copy of the type in the design. Which cage a NIC is in stays as it was, "
                          "since neither tool tells."));
    auto* open = new QPushButton(tr("Add files…"));
    auto* close = new QPushButton(tr("Close"));
    auto* top = new QHBoxLayout;
    top->addWidget(new QLabel(tr("Node type")));
    top->addWidget(m_type);
    top->addStretch();
    top->addWidget(open);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_note, 1);
    bottom->addWidget(m_fill);
    bottom->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_output, 1);
    layout->addWidget(m_table, 2);
    layout->addLayout(bottom);
    resize(900, 640);
    for (QPushButton* button : {open, m_fill, close})
        button->setAutoDefault(false);
    connect(open, &QPushButton::clicked, this, &NicMapDialog::addFiles);
    connect(m_fill, &QPushButton::clicked, this, &NicMapDialog::fillIn);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_type, &QComboBox::activated, this, &NicMapDialog::compare);
    connect(m_output, &QPlainTextEdit::textChanged, this, &NicMapDialog::compare);
    connect(&document, &Document::designChanged, this, &NicMapDialog::compare);
    connect(&document, &Document::refused, this, &NicMapDialog::complain);
    m_output->setFocus();
    compare();
}

void NicMapDialog::complain(const QString& problem) {
    m_note->setText(glyph(Severity::Error) + ' ' + problem);
}

void NicMapDialog::addFiles() {
    for (const QString& path : QFileDialog::getOpenFileNames(this, tr("Add a server's output")))
        addFile(path, {});
}

void NicMapDialog::addFile(const QString& path, const Encoding& encoding) {
    constexpr qint64 maxBytes = 1 << 20;
    m_document.addInputs({path});
    const Result<QString> text = readToolOutput(path, maxBytes, encoding);
    if (text) {
        m_output->appendPlainText(plainLines(*text).join('\n'));
        return;
    }
    complain(text.error().text());
    EncodingDialog::offerFor(text.error(), this,
                             [this, path](const Encoding& chosen) { addFile(path, chosen); });
}

void NicMapDialog::compare() {
    const DeviceType* type = m_document.design()->catalog().servers.find({m_type->currentText()});
    const QString text = m_output->toPlainText();
    std::vector<QStringList> rows;
    m_facts.clear();
    m_note->clear();
    if (type == nullptr) {
        complain(tr("This plan has no node type. Draw the hall as a design, with an SU."));
    } else if (!text.trimmed().isEmpty()) {
        HostSurvey survey;
        const Status read = readHostSurvey(survey, text, tr("The text"));
        const Result<std::vector<NicFact>> facts = read ? compareNicMap(*type, survey) : read.error();
        m_facts = facts ? *facts : m_facts;
        facts ? m_note->setText(nicMapHeadline(m_facts)) : complain(facts.error().text());
        std::vector<NicFact> shown = m_facts;
        std::ranges::stable_sort(shown, std::greater(), &NicFact::state);
        std::ranges::transform(shown, std::back_inserter(rows),
                               [&](const NicFact& fact) { return nicFactCells(*type, fact); });
    }
    fillTable(*m_table,
              {tr("GPU"), tr("Port"), tr("Fact"), tr("In the type"), tr("On the server"), tr("Result")},
              rows);
    m_fill->setEnabled(std::ranges::any_of(m_facts, [](const NicFact& fact) {
        return fact.state == NicFact::State::Missing || fact.state == NicFact::State::Differs;
    }));
}

void NicMapDialog::fillIn() {
    if (const Result<Edit> edit = fillNicMap(*m_document.design(), {m_type->currentText()}, m_facts))
        m_document.submit(*edit);
    else
        complain(edit.error().message);
}

} // namespace railyard

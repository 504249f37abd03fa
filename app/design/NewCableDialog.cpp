#include "app/design/NewCableDialog.h"

#include "app/widgets/Dialogs.h"
#include "core/editing/HandCabling.h"
#include "core/editing/WiringEdits.h"

#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace railyard {

NewCableDialog::NewCableDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_evaluation(document.snapshot().evaluation),
      m_problem(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add a cable"));
    QStringList names;
    for (const Device& device : m_evaluation->fabric.devices()) {
        if (device.isInstalled)
            names += device.name;
    }
    auto* form = new QFormLayout(this);
    m_from = addEnd(*form, "cableFrom", tr("From"), names);
    m_to = addEnd(*form, "cableTo", tr("To"), names);
    m_problem->setObjectName("cableProblem");
    m_problem->setProperty("role", "problem");
    form->addRow(m_problem);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Add the cable"), QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);
    resize(560, sizeHint().height());
    const std::vector<DeviceIndex> chosen = allOf<DeviceIndex>(document.selection());
    for (std::size_t i = 0; i < std::min<std::size_t>(2, chosen.size()); ++i)
        (i == 0 ? m_from : m_to).device->setText(m_evaluation->fabric[chosen[i]].name);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewCableDialog::addCable);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &Document::refused, this,
            [this](const QString& reason) { m_problem->setText(glyph(Severity::Error) + ' ' + reason); });
}

NewCableDialog::EndFields NewCableDialog::addEnd(QFormLayout& form, const QString& name, const QString& label,
                                                 const QStringList& devices) {
    const EndFields fields{new QLineEdit, new QComboBox};
    fields.device->setObjectName(name);
    fields.device->setAccessibleName(label);
    fields.device->setPlaceholderText(tr("A device's name"));
    fields.device->setCompleter(new QCompleter(devices, fields.device));
    fields.device->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    fields.port->setObjectName(name + "Port");
    fields.port->setAccessibleName(tr("Free port"));
    auto* row = new QHBoxLayout;
    row->addWidget(fields.device, 3);
    row->addWidget(fields.port, 2);
    form.addRow(label, row);
    connect(fields.device, &QLineEdit::textChanged, this, [this, fields] {
        fields.port->clear();
        if (const std::optional<DeviceIndex> device = deviceIn(fields)) {
            for (const PortIndex port : freePortsOf(m_evaluation->fabric, *device))
                fields.port->addItem(m_evaluation->fabric.port({*device, port}).name, number(port));
        }
    });
    return fields;
}

std::optional<DeviceIndex> NewCableDialog::deviceIn(const EndFields& fields) const {
    const Fabric& fabric = m_evaluation->fabric;
    const QString name = fields.device->text().trimmed();
    for (const DeviceIndex index : fabric.devices().indices()) {
        if (fabric[index].isInstalled && fabric[index].name.compare(name, Qt::CaseInsensitive) == 0)
            return index;
    }
    return std::nullopt;
}

void NewCableDialog::addCable() {
    const std::optional<DeviceIndex> from = deviceIn(m_from);
    const std::optional<DeviceIndex> to = deviceIn(m_to);
    if (!from || !to || m_from.port->count() == 0 || m_to.port->count() == 0) {
        m_problem->setText(glyph(Severity::Error) + ' ' + tr("Name two devices that have a free port."));
        return;
    }
    const Result<Rewiring> plan =
        planRewiring(m_evaluation->fabric, {{*from, PortIndex{m_from.port->currentData().toInt()}},
                                            *to,
                                            PortIndex{m_to.port->currentData().toInt()}});
    if (!plan)
        m_problem->setText(glyph(Severity::Error) + ' ' + plan.error().text());
    else if (m_document.submit(plan->edit))
        accept();
}

} // namespace railyard

#include "app/design/FillDialog.h"

#include "app/widgets/Dialogs.h"
#include "core/base/Text.h"
#include "core/editing/ClosestTemplate.h"
#include "core/files/storage/BuiltIn.h"
#include "core/presentation/drawing/Theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace railyard {

FillDialog::FillDialog(Document& document, std::set<RackId> racks, QWidget* parent)
    : QDialog(parent), m_document(document), m_racks(std::move(racks)),
      m_nodes(countBox("fillNodes", 1, maxGpus)), m_planned(countBox("fillPlanned", 0, maxGpus)),
      m_perRack(countBox("fillPerRack", 0, 100)),
      m_addsNetworks(new QCheckBox(tr("Storage, in-band and out-of-band networks too"))),
      m_replaces(new QCheckBox(tr("In place of the SUs that the design has"))), m_note(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("fill");
    setWindowTitle(tr("Fill racks with servers"));
    const Design& design = *document.design();
    const ClusterSize target = design.recipe.target;
    m_nodes->setValue(target.nodes > 0 ? target.nodes : design.recipe.unitSize);
    m_planned->setValue(target.plannedNodes > target.nodes ? target.plannedNodes : 0);
    m_planned->setSpecialValueText(tr("No growth"));
    m_perRack->setSpecialValueText(tr("As many as fit, up to %1").arg(design.recipe.nodesPerRack));
    m_addsNetworks->setObjectName("fillNetworks");
    m_addsNetworks->setChecked(design.recipe.wantsOtherNetworks);
    m_note->setObjectName("fillNote");
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumSize(72 * fontMetrics().averageCharWidth(), 8 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_fill = buttons->addButton(tr("Fill"), QDialogButtonBox::AcceptRole);
    m_fill->setObjectName("fillApply");

    auto* layout = new QFormLayout(this);
    layout->addRow(
        plainLabel((m_racks.empty() ? tr("New nodes of the type %1, in the hall's empty racks.")
                                    : tr("New nodes of the type %1, in the selected racks that are empty."))
                       .arg(design.recipe.node.text)));
    layout->addRow(tr("Nodes now"), m_nodes);
    layout->addRow(tr("Planned nodes"), m_planned);
    layout->addRow(tr("Nodes per rack"), m_perRack);
    layout->addRow(m_addsNetworks);
    layout->addRow(m_replaces);
    layout->addRow(m_note);
    layout->addRow(buttons);
    if (design.fabrics.size() == 1 && design.units.empty())
        m_networks = closestTemplate(design, builtInTemplates()).settings.fabrics;
    m_addsNetworks->setVisible(!m_networks.empty());
    m_replaces->setObjectName("fillReplaces");
    m_replaces->setVisible(design.firstGeneratedUnit() != nullptr);

    for (const QSpinBox* box : {m_nodes, m_planned, m_perRack})
        connect(box, &QSpinBox::valueChanged, this, &FillDialog::plan);
    for (const QCheckBox* box : {m_addsNetworks, m_replaces})
        connect(box, &QCheckBox::toggled, this, &FillDialog::plan);
    connect(buttons, &QDialogButtonBox::accepted, this, &FillDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &m_job, &BackgroundJob::cancel);
    plan();
}

void FillDialog::plan() {
    FillRequest request{m_racks,
                        {m_nodes->value(), m_planned->value() == 0 ? m_nodes->value() : m_planned->value()}};
    if (m_perRack->value() > 0)
        request.nodesPerRack = m_perRack->value();
    if (m_addsNetworks->isChecked())
        request.networks = m_networks;
    request.replacesUnits = m_replaces->isChecked();
    m_fill->setEnabled(false);
    m_note->setText(tr("Working it out…"));
    m_job.start(
        tr("Sizing"),
        [design = m_document.design(), request](const Progress& progress) {
            return planFill(*design, request, progress);
        },
        [this](const Result<FillPlan>& made) {
            m_fill->setEnabled(static_cast<bool>(made));
            m_note->setText(made ? made->report : glyph(Severity::Error) + ' ' + made.error().message);
            m_plan = made ? *made : FillPlan();
        });
}

void FillDialog::apply() {
    // The window lives on while the edit runs, and may delete this dialog.
    Document& document = m_document;
    const FillPlan chosen = m_plan;
    const bool replaces = m_replaces->isChecked();
    accept();
    if (replaces)
        document.propose(chosen.edit);
    else if (document.submit(chosen.edit))
        document.remark(chosen.report);
}

} // namespace railyard

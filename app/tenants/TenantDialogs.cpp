#include "app/tenants/TenantDialogs.h"

#include "app/widgets/Dialogs.h"
#include "core/editing/Apply.h"
#include "core/presentation/properties/TenantProperties.h"
#include "core/site/field/TenantHealth.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QSpinBox>

namespace railyard {
namespace {

class EditDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(EditDialog)

public:
    EditDialog(Document& document, const QString& title, QWidget* parent)
        : QDialog(parent), m_document(document), m_form(new QFormLayout(this)) {
        setWindowTitle(title);
        setMinimumWidth(460);
    }

    template <typename Editor>
    Editor* add(const QString& name, const QString& label, Editor* editor) {
        editor->setObjectName(name);
        m_form->addRow(label, editor);
        return editor;
    }

    // Any of: the selection, a number of free GPUs, or names.
    void addGpuChoice(int minCount) {
        m_selected = gpusIn(m_document.fabric(), m_document.selection());
        m_takesSelected = new QRadioButton(tr("The selection"));
        m_takesCount = new QRadioButton(tr("Free GPUs"));
        auto* takesNames = new QRadioButton(tr("By name"));
        m_count = new QSpinBox;
        m_count->setObjectName("gpuCount");
        m_count->setAccessibleName(m_takesCount->text());
        m_count->setRange(minCount, maxGpus);
        m_count->setSuffix(tr(" of %1").arg(grouped(freeGpus(m_document.evaluation()))));
        m_count->setToolTip(tr("They are placed on the fewest SUs and leaves."));
        m_names = new QLineEdit;
        m_names->setObjectName("gpuNames");
        m_names->setAccessibleName(takesNames->text());
        m_names->setPlaceholderText(tr("node-01..node-04 node-05:0,1"));
        m_form->addRow(m_takesSelected, plainLabel(gpuCount(sizeOf(m_selected))));
        m_form->addRow(m_takesCount, m_count);
        m_form->addRow(takesNames, m_names);
        m_takesSelected->setEnabled(!m_selected.empty());
        const Occupancy& occupancy = m_document.evaluation().occupancy;
        const bool areFree =
            std::ranges::none_of(m_selected, [&](Gpu gpu) { return occupancy.ownerOf(gpu) != nullptr; });
        (areFree && !m_selected.empty() ? m_takesSelected : m_takesCount)->setChecked(true);
        connect(m_count, &QSpinBox::valueChanged, m_takesCount, &QRadioButton::click);
        connect(m_names, &QLineEdit::textEdited, takesNames, &QRadioButton::click);
    }

    [[nodiscard]] bool choosesGpus() const { return !m_takesCount->isChecked() || m_count->value() > 0; }

    [[nodiscard]] Result<Edit> attachment(const Tenancy& tenancy, const TenantPath& path) const {
        const Fabric& fabric = m_evaluation->fabric;
        if (m_takesCount->isChecked())
            return attachFreeGpus(fabric, tenancy, path, m_count->value());
        const Result<std::vector<Gpu>> gpus =
            m_takesSelected->isChecked() ? m_selected
                                         : findGpus(fabric, m_names->text().split(' ', Qt::SkipEmptyParts));
        if (!gpus)
            return gpus.error();
        return attachGpus(fabric, path, *gpus);
    }

    bool run(const std::function<Result<Edit>()>& editOf) {
        QLabel* problem = plainLabel();
        problem->setObjectName("tenantProblem");
        problem->setProperty("role", "problem");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        m_form->addRow(problem);
        m_form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [&] {
            const Result<Edit> edit = editOf();
            if (const Result<Design> tried = edit ? applyEdit(*m_document.design(), *edit) : edit.error();
                !tried) {
                problem->setText(glyph(Severity::Error) + ' ' + tried.error().message);
                resize(width(), heightForWidth(width()));
            } else if (*tried == *m_document.design() || m_document.submit(*edit)) {
                accept();
            }
        });
        return exec() == Accepted;
    }

private:
    Document& m_document;
    EvaluationPtr m_evaluation = m_document.snapshot().evaluation; // Which m_selected is of.
    QFormLayout* m_form;
    std::vector<Gpu> m_selected;
    QRadioButton* m_takesSelected = nullptr;
    QRadioButton* m_takesCount = nullptr;
    QSpinBox* m_count = nullptr;
    QLineEdit* m_names = nullptr;
};

} // namespace

std::optional<TenantPath> askForGpuNetwork(Document& document, const QString& tenant, QWidget* parent) {
    EditDialog dialog(document, EditDialog::tr("New GPU network"), parent);
    QComboBox* tenants = dialog.add("tenantName", EditDialog::tr("Tenant"), new QComboBox);
    tenants->setEditable(true);
    for (const Tenant& known : document.design()->tenancy.tenants)
        tenants->addItem(known.name);
    tenants->setCurrentText(tenant);
    tenants->lineEdit()->selectAll();
    tenants->lineEdit()->setPlaceholderText(EditDialog::tr("A new one, or one from the list"));
    QLineEdit* project = dialog.add("projectName", EditDialog::tr("Project"), new QLineEdit);
    project->setPlaceholderText(EditDialog::tr("None"));
    QLineEdit* name = dialog.add("networkName", EditDialog::tr("GPU network"), new QLineEdit);
    name->setPlaceholderText(EditDialog::tr("None yet"));
    dialog.addGpuChoice(0);
    const auto path = [&] { return TenantPath{tenants->currentText().trimmed(), name->text().trimmed()}; };
    const bool isMade = dialog.run([&]() -> Result<Edit> {
        const Edit creation = createInTenancy(path(), project->text().trimmed());
        if (!dialog.choosesGpus())
            return creation;
        if (path().network.isEmpty())
            return failure(EditDialog::tr("GPUs need a GPU network. Type its name."));
        const Result<Design> created = applyEdit(*document.design(), creation);
        const Result<Edit> attachment =
            created ? dialog.attachment(created->tenancy, path()) : created.error();
        if (!attachment)
            return attachment.error();
        return combine(creation.name, {creation, *attachment});
    });
    return isMade ? std::optional(path()) : std::nullopt;
}

void askForGpus(Document& document, const TenantPath& path, QWidget* parent) {
    EditDialog dialog(document, EditDialog::tr("Attach GPUs to %1").arg(path.text()), parent);
    dialog.addGpuChoice(1);
    dialog.run([&] { return dialog.attachment(document.design()->tenancy, path); });
}

TenantPath editInDialog(Document& document, const TenantPath& path, QWidget* parent) {
    const Result<Properties> properties = tenantProperties(*document.design(), path);
    if (!properties)
        return path;
    EditDialog dialog(document, path.text(), parent);
    std::vector<QLineEdit*> lines;
    for (const Property& property : *properties) {
        lines.push_back(
            dialog.add(property.id, property.label, new QLineEdit(property.get(*document.design()))));
        lines.back()->setToolTip(plainTooltip(property.hint));
    }
    const bool isChanged = dialog.run([&] {
        std::vector<Edit> edits;
        for (const Property& property : *properties)
            edits.push_back(property.editTo(lines[edits.size()]->text()));
        return combine(EditDialog::tr("Change %1").arg(path.text()), edits);
    });
    TenantPath renamed = path;
    (path.network.isEmpty() ? renamed.tenant : renamed.network) = lines.back()->text().trimmed();
    return isChanged ? renamed : path;
}

} // namespace railyard

#include "app/tenants/PlanDialog.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/PropertyForm.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace railyard {

PlanDialog::PlanDialog(Document& document, const QString& title, const QString& rulePrefix, QWidget* parent)
    : QDialog(parent), m_document(document), m_body(new QVBoxLayout), m_problem(plainLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Close)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_problem->setObjectName("planProblem");
    m_problem->setProperty("role", "problem");
    m_buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_body, 1);
    layout->addWidget(m_problem);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &Document::refused, this,
            [this](const QString& reason) { m_problem->setText(glyph(Severity::Error) + ' ' + reason); });
    follow([this, rulePrefix] {
        constexpr int maxShown = 4;
        QStringList lines;
        for (const Finding& finding : m_document.evaluation().findings) {
            if (finding.waiver == nullptr && QString(finding.rule.id).startsWith(rulePrefix) &&
                lines.size() < maxShown)
                lines += glyph(finding.rule.severity) + ' ' + finding.problem + ' ' + finding.remedy;
        }
        m_problem->setText(lines.join('\n'));
    });
}

PropertyForm* PlanDialog::makeForm(const std::function<Properties()>& properties) {
    auto* form = new PropertyForm;
    const auto show = [this, form, properties] { form->show(properties(), *m_document.design()); };
    connect(form, &PropertyForm::edited, this, [this, show](const Edit& edit) {
        if (!m_document.submit(edit))
            show();
    });
    follow(show);
    return form;
}

QPushButton* PlanDialog::addButton(const QString& text, const std::function<void()>& run) {
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ActionRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

void PlanDialog::follow(const std::function<void()>& show) {
    connect(&m_document, &Document::evaluated, this, show);
    show();
}

} // namespace railyard

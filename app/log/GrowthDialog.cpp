#include "app/log/GrowthDialog.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/EncodingDialog.h"
#include "app/widgets/ListingView.h"
#include "core/files/importers/Opening.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

namespace railyard {

GrowthDialog::GrowthDialog(Document& document, QWidget* window)
    : QDialog(window), m_document(document), m_table(new ListingView("growth", tr("Growth plan"))),
      m_note(plainLabel()) {
    setWindowTitle(tr("Growth plan"));
    m_note->setObjectName("growthNote");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->addButton(tr("Add a later design…"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this, [this] {
                const QString path = QFileDialog::getOpenFileName(this, tr("Add a later design"),
                                                                  QFileInfo(m_document.path()).path());
                m_document.addInputs({path});
                if (!path.isEmpty())
                    m_later += LaterPlan{path};
                refresh();
            });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_table);
    layout->addWidget(m_note);
    layout->addWidget(buttons);
    resize(780, 280);
    connect(&document, &Document::evaluated, this, &GrowthDialog::refresh);
    connect(&document, &Document::opened, this, [this] {
        m_later.clear();
        refresh();
    });
    connect(m_table, &ListingView::rowChosen, this, [this](int row) {
        if (row >= 0 && row < sizeOf(m_steps))
            Q_EMIT stepChosen(m_steps[row]);
    });
}

void GrowthDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    refresh();
}

void GrowthDialog::refresh() {
    if (!isVisible())
        return;
    const auto work = [design = m_document.design(),
                       paths = m_later](const Progress& progress) -> Result<std::vector<PhaseStep>> {
        std::vector<Design> later;
        for (const auto& [path, encoding] : paths) {
            Result<OpenedPlan> plan = openPlan(path, {progress.stop}, encoding);
            if (!plan)
                return plan.error();
            later.emplace_back(std::move(plan->design)).name = QFileInfo(path).fileName();
        }
        return growthPlan(*design, later, progress);
    };
    m_job.start(tr("Building each phase"), work, [this](Result<std::vector<PhaseStep>> steps) {
        if (!steps) {
            if (!m_later.isEmpty()) {
                EncodingDialog::offerFor(steps.error(), this,
                                         [this, path = m_later.takeLast().path](const Encoding& chosen) {
                                             m_later += LaterPlan{path, chosen};
                                             refresh();
                                         });
            }
            m_note->setText(glyph(Severity::Error) + ' ' + steps.error().text());
            return;
        }
        m_steps = std::move(*steps);
        m_table->setListing(growthListing(m_steps));
        QStringList notes{
            m_steps.size() == 1
                ? tr("No growth is planned. Give racks a later phase or SUs more planned nodes, or add a "
                     "later design.")
                : tr("Choose a step to see its cables and what to buy.")};
        if (std::ranges::any_of(m_steps, [](const PhaseStep& step) { return step.ufmMoved > 0; }))
            notes += tr("UFM borrows a node's ports, so its cables move when the cluster grows.");
        m_note->setText(notes.join('\n'));
    });
}

} // namespace railyard

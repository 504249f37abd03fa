#include "app/design/PartUpdateDialog.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/ListingView.h"
#include "core/files/papers/PartUpdateReports.h"
#include "core/files/papers/WorkOrder.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace railyard {
namespace {

struct WordedPartUpdate {
    QString summary;
    Listing cables;
};

Result<WordedPartUpdate> wordPartUpdate(const DesignPtr& design, const Progress& progress) {
    const Result<PartUpdate> update = previewPartUpdate(design, progress);
    if (!update)
        return update.error();
    return WordedPartUpdate{partUpdateSummary(*update), workOrderListings(update->changes).front()};
}

} // namespace

PartUpdateDialog::PartUpdateDialog(Document& document, QWidget* window)
    : QDialog(window), m_document(document), m_introduction(plainLabel()),
      m_figures(new ListingView("correctedFigures", tr("Corrected figures"))), m_summary(plainLabel()),
      m_cables(new ListingView("updatedCables", tr("Cables that would change"))) {
    setObjectName("partUpdate");
    setWindowTitle(tr("Update the parts"));
    m_introduction->setObjectName("partUpdateIntroduction");
    m_summary->setObjectName("partUpdateSummary");
    m_introduction->setWordWrap(true);
    m_summary->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_update = buttons->addButton(tr("Update"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (m_document.submit(updateParts()))
            accept();
    });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_introduction);
    layout->addWidget(m_figures, 2);
    layout->addWidget(m_summary);
    layout->addWidget(m_cables, 3);
    layout->addWidget(buttons);
    resize(820, 520);
    connect(&document, &Document::designChanged, this, &PartUpdateDialog::refresh);
    connect(&document, &Document::opened, this, &PartUpdateDialog::refresh);
}

void PartUpdateDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    refresh();
}

void PartUpdateDialog::hideEvent(QHideEvent* event) {
    QDialog::hideEvent(event);
    m_job.cancel();
}

// The update can be taken only once its effect on the present design is shown.
void PartUpdateDialog::refresh() {
    if (!isVisible())
        return;
    const DesignPtr design = m_document.design();
    m_update->setEnabled(false);
    m_figures->setListing(correctionsListing(design->parts));
    m_cables->setListing({});
    if (!design->parts.hasCorrections()) {
        m_introduction->setText(partsAreCurrentText());
        m_summary->clear();
        return;
    }
    m_introduction->setText(tr("The built-in catalogue has corrected these figures. The design keeps its own "
                               "until you update it."));
    const QString title = tr("Working out what would change…");
    m_summary->setText(title);
    m_job.start(
        title, [design](const Progress& progress) { return wordPartUpdate(design, progress); },
        [this, design](Result<WordedPartUpdate> update) {
            if (design != m_document.design())
                return;
            if (!update) {
                m_summary->setText(glyph(Severity::Error) + ' ' + update.error().message);
                return;
            }
            m_summary->setText(update->summary);
            m_cables->setListing(std::move(update->cables));
            m_update->setEnabled(true);
        });
}

} // namespace railyard

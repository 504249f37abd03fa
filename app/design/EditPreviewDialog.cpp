#include "app/design/EditPreviewDialog.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/ListingView.h"
#include "core/files/papers/WorkOrder.h"
#include "core/site/revisions/EditPreview.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace railyard {
namespace {

struct PreviewWords {
    QString headline;
    QStringList details;
    Listing cables;
};

} // namespace

EditPreviewDialog::EditPreviewDialog(Document& document, const Proposal& proposal, QWidget* parent)
    : QDialog(parent) {
    setObjectName("editPreview");
    setWindowTitle(proposal.name);
    QLabel* headline = headingLabel(tr("Working out what would change…"));
    headline->setObjectName("previewHeadline");
    QLabel* details = plainLabel();
    details->setObjectName("previewDetails");
    auto* list = new ListingView("previewList", tr("What would change"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    apply->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headline);
    layout->addWidget(details);
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    resize(900, 520);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document, [&document, proposal] { document.accept(proposal); });
    // A job that is destroyed waits for its work, so the closed dialog lives on until that has stopped.
    connect(this, &QDialog::finished, this, [this] {
        m_job.cancel();
        if (m_job.isRunning())
            connect(&m_job, &BackgroundJob::stateChanged, this, &QObject::deleteLater);
        else
            deleteLater();
    });
    m_job.start(
        tr("Computing"),
        [proposal](const Progress& progress) -> Result<PreviewWords> {
            const Result<EditPreview> preview = previewEdit(proposal.before, proposal.after, progress);
            return preview ? Result(PreviewWords{preview->headline(), preview->details(),
                                                 workOrderListings(preview->changes).front()})
                           : preview.error();
        },
        [=](Result<PreviewWords> shown) {
            headline->setText(shown ? shown->headline : shown.error().text());
            if (!shown)
                return;
            details->setText(shown->details.join('\n'));
            list->setListing(std::move(shown->cables));
            apply->setEnabled(true);
            apply->setFocus();
        });
}

} // namespace railyard

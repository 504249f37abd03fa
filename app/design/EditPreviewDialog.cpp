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

EditPreviewDialog::EditPreviewDialog(Document& document, const Proposal& proposal, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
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
    using Shown = std::pair<EditPreview, Listing>;
    m_job.start(
        tr("Computing"),
        [proposal](const Progress& progress) -> Result<Shown> {
            const Result<EditPreview> preview = previewEdit(proposal.before, proposal.after, progress);
            return preview ? Result(Shown{*preview, workOrderListings(preview->changes).front()})
                           : preview.error();
        },
        [=](Result<Shown> shown) {
            headline->setText(shown ? shown->first.headline() : shown.error().text());
            if (!shown)
                return;
            details->setText(shown->first.details().join('\n'));
            list->setListing(std::move(shown->second));
            apply->setEnabled(true);
            apply->setFocus();
        });
}

} // namespace railyard

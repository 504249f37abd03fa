#include "app/design/NetworksDialog.h"

#include "app/widgets/Dialogs.h"
#include "app/widgets/PropertyForm.h"
#include "core/files/storage/BuiltIn.h"
#include "core/presentation/properties/NetworkProperties.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace railyard {

NetworksDialog::NetworksDialog(Document& document, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Networks"));
    QLabel* problem = plainLabel();
    problem->setProperty("role", "problem");
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(22);
    // A design without rules has the networks that it has, and the compute fabric is set here too.
    const bool hasRules = document.design()->fabrics.front().hasRules();
    std::vector kinds{FabricKind::Storage, FabricKind::Inband, FabricKind::Oob};
    if (!hasRules) {
        kinds.clear();
        std::ranges::transform(document.design()->fabrics, std::back_inserter(kinds), &FabricSpec::kind);
    }
    for (int column = 0; const FabricKind kind : kinds) {
        auto* form = new PropertyForm;
        const auto refresh = [&document, form, kind] {
            form->show(networkProperties(*document.design(), kind, builtInTemplates()), *document.design());
        };
        connect(&document, &Document::designChanged, form, refresh);
        connect(form, &PropertyForm::edited, this, [&document, problem, refresh](const Edit& edit) {
            problem->clear();
            if (!document.submit(edit))
                refresh();
        });
        refresh();
        grid->addWidget(headingLabel(display(kind)), 0, column);
        grid->addWidget(form, 1, column, Qt::AlignTop);
        grid->setColumnStretch(column++, 1);
    }
    QLabel* note =
        plainLabel(tr("An SU's leaves stand in its leaf racks. The rest needs racks of its own: place them "
                      "on the floor plan, and set them to hold “Storage and management”."));
    note->setProperty("role", "note");
    note->setHidden(!hasRules);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    for (QWidget* part : std::initializer_list<QWidget*>{note, problem, buttons})
        grid->addWidget(part, grid->rowCount(), 0, 1, sizeOf(kinds));
    grid->setRowStretch(1, 1);
    resize(980, 470);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &Document::refused, problem,
            [problem](const QString& reason) { problem->setText(glyph(Severity::Error) + ' ' + reason); });
}

} // namespace railyard

#include "app/wiring/UnjudgedList.h"

#include "app/widgets/Dialogs.h"
#include "core/site/field/Diagnosis.h"
#include "core/site/field/UnjudgedLinks.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

namespace railyard {

UnjudgedList::UnjudgedList(Document& document)
    : m_document(document), m_list(new QTableView), m_remedy(plainLabel()) {
    m_list->setObjectName("unjudged");
    m_list->setAccessibleName(tr("Not judged"));
    m_list->setModel(&m_model);
    m_list->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setShowGrid(false);
    m_list->setWordWrap(false);
    m_list->setTabKeyNavigation(false);
    m_list->verticalHeader()->hide();
    m_list->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_list->horizontalHeader()->setResizeContentsPrecision(50);
    m_list->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_list->horizontalHeader()->setStretchLastSection(true);
    m_remedy->setObjectName("unjudgedRemedy");
    m_remedy->setWordWrap(true);
    m_remedy->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_remedy->setContentsMargins(10, 0, 8, 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list, 1);
    layout->addWidget(m_remedy);

    connect(&document, &Document::verified, this, &UnjudgedList::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { choose(index.row()); });
}

void UnjudgedList::refresh() {
    m_model.show(m_document.check());
    m_list->resizeColumnToContents(0);
    m_list->resizeColumnToContents(1);
    m_remedy->setText(m_model.rowCount() > 0 ? tr("Choose a link to see what would settle it.")
                                             : tr("No link is left out."));
}

void UnjudgedList::choose(int row) {
    if (row < 0)
        return;
    const Fabric& fabric = m_document.fabric();
    const UnjudgedLink& unjudged = m_document.check()->verification.unjudged[row];
    QStringList lines{plannedText(fabric, unjudged.link)};
    if (!unjudged.seen.isEmpty())
        lines += tr("The capture shows: %1").arg(unjudged.seen);
    m_remedy->setText((lines << remedyOf(fabric, unjudged)).join('\n'));
    m_document.select({unjudged.link}, Document::Reveal::Yes);
}

} // namespace railyard

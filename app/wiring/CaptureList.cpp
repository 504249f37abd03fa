#include "app/wiring/CaptureList.h"

#include "app/widgets/Dialogs.h"
#include "core/base/Text.h"
#include "core/site/log/LogAction.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeView>
#include <QVBoxLayout>

namespace railyard {

CaptureList::CaptureList(Document& document)
    : m_list(new QTreeView), m_details(new QPlainTextEdit), m_setTime(new QPushButton(tr("Set their time…"))),
      m_forget(new QPushButton(tr("Forget the chosen captures"))) {
    m_list->setObjectName("captures");
    m_list->setAccessibleName(tr("Captures"));
    m_list->setModel(&m_model);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setResizeContentsPrecision(50);
    m_details->setObjectName("sources");
    m_details->setAccessibleName(tr("What the captures gave"));
    m_details->setReadOnly(true);
    m_details->setFrameShape(QFrame::NoFrame);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 6);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_details, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_setTime);
    buttons->addWidget(m_forget);
    layout->addLayout(buttons);

    connect(&document, &Document::verified, this, [this, &document] {
        m_model.show(document.check());
        m_list->resizeColumnToContents(0);
        m_list->resizeColumnToContents(1);
        describe();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CaptureList::describe);
    connect(m_setTime, &QPushButton::clicked, this, &CaptureList::askForTime);
    connect(m_forget, &QPushButton::clicked, this, [this] { Q_EMIT forgetRequested(chosen()); });
}

std::vector<CaptureSource> CaptureList::chosen() const {
    std::vector<CaptureSource> sources;
    for (const QItemSelectionRange& rows : m_list->selectionModel()->selection()) {
        for (int row = rows.top(); row <= rows.bottom(); ++row)
            sources.push_back(m_model.source(row));
    }
    return sources;
}

void CaptureList::askForTime() {
    const std::vector<CaptureSource> sources = chosen();
    const QString typed = QInputDialog::getText(
        this, tr("Set the time of captures"), tr("When were they taken, by this computer's clock?"),
        QLineEdit::Normal, timeText(sources.front().time()).replace(' ', 'T'));
    if (typed.isEmpty())
        return;
    if (const Result<QDateTime> taken = parsePastTime(typed.trimmed()))
        Q_EMIT timeGiven(sources, *taken);
    else
        showError(this, tr("The time cannot be used."), taken.error().text());
}

// While none is chosen, it describes those of which there is more to say than their row does.
void CaptureList::describe() {
    QStringList texts;
    for (const CaptureSource& source : chosen())
        texts += sourceText(source);
    m_setTime->setEnabled(!texts.isEmpty());
    m_forget->setEnabled(!texts.isEmpty());
    for (int row = 0; row < m_model.rowCount() && !m_forget->isEnabled(); ++row) {
        if (m_model.source(row).hasRemarks())
            texts += sourceText(m_model.source(row));
    }
    m_details->setPlainText(texts.join("\n\n"));
    m_details->setVisible(!texts.isEmpty());
}

} // namespace railyard

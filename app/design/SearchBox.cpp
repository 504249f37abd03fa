#include "app/design/SearchBox.h"

#include <QAbstractItemView>
#include <QCompleter>

namespace railyard {

SearchBox::SearchBox(Document& document) : m_document(document), m_completer(new QCompleter(&m_lines, this)) {
    setObjectName("search");
    setAccessibleName(tr("Find a device, port or cable"));
    setPlaceholderText(tr("Find device, port or cable   %1")
                           .arg(QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText)));
    setClearButtonEnabled(true);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);
    connect(this, &QLineEdit::textEdited, this, [this] { lookUp(false); });
    connect(this, &QLineEdit::returnPressed, this, [this] {
        if (!m_completer->popup()->isVisible() || !m_completer->popup()->currentIndex().isValid())
            lookUp(true);
    });
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { choose(index.row()); });
    connect(&document, &Document::opened, this, &QLineEdit::clear);
    connect(&document, &Document::evaluated, this, [this] {
        m_hits.clear();
        m_completer->popup()->hide();
    });
}

void SearchBox::lookUp(bool takesFirst) {
    constexpr int maxHits = 50;
    if (!m_document.isOpen())
        return;
    const EvaluationPtr evaluation = m_document.snapshot().evaluation;
    m_job.start(
        tr("Searching"),
        [evaluation, wanted = text()](const Progress& progress) {
            return search(evaluation->fabric, wanted, maxHits, progress);
        },
        [this, evaluation, takesFirst](std::vector<SearchHit> hits) {
            if (evaluation == m_document.snapshot().evaluation)
                offer(std::move(hits), takesFirst);
        });
}

void SearchBox::offer(std::vector<SearchHit> hits, bool takesFirst) {
    m_hits = std::move(hits);
    if (text().trimmed().isEmpty() || (takesFirst && !m_hits.empty())) {
        m_completer->popup()->hide();
        choose(0);
        return;
    }
    QStringList lines;
    for (const SearchHit& hit : m_hits)
        lines += hit.name + "   " + hit.detail;
    m_lines.setStringList(lines.isEmpty() ? QStringList{tr("Nothing matches")} : lines);
    m_completer->complete();
    m_completer->popup()->setCurrentIndex({});
}

void SearchBox::choose(int row) {
    if (row < 0 || row >= sizeOf(m_hits))
        return;
    setText(m_hits[row].name);
    selectAll();
    m_document.select({m_hits[row].object}, Document::Reveal::Yes);
}

} // namespace railyard

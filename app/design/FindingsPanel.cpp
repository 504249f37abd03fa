#include "app/design/FindingsPanel.h"

#include "app/widgets/Dialogs.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

namespace railyard {
namespace {

// The problem, and under it the remedy in a quieter colour.
class ProblemDelegate : public QStyledItemDelegate {
public:
    explicit ProblemDelegate(QTableView* table) : QStyledItemDelegate(table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        QRect area = option.rect.adjusted(padding, padding, -padding, 0);
        QRect used;
        painter->setPen(currentTheme().ink);
        painter->drawText(area, Qt::TextWordWrap, index.data().toString(), &used);
        area.setTop(used.bottom() + 2);
        painter->setPen(currentTheme().muted);
        painter->drawText(area, Qt::TextWordWrap, index.data(FindingsModel::remedyRole).toString());
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const int width = m_table->columnWidth(index.column());
        const QString text =
            index.data().toString() + '\n' + index.data(FindingsModel::remedyRole).toString();
        return {
            width,
            option.fontMetrics.boundingRect(0, 0, width - (2 * padding), 0, Qt::TextWordWrap, text).height() +
                (2 * padding) + 2};
    }

private:
    static constexpr int padding = 5;
    QTableView* m_table;
};

} // namespace

FindingsPanel::FindingsPanel(Document& document) : m_document(document), m_table(new QTableView) {
    QLabel* none = plainLabel(tr("✔ No findings: the design passes every rule."));
    none->setAlignment(Qt::AlignCenter);
    addWidget(none);
    addWidget(m_table);

    m_table->setObjectName("findings");
    m_table->setAccessibleName(tr("Findings"));
    m_table->setModel(&m_model);
    m_table->setItemDelegateForColumn(FindingsModel::ProblemColumn, new ProblemDelegate(m_table));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize((2 * fontMetrics().height()) + 12);
    QHeaderView* header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionResizeMode(FindingsModel::ProblemColumn, QHeaderView::Stretch);
    header->resizeSection(FindingsModel::SeverityColumn, fontMetrics().averageCharWidth() * 15);
    header->resizeSection(FindingsModel::WhereColumn, fontMetrics().averageCharWidth() * 23);
    m_table->viewport()->installEventFilter(this);

    connect(&document, &Document::evaluated, this, &FindingsPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &FindingsPanel::followSelection);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this,
            &FindingsPanel::furnishVisibleRows);
    connect(header, &QHeaderView::sectionResized, this, &FindingsPanel::furnishVisibleRows,
            Qt::QueuedConnection);
    connect(m_table, &QTableView::clicked, this,
            [this](const QModelIndex& index) { showSubjects(index.row()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_isSyncing && !selected.isEmpty())
                    showSubjects(selected.front().top());
            });
}

bool FindingsPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &FindingsPanel::furnishVisibleRows, Qt::QueuedConnection);
    return QStackedWidget::eventFilter(watched, event);
}

void FindingsPanel::refresh() {
    m_model.show(m_document.snapshot().evaluation);
    setCurrentIndex(m_model.rowCount() > 0 ? 1 : 0);
    m_table->setColumnWidth(FindingsModel::ActionsColumn, 0);
    furnishVisibleRows();
}

// Only the rows in view get buttons and a measured height: there may be thousands.
void FindingsPanel::furnishVisibleRows() {
    for (int row = std::max(0, m_table->rowAt(0));
         row < m_model.rowCount() && m_table->rowViewportPosition(row) <= m_table->viewport()->height();
         ++row) {
        if (const QModelIndex cell = m_model.index(row, FindingsModel::ActionsColumn);
            m_table->indexWidget(cell) == nullptr) {
            QWidget* buttons = makeButtons(row);
            m_table->setIndexWidget(cell, buttons);
            m_table->setColumnWidth(
                cell.column(), std::max(m_table->columnWidth(cell.column()), buttons->sizeHint().width()));
        }
        m_table->resizeRowToContents(row);
    }
}

// A button can outlive its row, when new results arrive in the middle of a click. So none goes by its row.
QWidget* FindingsPanel::makeButtons(int row) {
    auto* cell = new QWidget;
    auto* layout = new QHBoxLayout(cell);
    layout->setContentsMargins(4, 0, 8, 0);
    layout->addStretch();
    const auto add = [&](const QString& text, const auto& action) {
        auto* button = new QPushButton(plainMenuText(text));
        connect(button, &QPushButton::clicked, this, action);
        layout->addWidget(button);
    };
    const Finding& finding = m_model.findingAt(row);
    if (finding.waiver != nullptr) {
        add(tr("Remove waiver"), [this, edit = removeWaiver(*finding.waiver)] { m_document.submit(edit); });
        return cell;
    }
    if (finding.fix)
        add(finding.fix->label, [this, edit = finding.fix->edit] { m_document.submit(edit); });
    if (qstrcmp(finding.rule.id, rules::partCorrected.id) == 0)
        add(tr("Review…"), [this] { Q_EMIT partUpdateRequested(); });
    if (finding.rule.severity != Severity::Note)
        add(tr("Waive…"),
            [this, evaluation = m_model.evaluation(), &finding] { waive(*evaluation, finding); });
    return cell;
}

void FindingsPanel::showSubjects(int row) {
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_document.select(m_model.findingAt(row).subjects, Document::Reveal::Yes);
}

void FindingsPanel::followSelection() {
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_table->clearSelection();
    if (m_document.selection().empty())
        return;
    if (const std::vector<const Finding*> findings =
            m_document.evaluation().findingsOn(m_document.selection().front());
        !findings.empty())
        m_table->selectRow(m_model.rowOf(*findings.front()));
}

void FindingsPanel::waive(const Evaluation& evaluation, const Finding& finding) {
    Waiver waiver = waiverFor(evaluation.fabric, finding, {});
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Waive a finding"));
    dialog->setLabelText(tr("The waiver lapses if the finding gets worse.\nWhy is it acceptable?"));
    dialog->resize(460, dialog->sizeHint().height());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, waiver](const QString& reason) mutable {
        waiver.reason = reason;
        m_document.submit(addWaiver(waiver));
    });
    dialog->open();
}

} // namespace railyard

#include "app/handover/SchedulePanel.h"

#include "core/files/exporters/KeptCables.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

namespace railyard {
namespace {

// In the order in which a tech reads a row; the header's menu shows the rest.
constexpr std::array usualColumns{"cable_id", "a_device", "a_port",   "b_device",  "b_port",
                                  "part",     "rail",     "route_m",  "length_m",  "reach_m",
                                  "a_rack",   "a_u",      "b_rack",   "b_u",       "medium",
                                  "a_module", "b_module", "findings", "unverified"};

// Qt's own header asks of every selected row whether its whole column is selected, which takes seconds.
class QuickHeader : public QHeaderView {
public:
    QuickHeader() : QHeaderView(Qt::Horizontal) {}
    void setSelectionModel(QItemSelectionModel* /*shared*/) override {
        if (model() != nullptr)
            QHeaderView::setSelectionModel(new QItemSelectionModel(model(), this));
    }
};

} // namespace

SchedulePanel::SchedulePanel(Document& document)
    : m_document(document), m_filter(new QLineEdit),
      m_onlySelection(new QCheckBox(tr("Only the selection's cables"))), m_count(new QLabel),
      m_table(new QTableView) {
    m_filter->setObjectName("scheduleFilter");
    m_filter->setAccessibleName(tr("Filter the schedule"));
    m_filter->setPlaceholderText(tr("Filter by any words, or by column as in rail:3 length_m:15"));
    m_filter->setClearButtonEnabled(true);
    m_count->setObjectName("scheduleCount");
    m_count->setTextFormat(Qt::PlainText);
    setUpTable();

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 4);
    bar->setSpacing(12);
    bar->addWidget(m_filter, 1);
    bar->addWidget(m_onlySelection);
    bar->addWidget(m_count);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_table);

    connect(m_filter, &QLineEdit::textChanged, this, &SchedulePanel::query);
    connect(m_onlySelection, &QCheckBox::toggled, this, &SchedulePanel::query);
    connect(&document, &Document::opened, this, [this] { m_needsColumnWidths = true; });
    connect(&document, &Document::evaluated, this, &SchedulePanel::query);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (!m_isSyncing)
            m_onlySelection->isChecked() ? query() : followSelection();
    });
}

void SchedulePanel::setUpTable() {
    auto* header = new QuickHeader;
    m_table->setHorizontalHeader(header);
    m_table->setObjectName("schedule");
    m_table->setAccessibleName(tr("Cable schedule"));
    m_table->setModel(&m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);

    header->setSectionsClickable(true);
    header->setSectionsMovable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setResizeContentsPrecision(20);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    for (int column = 0; column < m_model.columnCount(); ++column)
        header->hideSection(column);
    for (int place = 0; place < sizeOf(usualColumns); ++place) {
        const int column = scheduleColumnOf(usualColumns.at(place));
        header->showSection(column);
        header->moveSection(header->visualIndex(column), place);
    }

    connect(header, &QHeaderView::sortIndicatorChanged, this, &SchedulePanel::query);
    connect(header, &QWidget::customContextMenuRequested, this, &SchedulePanel::chooseColumns);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SchedulePanel::selectInDocument);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        selectInDocument();
        Q_EMIT menuRequested(m_table->viewport()->mapToGlobal(position));
    });
    m_table->installEventFilter(this);
}

std::vector<LinkIndex> SchedulePanel::linksOfSelection() const {
    std::vector<LinkIndex> links;
    for (const ObjectRef& object : m_document.selection()) {
        if (const auto* link = std::get_if<LinkIndex>(&object))
            links.push_back(*link);
        else
            std::ranges::copy(linksTouching(m_document.fabric(), object), std::back_inserter(links));
    }
    std::ranges::sort(links);
    return links;
}

void SchedulePanel::query() {
    if (!m_document.isOpen())
        return;
    const QHeaderView* header = m_table->horizontalHeader();
    ScheduleQuery wanted{m_filter->text(), header->sortIndicatorSection(),
                         header->sortIndicatorOrder() == Qt::DescendingOrder};
    if (m_onlySelection->isChecked() && !m_document.selection().empty())
        wanted.only = linksOfSelection();
    const EvaluationPtr evaluation = m_document.snapshot().evaluation;
    m_job.start(
        tr("Sorting the schedule"),
        [evaluation, wanted, kept = m_kept](const Progress& progress) {
            const EvaluationPtr actual = withKeptCables(evaluation, kept);
            Result<std::vector<LinkIndex>> rows = querySchedule(*actual, wanted, progress);
            return std::pair(actual, rows ? std::move(*rows) : std::vector<LinkIndex>());
        },
        [this, evaluation](std::pair<EvaluationPtr, std::vector<LinkIndex>> found) {
            m_shown = evaluation;
            showRows(found.first, std::move(found.second));
        });
}

void SchedulePanel::setKeptCables(const KeptCables& kept) {
    const auto isSame = [](const auto& a, const auto& b) {
        return a.first == b.first && a.second.part == b.second.part && a.second.length == b.second.length;
    };
    if (!std::ranges::equal(std::exchange(m_kept, kept), kept, isSame))
        query();
}

void SchedulePanel::showRows(const EvaluationPtr& evaluation, std::vector<LinkIndex> rows) {
    const int total = evaluation->fabric.installedLinks().size();
    m_count->setText(sizeOf(rows) == total ? linkCount(total)
                                           : tr("%1 of %2").arg(grouped(sizeOf(rows)), linkCount(total)));
    if (const QString hint = filterHint(m_filter->text()); rows.empty() && !hint.isEmpty())
        m_count->setText(hint);
    m_model.show(evaluation, std::move(rows));
    if (m_model.rowCount() > 0 && std::exchange(m_needsColumnWidths, false)) {
        m_table->resizeColumnsToContents();
        // The first rows have the shortest names.
        for (const char* id : {"cable_id", "a_device", "b_device", "part", "findings"})
            m_table->setColumnWidth(scheduleColumnOf(id), m_table->columnWidth(scheduleColumnOf(id)) +
                                                              (4 * fontMetrics().averageCharWidth()));
    }
    followSelection();
}

void SchedulePanel::followSelection() {
    constexpr int maxRanges = 512; // Qt's selection model slows down with more.
    if (!isCurrent())
        return;
    std::vector<int> rows;
    for (const LinkIndex link : linksOfSelection()) {
        if (const int row = m_model.rowOf(link); row >= 0)
            rows.push_back(row);
    }
    std::ranges::sort(rows);
    QItemSelection selection;
    for (auto first = rows.begin(); first != rows.end() && selection.size() < maxRanges;) {
        const auto gap = std::adjacent_find(first, rows.end(), [](int a, int b) { return b > a + 1; });
        const auto last = gap == rows.end() ? gap - 1 : gap;
        selection.select(m_model.index(*first, 0), m_model.index(*last, m_model.columnCount() - 1));
        first = last + 1;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty())
        m_table->selectionModel()->setCurrentIndex(m_model.index(rows.front(), 0),
                                                   QItemSelectionModel::NoUpdate);
}

std::vector<int> SchedulePanel::selectedRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    }
    if (!std::ranges::is_sorted(rows))
        std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void SchedulePanel::selectInDocument() {
    if (m_isSyncing || !isCurrent())
        return;
    const std::vector<int> rows = selectedRows();
    Selection selection;
    selection.reserve(rows.size());
    for (const int row : rows)
        selection.emplace_back(m_model.linkAt(row));
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_document.select(std::move(selection), Document::Reveal::Yes);
}

void SchedulePanel::chooseColumns(QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int column = 1; column < m_model.columnCount(); ++column) {
        QAction* action =
            menu->addAction(m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        action->setCheckable(true);
        action->setChecked(!m_table->isColumnHidden(column));
        connect(action, &QAction::toggled, this, [this, column](bool isShown) {
            m_table->setColumnHidden(column, !isShown);
            m_table->resizeColumnToContents(column);
        });
    }
    menu->popup(m_table->horizontalHeader()->mapToGlobal(position));
}

// In the table these keys are about its rows, not about things on the floor.
bool SchedulePanel::eventFilter(QObject* watched, QEvent* event) {
    auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key != nullptr && event->type() == QEvent::ShortcutOverride &&
        (key == QKeySequence::Copy || key == QKeySequence::SelectAll))
        key->accept();
    if (key == nullptr || event->type() != QEvent::KeyPress || key != QKeySequence::Copy)
        return QWidget::eventFilter(watched, event);
    copyRows();
    return true;
}

void SchedulePanel::copyRows() {
    std::vector<int> columns;
    for (int place = 0; place < m_model.columnCount(); ++place) {
        if (const int column = m_table->horizontalHeader()->logicalIndex(place);
            !m_table->isColumnHidden(column))
            columns.push_back(column);
    }
    std::vector<LinkIndex> links;
    for (const int row : selectedRows())
        links.push_back(m_model.linkAt(row));
    m_copyJob.start(
        tr("Copying"),
        [evaluation = m_model.evaluation(), links, columns](const Progress& progress) {
            return tabbedRows(*evaluation, links, columns, progress);
        },
        [](const Result<QString>& text) {
            if (text)
                QGuiApplication::clipboard()->setText(*text);
        });
}

} // namespace railyard

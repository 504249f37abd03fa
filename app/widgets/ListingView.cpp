#include "app/widgets/ListingView.h"

#include "app/widgets/Dialogs.h"
#include "core/base/Index.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace railyard {
namespace {

// A tree asks for a row's height without giving a width, so its text would never wrap.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QHeaderView* header) : QStyledItemDelegate(header), m_header(header) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        constexpr int padding = 8;
        QStyleOptionViewItem cell = option;
        if (index.column() == m_header->count() - 1)
            cell.rect = QRect(0, 0, m_header->sectionSize(index.column()) - padding, 1);
        return QStyledItemDelegate::sizeHint(cell, index);
    }

private:
    QHeaderView* m_header;
};

} // namespace

class ListingModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const Listing& listing() const { return m_listing; }

    void show(Listing listing) {
        if (listing.headings == m_listing.headings && listing.rows.size() == m_listing.rows.size()) {
            m_listing = std::move(listing);
            if (rowCount({}) > 0)
                Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
            return;
        }
        beginResetModel();
        m_listing = std::move(listing);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : sizeOf(m_listing.rows);
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : sizeOf(m_listing.headings);
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const QString text = index.isValid() ? m_listing.rows[index.row()].value(index.column()) : QString();
        if (role == Qt::DisplayRole)
            return text.simplified();
        return role == Qt::ToolTipRole ? plainTooltip(text) : alignment(index.column(), role);
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
            return m_listing.headings.value(section);
        return alignment(section, role);
    }

private:
    [[nodiscard]] QVariant alignment(int column, int role) const {
        const Qt::Alignment side = m_listing.numbers.contains(column) ? Qt::AlignRight : Qt::AlignLeft;
        return role == Qt::TextAlignmentRole ? QVariant((side | Qt::AlignVCenter).toInt()) : QVariant();
    }

    Listing m_listing;
};

ListingView::ListingView(const char* name, const QString& title) : m_model(new ListingModel(this)) {
    setObjectName(name);
    setAccessibleName(title);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setStyleSheet("QTreeView::item { padding: 3px 3px; }");
    setAllColumnsShowFocus(true);
    QTreeView::setModel(m_model);
    header()->setResizeContentsPrecision(60);
}

void ListingView::setListing(Listing listing) {
    constexpr int gap = 6;
    constexpr int maxLetters = 60;
    const int columns = sizeOf(listing.headings);
    header()->setStretchLastSection(!listing.numbers.contains(columns - 1));
    m_model->show(std::move(listing));
    ensurePolished();
    for (int column = 0; column < columns; ++column) {
        const bool fills = column == columns - 1 && header()->stretchLastSection();
        // A long text must not push the next column out of view. Its tooltip has all of it.
        const int wanted =
            std::min(sizeHintForColumn(column) + gap, fontMetrics().averageCharWidth() * maxLetters);
        setColumnWidth(column, std::max(fills ? 0 : wanted, header()->sectionSizeHint(column)));
    }
    if (wordWrap())
        scheduleDelayedItemsLayout();
}

void ListingView::wrapLastColumn() {
    setUniformRowHeights(false);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(new WrappingDelegate(header()));
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
}

const Listing& ListingView::listing() const {
    return m_model->listing();
}

void ListingView::setCurrentRow(int row) {
    setCurrentIndex(m_model->index(row, 0));
}

void ListingView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (current.row() != previous.row())
        Q_EMIT rowChosen(current.row());
}

} // namespace railyard

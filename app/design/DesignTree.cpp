#include "app/design/DesignTree.h"

#include "app/widgets/Dialogs.h"
#include "core/presentation/descriptions/Outline.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace railyard {
namespace {

class Item : public QTreeWidgetItem {
public:
    explicit Item(OutlineEntry source) : entry(std::move(source)) {
        setText(0, entry.title + (entry.detail.isEmpty() ? QString() : "   " + entry.detail));
        setToolTip(0, plainTooltip(text(0))); // The panel may be too narrow for the line.
        if (entry.severity) {
            setText(0, glyph(*entry.severity) + ' ' + text(0));
            setForeground(0, currentTheme().of(*entry.severity));
        }
        setChildIndicatorPolicy(entry.children ? ShowIndicator : DontShowIndicator);
    }

    void fill() {
        if (childCount() > 0 || !entry.children)
            return;
        QList<QTreeWidgetItem*> items;
        for (OutlineEntry& child : entry.children())
            items += new Item(std::move(child));
        addChildren(items);
    }

    OutlineEntry entry;
};

Item& asItem(QTreeWidgetItem* item) {
    return dynamic_cast<Item&>(*item);
}

// Counts in titles change with edits, so a branch is known by its title up to the bracket.
QString pathOf(QTreeWidgetItem* item) {
    static const QRegularExpression bracket("[(（]");
    return item->parent() == nullptr
               ? QString()
               : pathOf(item->parent()) + '/' + asItem(item).entry.title.section(bracket, 0, 0);
}

void collectOpen(QTreeWidgetItem* item, QSet<QString>& paths) {
    if (!item->isExpanded())
        return;
    paths += pathOf(item);
    for (int i = 0; i < item->childCount(); ++i)
        collectOpen(item->child(i), paths);
}

void reopen(QTreeWidgetItem* item, const QSet<QString>& paths) {
    if (!paths.contains(pathOf(item)))
        return;
    item->setExpanded(true);
    for (int i = 0; i < item->childCount(); ++i)
        reopen(item->child(i), paths);
}

QTreeWidgetItem* findItem(QTreeWidgetItem* branch, const ObjectRef& object) {
    asItem(branch).fill();
    for (int i = 0; i < branch->childCount(); ++i) {
        const OutlineEntry& entry = asItem(branch->child(i)).entry;
        if (entry.object == object)
            return branch->child(i);
        if (entry.holds && entry.holds(object))
            return findItem(branch->child(i), object);
    }
    return nullptr;
}

} // namespace

DesignTree::DesignTree(Document& document) : m_document(document) {
    setObjectName("designTree");
    setAccessibleName(tr("Design"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&document, &Document::evaluated, this, &DesignTree::rebuild);
    connect(&document, &Document::selectionChanged, this, &DesignTree::followSelection);
    connect(this, &QTreeWidget::itemExpanded, this, [](QTreeWidgetItem* item) { asItem(item).fill(); });
    connect(this, &QTreeWidget::itemSelectionChanged, this, &DesignTree::selectInDocument);
    connect(this, &QWidget::customContextMenuRequested, this,
            [this](QPoint position) { Q_EMIT menuRequested(viewport()->mapToGlobal(position)); });
}

void DesignTree::rebuild() {
    const QScopedValueRollback syncing(m_isSyncing, true);
    for (QTreeWidgetItem* item : std::exchange(m_openedToReveal, {}))
        item->setExpanded(false);
    QSet<QString> open{QString()};
    if (topLevelItemCount() > 0)
        collectOpen(topLevelItem(0), open);
    const int scrolled = verticalScrollBar()->value();
    clear();
    addTopLevelItem(new Item(outlineOf(m_document.evaluation(), m_document.snapshot().unitStates)));
    reopen(topLevelItem(0), open);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void DesignTree::followSelection() {
    constexpr int maxFollowed = 32;
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    clearSelection();
    for (QTreeWidgetItem* item : std::exchange(m_openedToReveal, {}))
        item->setExpanded(false);
    const Selection& selection = m_document.selection();
    for (int i = std::min(sizeOf(selection), maxFollowed) - 1; i >= 0; --i) {
        // A cable is found at its lower end.
        const auto* link = std::get_if<LinkIndex>(&selection[i]);
        QTreeWidgetItem* item =
            findItem(topLevelItem(0), link != nullptr ? m_document.fabric()[*link].a.device : selection[i]);
        if (item == nullptr)
            continue;
        for (QTreeWidgetItem* branch = item->parent(); branch != nullptr; branch = branch->parent()) {
            if (!branch->isExpanded())
                m_openedToReveal.push_back(branch);
            branch->setExpanded(true);
        }
        setCurrentItem(item, 0, QItemSelectionModel::Select);
    }
}

void DesignTree::selectInDocument() {
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_openedToReveal.clear();
    Selection selection;
    for (QTreeWidgetItem* item : selectedItems())
        selection.push_back(asItem(item).entry.object);
    m_document.select(std::move(selection), Document::Reveal::Yes);
}

} // namespace railyard

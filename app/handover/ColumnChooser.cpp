#include "app/handover/ColumnChooser.h"

#include "core/analysis/evaluate/ScheduleTable.h"
#include "core/presentation/properties/HandoverProperties.h"

#include <QtWidgets>

namespace railyard {

ColumnChooser::ColumnChooser() : m_list(new QListWidget) {
    m_list->setObjectName("columns");
    m_list->setAccessibleName(tr("Columns"));
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    auto* buttons = new QGridLayout;
    const auto addButton = [&](const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
    };
    addButton(tr("Move up"), [this] { move(-1); });
    addButton(tr("Move down"), [this] { move(1); });
    addButton(tr("All columns"), [this] { Q_EMIT edited(chooseScheduleColumns(allScheduleColumnIds())); });
    addButton(tr("The main ones"), [this] { Q_EMIT edited(chooseScheduleColumns(mainScheduleColumnIds())); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    layout->addLayout(buttons);
    const auto submit = [this] { Q_EMIT edited(chooseScheduleColumns(ticked())); };
    // Queued, since the answer may rebuild the list that is still sending the signal.
    connect(m_list, &QListWidget::itemChanged, this, submit, Qt::QueuedConnection);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, submit, Qt::QueuedConnection);
}

QStringList ColumnChooser::ticked() const {
    QStringList ids;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            ids += m_list->item(row)->text();
    }
    return ids;
}

void ColumnChooser::showColumns(const QStringList& chosen) {
    const QStringList shown = chosen.isEmpty() ? allScheduleColumnIds() : chosen;
    if (shown == ticked())
        return;
    QStringList all = shown + allScheduleColumnIds();
    all.removeDuplicates();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const QString& id : std::as_const(all)) {
        auto* item = new QListWidgetItem(id, m_list);
        item->setCheckState(shown.contains(id) ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(Text::tr(scheduleColumns()[scheduleColumnOf(qPrintable(id))].title));
    }
}

void ColumnChooser::move(int steps) {
    const int row = m_list->currentRow();
    if (row < 0 || row + steps < 0 || row + steps >= m_list->count())
        return;
    m_list->insertItem(row + steps, m_list->takeItem(row));
    m_list->setCurrentRow(row + steps);
    Q_EMIT edited(chooseScheduleColumns(ticked()));
}

} // namespace railyard

#include "app/design/GuessTable.h"

#include "app/widgets/Dialogs.h"
#include "core/base/Index.h"
#include "core/base/Text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QWheelEvent>

namespace railyard {

namespace {

// The wheel scrolls the table, and must not change the boxes that pass under the pointer.
class ChoiceInTable : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

GuessTable::GuessTable(const QString& name, const QStringList& headings) : QTableWidget(0, sizeOf(headings)) {
    setObjectName(name);
    setAccessibleName(headings.front());
    setHorizontalHeaderLabels(headings);
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    setSelectionMode(QAbstractItemView::NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    verticalHeader()->hide();
    horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 24);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

void GuessTable::showGroup(int row, const QString& title, const QStringList& names) {
    constexpr int maxNamed = 12;
    auto* first = new QTableWidgetItem(title);
    first->setToolTip(plainTooltip(shortList(names, maxNamed)));
    setItem(row, 0, first);
    auto* count = new QTableWidgetItem(grouped(names.size()));
    count->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setItem(row, 1, count);
}

QComboBox* GuessTable::choiceAt(int row, int column, const QString& name) {
    auto* choice = qobject_cast<QComboBox*>(cellWidget(row, column));
    if (choice == nullptr) {
        choice = new ChoiceInTable;
        choice->setFocusPolicy(Qt::StrongFocus);
        choice->setObjectName(name + QString::number(row + 1));
        connect(choice, &QComboBox::activated, this,
                [this, row, column, choice] { Q_EMIT chosen(row, column, choice->currentData()); });
        setCellWidget(row, column, choice);
    }
    choice->setAccessibleName(horizontalHeaderItem(column)->text() + ": " + item(row, 0)->text());
    return choice;
}

} // namespace railyard

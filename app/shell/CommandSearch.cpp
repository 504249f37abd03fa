#include "app/shell/CommandSearch.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QRegularExpression>

namespace railyard {

CommandSearch::CommandSearch(QMenuBar& menus)
    : QDialog(menus.window()), m_words(new QLineEdit), m_list(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Find a command"));
    m_words->setPlaceholderText(tr("Type part of a command's name"));
    m_words->setAccessibleName(tr("Command"));
    m_list->setAccessibleName(tr("Matching commands"));
    m_list->setFocusPolicy(Qt::NoFocus);
    collect(menus, {});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_list);
    auto* none = new QLabel(tr("No command that can be used now has these words."));
    none->hide();
    layout->addWidget(none);
    resize(520, 400);
    connect(m_words, &QLineEdit::textChanged, this, &CommandSearch::filter);
    connect(m_words, &QLineEdit::textChanged, none,
            [this, none] { none->setVisible(m_list->currentRow() < 0); });
    connect(m_words, &QLineEdit::returnPressed, this, &CommandSearch::run);
    connect(m_list, &QListWidget::itemClicked, this, &CommandSearch::run);
    filter();
}

void CommandSearch::collect(const QWidget& menu, const QString& path) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&)"); // Chinese writes it in brackets.
    for (QAction* action : menu.actions()) {
        const QString name = path + action->text().remove(mnemonic);
        if (const QMenu* inner = QMenu::menuInAction(action)) {
            collect(*inner, name + " › ");
        } else if (action->isEnabled() && !action->isSeparator() && !action->property("isHistory").toBool()) {
            m_list->addItem(name + "     " + action->shortcut().toString(QKeySequence::NativeText));
            m_actions += action;
        }
    }
}

void CommandSearch::filter() {
    const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
    m_list->setCurrentRow(-1);
    for (int row = m_list->count() - 1; row >= 0; --row) {
        QListWidgetItem* item = m_list->item(row);
        item->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return item->text().contains(word, Qt::CaseInsensitive); }));
        if (!item->isHidden())
            m_list->setCurrentRow(row);
    }
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up) {
        QDialog::keyPressEvent(event);
        return;
    }
    const int step = event->key() == Qt::Key_Down ? 1 : -1;
    int row = m_list->currentRow() + step;
    while (row >= 0 && row < m_list->count() && m_list->isRowHidden(row))
        row += step;
    if (row >= 0 && row < m_list->count())
        m_list->setCurrentRow(row);
}

void CommandSearch::run() {
    if (QAction* action = m_actions.value(m_list->currentRow())) {
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
        accept();
    }
}

} // namespace railyard

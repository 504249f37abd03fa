#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QMenuBar;

namespace railyard {

// Finds any enabled menu command by words of its name, and runs it.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    explicit CommandSearch(QMenuBar& menus);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void collect(const QWidget& menu, const QString& path);
    void filter();
    void run();

    QLineEdit* m_words;
    QListWidget* m_list;
    QList<QAction*> m_actions; // By row.
};

} // namespace railyard

#pragma once

#include "app/document/Document.h"
#include "app/models/IdentitiesModel.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QTreeView;

namespace railyard {

// Confirms or corrects which switch is which, and what hosts mean by their adapters' names. It leaves the
// window free, so that a switch can be picked on the canvas.
class IdentifyDialog : public QDialog {
    Q_OBJECT

public:
    IdentifyDialog(Document& document, QWidget* parent);

Q_SIGNALS:
    void inventoryWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeSwitches();
    QWidget* makeAdapters();
    QPushButton* addButton(QLayout* layout, const QString& text, const std::function<void()>& onClick);
    void refresh();
    void refreshAdapters();
    void choose(int row);
    void followSelection();
    void advance();
    void confirm();
    void confirmTickedNamings();

    [[nodiscard]] const Identification& identification() const;

    Document& m_document;
    IdentitiesModel m_model;
    QTreeView* m_list;
    QLineEdit* m_seen;
    QLineEdit* m_planned;
    QLabel* m_news;
    QListWidget* m_namings;
    QWidget* m_adapters = nullptr;
    QPushButton* m_forget = nullptr;
    QPushButton* m_confirmNames = nullptr;
    QPushButton* m_forgetNames = nullptr;
    QList<QWidget*> m_needSwitches;
    // A switch whose capture gives neither address nor name can be chosen, but not typed.
    std::optional<SwitchIdentity> m_chosen;
};

} // namespace railyard

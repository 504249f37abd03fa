#pragma once

#include "app/document/Document.h"

#include <QDialog>

class QLabel;
class QScrollArea;

namespace railyard {

// The storage, in-band and out-of-band networks side by side. Each change is an edit at once.
class NetworksDialog : public QDialog {
    Q_OBJECT

public:
    NetworksDialog(Document& document, QWidget* parent);

private:
    QLayout* makeAddingRow(QWidget* buttons);
    void showColumns();
    QWidget* makeForm(NetworkId network);

    Document& m_document;
    QScrollArea* m_columns;
    QLabel* m_problem;
    std::set<NetworkId> m_shown;
};

} // namespace railyard

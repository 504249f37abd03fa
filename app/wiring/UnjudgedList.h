#pragma once

#include "app/document/Document.h"
#include "app/models/UnjudgedModel.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace railyard {

// Every link that was not judged, and below them what would settle the chosen one.
class UnjudgedList : public QWidget {
    Q_OBJECT

public:
    explicit UnjudgedList(Document& document);

private:
    void refresh();
    void choose(int row);

    Document& m_document;
    UnjudgedModel m_model;
    QTableView* m_list;
    QLabel* m_remedy;
};

} // namespace railyard

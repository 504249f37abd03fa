#pragma once

#include "app/document/Document.h"

#include <QTreeWidget>

namespace railyard {

// Every leaf, SU, spine group and pod in the failure state, the worst first.
class BoundaryTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit BoundaryTable(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
};

} // namespace railyard

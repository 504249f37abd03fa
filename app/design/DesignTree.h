#pragma once

#include "app/document/Document.h"

#include <QTreeWidget>

namespace railyard {

// The design as an outline. A branch's items are made when it is first opened.
class DesignTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit DesignTree(Document& document);

    [[nodiscard]] QSize sizeHint() const override { return {225, 420}; }

Q_SIGNALS:
    void menuRequested(QPoint globalPosition);

private:
    void rebuild();
    void followSelection();
    void selectInDocument();

    Document& m_document;
    bool m_isSyncing = false;
    std::vector<QTreeWidgetItem*> m_openedToReveal; // Closed again when the selection moves on.
};

} // namespace railyard

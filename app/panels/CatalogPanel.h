#pragma once

#include "app/document/Document.h"
#include "core/catalog/Figures.h"

#include <QTreeWidget>

namespace railyard {

// The parts that the design can use. Opening one shows its figures and where each came from.
class CatalogPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit CatalogPanel(Document& document);

    [[nodiscard]] QSize sizeHint() const override { return {225, 330}; }

private:
    void refresh();
    void showPart(QTreeWidgetItem* item);

    Document& m_document;
    CatalogPtr m_catalog;
    std::vector<PartCategory> m_categories;
};

} // namespace railyard

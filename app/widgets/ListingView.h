#pragma once

#include "core/base/Listing.h"

#include <QTreeView>

namespace railyard {

class ListingModel;

class ListingView : public QTreeView {
    Q_OBJECT

public:
    ListingView(const char* name, const QString& title);

    // The current row stays where it is, as long as the count of rows does.
    void setListing(Listing listing);
    void wrapLastColumn(); // For short listings: every row is measured.
    [[nodiscard]] const Listing& listing() const;
    [[nodiscard]] int currentRow() const { return currentIndex().row(); } // -1 for none.
    void setCurrentRow(int row);

Q_SIGNALS:
    void rowChosen(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    ListingModel* m_model;
};

} // namespace railyard

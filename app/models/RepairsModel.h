#pragma once

#include "app/document/WiringCheck.h"

#include <QAbstractTableModel>

namespace railyard {

// The faults of a wiring check, one to a row.
class RepairsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    void show(WiringCheckPtr check);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    WiringCheckPtr m_check;
};

} // namespace railyard

#pragma once

#include "app/document/WiringCheck.h"

#include <QAbstractTableModel>

namespace railyard {

// The links that a wiring check did not judge, or only on an assumption, one to a row.
class UnjudgedModel : public QAbstractTableModel {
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

#pragma once

#include "core/analysis/materials/Bill.h"

#include <QAbstractTableModel>

namespace railyard {

class BillModel : public QAbstractTableModel {
    Q_OBJECT

public:
    void show(Bill bill);
    [[nodiscard]] const Bill& bill() const { return m_bill; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString textOf(const BillLine& line, const BillColumn& column) const;

    Bill m_bill;
};

} // namespace railyard

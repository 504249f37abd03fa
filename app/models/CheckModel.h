#pragma once

#include "app/document/WiringCheck.h"

#include <QAbstractTableModel>

namespace railyard {

// A table of something that a wiring check lists. It is empty without a check.
class CheckModel : public QAbstractTableModel {
    Q_OBJECT

public:
    void show(WiringCheckPtr check);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    [[nodiscard]] virtual QStringList headings() const = 0;
    [[nodiscard]] virtual int rows() const = 0;

    [[nodiscard]] const Fabric& fabric() const { return m_check->evaluation->fabric; }
    [[nodiscard]] const Verification& verification() const { return m_check->verification; }

private:
    WiringCheckPtr m_check;
};

} // namespace railyard

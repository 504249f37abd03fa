#pragma once

#include "app/models/CheckModel.h"

namespace railyard {

// The faults of a wiring check, one to a row.
class RepairsModel : public CheckModel {
    Q_OBJECT

public:
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

protected:
    [[nodiscard]] QStringList headings() const override;
    [[nodiscard]] int rows() const override { return sizeOf(verification().faults); }
};

} // namespace railyard

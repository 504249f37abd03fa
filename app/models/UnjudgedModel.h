#pragma once

#include "app/models/CheckModel.h"

namespace railyard {

// The links that a wiring check did not judge, or only on an assumption, one to a row.
class UnjudgedModel : public CheckModel {
    Q_OBJECT

public:
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

protected:
    [[nodiscard]] QStringList headings() const override;
    [[nodiscard]] int rows() const override { return sizeOf(verification().unjudged); }
};

} // namespace railyard

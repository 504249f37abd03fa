#pragma once

#include "app/models/CheckModel.h"

namespace railyard {

// The switches of a capture that their own names do not identify, one to a row.
class IdentitiesModel : public CheckModel {
    Q_OBJECT

public:
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

protected:
    [[nodiscard]] QStringList headings() const override;
    [[nodiscard]] int rows() const override { return sizeOf(verification().identification.switches); }
};

} // namespace railyard

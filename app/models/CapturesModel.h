#pragma once

#include "app/models/CheckModel.h"

namespace railyard {

// The files and pasted texts of a wiring check, one to a row and oldest first.
class CapturesModel : public CheckModel {
    Q_OBJECT

public:
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] const CaptureSource& source(int row) const { return verification().capture->sources[row]; }

protected:
    [[nodiscard]] QStringList headings() const override;
    [[nodiscard]] int rows() const override { return sizeOf(verification().capture->sources); }
};

} // namespace railyard

#include "app/models/CheckModel.h"

namespace railyard {

void CheckModel::show(WiringCheckPtr check) {
    beginResetModel();
    m_check = std::move(check);
    endResetModel();
}

int CheckModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_check ? 0 : rows();
}

int CheckModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : sizeOf(headings());
}

QVariant CheckModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings().value(section) : QVariant();
}

} // namespace railyard

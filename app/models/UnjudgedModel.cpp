#include "app/models/UnjudgedModel.h"

#include "core/site/field/UnjudgedLinks.h"

namespace railyard {

void UnjudgedModel::show(WiringCheckPtr check) {
    beginResetModel();
    m_check = std::move(check);
    endResetModel();
}

int UnjudgedModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_check ? 0 : sizeOf(m_check->verification.unjudged);
}

int UnjudgedModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 3;
}

QVariant UnjudgedModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Fabric& fabric = m_check->evaluation->fabric;
    const UnjudgedLink& unjudged = m_check->verification.unjudged[index.row()];
    return QStringList{fabric.cableId(unjudged.link), display(unjudged.reason), fabric[unjudged.device].name}
        .value(index.column());
}

QVariant UnjudgedModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Cable"), tr("Why"), tr("Device")}.value(section);
}

} // namespace railyard

#include "app/models/RepairsModel.h"

#include "app/document/Appearance.h"
#include "core/analysis/checks/Checks.h"

namespace railyard {

void RepairsModel::show(WiringCheckPtr check) {
    beginResetModel();
    m_check = std::move(check);
    endResetModel();
}

int RepairsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_check ? 0 : sizeOf(m_check->verification.faults);
}

int RepairsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 3;
}

QVariant RepairsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Fabric& fabric = m_check->evaluation->fabric;
    const Fault& fault = m_check->verification.faults[index.row()];
    if (role == Qt::ForegroundRole && index.column() == 1)
        return currentTheme().of(fault.severity);
    if (role == Qt::AccessibleDescriptionRole)
        return display(fault.severity);
    if (role != Qt::DisplayRole)
        return {};
    const QString kind = glyph(fault.severity) + ' ' + fault.title();
    return QStringList{
        QString::number(fault.number), fault.isNew ? tr("%1 (new)").arg(kind) : kind,
        (placeText(fabric, fault.devices.front()) + ' ' + fabric[fault.devices.front()].name).trimmed()}
        .value(index.column());
}

QVariant RepairsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("#"), tr("Fault"), tr("Where")}.value(section);
}

} // namespace railyard

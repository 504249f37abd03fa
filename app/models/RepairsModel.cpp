#include "app/models/RepairsModel.h"

#include "app/document/Appearance.h"
#include "core/analysis/checks/Checks.h"

namespace railyard {

QVariant RepairsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Fault& fault = verification().faults[index.row()];
    if (role == Qt::ForegroundRole && index.column() == 1)
        return currentTheme().of(fault.severity);
    if (role == Qt::AccessibleDescriptionRole)
        return display(fault.severity);
    if (role != Qt::DisplayRole)
        return {};
    const QString kind = glyph(fault.severity) + ' ' + fault.title();
    return QStringList{
        QString::number(fault.number), fault.isNew ? tr("%1 (new)").arg(kind) : kind,
        (placeText(fabric(), fault.devices.front()) + ' ' + fabric()[fault.devices.front()].name).trimmed()}
        .value(index.column());
}

QStringList RepairsModel::headings() const {
    return {tr("#"), tr("Fault"), tr("Where")};
}

} // namespace railyard

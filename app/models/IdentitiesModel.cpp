#include "app/models/IdentitiesModel.h"

#include "core/base/Text.h"

namespace railyard {

void IdentitiesModel::show(WiringCheckPtr check) {
    beginResetModel();
    m_check = std::move(check);
    endResetModel();
}

int IdentitiesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_check ? 0 : sizeOf(m_check->verification.identification.switches);
}

int IdentitiesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 5;
}

QVariant IdentitiesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Fabric& fabric = m_check->evaluation->fabric;
    const SwitchIdentity& identity = m_check->verification.identification.switches[index.row()];
    return QStringList{identity.seenAs(), plannedAs(fabric, identity),
                       identity.device ? placeText(fabric, *identity.device) : QString(),
                       identity.isContested ? tr("? Disputed") : display(identity.knownBy),
                       identity.agreeing > 0
                           ? tr("%1 of %2").arg(grouped(identity.agreeing), grouped(identity.links))
                           : QString()}
        .value(index.column());
}

QVariant IdentitiesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("In the capture"), tr("In the plan"), tr("Where"), tr("Known by"),
                       tr("Links for it")}
        .value(section);
}

} // namespace railyard

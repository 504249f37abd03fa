#include "app/models/IdentitiesModel.h"

#include "core/base/Text.h"

namespace railyard {

QVariant IdentitiesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const SwitchIdentity& identity = verification().identification.switches[index.row()];
    return QStringList{identity.seenAs(), plannedAs(fabric(), identity),
                       identity.device ? placeText(fabric(), *identity.device) : QString(),
                       identity.isContested ? tr("? Disputed") : display(identity.knownBy),
                       identity.agreeing > 0
                           ? tr("%1 of %2").arg(grouped(identity.agreeing), grouped(identity.links))
                           : QString()}
        .value(index.column());
}

QStringList IdentitiesModel::headings() const {
    return {tr("In the capture"), tr("In the plan"), tr("Where"), tr("Known by"), tr("Links for it")};
}

} // namespace railyard

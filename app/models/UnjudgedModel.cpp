#include "app/models/UnjudgedModel.h"

#include "core/site/field/UnjudgedLinks.h"

namespace railyard {

QVariant UnjudgedModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const UnjudgedLink& unjudged = verification().unjudged[index.row()];
    return QStringList{fabric().cableId(unjudged.link), display(unjudged.reason),
                       fabric()[unjudged.device].name}
        .value(index.column());
}

QStringList UnjudgedModel::headings() const {
    return {tr("Cable"), tr("Why"), tr("Device")};
}

} // namespace railyard

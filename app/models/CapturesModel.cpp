#include "app/models/CapturesModel.h"

#include "core/base/Text.h"
#include "core/presentation/drawing/Theme.h"

namespace railyard {

QVariant CapturesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const CaptureSource& capture = source(index.row());
    const QString links = grouped(capture.links);
    return QStringList{timeText(capture.time()),
                       capture.isWhollyRead() ? links : links + ' ' + glyph(Severity::Warning),
                       capture.name == "-" ? tr("Pasted text") : capture.name}
        .value(index.column());
}

QStringList CapturesModel::headings() const {
    return {tr("Taken"), tr("Links"), tr("File")};
}

} // namespace railyard

#pragma once

#include "core/base/Progress.h"
#include "core/design/CableList.h"

#include <QByteArray>

namespace railyard {

struct ImportedPlan {
    CableList list;
    QString format;             // An id, such as "ndt", "netbox", "dot" or "sheet".
    std::vector<Error> remarks; // Rows that were left out or repaired, each with its place.
};

// A cable plan in any format but Railyard's design file, recognised by its content.
Result<ImportedPlan> readPlan(const QByteArray& bytes, const QString& fileName,
                              const Progress& progress = {});

// CSV that readPlan() reads back as the same list.
QByteArray writeCableList(const CableList& list);

} // namespace railyard

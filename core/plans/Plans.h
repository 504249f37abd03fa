#pragma once

#include "core/base/Progress.h"
#include "core/design/CableList.h"
#include "core/plans/ImportedPlan.h"

#include <QByteArray>

namespace railyard {

// A cable plan in any format but Railyard's design file, recognised by its content.
Result<ImportedPlan> readPlan(const QByteArray& bytes, const QString& fileName,
                              const Progress& progress = {});

// Whether the bytes are DOT or an ibdm topology, and so have no columns to choose.
bool isGraphPlan(const QByteArray& bytes);

// CSV that readPlan() reads back as the same list.
QByteArray writeCableList(const CableList& list);

} // namespace railyard

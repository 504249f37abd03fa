#pragma once

#include "core/model/catalog/Parts.h"

#include <QStringList>

#include <optional>

namespace railyard::plans {

// The runs of letters in a name, in lower case. Neighbours also count as one word, so that "scale_out-leaf2"
// has "scaleout".
QStringList wordsIn(const QString& name);

// What words such as "backend", "fe", "storage" and "bmc" say that a network is for.
std::optional<Purpose> purposeAmong(const QStringList& words);

} // namespace railyard::plans

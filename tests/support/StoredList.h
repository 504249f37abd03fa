#pragma once

#include "core/model/design/CableList.h"

namespace railyard::test {

// The CSV in which format 1 stored an imported plan.
QByteArray writeCableList(const CableList& list);
// Format 1 knew a network by its purpose alone.
CableList withoutNetworkIds(CableList list);

} // namespace railyard::test

#pragma once

#include "core/files/storage/DesignReader.h"

namespace railyard {

// Adds the explicit devices and links of the blocks "ports", "devices" and "links". Throws ReadError.
void readExplicitTables(Design& design, const DesignTables& tables);

// Those blocks; none for a design that has only generated devices and links.
QStringList explicitTableBlocks(const Design& design);

} // namespace railyard

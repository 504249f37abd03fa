#pragma once

#include "tests/support/Testing.h"

namespace railyard::test {

// Four columns, as a customer would have them: `units` times `hosts` hosts with eight InfiniBand ports, a
// leaf for each rail of each SU, and `spines` spines to which every leaf has one link.
QByteArray fourColumnSheet(int units, int hosts, int spines);

// The racks and U of those devices, and the racks' positions.
QByteArray placesOfSheet(int units, int hosts, int spines);
QByteArray racksOfSheet(int units, int hosts);

Design designOfSheet(const QByteArray& sheet);
// With parts, places and trays.
Design completedSheet(int units, int hosts, int spines);

} // namespace railyard::test

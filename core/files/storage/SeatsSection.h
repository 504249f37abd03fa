#pragma once

#include "core/files/storage/DesignReader.h"

namespace railyard {

Seats readSeats(const YamlValue& value, const RackNames& racks); // Throws ReadError.
QString seatsBlock(const Seats& seats);

} // namespace railyard

#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/design/Seats.h"

namespace railyard {

// Seats of links are written as runs: {from: "su1/leaf0:33..63/2", to: "spine1..16:1"} takes every second
// port from 33 to 63 to port 1 of sixteen spines. Ports count from 1, in the order of their device's list.
QStringList linkSeatRows(const std::map<SeatPort, SeatPort>& links);
void readLinkSeats(const YamlValue& row, std::map<SeatPort, SeatPort>& links); // Throws ReadError.

// The same for a list of ports. One with a count above 1 is listed so many times.
QStringList portRuns(const std::map<SeatPort, int>& counts);
std::vector<SeatPort> readPortRun(const YamlValue& value); // Throws ReadError.

} // namespace railyard

#pragma once

#include "core/files/captures/Scanner.h"
#include "core/site/field/Capture.h"

namespace railyard::captures {

// Nominal Gb/s of a lane, from a name ("NDR") or a signalling rate ("106.25"); 0 when unknown.
double laneRateOf(Chars text);
int lanesOf(Chars width); // "4x" or "4X"; 0 for anything else.
Bandwidth speedOf(int lanes, double laneRate);
void setSpeed(SeenLink& link, Chars width, Chars rate);

// A port written as a number or as a label. The number is 0 where the label does not define it.
SeenPort portNamed(SeenIndex node, Chars text);

SeenKind kindNamed(Chars code); // "SW", "CA" or "RT", whatever follows.

// For formats that do not say what a node is.
SeenKind guessKind(const QString& description, int highestPort, SeenKind otherwise);

// Unassigned ports share the LIDs 0 and 65535.
constexpr bool isAssigned(int lid) {
    return lid > 0 && lid < 0xc000;
}

} // namespace railyard::captures

#pragma once

#include "core/planning/cabling/Cable.h"

#include <numbers>

namespace railyard {

// The jacket that a link adds to the trays; null when another link's jacket holds it.
inline const CableType* jacketOf(const Cable& cable, LinkIndex link) {
    if (cable.patch)
        return cable.patch->channel == 1 ? cable.patch->trunkType : nullptr;
    // A twin-to-twin cable carries two links in one jacket; a splitter's legs each have their own.
    const bool isShared = cable.type != nullptr && cable.assembly != link && cable.type->legs() == 1 &&
                          cable.type->fibreLegs == 1;
    return isShared ? nullptr : cable.type;
}

// In square millimetres.
inline double crossSectionOf(const CableType& type) {
    const double radius = type.diameterMicrometres / 2000.0;
    return std::numbers::pi * radius * radius;
}

} // namespace railyard

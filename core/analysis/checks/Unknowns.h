#pragma once

#include "core/model/fabric/ObjectRef.h"

namespace railyard {

// Something that a design does not say yet, and that some check or figure needs.
struct Unknown {
    QString gist;   // "Parts of 40 devices"
    QString effect; // What is not judged, or is assumed, without it.
    QString remedy;
    ObjectRef example;
};

// In the order in which to supply them. Empty for a design that says everything.
std::vector<Unknown> unknownsOf(const Fabric& fabric);

} // namespace railyard

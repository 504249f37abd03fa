#pragma once

#include "core/editing/Property.h"
#include "core/evaluate/Evaluation.h"

namespace railyard {

// What can be changed on all of `objects` at once.
Properties propertiesOf(const Evaluation& evaluation, std::span<const ObjectRef> objects,
                        LengthUnit lengths = LengthUnit::Metres);

// Unset when none of `objects` is overridden.
std::optional<Edit> revertEdit(const Fabric& fabric, std::span<const ObjectRef> objects);

} // namespace railyard

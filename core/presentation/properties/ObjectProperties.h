#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/presentation/properties/Property.h"

namespace railyard {

// What can be changed on all of `objects` at once.
Properties propertiesOf(const Evaluation& evaluation, std::span<const ObjectRef> objects,
                        LengthUnit lengths = LengthUnit::Metres);

// Unset when none of `objects` is overridden.
std::optional<Edit> revertEdit(const Fabric& fabric, std::span<const ObjectRef> objects);

} // namespace railyard

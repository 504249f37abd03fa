#pragma once

#include "core/presentation/properties/Property.h"

namespace railyard {

// The settings of the whole design, by topic. The first two also serve a template's settings.
Properties topologyProperties(const Design& design);
Properties switchProperties(const Design& design);
Properties cableProperties(const Design& design);
Property mediaProperty(const Design& current, const QString& name, NetworkId kind,
                       bool isBetweenSwitches = false);
Property designNameProperty();
Properties namingProperties();

} // namespace railyard

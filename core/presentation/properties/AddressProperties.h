#pragma once

#include "core/planning/addressing/AddressPlan.h"
#include "core/presentation/properties/Property.h"

namespace railyard {

// Scripts set these by their ids, so choices are the design file's keywords. `plan` gives the default pools.
Properties addressProperties(const AddressPlan& plan, NetworkId network);

Property cumulusProperty();

// For a design that has a cloud network.
Properties cloudProperties(const Design& design);
Properties quotaProperties(const Design& design);

Edit addCloudNetwork();
Edit removeCloudNetwork();

} // namespace railyard

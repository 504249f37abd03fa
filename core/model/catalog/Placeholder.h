#pragma once

#include "core/model/catalog/Parts.h"

namespace railyard {

struct PlaceholderPort {
    Port port;
    QString cage; // Empty for a cage of its own.
};

// The type of a device whose part is not known. `model` is what its plan stated, and may be empty.
DeviceType placeholderType(const QString& model, bool isSwitch, const std::vector<PlaceholderPort>& ports);

} // namespace railyard

#pragma once

#include "core/base/Result.h"
#include "core/model/design/Keys.h"

namespace railyard {

// Keys that count on from the first: "su2/node1..32".
struct DeviceKeyRun {
    DeviceKey first;
    int count = 1;

    [[nodiscard]] DeviceKey at(int index) const {
        DeviceKey key = first;
        key.ordinal += index;
        return key;
    }
    bool operator==(const DeviceKeyRun&) const = default;
};

QString toText(const DeviceKeyRun& run);
Result<DeviceKeyRun> parseKeyRun(const QString& text);
bool isNextKey(const DeviceKey& key, const DeviceKey& next);

} // namespace railyard

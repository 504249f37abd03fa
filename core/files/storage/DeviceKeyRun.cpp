#include "core/files/storage/DeviceKeyRun.h"

#include "core/base/Text.h"
#include "core/model/design/Design.h"

namespace railyard {

QString toText(const DeviceKeyRun& run) {
    return run.count == 1 ? toText(run.first)
                          : toText(run.first) + ".." + QString::number(run.at(run.count - 1).ordinal);
}

bool isNextKey(const DeviceKey& key, const DeviceKey& next) {
    return DeviceKeyRun{key}.at(1) == next;
}

Result<DeviceKeyRun> parseKeyRun(const QString& text) {
    const std::optional<DeviceKey> first = parseDeviceKey(text.section("..", 0, 0));
    const int last =
        text.contains("..") ? text.section("..", 1).toInt() : first.value_or(DeviceKey()).ordinal;
    if (!first || last < first->ordinal || last - first->ordinal >= maxRacks)
        return failure(
            Text::tr("“%1” is no run of keys. Write one like su2/node10 or su2/node1..32.").arg(text));
    return DeviceKeyRun{*first, last - first->ordinal + 1};
}

} // namespace railyard

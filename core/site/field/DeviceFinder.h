#pragma once

#include "core/model/fabric/Fabric.h"

#include <QHash>

namespace railyard {

// Finds the plan's devices by name or alias, whatever the letter case and the domain.
class DeviceFinder {
public:
    explicit DeviceFinder(const Fabric& fabric);

    [[nodiscard]] std::optional<DeviceIndex> find(const QString& seen) const;

private:
    using Names = QHash<QString, std::optional<DeviceIndex>>; // Unset for a name that two devices share.

    const std::vector<Alias>& m_aliases;
    Names m_byName;
    Names m_byHost;
};

} // namespace railyard

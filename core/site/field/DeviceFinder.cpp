#include "core/site/field/DeviceFinder.h"

namespace railyard {

namespace {

QString withoutDomain(const QString& name) {
    const qsizetype dot = name.indexOf('.');
    return dot > 0 && name.back().isLetter() ? name.first(dot) : name;
}

} // namespace

DeviceFinder::DeviceFinder(const Fabric& fabric) : m_aliases(fabric.design().field.deviceAliases) {
    const auto add = [](Names& names, const QString& name, DeviceIndex device) {
        const bool isTaken = names.contains(name);
        names[name] = isTaken ? std::nullopt : std::optional(device);
    };
    m_byName.reserve(sizeOf(fabric.devices()));
    for (const DeviceIndex index : fabric.devices().indices()) {
        const QString name = fabric[index].name.toLower();
        add(m_byName, name, index);
        if (const QString host = withoutDomain(name); host != name)
            add(m_byHost, host, index);
    }
}

std::optional<DeviceIndex> DeviceFinder::find(const QString& seen) const {
    for (const QString& form : {seen, withoutDomain(seen), seen.section(' ', 0, 0)}) {
        const QString name = aliased(m_aliases, form).toLower();
        if (const auto found = m_byName.constFind(name); found != m_byName.constEnd())
            return *found;
    }
    return seen.contains('.') ? std::nullopt : m_byHost.value(seen.toLower());
}

} // namespace railyard

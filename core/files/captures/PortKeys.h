#pragma once

#include "core/files/captures/SameCable.h"

#include <QHash>

namespace railyard::captures {

using PortKey = std::pair<SeenIndex, int>; // A port number, or a negative number that stands for a name.

// Gives all spellings of a port one key.
class PortKeys {
public:
    PortKey operator()(const SeenPort& port) {
        if (port.number > 0)
            return {port.node, port.number};
        const auto numberOf = [&](const QString& name) {
            return m_names.try_emplace(name, -1 - sizeOf(m_names)).first->second;
        };
        if (port.label.isEmpty())
            return {port.node, numberOf(toText(port.guid))};
        int& known = m_spellings[port.label];
        if (known == 0)
            known = numberOf(interfaceKey(port.label));
        return {port.node, known};
    }

private:
    std::map<QString, int> m_names;
    QHash<QString, int> m_spellings; // Of those names.
};

} // namespace railyard::captures

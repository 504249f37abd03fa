#pragma once

#include "core/model/catalog/Parts.h"

#include <QHash>
#include <QSet>

#include <optional>

namespace railyard {

// One text for all spellings of a port: "Port 21" and "P21"; "1/3/2", "sw3p2" and "swp3s1"; "Et2" and
// "Ethernet2"; "ibp24s0" and "0000:18:00.0"; "Blade 16_Port 2/20" and "L16/U2/P20".
QString portKey(const QString& spelling);

// A port that carries a device's own management, and no traffic of the fabric.
bool isManagementPort(const QString& spelling);

// A host's port whose name says that it is a BMC's or its like: "DPU-BMC1", "iLO".
bool isControllerPortName(const QString& spelling);

// Some systems number a cage's ports by the first of its eight electrical lanes that each uses. All count
// from 0.
constexpr int firstLaneOf(int port, int portsInCage, int cage = 0) {
    constexpr int lanesPerCage = 8;
    return (cage * lanesPerCage) + (port * lanesPerCage / portsInCage);
}

// Finds the ports of one type by any spelling.
class PortFinder {
public:
    explicit PortFinder(const DeviceType& type);

    std::optional<PortIndex> find(const QString& spelling);

    // Whether some port is named in the same way, so that an unknown name means another port, and not just
    // another vocabulary.
    [[nodiscard]] bool speaksLike(const QString& spelling) const;

private:
    QHash<QString, std::optional<PortIndex>> m_byKey;
    QHash<QString, std::optional<PortIndex>>
        m_byBareKey; // Without the ports that a switch's own system names.
    QHash<QString, std::optional<PortIndex>> m_asked;
    QSet<QString> m_shapes;
};

} // namespace railyard

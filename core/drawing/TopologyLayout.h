#pragma once

#include "core/fabric/Fabric.h"

#include <QLineF>
#include <QRectF>

namespace railyard {

// An installed SU: its leaves above its nodes.
struct UnitCard {
    UnitIndex unit{};
    QRectF rect;
    std::vector<DeviceIndex> leaves;
    std::vector<DeviceIndex> hosts; // Nodes and UFM.
    std::vector<QRectF> vacancies;

    [[nodiscard]] QRectF bundle() const; // Where its uplinks gather.
};

// A spine group, or the cores.
struct SwitchBank {
    QString title;
    QRectF rect;
    std::vector<DeviceIndex> switches;
};

struct DeviceBox {
    QRectF rect; // Null for a device that is not drawn.
    int card = -1;
    int bank = -1;
    int downPorts = 0; // So many of a switch's ports lie along its bottom edge, and the rest along its top.
};

// Where everything stands in the topology view, in units that are pixels at 100%.
struct TopologyLayout {
    QRectF bounds;
    bool fansOut = false; // Small enough for a curve from every spine to every SU; otherwise trunks stand in.
    std::vector<UnitCard> cards;
    std::vector<SwitchBank> banks;
    std::vector<QLineF> trunks;
    Table<DeviceIndex, DeviceBox> devices;
};

TopologyLayout layOutTopology(const Fabric& fabric, FabricKind kind);

// A port: a chip on a host, a tick on a switch's edge.
QRectF portRect(const TopologyLayout& layout, const Fabric& fabric, End end);

} // namespace railyard

#pragma once

#include "core/model/fabric/Fabric.h"
#include "core/model/fabric/ObjectRef.h"

#include <QLineF>
#include <QRectF>

namespace railyard {

constexpr double domainCaption = 16; // Below the nodes of an NVLink domain.

// An installed SU: its leaves above its nodes.
struct UnitCard {
    UnitIndex unit{};
    QRectF rect;
    std::vector<DeviceIndex> leaves;
    std::vector<DeviceIndex> hosts; // Nodes, and whatever else its leaves serve.
    std::vector<QRectF> vacancies;
    bool isCentral = false; // It holds leaves of no SU, and `unit` means nothing.

    [[nodiscard]] ObjectRef object() const { return isCentral ? ObjectRef() : unit; }
    [[nodiscard]] QString title(const Fabric& fabric) const;

    [[nodiscard]] QRectF uplinkBar() const; // Where its uplinks gather.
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
    bool isHost = false; // Also a switch, where its management port is drawn.
    int downPorts = 0;   // So many of a switch's ports lie along its bottom edge, and the rest along its top.
};

// Where everything stands in the topology view, in units that are pixels at 100%.
struct TopologyLayout {
    NetworkId kind = NetworkId::Compute;
    QRectF bounds;
    bool fansOut = false; // Small enough for a curve from every spine to every SU; otherwise trunks stand in.
    std::vector<UnitCard> cards;
    std::vector<SwitchBank> banks;
    std::vector<QLineF> trunks;
    Table<DeviceIndex, DeviceBox> devices;
};

TopologyLayout layOutTopology(const Fabric& fabric, NetworkId kind);

// Those of a device's links that are in the drawn network.
inline auto drawnLinks(const TopologyLayout& layout, const Fabric& fabric, DeviceIndex device) {
    std::vector<LinkIndex> links;
    for (const LinkIndex link : fabric.linksOf(device)) {
        if (fabric[link].fabric == layout.kind)
            links.push_back(link);
    }
    return links;
}

// A port: a chip on a host, a tick on a switch's edge.
QRectF portRect(const TopologyLayout& layout, const Fabric& fabric, End end);

} // namespace railyard

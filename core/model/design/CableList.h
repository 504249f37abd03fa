#pragma once

#include "core/base/Guid.h"
#include "core/model/catalog/Parts.h"
#include "core/model/design/NetworkId.h"

#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

namespace railyard {

// Begins the name that stands in for that of a host which gives none.
constexpr QStringView namelessHostPrefix = u"unidentified-";

// One end of a cable as a plan from elsewhere gives it. Only the device and the port are always there.
struct ListedEnd {
    QString device;   // The host or switch alone, without its adapter or port.
    QString port;     // As written: "Port 21", "Blade 16_Port 2/20", "swp1s0", "mlx5_0/P1".
    QString toolPort; // Another name of the same port: an RDMA device, an interface, a flat number.
    QString kind;     // As written: "Host", "switch", "leaf", "ufm".
    QString model;
    QString rack;
    int u = 0;
    int su = 0;
    Guid guid = Guid::None; // Of the switch or the adapter.

    bool operator==(const ListedEnd&) const = default;
};

constexpr int maxListedPlanes = 16;
constexpr int maxListedRails = 256;

struct ListedLink {
    ListedEnd a;
    ListedEnd b;
    QString cableId;
    Bandwidth speed; // Zero when not stated.
    std::optional<Protocol> protocol;
    std::optional<Purpose> fabric;
    std::optional<NetworkId> network; // As the list calls it, which tells two of one purpose apart.
    std::optional<int> plane;
    std::optional<int> rail;
    QStringList facts; // In the order of CableList::factColumns.

    bool operator==(const ListedLink&) const = default;
};

// A plan that is a list of cables, each listed once.
struct CableList {
    std::vector<ListedLink> links;
    QStringList factColumns; // Schedule columns that the list fills in itself, such as length_m and part.

    bool operator==(const CableList&) const = default;
};

using CableListPtr = std::shared_ptr<const CableList>;

} // namespace railyard

#pragma once

#include "core/model/fabric/ObjectRef.h"

#include <map>
#include <set>
#include <variant>

namespace railyard {

struct Gpu {
    DeviceIndex node{};
    int number = 0;
    auto operator<=>(const Gpu&) const = default;
};

// A GPU network with the installed GPUs that it has.
struct Holding {
    const Tenant* tenant = nullptr;
    const GpuNetwork* network = nullptr;
    int tenantNumber = 0; // From 1; what drawings mark its GPUs with.
    std::vector<Gpu> gpus;
    std::vector<DeviceKey> absent; // Nodes that are not installed, or that lack a GPU which it names.

    [[nodiscard]] QString name() const { return tenant->name + '/' + network->name; }
};

// Which GPU is in which network. It points into `tenancy`. A GPU that two networks name is the first's.
class Occupancy {
public:
    struct Clash {
        Gpu gpu;
        const Holding* first;
        const Holding* second;
    };

    Occupancy() = default;
    Occupancy(const Fabric& fabric, const Tenancy& tenancy);
    Occupancy(Occupancy&&) = default;
    Occupancy& operator=(Occupancy&&) = default;

    [[nodiscard]] const std::vector<Holding>& holdings() const { return m_holdings; }
    [[nodiscard]] const std::vector<Clash>& clashes() const { return m_clashes; }
    // By a few words such as "the VNI 5": the networks that have it, where those are several.
    [[nodiscard]] std::map<QString, std::vector<const Holding*>> sharedIds() const;
    [[nodiscard]] const Holding* ownerOf(Gpu gpu) const;                        // Null for a free GPU.
    [[nodiscard]] const Holding* ownerAt(const Fabric& fabric, End port) const; // Of a node's port.

private:
    std::vector<Holding> m_holdings;
    std::vector<Clash> m_clashes;
    Table<DeviceIndex, std::vector<const Holding*>> m_owners;
};

int gpusOf(const Device& device); // That a network can have: none unless it is an installed node.
std::vector<LinkIndex> linksOf(const Fabric& fabric, Gpu gpu);

// Of nodes, SUs and racks all, of a link the one at its end, and of a leaf those that it serves.
std::vector<Gpu> gpusIn(const Fabric& fabric, std::span<const ObjectRef> objects);
std::vector<ObjectRef> objectsOf(const Fabric& fabric, std::span<const Gpu> gpus); // Whole nodes, or links.

Result<std::vector<Gpu>> findGpus(const Fabric& fabric, const QStringList& phrases);
QStringList gpuPhrases(const Fabric& fabric, std::span<const Gpu> gpus);
std::map<DeviceIndex, GpuSet> byNode(const Fabric& fabric, std::span<const Gpu> gpus);

QString gpuName(const Fabric& fabric, Gpu gpu); // "GPU 3 of hgx-001"

// "192.168.0.1:7": the leaf's router id and the network's id.
QString routeDistinguisher(Ipv4 loopback, const GpuNetwork& network);
QString routeTarget(const GpuNetwork& network);

} // namespace railyard

#pragma once

#include "core/analysis/traffic/Job.h"
#include "core/analysis/traffic/Paths.h"
#include "core/base/Progress.h"

namespace railyard {

// How a GPU with several ports shares its traffic among them.
enum class PortSharing : std::uint8_t {
    Even,
    BySpeed,
    ByUplinks // By speed, and by the part of their leaves' uplinks that still works.
};

// A part of what one GPU sends to another, by their ports' positions in LinkGraph::uplinksOf().
struct PortPair {
    int from = 0;
    int to = 0;
    double share = 0;
};

// Like ports are paired, which keeps each plane to itself. Only where no path joins those are others tried.
// Empty when the GPUs do not reach each other.
std::vector<PortPair> pairPorts(const LinkGraph& graph, Paths& paths, std::span<const Arc> from,
                                std::span<const Arc> to, PortSharing sharing);

// Traffic from a leaf to the port of a GPU, at a rail's rate of 1.
struct Stream {
    SwitchIndex from{};
    Arc last{}; // Down to the GPU.
    double amount = 0;
    int flows = 1; // The pairs of ports that it stands for.
};

// Takes the traffic of one rail as it is made, since that of all-to-all is too much to keep.
class TrafficSink {
public:
    TrafficSink() = default;
    TrafficSink(const TrafficSink&) = delete;
    TrafficSink& operator=(const TrafficSink&) = delete;
    virtual ~TrafficSink() = default;

    virtual void send(Arc first, double amount, int flows) = 0; // From a GPU up to its leaf.
    virtual void carry(const Stream& stream) = 0;
};

struct GpuPair {
    Gpu from;
    Gpu to;
};

// Makes the traffic of one job, rail by rail. It points into all that it is given.
class JobTraffic {
public:
    JobTraffic(const LinkGraph& graph, Paths& paths, const Job& job, bool usesPxn);

    [[nodiscard]] const std::vector<int>& rails() const { return m_rails; }
    // From each host of a ring to the next, without those that NVLink carries. `rail` is a position in
    // rails().
    [[nodiscard]] std::vector<GpuPair> hopsOf(int rail) const;
    // Gives two GPUs that no path joins, if there are any. What the sink has is then incomplete.
    std::optional<GpuPair> emit(int rail, PortSharing sharing, TrafficSink& sink,
                                const Progress& progress) const;

private:
    struct Member {
        Gpu gpu;
        std::vector<Arc> uplinks;
        int domain = 0;
        int weight = 1; // The GPUs whose traffic it sends.
    };
    // GPUs whose ports have the same speeds and lead to the same leaves.
    using Alike = std::vector<Member>;

    [[nodiscard]] std::vector<Alike> groupsOf(std::vector<Member> members) const;
    [[nodiscard]] std::pair<std::vector<Alike>, std::vector<Alike>> sendersAndReceiversOf(int rail) const;
    std::optional<GpuPair> emitRing(int rail, PortSharing sharing, TrafficSink& sink) const;
    std::optional<GpuPair> emitAllToAll(int rail, PortSharing sharing, TrafficSink& sink,
                                        const Progress& progress) const;

    const LinkGraph& m_graph;
    Paths& m_paths;
    const Job& m_job;
    bool m_usesPxn;
    std::vector<int> m_rails;
    std::vector<std::vector<int>> m_gpus; // By host and rail.
    std::vector<int> m_domains;           // By host.
    int m_maxPeers = 0;                   // The most GPUs that one reaches through the network.
};

} // namespace railyard

#pragma once

#include "core/analysis/traffic/Prediction.h"
#include "core/analysis/traffic/StaticRoutes.h"

namespace railyard {

// One step of a ring through the network.
struct Hop : GpuPair {
    int rail = 0;
    std::optional<int> switches; // On its shortest path; unset when it has none.
};

// Predicts jobs on one state of the compute fabric. It points into the fabric and the tables, and is for one
// thread at a time.
class Predictor {
public:
    Predictor(const Fabric& fabric, const Found& found, const Failures& failures, RoutingSettings routing,
              const ForwardingTables* tables = nullptr);
    Predictor(const Predictor&) = delete;
    Predictor& operator=(const Predictor&) = delete;
    ~Predictor() = default;

    [[nodiscard]] const LinkGraph& graph() const { return m_graph; }

    // The jobs run at once. It fails only when it is cancelled.
    Result<Prediction> predict(std::span<const Job> jobs, const Progress& progress = {});

    // The slowest rail of jobs[position] under the static routes that other engines may deal. Unset where
    // routes are not static, or where all deal alike.
    std::optional<ByteRate> worstOfOtherDealings(std::span<const Job> jobs, int position);

    std::vector<Hop> hopsOf(const Job& job);
    // Every link that carries some of the hop, in the order of travel. `hashing` counts only for ECMP.
    std::vector<LinkIndex> pathOf(const Hop& hop, int hashing);

private:
    class Run;

    // Adds the arcs between switches of the stream's static route, or else of any shortest path. False when
    // it never arrives.
    bool trace(const Stream& stream, std::vector<Arc>& path);
    [[nodiscard]] bool hasStaticRoutes() const { return m_tables || m_routing.kind == Routing::Static; }

    LinkGraph m_graph;
    Paths m_paths;
    RoutingSettings m_routing;
    std::optional<StaticRoutes> m_static;
    std::optional<TableRoutes> m_tables;
    LoadSum m_sum;
};

} // namespace railyard

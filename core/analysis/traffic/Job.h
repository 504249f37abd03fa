#pragma once

#include "core/planning/tenancy/Occupancy.h"

#include <span>
#include <vector>

namespace railyard {

enum class Collective : std::uint8_t { AllReduce, AllGather, AllToAll };
template <>
struct Keywords<Collective> {
    static constexpr std::array words{"all-reduce", "all-gather", "all-to-all"};
};
QString display(Collective collective);

// How far NVLink carries a job's traffic. Acceptance tests narrow it to force traffic through the NICs.
enum class NvlinkReach : std::uint8_t { Domain, Node, None };

struct JobHost {
    DeviceIndex node{};
    std::vector<int> gpus; // Rising, and never empty.

    bool operator==(const JobHost&) const = default;
};

// Hosts that run one collective, in the order of its rings.
struct Job {
    QString name;
    std::vector<JobHost> hosts;
    Collective collective = Collective::AllReduce;
    NvlinkReach nvlink = NvlinkReach::Domain;
    bool isSplitByTenants = false; // Isolation keeps its GPUs apart, so it cannot run.

    [[nodiscard]] bool isRing() const { return collective != Collective::AllToAll; }
    // The GPU numbers of the first host that has the most GPUs. There is one ring for each.
    [[nodiscard]] std::vector<int> rails() const;
};

// The host's GPU for each of `rails`: the one of that number, or another where the host lacks it.
std::vector<int> gpusOnRails(const JobHost& host, std::span<const int> rails);
// For each host, a number below the count of hosts that those share which NVLink joins.
std::vector<int> nvlinkDomainsOf(const Fabric& fabric, const Job& job);

// The node with those of its GPUs that the plan cables to the compute fabric. Unset when there are none.
std::optional<JobHost> jobHostOf(const Fabric& fabric, DeviceIndex node);

// These jobs are in SU order, and leave out the GPUs that the plan does not cable.
Job jobOfAll(const Fabric& fabric);
Job jobOfUnit(const Fabric& fabric, UnitNumber unit);
Job jobOfGpus(const Fabric& fabric, const QString& name, std::span<const Gpu> gpus);
// One job for each GPU network of a tenant, since those do not reach each other. "acme/training" names one.
Result<std::vector<Job>> jobsOfTenant(const Fabric& fabric, const Occupancy& occupancy, const QString& name);

// Refuses a job without hosts, and a GPU that two jobs use.
Status checkJobs(const Fabric& fabric, std::span<const Job> jobs);

} // namespace railyard

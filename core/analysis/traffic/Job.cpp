#include "core/analysis/traffic/Job.h"

#include "core/base/NearestFew.h"
#include "core/base/Text.h"

namespace railyard {
namespace {

template <typename Wanted>
Job jobOfNodes(const Fabric& fabric, const QString& name, const Wanted& isWanted) {
    Job job{name};
    for (const DeviceIndex node : fabric.devices().indices()) {
        if (std::optional<JobHost> host = isWanted(node) ? jobHostOf(fabric, node) : std::nullopt)
            job.hosts.push_back(std::move(*host));
    }
    std::ranges::stable_sort(job.hosts, {}, [&](const JobHost& host) { return fabric[host.node].key; });
    return job;
}

} // namespace

QString display(Collective collective) {
    return QStringList{Text::tr("All-reduce"), Text::tr("All-gather"), Text::tr("All-to-all")}.at(
        number(collective));
}

std::vector<int> Job::rails() const {
    const auto largest =
        std::ranges::max_element(hosts, {}, [](const JobHost& host) { return host.gpus.size(); });
    return largest == hosts.end() ? std::vector<int>() : largest->gpus;
}

std::vector<int> gpusOnRails(const JobHost& host, std::span<const int> rails) {
    std::vector<int> standIns;
    std::ranges::set_difference(host.gpus, rails, std::back_inserter(standIns));
    standIns.insert(standIns.end(), host.gpus.begin(), host.gpus.end());
    const std::size_t ownOnly = standIns.size() - host.gpus.size();
    std::vector<int> gpus;
    gpus.reserve(rails.size());
    for (std::size_t taken = 0; const int rail : rails) {
        if (std::ranges::binary_search(host.gpus, rail)) {
            gpus.push_back(rail);
            continue;
        }
        // The GPUs that are on no rail stand in first, and then all of them in turn.
        gpus.push_back(standIns[taken < ownOnly ? taken : ownOnly + ((taken - ownOnly) % host.gpus.size())]);
        ++taken;
    }
    return gpus;
}

std::vector<int> nvlinkDomainsOf(const Fabric& fabric, const Job& job) {
    std::map<std::tuple<UnitNumber, const DeviceType*, int>, int> numbers;
    std::vector<int> domains;
    domains.reserve(job.hosts.size());
    for (const JobHost& host : job.hosts) {
        const Device& node = fabric[host.node];
        const bool isShared = job.nvlink == NvlinkReach::Domain && node.type->domainNodes > 1;
        const int own = job.nvlink == NvlinkReach::None ? sizeOf(domains) : number(host.node);
        const auto key = isShared ? std::tuple(node.key.unit, node.type, node.domain())
                                  : decltype(numbers)::key_type(UnitNumber::None, nullptr, own);
        domains.push_back(numbers.try_emplace(key, sizeOf(numbers)).first->second);
    }
    return domains;
}

std::optional<JobHost> jobHostOf(const Fabric& fabric, DeviceIndex node) {
    JobHost host{node};
    for (int gpu = 0; gpu < gpusOf(fabric[node]); ++gpu) {
        if (std::ranges::any_of(fabric.linksOf(node), [&](LinkIndex link) {
                return fabric[link].fabric == NetworkId::Compute &&
                       fabric.port(fabric.endAt(link, node)).serves(gpu);
            }))
            host.gpus.push_back(gpu);
    }
    return host.gpus.empty() ? std::nullopt : std::optional(host);
}

Job jobOfAll(const Fabric& fabric) {
    return jobOfNodes(fabric, Text::tr("All hosts"), [](DeviceIndex) { return true; });
}

Job jobOfUnit(const Fabric& fabric, UnitNumber unit) {
    return jobOfNodes(fabric, Text::tr("SU %1").arg(number(unit)),
                      [&](DeviceIndex node) { return fabric[node].key.unit == unit; });
}

Job jobOfGpus(const Fabric& fabric, const QString& name, std::span<const Gpu> gpus) {
    const std::map<DeviceIndex, GpuSet> sets = byNode(fabric, gpus);
    Job job = jobOfNodes(fabric, name, [&](DeviceIndex node) { return sets.contains(node); });
    for (JobHost& host : job.hosts)
        std::erase_if(host.gpus, [&](int gpu) { return !sets.at(host.node).test(gpu); });
    std::erase_if(job.hosts, [](const JobHost& host) { return host.gpus.empty(); });
    return job;
}

Result<std::vector<Job>> jobsOfTenant(const Fabric& fabric, const Occupancy& occupancy, const QString& name) {
    std::vector<Job> jobs;
    QStringList known;
    for (const Holding& holding : occupancy.holdings()) {
        if (holding.gpus.empty())
            continue;
        const QStringList names{holding.tenant->name, holding.name()};
        known += names;
        if (names.contains(name, Qt::CaseInsensitive))
            jobs.push_back(jobOfGpus(fabric, holding.name(), holding.gpus));
    }
    if (!jobs.empty())
        return jobs;
    known.removeDuplicates();
    return failure(known.isEmpty()
                       ? Text::tr("No tenant of this design has GPUs. Name the hosts in another way.")
                       : Text::tr("No tenant “%1” has GPUs. The nearest are: %2.")
                             .arg(name, nearestFew(name, known).join(", ")));
}

Status checkJobs(const Fabric& fabric, std::span<const Job> jobs) {
    std::map<Gpu, const Job*> users;
    for (const Job& job : jobs) {
        if (job.hosts.empty())
            return failure(
                Text::tr("“%1” has no installed node with a GPU on the compute fabric. Choose other hosts.")
                    .arg(job.name));
        for (const JobHost& host : jobs.size() > 1 ? std::span(job.hosts) : std::span<const JobHost>()) {
            for (const int gpu : host.gpus) {
                if (const auto [user, isNew] = users.try_emplace({host.node, gpu}, &job); !isNew)
                    return failure(
                        Text::tr("%1 is in both “%2” and “%3”. Jobs that run at once need GPUs of their own.")
                            .arg(gpuName(fabric, {host.node, gpu}), user->second->name, job.name));
            }
        }
    }
    return Done{};
}

} // namespace railyard

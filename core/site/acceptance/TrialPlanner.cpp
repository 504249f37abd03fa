#include "core/site/acceptance/TrialPlanner.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

using Ring = std::vector<DeviceIndex>;

// On some parts the mlx5 numbers vary with the cards' modes, while the PCI addresses do not.
void chooseAdapters(Trial& trial, const DeviceType& type, std::span<const int> gpus) {
    if (const QStringList addresses = adaptersOf(type, gpus, &Port::pci);
        type.isUnverified("rdma") && !type.isUnverified("pci") && !addresses.contains(QString()))
        trial.adapterAddresses = addresses;
    else
        trial.environment += "NCCL_IB_HCA==" + adaptersOf(type, gpus).join(',');
}

QStringList visibleDevices(const DeviceType& type, std::span<const int> gpus, bool isAlways) {
    QStringList numbers;
    for (const int gpu : gpus)
        numbers += QString::number(gpu);
    return isAlways || sizeOf(gpus) < type.gpus
               ? QStringList{"CUDA_DEVICE_ORDER=PCI_BUS_ID", "CUDA_VISIBLE_DEVICES=" + numbers.join(',')}
               : QStringList();
}

QStringList routingEnvironment(const Design& design) {
    const RoutingSettings& routing = design.compute().routing;
    QStringList settings;
    // On RoCE, NCCL would use the lossy default class and no adaptive routing. Class 106 is DSCP 26 with ECN,
    // which the exported switch settings make lossless. Neither setting does harm on InfiniBand.
    if (knownProtocol(design, NetworkId::Compute) != Protocol::InfiniBand) {
        settings += "NCCL_IB_TC=106";
        if (routing.kind == Routing::Adaptive)
            settings += "NCCL_IB_ADAPTIVE_ROUTING=1";
    }
    if (routing.kind == Routing::Ecmp)
        settings += "NCCL_IB_QPS_PER_CONNECTION=" + QString::number(routing.queuePairs);
    return settings;
}

// The tests switch NVLink between nodes off.
Job ringJob(const Ring& ring, const std::vector<int>& gpus) {
    Job job{.nvlink = NvlinkReach::Node};
    job.hosts.reserve(ring.size());
    for (const DeviceIndex host : ring)
        job.hosts.push_back({host, gpus});
    return job;
}

class TrialPlanner {
public:
    TrialPlanner(const Network& network, TrialModel& healthy, const TrialGroup& group, AcceptancePlan& plan)
        : m_network(network), m_fabric(network.fabric), m_healthy(healthy), m_group(group),
          m_gpus(group.gpus), m_type(*m_fabric[group.hosts.front()].type), m_plan(plan) {
        for (const DeviceIndex host : group.hosts)
            m_byUnit[m_fabric[host].key.unit].push_back(host);
        for (const auto& [unit, members] : m_byUnit) {
            std::map<DeviceIndex, int> ranks;
            for (const DeviceIndex host : members)
                m_byLeaf[{ranks.try_emplace(firstLeafOf(m_fabric, host), sizeOf(ranks)).first->second, unit}]
                    .push_back(host);
        }
        // Neighbours in this ring are on different leaves, of different SUs if it can be, so that every hop
        // climbs to the spines.
        for (std::size_t position = 0; m_across.size() < group.hosts.size(); ++position) {
            for (const auto& [leaf, members] : m_byLeaf) {
                if (position < members.size())
                    m_across.push_back(members[position]);
            }
        }
    }

    void plan() {
        addNode();
        for (const auto& [unit, members] : m_byUnit)
            add({TrialKind::Unit, "su-" + QString::number(number(unit)),
                 Text::tr("SU %1, all GPUs in one ring").arg(number(unit)), members, sizeOf(m_gpus)},
                {ringJob(members, m_gpus)}, m_healthy);
        for (const int rail : m_gpus)
            add({TrialKind::Rail, "rail-" + QString::number(rail),
                 Text::tr("Rail %1, one GPU of each node").arg(rail), m_across, 1},
                {ringJob(m_across, {rail})}, m_healthy);
        if (m_byLeaf.size() > 1)
            add(split(TrialKind::AcrossUnits,
                      m_byUnit.size() > 1 ? Text::tr("Across SUs, a ring for each rail")
                                          : Text::tr("Across leaves, a ring for each rail"),
                      m_across),
                {ringJob(m_across, m_gpus)}, m_healthy);
        else
            m_plan.omissions += Text::tr("Across SUs: the nodes all share their leaves.");
        addConcurrent();
        Trial storage = split(TrialKind::Storage, Text::tr("While storage is read and written"), m_across);
        storage.preparation = Text::tr(
            "Set STORAGE_DIR to a scratch folder on the shared storage. fio runs there on every node.");
        add(storage, {ringJob(m_across, m_gpus)}, m_healthy);
        addFailedSpine();
        m_plan.crossedRails += crossedRailText();
    }

private:
    [[nodiscard]] Trial split(TrialKind kind, const QString& title, const Ring& ring) const {
        return {kind, keyword(kind),  title,
                ring, sizeOf(m_gpus), {"NCCL_TESTS_SPLIT=MOD " + QString::number(m_gpus.size())}};
    }

    // Gives false where the fabric does not allow the test.
    bool tryToAdd(Trial trial, const std::vector<Job>& jobs, TrialModel& model, int position = 0) {
        trial.percent = passPercent(m_fabric.design().handover.acceptance, trial.kind);
        if (!model.rate(trial, jobs, position))
            return false;
        trial.id += m_group.suffix;
        const bool isOfRail = trial.kind == TrialKind::Rail;
        const std::vector<int>& gpus = isOfRail ? jobs.front().hosts.front().gpus : m_gpus;
        trial.environment += visibleDevices(m_type, gpus, isOfRail);
        // Trees, in-network reduction and NVLink between nodes all carry more than the links' line rate.
        trial.environment += {"NCCL_ALGO=Ring", "NCCL_MNNVL_ENABLE=0"};
        chooseAdapters(trial, m_type, gpus);
        trial.environment += routingEnvironment(m_fabric.design());
        m_plan.trials.push_back(std::move(trial));
        return true;
    }

    void add(const Trial& trial, const std::vector<Job>& jobs, TrialModel& model, int position = 0) {
        if (trial.hosts.size() < 2)
            m_plan.omissions += Text::tr("%1: that takes more nodes.").arg(trial.title);
        else if (!tryToAdd(trial, jobs, model, position))
            m_plan.omissions += Text::tr("%1: the fabric does not join these GPUs.").arg(trial.title);
    }

    void addNode() {
        const DeviceIndex host = m_group.hosts.front();
        Job around{.nvlink = NvlinkReach::None};
        for (const int gpu : m_gpus)
            around.hosts.push_back({host, {gpu}});
        Trial trial{TrialKind::Node, "node",         Text::tr("One node, from NIC to NIC"),
                    {host},          sizeOf(m_gpus), {"NCCL_P2P_DISABLE=1", "NCCL_SHM_DISABLE=1"}};
        if (m_gpus.size() == 1 && m_type.gpus > 1) {
            m_plan.omissions += Text::tr("%1: that takes more GPUs.").arg(trial.title);
        } else if (!tryToAdd(trial, {around}, m_healthy)) {
            trial.id += m_group.suffix;
            trial.title = Text::tr("One node, over NVLink, since the fabric does not join its rails");
            trial.environment = visibleDevices(m_type, m_gpus, false);
            m_plan.trials.push_back(trial);
        }
    }

    void addConcurrent() {
        std::array<Ring, 2> rings;
        std::map<DeviceIndex, std::size_t> taken;
        for (const DeviceIndex host : m_across)
            rings.at(taken[firstLeafOf(m_fabric, host)]++ % 2).push_back(host);
        if (rings[1].size() < 2) {
            m_plan.omissions += Text::tr("%1: that takes more nodes.").arg(display(TrialKind::Concurrent));
            return;
        }
        for (const int job : {1, 2}) {
            Trial trial = split(TrialKind::Concurrent,
                                Text::tr("Job %1 of two that share every leaf").arg(job), rings.at(job - 1));
            trial.partner = trial.id + '-' + QString::number(3 - job) + m_group.suffix;
            trial.id += '-' + QString::number(job);
            add(trial, {ringJob(rings[0], m_gpus), ringJob(rings[1], m_gpus)}, m_healthy, job - 1);
        }
    }

    void addFailedSpine() {
        const std::optional<DeviceIndex> spine =
            m_healthy.bound().spineAbove({m_group.hosts.front(), m_gpus.front()});
        if (!spine) {
            m_plan.omissions += Text::tr("%1: the fabric has no spine.").arg(display(TrialKind::FailedSpine));
            return;
        }
        if (m_byLeaf.size() == 1) {
            m_plan.omissions +=
                Text::tr("%1: no rail's ring crosses a spine.").arg(display(TrialKind::FailedSpine));
            return;
        }
        const QString& name = m_fabric[*spine].name;
        Trial trial = split(TrialKind::FailedSpine, Text::tr("With %1 down").arg(name), m_across);
        trial.preparation = Text::tr("Power %1 off first. Note how long the routes take to settle, and "
                                     "whether a running job survives.")
                                .arg(name);
        TrialModel failed(m_network, {.devices = {*spine}});
        add(trial, {ringJob(m_across, m_gpus)}, failed);
    }

    // A test counts only if it fails for each of a few hosts, since one host's luck promises nothing.
    [[nodiscard]] QString crossedRailText() const {
        const std::vector<int> firstRail{m_gpus.front()};
        for (const auto& [id, gpus] : {std::pair("rail-" + QString::number(m_gpus.front()), firstRail),
                                       std::pair(keyword(TrialKind::AcrossUnits), m_gpus)}) {
            const Trial* trial = m_plan.find(id + m_group.suffix);
            if (trial == nullptr)
                continue;
            const Job job = ringJob(m_across, gpus);
            const std::set<std::size_t> samples{0, 1, job.hosts.size() / 2, job.hosts.size() - 1};
            if (std::ranges::all_of(samples, [&](std::size_t host) {
                    return failsWithCrossedRails(m_fabric, *trial, job, job.hosts[host]).value_or(false);
                }))
                return trial->kind == TrialKind::Rail
                           ? Text::tr("A crossed rail fails the test of that rail, such as %1.")
                                 .arg(trial->id)
                           : Text::tr("A crossed rail fails %1.").arg(trial->id);
        }
        return Text::tr("No test here is sure to fail on a crossed rail, since the fabric still carries its "
                        "traffic. Only the wiring check finds one.");
    }

    const Network& m_network;
    const Fabric& m_fabric;
    TrialModel& m_healthy;
    const TrialGroup& m_group;
    const std::vector<int>& m_gpus;
    const DeviceType& m_type;
    AcceptancePlan& m_plan;
    std::map<UnitNumber, Ring> m_byUnit;
    std::map<std::pair<int, UnitNumber>, Ring> m_byLeaf; // By the rank of their first leaf in its SU.
    Ring m_across;
};

} // namespace

DeviceIndex firstLeafOf(const Fabric& fabric, DeviceIndex host) {
    const std::span<const LinkIndex> links = fabric.linksOf(host);
    return fabric[*std::ranges::find_if(links, [&](LinkIndex link) { return fabric.rail(link).has_value(); })]
        .generatedB.device;
}

QStringList adaptersOf(const DeviceType& type, std::span<const int> gpus, QString Port::* name) {
    QStringList names;
    for (const Port& port : type.ports) {
        if (port.purpose == Purpose::Compute &&
            std::ranges::any_of(gpus, [&](int gpu) { return port.serves(gpu); }))
            names += port.*name;
    }
    names.removeDuplicates();
    return names;
}

void addTrials(const Network& network, TrialModel& healthy, const TrialGroup& group, AcceptancePlan& plan) {
    TrialPlanner(network, healthy, group, plan).plan();
}

} // namespace railyard

#include "core/site/field/AdapterNaming.h"

#include "core/base/Text.h"
#include "core/site/field/Matching.h"

#include <algorithm>
#include <deque>

namespace railyard {
namespace {

struct SeenAdapter {
    QString name;
    NetworkId network = NetworkId::Compute;
    std::optional<PortIndex> named;  // The port that the plan calls so.
    std::optional<PortIndex> placed; // The port that the plan has opposite its switch port.
    bool isGuessed = false;
};

// The hosts of one part that show the same names on one network.
struct NamesakeHosts {
    struct Host {
        DeviceIndex device{};
        std::vector<SeenAdapter> adapters; // In the order of `names`.
    };

    NetworkId network = NetworkId::Compute;
    QStringList names;
    std::vector<Host> hosts;
    int foreignHosts = 0; // Those whose names are not just the plan's, however they are plugged in.

    [[nodiscard]] bool isForeign() const { return foreignHosts * 2 > sizeOf(hosts); }
};

using PortsByName = std::map<QString, PortIndex>;

struct KnownNaming {
    const DeviceType* type = nullptr;
    PortsByName ports;
    std::optional<std::size_t> learned; // Its place among those that await confirmation.
};

// How many adapters are where `ports` says that they should be.
int agreementWith(const NamesakeHosts::Host& host, const PortsByName& ports) {
    return static_cast<int>(std::ranges::count_if(host.adapters, [&](const SeenAdapter& adapter) {
        return ports.contains(adapter.name) && adapter.placed == ports.at(adapter.name);
    }));
}

int agreementWith(const NamesakeHosts& group, const PortsByName& ports) {
    int agreement = 0;
    for (const NamesakeHosts::Host& host : group.hosts)
        agreement += agreementWith(host, ports);
    return agreement;
}

// What the plan takes the names for.
PortsByName namedPortsOf(const NamesakeHosts& group) {
    PortsByName ports;
    for (const SeenAdapter& adapter : group.hosts.front().adapters) {
        if (adapter.named)
            ports[adapter.name] = *adapter.named;
    }
    return ports;
}

// Empty unless every name has a clear majority, and each for a port of its own.
PortsByName majorityOf(const NamesakeHosts& group) {
    PortsByName ports;
    std::set<PortIndex> taken;
    for (int position = 0; position < sizeOf(group.names); ++position) {
        std::map<std::optional<PortIndex>, int> votes;
        for (const NamesakeHosts::Host& host : group.hosts)
            ++votes[host.adapters[position].placed];
        const auto& [port, count] =
            *std::ranges::max_element(votes, {}, &decltype(votes)::value_type::second);
        // Of three hosts, two may well have the same mistake.
        if (count < sizeOf(group.hosts) ? count < 3 || count * 3 < sizeOf(group.hosts) * 2 : count < 2)
            return {};
        if (port && !taken.insert(*port).second)
            return {};
        if (port)
            ports[group.names[position]] = *port;
    }
    return ports;
}

class NamingLearner {
public:
    NamingLearner(const Fabric& fabric, SeenPorts& ports) : m_fabric(fabric), m_ports(ports) {}

    void note(const SeenPort& near, DeviceIndex host, const SeenPort& far, DeviceIndex leaf) {
        const std::optional<PortIndex> port = m_ports.portOn(far, leaf);
        if (!isSwitch(m_fabric.roleAt({leaf, port.value_or(PortIndex{})})) || m_ports.isConfirmed(near) ||
            m_ports.meaningOf(near, host) != nullptr)
            return;
        SeenAdapter adapter{m_ports.spellings(near).value(0), m_fabric[leaf].key.fabric,
                            m_ports.portOn(near, host), std::nullopt, m_ports.isGuessed(near, host)};
        if (const std::optional<End> planned = port ? plannedFarEnd(m_fabric, {leaf, *port}) : std::nullopt;
            planned && m_fabric[planned->device].type == m_fabric[host].type) {
            if (isControllerPort(m_fabric, *planned))
                return;
            adapter.placed = planned->port;
        }
        if (!adapter.name.isEmpty())
            m_adapters[host].push_back(std::move(adapter));
    }

    AdapterNaming learn() {
        const auto isWhereItsNameSays = [](const SeenAdapter& adapter) {
            return adapter.named == adapter.placed && !adapter.isGuessed;
        };
        const auto areAllSo = [&](const auto& host) {
            return std::ranges::all_of(host.second, isWhereItsNameSays);
        };
        if (m_fabric.design().field.adapterNames.empty() && std::ranges::all_of(m_adapters, areAllSo))
            return {};
        for (const NamesakeHosts& group : groups()) {
            addConfirmedNamings(group.hosts.front().device);
            const KnownNaming* naming = knownNamingOf(group);
            if (naming = naming != nullptr ? naming : learnFrom(group); naming != nullptr)
                apply(*naming, group);
        }
        return std::move(m_result);
    }

private:
    // The name of another network's port is the plan's too when the host has another cable in that one's
    // place.
    [[nodiscard]] bool isForeign(DeviceIndex host, const SeenAdapter& adapter) const {
        if (!adapter.placed)
            return false;
        if (!adapter.named || adapter.isGuessed)
            return true;
        const std::optional<LinkIndex> link = m_fabric.linkAt({host, *adapter.named});
        return (!link || m_fabric[m_fabric[*link].b.device].key.fabric != adapter.network) &&
               std::ranges::count(m_adapters.at(host), adapter.named, &SeenAdapter::placed) == 0;
    }

    // Those with the most hosts first.
    std::vector<NamesakeHosts> groups() {
        std::vector<NamesakeHosts> groups;
        std::map<std::tuple<const DeviceType*, NetworkId, QStringList>, std::size_t> positions;
        for (auto& [device, adapters] : m_adapters) {
            std::ranges::sort(adapters, {}, &SeenAdapter::name);
            std::map<NetworkId, NamesakeHosts::Host> byNetwork;
            for (const SeenAdapter& adapter : adapters) {
                // The chips of a switch with several planes each show the same adapter.
                std::vector<SeenAdapter>& own = byNetwork[adapter.network].adapters;
                if (own.empty() || own.back().name != adapter.name)
                    own.push_back(adapter);
            }
            for (auto& [network, host] : byNetwork) {
                host.device = device;
                QStringList names;
                bool hasForeignName = false;
                for (const SeenAdapter& adapter : host.adapters) {
                    names += adapter.name;
                    hasForeignName = hasForeignName || isForeign(device, adapter);
                }
                const DeviceType* type = m_fabric[device].type;
                const auto [position, isNew] = positions.try_emplace({type, network, names}, groups.size());
                NamesakeHosts& group =
                    isNew ? groups.emplace_back(NamesakeHosts{network, names}) : groups[position->second];
                group.foreignHosts += hasForeignName ? 1 : 0;
                group.hosts.push_back(std::move(host));
                ++m_hostCounts[{type, network}];
            }
        }
        std::ranges::stable_sort(groups, std::greater(), [](const NamesakeHosts& group) {
            return std::pair(group.hosts.size(), group.names.size());
        });
        return groups;
    }

    void addConfirmedNamings(DeviceIndex host) {
        const DeviceType* type = m_fabric[host].type;
        if (!m_typesWithConfirmed.insert(type).second)
            return;
        for (const AdapterNames& names : m_fabric.design().field.adapterNames) {
            KnownNaming naming{type};
            for (const Alias& alias : names) {
                if (const std::optional<PortIndex> port = type->findPort(alias.planned))
                    naming.ports[alias.seen] = *port;
            }
            if (naming.ports.size() == names.size())
                m_known.push_back(std::move(naming));
        }
    }

    static bool hasAllNamesOf(const KnownNaming& naming, const NamesakeHosts& group) {
        return std::ranges::all_of(naming.ports,
                                   [&](const auto& entry) { return group.names.contains(entry.first); });
    }

    // Hosts that show only some of a naming's names, all of them the plan's too, may go by either.
    [[nodiscard]] const KnownNaming* knownNamingOf(const NamesakeHosts& group) const {
        const KnownNaming* best = nullptr;
        int most = group.isForeign() ? -1 : agreementWith(group, namedPortsOf(group));
        for (const KnownNaming& naming : m_known) {
            const bool isPart = std::ranges::all_of(
                group.names, [&](const QString& name) { return naming.ports.contains(name); });
            // A naming leaves out only the names of adapters on ports that the plan does not have.
            const bool isWhole =
                hasAllNamesOf(naming, group) &&
                std::ranges::all_of(group.hosts.front().adapters, [&](const SeenAdapter& one) {
                    return !one.placed || naming.ports.contains(one.name);
                });
            if (naming.type != m_fabric[group.hosts.front().device].type || !(isPart || isWhole))
                continue;
            if (const int agreement = agreementWith(group, naming.ports); agreement > most) {
                most = agreement;
                best = &naming;
            }
        }
        return best;
    }

    const KnownNaming* learnFrom(const NamesakeHosts& group) {
        const DeviceType* type = m_fabric[group.hosts.front().device].type;
        // A few hosts that show the plan's names of other networks' ports are miswired, and not renamed.
        const bool mayBeMiswired = std::ranges::all_of(
            group.hosts.front().adapters, [](const SeenAdapter& one) { return one.named && !one.isGuessed; });
        if (!group.isForeign() ||
            (mayBeMiswired && sizeOf(group.hosts) * 2 <= m_hostCounts.at({type, group.network})))
            return nullptr;
        KnownNaming naming{type, majorityOf(group)};
        if (naming.ports.empty())
            return nullptr;
        // Where the majority bears out that HCA-4 is mlx5_3, there is nothing left to confirm.
        if (naming.ports != namedPortsOf(group)) {
            naming.learned = m_result.learned.size();
            m_result.learned.push_back(learnedNamesOf(naming, group));
        }
        return &m_known.emplace_back(std::move(naming));
    }

    static LearnedNames learnedNamesOf(const KnownNaming& naming, const NamesakeHosts& group) {
        QStringList names = group.names;
        std::ranges::sort(names, naturalLess);
        LearnedNames learned{.network = group.network};
        std::vector<int> rails;
        for (const QString& name : names) {
            if (!naming.ports.contains(name))
                continue;
            const Port& port = naming.type->ports[naming.ports.at(name)];
            learned.names.push_back({name, port.name});
            if (port.gpu)
                rails.push_back(*port.gpu);
        }
        learned.followsRails = std::ranges::is_sorted(rails);
        return learned;
    }

    // A host that has lost a card numbers the others afresh. So where few hosts lack some of the names, the
    // rest cannot convict them.
    void apply(const KnownNaming& naming, const NamesakeHosts& group) {
        const bool isCertain = hasAllNamesOf(naming, group) || (group.hosts.size() > 2 && [&] {
                                   const PortsByName own = majorityOf(group);
                                   return !own.empty() && std::ranges::includes(naming.ports, own);
                               }());
        m_result.isAnyApplied = true;
        for (const NamesakeHosts::Host& host : group.hosts) {
            for (const QString& name : group.names)
                m_ports.setMeaning(
                    host.device, name,
                    naming.ports.contains(name)
                        ? SeenPorts::Meaning{naming.ports.at(name), isCertain, naming.learned.has_value()}
                        : SeenPorts::Meaning{std::nullopt, false});
            if (!naming.learned)
                continue;
            LearnedNames& learned = m_result.learned[*naming.learned];
            ++learned.hosts;
            m_result.assumed.emplace(host.device, group.network);
            if (agreementWith(host, naming.ports) < std::min(sizeOf(group.names), sizeOf(naming.ports)))
                learned.deviating.push_back(host.device);
        }
    }

    const Fabric& m_fabric;
    SeenPorts& m_ports;
    std::map<DeviceIndex, std::vector<SeenAdapter>> m_adapters;
    std::map<std::pair<const DeviceType*, NetworkId>, int> m_hostCounts;
    std::set<const DeviceType*> m_typesWithConfirmed;
    std::deque<KnownNaming> m_known;
    AdapterNaming m_result;
};

} // namespace

std::set<DeviceIndex> hostsThatMayBeRenamed(const Fabric& fabric, const Capture& capture,
                                            const Identities& devices, SeenPorts& ports) {
    std::set<DeviceIndex> hosts;
    std::map<DeviceIndex, std::set<PortIndex>> rails;
    for (const SeenLink& link : capture.links) {
        for (const SeenPort* near : {&link.a, &link.b}) {
            const std::optional<DeviceIndex> host = ports.deviceOf(*near, devices);
            if (!host || isSwitch(fabric[*host].role()) || isManagementPort(near->label))
                continue;
            if (const std::optional<PortIndex> port = ports.portOn(*near, *host);
                port && fabric.port({*host, *port}).gpu)
                rails[*host].insert(*port);
            else
                hosts.insert(*host);
        }
    }
    std::erase_if(hosts, [&](DeviceIndex host) {
        return std::ranges::all_of(fabric.linksOf(host), [&](LinkIndex link) {
            return !fabric.rail(link) || rails[host].contains(fabric[link].a.port);
        });
    });
    return hosts;
}

AdapterNaming learnAdapterNames(const Fabric& fabric, const Capture& capture, const SeenNames& names,
                                const Identities& devices, SeenPorts& ports) {
    NamingLearner learner(fabric, ports);
    for (const SeenLink& link : capture.links) {
        for (const auto& [near, far] : {std::pair(&link.a, &link.b), std::pair(&link.b, &link.a)}) {
            const std::optional<DeviceIndex> host = ports.deviceOf(*near, devices);
            const std::optional<DeviceIndex> leaf = devices[far->node];
            if (host && leaf && !isSwitch(fabric[*host].role()) && names[near->node].kind != NameKind::Shared)
                learner.note(*near, *host, *far, *leaf);
        }
    }
    return learner.learn();
}

} // namespace railyard

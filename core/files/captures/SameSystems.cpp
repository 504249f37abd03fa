#include "core/files/captures/SameSystems.h"

#include "core/files/captures/HostNames.h"
#include "core/files/captures/SameCable.h"

#include <QSet>

#include <algorithm>
#include <set>

namespace railyard::captures {
namespace {

constexpr int minSameCables = 3; // One swap moves two.

// A port's id may be its name or its MAC address, and its description may be its name too.
QStringList keysOfPort(const SeenPort& port) {
    QStringList keys{interfaceKey(port.label), interfaceKey(port.description),
                     port.guid == Guid::None ? QString() : toText(port.guid)};
    keys.removeAll(QString());
    keys.removeDuplicates();
    return keys;
}

struct SystemTraits {
    bool hasName = false;
    bool isMentioned = false;
    std::set<int> roundsWithList;
    std::set<int> roundsWithMac;
    QSet<QString> ports;

    [[nodiscard]] bool hasMac() const { return !roundsWithMac.empty(); }
};

// An LLDP entry as one of its two ends has it.
struct SystemCable {
    int round = 0;
    int near = 0;
    const SeenPort& nearPort;
    int far = 0;
    const SeenPort& farPort;
};

class CableComparer {
public:
    CableComparer(std::span<const int> rounds, std::span<const Survey> surveys, DisjointSets& systems)
        : m_surveys(surveys), m_rounds(rounds), m_systems(systems) {
        for (int id = 0; const Survey& survey : surveys) {
            m_firstIds.push_back(id);
            for (const SurveyNode& node : survey.nodes) {
                const int system = systems.least(id++);
                if (node.protocol == Protocol::Ethernet)
                    addTraits(m_traits[system], node, m_rounds[survey.source]);
                if (node.protocol == Protocol::Ethernet && isIpAddress(node.description))
                    m_askedAt[node.description].insert(system);
            }
        }
    }

    void unite() {
        forEachCable(&CableComparer::noteIfOfLoneList);
        if (!m_listsAt.empty())
            forEachCable(&CableComparer::compare);
        joinWithinRounds(alikePairs(m_sameWithinRound));
        for (const auto& [list, other] : alikePairs(m_sameAtAnyTime))
            joinAcrossRounds(list, other);
        // A lease may have passed to another switch, so it counts only where the cables cannot tell.
        const auto showsLittle = [&](int system) { return m_traits[system].ports.size() < minSameCables; };
        for (const auto& [ip, systems] : m_askedAt) {
            for (const int system : systems) {
                if (showsLittle(*systems.begin()) || showsLittle(system))
                    joinAcrossRounds(*systems.begin(), system);
            }
        }
    }

private:
    using SystemPair = std::pair<int, int>;                // A lone list, and another system.
    using SamePorts = std::map<SystemPair, QSet<QString>>; // Those on which both have the same far end.

    static void addTraits(SystemTraits& traits, const SurveyNode& node, int round) {
        traits.hasName =
            traits.hasName || (!isIpAddress(node.description) && !isCommonName(node.description));
        traits.isMentioned = traits.isMentioned || (!node.isLocal && !node.isMention);
        if (node.isLocal)
            traits.roundsWithList.insert(round);
        if (node.guid != Guid::None)
            traits.roundsWithMac.insert(round);
    }

    SystemTraits& traitsOf(int system) { return m_traits[m_systems.least(system)]; }

    void forEachCable(void (CableComparer::*visit)(const SystemCable&)) {
        for (std::size_t i = 0; i < m_surveys.size(); ++i) {
            const int round = m_rounds[m_surveys[i].source];
            for (const SeenLink& link : m_surveys[i].links) {
                if (m_surveys[i].nodes[link.a.node].protocol != Protocol::Ethernet)
                    continue;
                const int a = m_systems.least(m_firstIds[i] + number(link.a.node));
                const int b = m_systems.least(m_firstIds[i] + number(link.b.node));
                (this->*visit)({round, a, link.a, b, link.b});
                (this->*visit)({round, b, link.b, a, link.a});
            }
        }
    }

    void noteIfOfLoneList(const SystemCable& cable) {
        if (const SystemTraits& near = m_traits[cable.near]; near.roundsWithList.empty() || near.isMentioned)
            return;
        for (const QString& key : keysOfPort(cable.farPort))
            m_listsAt[cable.far][key + '\n' + interfaceKey(cable.nearPort.label)].emplace(cable.near,
                                                                                          cable.round);
    }

    void compare(const SystemCable& cable) {
        const QStringList nearKeys = keysOfPort(cable.nearPort);
        // A neighbour without a name and an address may be any, and so can neither agree nor differ.
        if (const SystemTraits& far = m_traits[cable.far];
            far.hasName || far.hasMac() || !far.roundsWithList.empty())
            m_traits[cable.near].ports += nearKeys.value(0);
        const auto lists = m_listsAt.find(cable.far);
        for (const QString& farKey : lists == m_listsAt.end() ? QStringList() : keysOfPort(cable.farPort)) {
            for (const QString& nearKey : nearKeys) {
                for (const auto& [list, round] : lists->second.value(farKey + '\n' + nearKey)) {
                    m_sameAtAnyTime[{list, cable.near}] += nearKey;
                    if (round == cable.round)
                        m_sameWithinRound[{list, cable.near}] += nearKey;
                }
            }
        }
    }

    // Those that have most of their cables in common, the most alike first.
    std::vector<SystemPair> alikePairs(const SamePorts& same) {
        std::vector<SystemPair> pairs;
        for (const auto& [pair, ports] : same) {
            const qsizetype fewest =
                std::min(m_traits[pair.first].ports.size(), m_traits[pair.second].ports.size());
            if (pair.first != pair.second && ports.size() >= minSameCables && ports.size() * 2 > fewest)
                pairs.push_back(pair);
        }
        std::ranges::stable_sort(pairs, std::greater(),
                                 [&](const SystemPair& pair) { return same.at(pair).size(); });
        return pairs;
    }

    // Two MAC addresses are two systems, and a list that fits both tells nothing.
    void joinWithinRounds(const std::vector<SystemPair>& pairs) {
        std::map<int, int> macs;
        for (const auto& [list, other] : pairs)
            macs[list] += m_traits[other].hasMac() ? 1 : 0;
        for (const auto& [list, other] : pairs) {
            if (macs[list] < 2 && macs[other] < 2 && !(traitsOf(list).hasMac() && traitsOf(other).hasMac()))
                join(list, other);
        }
    }

    // What one round shows as two are two, whose cables were exchanged since.
    void joinAcrossRounds(int first, int second) {
        for (const auto rounds : {&SystemTraits::roundsWithList, &SystemTraits::roundsWithMac}) {
            const std::set<int>& own = traitsOf(first).*rounds;
            if (std::ranges::find_first_of(own, traitsOf(second).*rounds) != own.end())
                return;
        }
        join(first, second);
    }

    // Two names are two systems too.
    void join(int first, int second) {
        const SystemTraits& one = traitsOf(first);
        const SystemTraits& other = traitsOf(second);
        if (&one == &other || (one.hasName && other.hasName))
            return;
        m_systems.join(first, second);
        SystemTraits& both = traitsOf(first);
        const SystemTraits& joined = &both == &one ? other : one;
        both.hasName = both.hasName || joined.hasName;
        for (const auto rounds : {&SystemTraits::roundsWithList, &SystemTraits::roundsWithMac})
            (both.*rounds).insert((joined.*rounds).begin(), (joined.*rounds).end());
    }

    std::span<const Survey> m_surveys;
    std::span<const int> m_rounds;
    DisjointSets& m_systems;
    std::vector<int> m_firstIds;
    std::unordered_map<int, SystemTraits> m_traits;
    // The lists that no neighbour is known to mention, each with its round: by the system at the far end of a
    // cable, and then by the ports at both ends.
    std::unordered_map<int, QHash<QString, std::set<std::pair<int, int>>>> m_listsAt;
    std::map<QString, std::set<int>> m_askedAt; // The systems that go by an IP address, one for each round.
    SamePorts m_sameWithinRound;
    SamePorts m_sameAtAnyTime;
};

} // namespace

void uniteSystemsByCables(std::span<const int> rounds, std::span<const Survey> surveys,
                          DisjointSets& systems) {
    CableComparer(rounds, surveys, systems).unite();
}

} // namespace railyard::captures

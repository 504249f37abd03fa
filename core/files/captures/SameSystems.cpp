#include "core/files/captures/SameSystems.h"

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

// By source. A pause of over ten minutes, or a source without a time, begins another round of collecting.
std::vector<int> roundsOf(std::span<const CaptureSource> sources) {
    constexpr int longestPauseSeconds = 600;
    std::vector<int> rounds;
    QDateTime last;
    for (int round = 0; const CaptureSource& source : sources) {
        const bool goesOn = last.isValid() && source.time().isValid() &&
                            std::abs(last.secsTo(source.time())) <= longestPauseSeconds;
        rounds.push_back(round += goesOn ? 0 : 1);
        last = source.time();
    }
    return rounds;
}

struct SystemTraits {
    bool hasName = false;
    bool hasAddress = false;
    bool hasList = false;
    bool isMentioned = false;
    std::set<int> rounds;
    QSet<QString> ports;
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
    CableComparer(std::span<const CaptureSource> sources, std::span<const Survey> surveys,
                  DisjointSets& systems)
        : m_surveys(surveys), m_rounds(roundsOf(sources)), m_systems(systems) {
        for (int id = 0; const Survey& survey : surveys) {
            m_firstIds.push_back(id);
            for (const SurveyNode& node : survey.nodes) {
                if (const int system = systems.least(id++); node.protocol == Protocol::Ethernet)
                    addTraits(m_traits[system], node, m_rounds[survey.source]);
            }
        }
    }

    void unite() {
        forEachCable(&CableComparer::noteIfOfLoneList);
        if (m_listsAt.empty())
            return;
        forEachCable(&CableComparer::compare);
        joinWithinRounds(alikePairs(m_sameWithinRound));
        for (const auto& [list, other] : alikePairs(m_sameAtAnyTime)) {
            // What one round shows as two are two, whose cables were exchanged since.
            const std::set<int>& rounds = traitsOf(list).rounds;
            if (std::ranges::find_first_of(traitsOf(other).rounds, rounds) == traitsOf(other).rounds.end())
                join(list, other);
        }
    }

private:
    using SystemPair = std::pair<int, int>;                // A lone list, and another system.
    using SamePorts = std::map<SystemPair, QSet<QString>>; // Those on which both have the same far end.

    static void addTraits(SystemTraits& traits, const SurveyNode& node, int round) {
        traits.hasName = traits.hasName || !isCommonName(node.description);
        traits.hasAddress = traits.hasAddress || node.guid != Guid::None;
        (node.isLocal ? traits.hasList : traits.isMentioned) = true;
        traits.rounds.insert(round);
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
        if (const SystemTraits& near = m_traits[cable.near]; !near.hasList || near.isMentioned)
            return;
        for (const QString& key : keysOfPort(cable.farPort))
            m_listsAt[cable.far][key + '\n' + interfaceKey(cable.nearPort.label)].emplace(cable.near,
                                                                                          cable.round);
    }

    void compare(const SystemCable& cable) {
        const QStringList nearKeys = keysOfPort(cable.nearPort);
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

    // Two addresses are two systems, and a list that fits both tells nothing.
    void joinWithinRounds(const std::vector<SystemPair>& pairs) {
        std::map<int, int> addresses;
        for (const auto& [list, other] : pairs)
            addresses[list] += m_traits[other].hasAddress ? 1 : 0;
        for (const auto& [list, other] : pairs) {
            if (addresses[list] < 2 && addresses[other] < 2 &&
                !(traitsOf(list).hasAddress && traitsOf(other).hasAddress))
                join(list, other);
        }
    }

    // Two names are two systems too.
    void join(int first, int second) {
        const SystemTraits& one = traitsOf(first);
        const SystemTraits& other = traitsOf(second);
        if (one.hasName && other.hasName)
            return;
        m_systems.join(first, second);
        SystemTraits& both = traitsOf(first);
        const SystemTraits& joined = &both == &one ? other : one;
        both.hasName = both.hasName || joined.hasName;
        both.hasAddress = both.hasAddress || joined.hasAddress;
        both.rounds.insert(joined.rounds.begin(), joined.rounds.end());
    }

    std::span<const Survey> m_surveys;
    std::vector<int> m_rounds;
    DisjointSets& m_systems;
    std::vector<int> m_firstIds;
    std::unordered_map<int, SystemTraits> m_traits;
    // The lists that no neighbour is known to mention, each with its round: by the system at the far end of a
    // cable, and then by the ports at both ends.
    std::unordered_map<int, QHash<QString, std::set<std::pair<int, int>>>> m_listsAt;
    SamePorts m_sameWithinRound;
    SamePorts m_sameAtAnyTime;
};

} // namespace

void uniteSystemsByCables(std::span<const CaptureSource> sources, std::span<const Survey> surveys,
                          DisjointSets& systems) {
    CableComparer(sources, surveys, systems).unite();
}

} // namespace railyard::captures

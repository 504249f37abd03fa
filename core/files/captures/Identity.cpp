#include "core/files/captures/Identity.h"

#include "core/base/DisjointSets.h"
#include "core/files/captures/HostNames.h"
#include "core/files/captures/InfiniBand.h"
#include "core/files/captures/SameSystems.h"
#include "core/site/field/Rounds.h"

#include <QHash>

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

namespace railyard::captures {
namespace {

// A node of one survey. Its position in the list of all of them is its id.
struct Mention {
    const SurveyNode* node;
    const Survey* survey;
};

template <typename Map, typename Key>
void joinBy(DisjointSets& sets, Map& firstWith, const Key& key, int id) {
    sets.join(firstWith.try_emplace(key, id).first->second, id);
}

class Uniter {
public:
    explicit Uniter(std::span<const Survey> surveys) : m_surveys(surveys) {
        for (const Survey& survey : surveys) {
            m_firstIds.push_back(sizeOf(m_mentions));
            for (const SurveyNode& node : survey.nodes) {
                (node.protocol == Protocol::Ethernet ? m_systems : m_chips).push_back(sizeOf(m_mentions));
                m_mentions.push_back({&node, &survey});
            }
        }
        m_sets = DisjointSets(sizeOf(m_mentions));
    }

    DisjointSets unite(std::span<const CaptureSource> sources) {
        if (m_surveys.size() > 1) {
            uniteChipsByGuid();
            uniteChipsByName();
        }
        const std::vector<int> rounds = roundsOf(sources);
        uniteSystemsByName(rounds);
        uniteSystemsByMac();
        // Where every system has a name of its own, the names have settled it.
        if (m_hasNamelessSystem)
            uniteSystemsByCables(rounds, m_surveys, m_sets);
        return std::move(m_sets);
    }

private:
    [[nodiscard]] const SurveyNode& node(int id) const { return *m_mentions[id].node; }

    void uniteChipsByGuid() {
        std::unordered_map<Guid, int> byNodeGuid;
        std::unordered_map<Guid, int> byPortGuid;
        std::unordered_set<Guid> ofKnownNodes; // Port GUIDs, which must not be taken for another node's GUID.
        for (const int id : m_chips) {
            if (node(id).hasNodeGuid)
                joinBy(m_sets, byNodeGuid, node(id).guid, id);
        }
        for (std::size_t i = 0; i < m_surveys.size(); ++i) {
            for (const SeenLink& link : m_surveys[i].links) {
                for (const SeenPort* port : {&link.a, &link.b}) {
                    const int id = m_firstIds[i] + number(port->node);
                    if (port->guid == Guid::None || node(id).protocol != Protocol::InfiniBand)
                        continue;
                    joinBy(m_sets, byPortGuid, port->guid, id);
                    if (node(id).hasNodeGuid)
                        ofKnownNodes.insert(port->guid);
                }
            }
        }
        for (const int id : m_chips) {
            const Guid guid = node(id).guid;
            if (node(id).hasNodeGuid || guid == Guid::None)
                continue;
            joinBy(m_sets, byPortGuid, guid, id);
            if (!ofKnownNodes.contains(guid))
                joinBy(m_sets, byNodeGuid, guid, id);
        }
    }

    // A chip without a GUID is the only other one with its name and LID, or with its name if that is rare.
    void uniteChipsByName() {
        if (std::ranges::none_of(m_chips, [&](int id) { return node(id).guid == Guid::None; }))
            return;
        std::map<std::pair<QString, int>, std::set<int>> known;
        std::map<std::pair<const Survey*, QString>, int> namesakes;
        const auto remember = [&](int id) {
            for (const int lid : {node(id).lid, -1})
                known[{node(id).description.toLower(), lid}].insert(m_sets.least(id));
        };
        for (const int id : m_chips) {
            ++namesakes[{m_mentions[id].survey, node(id).description.toLower()}];
            if (node(id).guid != Guid::None)
                remember(id);
        }
        for (const int id : m_chips) {
            if (node(id).guid != Guid::None)
                continue;
            const QString name = node(id).description.toLower();
            const std::set<int>& byLid = known[{name, node(id).lid}];
            const std::set<int>& byName = known[{name, -1}];
            if (isAssigned(node(id).lid) && byLid.size() == 1)
                m_sets.join(*byLid.begin(), id);
            else if (byName.size() == 1 && !isCommonName(name) &&
                     namesakes.at({m_mentions[id].survey, name}) == 1)
                m_sets.join(*byName.begin(), id);
            else
                remember(id);
        }
    }

    // Some systems send another chassis id on each port, so the name comes first.
    void uniteSystemsByName(std::span<const int> rounds) {
        std::map<std::pair<int, QString>, int> byRoundAndIp;
        std::map<QString, int> byName;
        std::map<std::pair<int, QString>, int> localBySource;
        QHash<QString, int> bySpelling; // Every neighbour mentions a system again.
        for (const int id : m_systems) {
            if (const auto known = bySpelling.constFind(node(id).description); known != bySpelling.cend()) {
                m_sets.join(*known, id);
                continue;
            }
            const QString name = node(id).description.toLower();
            if (!isCommonName(name) && !isIpAddress(name)) {
                joinBy(m_sets, byName, name, id);
                bySpelling.insert(node(id).description, id);
                continue;
            }
            m_hasNamelessSystem = true;
            const int source = m_mentions[id].survey->source;
            if (isIpAddress(name))
                joinBy(m_sets, byRoundAndIp, std::pair(rounds[source], name), id);
            else if (node(id).isLocal)
                joinBy(m_sets, localBySource, std::pair(source, name), id);
        }
        // "leaf1" is "leaf1.example.net" unless there is a "leaf1.example.org" too.
        for (const auto& [name, id] : byName) {
            const auto first = byName.lower_bound(name + '.');
            const auto last = byName.lower_bound(name + QChar('.' + 1));
            if (first == last)
                continue;
            const QString longest = std::prev(last)->first + '.';
            if (std::all_of(first, last,
                            [&](const auto& one) { return longest.startsWith(one.first + '.'); }))
                m_sets.join(id, first->second);
        }
    }

    // Two names are one renamed system if each has only this address, and no survey shows both.
    void uniteSystemsByMac() {
        std::map<int, std::set<Guid>> addressesOf;
        std::map<std::pair<Guid, const Survey*>, int> firstNamed;
        std::set<Guid> shared;
        for (const int id : m_systems) {
            if (node(id).guid == Guid::None || isCommonName(node(id).description))
                continue;
            const int system = m_sets.least(id);
            addressesOf[system].insert(node(id).guid);
            if (firstNamed.try_emplace({node(id).guid, m_mentions[id].survey}, system).first->second !=
                system)
                shared.insert(node(id).guid);
        }
        std::map<Guid, int> byMac;
        for (const auto& [system, addresses] : addressesOf) {
            if (addresses.size() == 1 && !shared.contains(*addresses.begin()))
                joinBy(m_sets, byMac, *addresses.begin(), system);
        }
        for (const auto& [place, system] : firstNamed)
            byMac.try_emplace(place.first, system);
        for (const int id : m_systems) {
            if (node(id).guid != Guid::None && isCommonName(node(id).description))
                joinBy(m_sets, byMac, node(id).guid, id);
        }
    }

    std::span<const Survey> m_surveys;
    std::vector<Mention> m_mentions;
    std::vector<int> m_firstIds;
    std::vector<int> m_chips;
    std::vector<int> m_systems;
    DisjointSets m_sets{0};
    bool m_hasNamelessSystem = false;
};

// The address at which a list was asked says less than a name, but more than the factory name that its
// neighbours hear.
bool isWeakerName(const SurveyNode& newer, const SeenNode& known) {
    if (isIpAddress(newer.description))
        return !isIpAddress(known.description) && !isCommonName(known.description);
    return !newer.isLocal && (isIpAddress(known.description) || known.isNameGuessed) &&
           isCommonName(newer.description);
}

void updateNode(SeenNode& known, const SurveyNode& newer) {
    const bool isEthernet = newer.protocol == Protocol::Ethernet;
    known.protocol = newer.protocol;
    // A kind that came without a GUID is a guess on InfiniBand.
    if (newer.kind != SeenKind::Unknown &&
        (known.kind == SeenKind::Unknown || isEthernet || newer.hasNodeGuid))
        known.kind = newer.kind;
    const bool isShorter = isEthernet && known.description.size() > newer.description.size() &&
                           known.description.startsWith(newer.description + '.', Qt::CaseInsensitive);
    const bool isWeaker = isEthernet && known.description != newer.description && isWeakerName(newer, known);
    if (!newer.description.isEmpty() && !isShorter && !isWeaker &&
        (!newer.isMention || known.description.isEmpty()))
        known.description = newer.description;
    for (const auto fact : {&SeenNode::serial, &SeenNode::firmware})
        known.*fact = (newer.*fact).isEmpty() ? known.*fact : newer.*fact;
    if (!newer.mappedName.isEmpty() || newer.hasNodeGuid)
        known.mappedName = newer.mappedName;
    if (known.guid == Guid::None || newer.hasNodeGuid || (isEthernet && newer.guid != Guid::None))
        known.guid = newer.guid;
    if (newer.system != Guid::None)
        known.system = newer.system;
    if (isAssigned(newer.lid))
        known.lid = newer.lid;
    known.portCount = newer.hasNodeGuid && newer.portCount > 0 ? newer.portCount
                                                               : std::max(known.portCount, newer.portCount);
    known.isNameGuessed = known.isNameGuessed || newer.isNameGuessed;
    known.listsAllPorts = known.listsAllPorts || newer.listsAllPorts;
}

} // namespace

Table<SeenIndex, SeenNode> uniteNodes(std::span<const CaptureSource> sources, std::span<Survey> surveys,
                                      std::vector<std::vector<SeenIndex>>& indices) {
    DisjointSets sets = Uniter(surveys).unite(sources);
    Table<SeenIndex, SeenNode> nodes;
    std::vector<SeenIndex> byId;
    for (Survey& survey : surveys) {
        std::vector<SeenIndex>& own = indices.emplace_back();
        for (const SurveyNode& node : survey.nodes) {
            const int least = sets.least(sizeOf(byId));
            byId.push_back(least == sizeOf(byId) ? nodes.add({}) : byId[least]);
            own.push_back(byId.back());
            updateNode(nodes[own.back()], node);
        }
        const auto renumber = [&](SeenPort& port) { port.node = own[number(port.node)]; };
        std::ranges::for_each(survey.links, renumber, &SeenLink::a);
        std::ranges::for_each(survey.links, renumber, &SeenLink::b);
        std::ranges::for_each(survey.downPorts, renumber);
        std::ranges::for_each(survey.upPorts, renumber, &UpPort::port);
        std::ranges::for_each(survey.readings, renumber, &PortReading::port);
    }
    return nodes;
}

} // namespace railyard::captures

#include "core/files/captures/Merge.h"

#include "core/files/captures/HostPorts.h"
#include "core/files/captures/Identity.h"
#include "core/files/captures/Merger.h"
#include "core/files/captures/PortsByMac.h"

#include <QHash>

#include <algorithm>
#include <climits>
#include <set>
#include <span>
#include <utility>

namespace railyard::captures {
namespace {

using NodePair = std::pair<SeenIndex, SeenIndex>;

NodePair nodesOf(const SeenLink& link) {
    return std::minmax(link.a.node, link.b.node);
}

// A discovery lists every InfiniBand switch that it reaches. The list of a single switch only names its
// peers.
bool showsWholeSubnet(const Survey& survey) {
    return survey.truncation.isEmpty() && std::ranges::all_of(survey.nodes, [](const SurveyNode& node) {
               return node.protocol == Protocol::InfiniBand &&
                      (node.kind != SeenKind::Switch || node.listsAllPorts);
           });
}

} // namespace

Merger::Merger(std::vector<CaptureSource> sources, Table<SeenIndex, SeenNode> nodes, std::size_t sightings)
    : m_capture{.sources = std::move(sources), .nodes = std::move(nodes)}, m_states(m_capture.nodes.size()) {
    m_capture.links.reserve(sightings);
}

void Merger::add(Survey& survey, const std::vector<SeenIndex>& indices, bool isLast) {
    m_source = survey.source;
    std::vector<SeenLink> links = listedOnce(survey.links);
    if (!m_capture.links.empty()) {
        dropUnansweredLinks(links);
        if (showsWholeSubnet(survey))
            dropUnreachedSwitches(indices);
        inheritAcrossEthernet(links);
        replaceAtPorts(links);
    }
    for (const SeenPort& port : survey.downPorts) {
        removeAll(m_atPort[m_keyOf(port)]);
        m_downPorts[m_keyOf(port)] = port;
        m_stalePorts.erase(m_keyOf(port));
    }
    for (const SeenIndex index : survey.nodes.indices()) {
        const SurveyNode& node = survey.nodes[index];
        // An adapter's other port may be in another subnet, which this survey cannot see.
        if (node.listsAllPorts && (node.kind != SeenKind::Adapter || node.protocol == Protocol::Ethernet))
            removeUnlisted(indices[number(index)]);
    }
    for (const SeenIndex own : survey.nodes.indices()) {
        const SeenIndex index = indices[number(own)];
        m_states[index].isCutOff = false;
        if (!survey.nodes[own].listsAllPorts)
            continue;
        m_states[index].listedIn = m_source;
        m_stalePorts.erase(m_stalePorts.lower_bound({index, INT_MIN}),
                           m_stalePorts.upper_bound({index, INT_MAX}));
    }
    for (const SeenPort& port : std::exchange(m_unanswered, {}))
        m_stalePorts[m_keyOf(port)] = port;
    for (SeenLink& link : links)
        addLink(std::move(link), isLast);
    addFacts(survey, indices);
}

Capture Merger::finish(std::vector<HostAdapter> adapters) {
    dropOutlivedLists();
    doubtNarrowedLists();
    std::size_t standing = 0;
    for (std::size_t i = 0; i < m_capture.links.size(); ++i) {
        if (!m_isRemoved[i])
            std::swap(m_capture.links[standing++], m_capture.links[i]);
    }
    m_capture.links.resize(standing);
    for (const auto& [key, port] : m_downPorts)
        m_capture.downPorts.push_back(port);
    for (const auto& [key, port] : m_stalePorts)
        m_capture.stalePorts.push_back(port);
    m_capture.readings = mergeReadings(m_capture, m_runs);
    m_capture.adapters = std::move(adapters);
    applyPortSpeeds();
    applyNameMap();
    std::vector<LoneMac> macs;
    for (const auto& [node, table] : m_macTables)
        macs.insert(macs.end(), table.begin(), table.end());
    dropCutOffNodes(macs);
    addMacLinks(m_capture, macs);
    return std::move(m_capture);
}

// What a survey says beside its links.
void Merger::addFacts(Survey& survey, const std::vector<SeenIndex>& indices) {
    for (const auto& [port, speed] : survey.upPorts) {
        m_downPorts.erase(m_keyOf(port));
        m_speeds[m_keyOf(port)] = speed;
        for (const int id : speed.isZero() ? FewLinks() : m_atPort[m_keyOf(port)])
            m_capture.links[id].speed = speed;
    }
    // A sweep without errors names no node, but is of the subnet that was discovered just before it.
    if (showsWholeSubnet(survey) && !indices.empty())
        m_lastDiscovered = {m_source, indices.front()};
    const bool isOfLastSubnet = indices.empty() && m_lastDiscovered.first == m_source;
    if (const CaptureSource& source = m_capture.sources[m_source]; survey.sweep || !survey.readings.empty())
        m_runs.push_back({survey.format, source.time(), std::move(survey.readings), survey.sweep,
                          isOfLastSubnet ? std::vector{m_lastDiscovered.second} : indices});
    if (survey.macTable) {
        for (LoneMac& lone : m_macTables[indices.front()] = *survey.macTable)
            lone = {{.node = indices.front(), .label = lone.port.label}, lone.mac, {m_source, lone.at.line}};
    }
    for (const auto& [guid, name] : survey.nameMap)
        m_capture.nameMap[guid] = name;
    for (const auto& [guid, owner] : survey.inventory)
        m_capture.inventory[guid] = owner;
}

// LLDP seldom gives a link's speed, but a table of the switch's ports does.
void Merger::applyPortSpeeds() {
    if (m_speeds.empty())
        return;
    for (SeenLink& link : m_capture.links) {
        for (const SeenPort* port : {&link.a, &link.b}) {
            if (const auto found = m_speeds.find(m_keyOf(*port));
                found != m_speeds.end() && link.speed.isZero())
                link.speed = found->second;
        }
    }
}

// Switches that were joined to those of a whole subnet, and are no longer in it, are dead or cut off.
// Their older links to hosts must not make them look alive.
void Merger::dropUnreachedSwitches(const std::vector<SeenIndex>& reached) {
    const auto isSwitchNode = [&](SeenIndex node) { return m_capture.nodes[node].kind == SeenKind::Switch; };
    std::set<SeenIndex> visited(reached.begin(), reached.end());
    std::vector<SeenIndex> switches;
    std::ranges::copy_if(reached, std::back_inserter(switches), isSwitchNode);
    const std::size_t present = switches.size();
    for (std::size_t next = 0; next < switches.size(); ++next) {
        for (const int id : m_states[switches[next]].links) {
            for (const SeenIndex end : {m_capture.links[id].a.node, m_capture.links[id].b.node}) {
                if (!m_isRemoved[id] && isSwitchNode(end) && visited.insert(end).second)
                    switches.push_back(end);
            }
        }
    }
    for (const SeenIndex lost : std::span(switches).subspan(present))
        removeAll(m_states[lost].links);
}

std::vector<SeenLink> Merger::listedOnce(std::vector<SeenLink>& links) {
    if (links.empty() || isEthernet(links.front()))
        return std::move(links);
    std::vector<SeenLink> once;
    QHash<std::pair<quint64, quint64>, int> positions;
    positions.reserve(sizeOf(links));
    const auto packed = [&](const SeenPort& port) {
        return quint64{static_cast<quint32>(port.node)} << 32 | static_cast<quint32>(m_keyOf(port).second);
    };
    for (SeenLink& link : links) {
        int& position = positions[std::minmax({packed(link.a), packed(link.b)})];
        if (position > 0) {
            addOtherEnd(once[position - 1], link);
        } else {
            once.push_back(std::move(link));
            position = sizeOf(once);
        }
    }
    return once;
}

void Merger::inheritAcrossEthernet(std::vector<SeenLink>& links) {
    constexpr int maxParallel = 512; // Bounds the pairs to compare.
    std::map<NodePair, std::vector<SeenLink*>> between;
    for (SeenLink& link : links) {
        if (isEthernet(link))
            between[nodesOf(link)].push_back(&link);
    }
    for (const auto& [nodes, newer] : between) {
        FewLinks& older = m_betweenSystems[nodes];
        erase_if(older, [&](int link) { return m_isRemoved[link]; });
        if (sizeOf(older) > maxParallel || sizeOf(newer) > maxParallel)
            continue;
        const bool isOnly = older.size() == 1 && newer.size() == 1;
        for (SeenLink* link : newer) {
            const auto* same = std::ranges::find_if(older, [&](int old) {
                return !m_isRemoved[old] && inheritOnEthernet(*link, m_capture.links[old], isOnly);
            });
            if (same != older.end())
                remove(*same);
        }
    }
}

// Some tables give neither the address nor a name of a neighbour. It is the one that another tool showed on
// the same ports at the same time. Later, it may be another switch with the same port numbers.
void Merger::inheritFromReplaced(SeenLink& link, const SeenPort& shared, const FewLinks& replaced) {
    for (const int id : replaced) {
        const SeenLink& older = m_capture.links[id];
        if (m_isRemoved[id] || (older.at.source != m_source && !isOfTheSameTime(older.at.source)))
            continue;
        const std::optional<SeenIndex> far = inheritAtSharedPort(link, shared, older);
        if (const SeenNode& mentioned = m_capture.nodes[link.b.node];
            far && &shared == &link.a && mentioned.guid == Guid::None && isCommonName(mentioned.description))
            link.b.node = *far;
    }
}

void Merger::replaceAtPorts(std::vector<SeenLink>& links) {
    std::map<PortKey, int> neighbours;
    std::vector<PortKey> ownPorts;
    ownPorts.reserve(links.size());
    for (const SeenLink& link : links)
        neighbours[ownPorts.emplace_back(m_keyOf(link.a))] += isEthernet(link) ? 1 : 0;
    for (std::size_t next = 0; SeenLink & link : links) {
        const PortKey own = ownPorts[next++];
        FewLinks& atA = m_atPort[own];
        if (isEthernet(link))
            inheritFromReplaced(link, link.a, atA);
        FewLinks& atB = m_atPort[m_keyOf(link.b)];
        erase_if(atB, [&](int old) { return m_isRemoved[old]; });
        if (!isEthernet(link)) {
            for (const int old : atA)
                inheritOnInfiniBand(link, m_capture.links[old]);
        }
        // On a shared segment, hearing a port says nothing of its other neighbours.
        const bool isShared = isEthernet(link) && (neighbours[own] > 1 || atB.size() > 1);
        if (isEthernet(link) && !isShared)
            inheritFromReplaced(link, link.b, atB);
        removeAll(atA);
        if (!isShared)
            removeAll(atB);
    }
}

void Merger::addLink(SeenLink link, bool isLast) {
    const int id = sizeOf(m_capture.links);
    for (const SeenPort* port : {&link.a, &link.b}) {
        const PortKey key = m_keyOf(*port);
        m_downPorts.erase(key);
        m_stalePorts.erase(key);
        if (isLast)
            continue;
        m_atPort[key].push_back(id);
        m_states[port->node].links.push_back(id);
    }
    if (isEthernet(link))
        m_betweenSystems[nodesOf(link)].push_back(id);
    link.at.source = m_source;
    ++m_capture.sources[m_source].links;
    m_capture.links.push_back(std::move(link));
    m_isRemoved.push_back(false);
}

void Merger::remove(int id) {
    if (m_isRemoved[id])
        return;
    m_isRemoved[id] = true;
    const SeenLink& link = m_capture.links[id];
    m_states[link.a.node].isCutOff = m_states[link.b.node].isCutOff = true;
    m_stalePorts.insert({{m_keyOf(link.a), link.a}, {m_keyOf(link.b), link.b}});
    m_capture.sources[m_source].links -= link.at.source == m_source ? 1 : 0;
}

void Merger::removeAll(FewLinks& links) {
    for (const int id : links)
        remove(id);
    links.clear();
}

void Merger::applyNameMap() {
    const auto rename = [&](SeenNode& node, Guid guid) {
        if (const auto found = m_capture.nameMap.find(guid); found != m_capture.nameMap.end())
            node.mappedName = found->second;
    };
    for (const SeenLink& link : m_capture.links) {
        rename(m_capture.nodes[link.a.node], link.a.guid);
        rename(m_capture.nodes[link.b.node], link.b.guid);
    }
    for (SeenNode& node : m_capture.nodes)
        rename(node, node.guid);
}

// A replaced adapter must not linger beside its successor, nor a host that is now off.
void Merger::dropCutOffNodes(std::vector<LoneMac>& macs) {
    for (const SeenLink& link : m_capture.links)
        m_states[link.a.node].isCutOff = m_states[link.b.node].isCutOff = false;
    Table<SeenIndex, SeenNode> kept;
    Table<SeenIndex, SeenIndex> moved;
    for (const SeenIndex index : m_capture.nodes.indices())
        moved.add(m_states[index].isCutOff ? SeenIndex() : kept.add(std::move(m_capture.nodes[index])));
    m_capture.nodes = std::move(kept);
    for (std::vector<SeenPort>* ports : {&m_capture.downPorts, &m_capture.stalePorts})
        std::erase_if(*ports, [&](const SeenPort& port) { return m_states[port.node].isCutOff; });
    std::erase_if(m_capture.readings,
                  [&](const PortReading& one) { return m_states[one.port.node].isCutOff; });
    std::erase_if(macs, [&](const LoneMac& one) { return m_states[one.port.node].isCutOff; });
    const auto renumber = [&](SeenPort& port) { port.node = moved[port.node]; };
    std::ranges::for_each(macs, renumber, &LoneMac::port);
    std::ranges::for_each(m_capture.links, renumber, &SeenLink::a);
    std::ranges::for_each(m_capture.links, renumber, &SeenLink::b);
    std::ranges::for_each(m_capture.downPorts, renumber);
    std::ranges::for_each(m_capture.stalePorts, renumber);
    std::ranges::for_each(m_capture.readings, renumber, &PortReading::port);
}

Result<Capture> merge(std::vector<CaptureSource> sources, std::vector<Survey> surveys,
                      const Progress& progress) {
    std::vector<std::vector<SeenIndex>> indices;
    std::vector<HostAdapter> adapters = resolveHostPorts(surveys);
    std::size_t sightings = 0;
    PortsByMac ports;
    for (const Survey& survey : surveys) {
        sightings += survey.links.size();
        ports.learn(survey.links);
    }
    for (Survey& survey : surveys)
        ports.name(survey.links);
    Table<SeenIndex, SeenNode> nodes = uniteNodes(sources, surveys, indices);
    Merger merger(std::move(sources), std::move(nodes), sightings);
    for (int i = 0; i < sizeOf(surveys); ++i) {
        if (!progress.reached(i, sizeOf(surveys)))
            return cancelled();
        merger.add(surveys[i], indices[i], i + 1 == sizeOf(surveys));
        surveys[i] = {};
    }
    return merger.finish(std::move(adapters));
}

} // namespace railyard::captures

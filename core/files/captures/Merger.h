#pragma once

#include "core/files/captures/Counters.h"
#include "core/files/captures/LinkLists.h"
#include "core/files/captures/PortKeys.h"

namespace railyard::captures {

// Lays surveys over one another, oldest first. What a newer one shows of a port replaces what was known.
class Merger {
public:
    Merger(std::vector<CaptureSource> sources, Table<SeenIndex, SeenNode> nodes, std::size_t sightings);

    // `indices` gives the merged node for each of the survey's.
    void add(Survey& survey, const std::vector<SeenIndex>& indices, bool isLast);
    Capture finish(std::vector<HostAdapter> adapters);

private:
    struct NodeState {
        FewLinks links;
        bool isCutOff = false;       // It lost a link after it was last seen.
        std::optional<int> listedIn; // The last source that has its own list of all ports.
        std::vector<int> unlisted;   // The links that stood until that list came without them.
    };

    [[nodiscard]] bool isEthernet(const SeenLink& link) const {
        return m_capture.nodes[link.a.node].protocol == Protocol::Ethernet;
    }

    void addFacts(Survey& survey, const std::vector<SeenIndex>& indices);
    void applyPortSpeeds();
    void dropUnreachedSwitches(const std::vector<SeenIndex>& reached);
    std::vector<SeenLink> listedOnce(std::vector<SeenLink>& links);
    void inheritAcrossEthernet(std::vector<SeenLink>& links);
    void inheritFromReplaced(SeenLink& link, const SeenPort& shared, const FewLinks& replaced);
    void replaceAtPorts(std::vector<SeenLink>& links);
    void addLink(SeenLink link, bool isLast);
    void remove(int id);
    void removeAll(FewLinks& links);
    void applyNameMap();
    void dropCutOffNodes(std::vector<LoneMac>& macs);

    // An LLDP list may be filtered, or older than it seems. These are in DoubtfulLists.cpp.
    [[nodiscard]] bool isOfTheSameTime(std::optional<int> other) const;
    void addRemark(int source, const QString& remark);
    void removeUnlisted(SeenIndex node);
    void dropUnansweredLinks(std::vector<SeenLink>& links);
    void dropOutlivedLists();
    void doubtNarrowedLists();

    Capture m_capture;
    Table<SeenIndex, NodeState> m_states;
    std::vector<bool> m_isRemoved; // Of each link.
    LinkLists m_atPort;
    LinkLists m_betweenSystems;
    std::map<PortKey, SeenPort> m_downPorts;
    std::map<PortKey, SeenPort> m_stalePorts;
    std::vector<SeenPort> m_unanswered; // Of the survey that is being added.
    std::map<PortKey, Bandwidth> m_speeds;
    std::map<SeenIndex, std::vector<LoneMac>> m_macTables; // The newest of each switch.
    std::vector<ReadingRun> m_runs;
    std::pair<int, SeenIndex> m_lastDiscovered{-1, {}}; // A source, and a node of its subnet.
    PortKeys m_keyOf;
    int m_source = 0;
};

} // namespace railyard::captures

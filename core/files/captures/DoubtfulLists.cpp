#include "core/base/Text.h"
#include "core/files/captures/Merger.h"
#include "core/site/field/Rounds.h"

#include <algorithm>
#include <set>

namespace railyard::captures {

void Merger::addRemark(int source, const QString& remark) {
    QString& all = m_capture.sources[source].remark;
    all = (all + ' ' + remark).trimmed();
}

// Files that were copied together get times in any order, so these do not tell which is the newer.
bool Merger::isOfTheSameTime(std::optional<int> other) const {
    const QDateTime& now = m_capture.sources[m_source].time();
    return other && now.isValid() &&
           std::abs(m_capture.sources[*other].time().secsTo(now)) <= sameMomentSeconds;
}

// A list may have been filtered without a trace. So what it lacks, and the far end heard in the same
// minute, is not known to be gone.
void Merger::removeUnlisted(SeenIndex node) {
    m_states[node].unlisted.clear();
    for (const int id : m_states[node].links) {
        const SeenLink& link = m_capture.links[id];
        if (m_isRemoved[id] || !isEthernet(link))
            continue;
        m_states[node].unlisted.push_back(id);
        if (link.a.node != node && isOfTheSameTime(link.at.source))
            m_unanswered.insert(m_unanswered.end(), {link.a, link.b});
    }
    removeAll(m_states[node].links);
}

// A script that cannot reach a dead switch leaves that switch's earlier file in the folder. So an LLDP
// list proves no link to the switches that do not hear its device, when there are several and none does.
void Merger::dropUnansweredLinks(std::vector<SeenLink>& links) {
    const auto isUnanswered = [&](const SeenLink& link) {
        const auto stands = [&](int id) { return !m_isRemoved[id]; };
        const SeenIndex far = link.b.node;
        return isEthernet(link) && m_capture.nodes[far].kind != SeenKind::Adapter &&
               std::ranges::none_of(m_states[link.a.node].links, stands) &&
               std::ranges::any_of(m_states[far].links, stands) && isOfTheSameTime(m_states[far].listedIn);
    };
    std::map<SeenIndex, std::set<SeenIndex>> deaf; // By the device that lists them.
    for (const SeenLink& link : links) {
        if (isUnanswered(link))
            deaf[link.a.node].insert(link.b.node);
    }
    std::erase_if(deaf, [](const auto& entry) { return entry.second.size() < 2; });
    std::erase_if(links, [&](const SeenLink& link) {
        const bool isDropped = deaf.contains(link.a.node) && deaf.at(link.a.node).contains(link.b.node);
        if (isDropped)
            m_unanswered.insert(m_unanswered.end(), {link.a, link.b});
        return isDropped;
    });
    for (const auto& [node, neighbours] : deaf) {
        addRemark(m_source,
                  Text::tr("%1 lists switches whose own lists, of the same time, lack it. Its output may be "
                           "older than it seems, so those links are not judged. Capture them all again.")
                      .arg(m_capture.nodes[node].name()));
    }
}

// On Ethernet, a switch is dead or cut off when the newer lists of several neighbours lack a third of its
// links, and none has it. The rest of its own older list must not make it look alive, nor must an
// older list that hears its management port.
void Merger::dropOutlivedLists() {
    struct OwnList {
        std::vector<int> standing;
        std::set<SeenIndex> lackedBy;
        std::size_t lost = 0;
        std::vector<int> heardIn; // The standing links of other devices' lists.
        QDateTime lastLacked;
    };
    std::map<SeenIndex, OwnList> lists;
    for (int id = 0; id < sizeOf(m_capture.links); ++id) {
        const SeenLink& link = m_capture.links[id];
        if (!isEthernet(link))
            continue;
        if (!m_isRemoved[id]) {
            lists[link.a.node].standing.push_back(id);
            lists[link.b.node].heardIn.push_back(id);
        } else if (link.at.source == m_states[link.a.node].listedIn &&
                   link.at.source < m_states[link.b.node].listedIn) {
            OwnList& list = lists[link.a.node];
            list.lastLacked = std::max(list.lastLacked,
                                       m_capture.sources[m_states[link.b.node].listedIn.value_or(0)].time());
            ++list.lost;
            list.lackedBy.insert(link.b.node);
        }
    }
    for (auto& [node, list] : lists) {
        if (!list.heardIn.empty()) {
            const SeenLink& heard = m_capture.links[list.heardIn.front()];
            if (list.heardIn.size() > 1 ||
                m_capture.sources[heard.at.source].time().secsTo(list.lastLacked) <= longestRoundSeconds)
                continue;
            list.lackedBy.erase(heard.a.node);
        }
        if (list.lackedBy.size() < 2 || list.lost * 2 < list.standing.size())
            continue;
        for (const std::vector<int>* links : {&list.standing, &list.heardIn})
            std::ranges::for_each(*links, std::bind_front(&Merger::remove, this));
    }
}

// A list that has lost a third of its links, to several devices that still run and have not been asked since,
// is more likely filtered than right. A second list that lacks them is believed.
void Merger::doubtNarrowedLists() {
    Table<SeenIndex, int> standing(m_states.size());
    for (int id = 0; id < sizeOf(m_capture.links); ++id) {
        for (const SeenIndex node : {m_capture.links[id].a.node, m_capture.links[id].b.node})
            standing[node] += m_isRemoved[id] ? 0 : 1;
    }
    for (const SeenIndex node : m_states.indices()) {
        std::vector<const SeenLink*> lost;
        std::set<SeenIndex> running;
        for (const int id : m_states[node].unlisted) {
            const SeenLink& link = m_capture.links[id];
            const SeenIndex far = link.a.node == node ? link.b.node : link.a.node;
            if (standing[far] > 0 && m_states[far].listedIn <= link.at.source) {
                lost.push_back(&link);
                running.insert(far);
            }
        }
        if (running.size() < 2 || sizeOf(lost) * 2 < standing[node])
            continue;
        for (const SeenLink* link : lost)
            m_stalePorts.insert({{m_keyOf(link->a), link->a}, {m_keyOf(link->b), link->b}});
        addRemark(
            m_states[node].listedIn.value_or(0),
            Text::tr("The list of %1 lacks %2 that earlier captures show, to devices that still run. It "
                     "may be filtered, so those are not judged. Capture it again, whole.")
                .arg(m_capture.nodes[node].name(), linkCount(sizeOf(lost))));
    }
}

} // namespace railyard::captures

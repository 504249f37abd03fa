#include "core/files/adopt/CorrectedNames.h"
#include "core/files/adopt/PlanGuess.h"

#include <set>

namespace railyard {

namespace {

class RailCorrector {
public:
    RailCorrector(PlanGuess& guess, const ImportOptions& options, StatedPlan& plan)
        : m_guess(guess), m_options(options), m_plan(plan), m_kinds(kindsOfNodes(guess)),
          m_parts(computeParts(guess)) {}

    void run() {
        groupPorts();
        if (!m_options.planes.empty())
            correctPlanes();
        stateRails(m_guess);
    }

private:
    [[nodiscard]] const QString& nodeOf(int link) const {
        return m_guess.graph.devices[m_guess.attachments[link].client].name;
    }

    int partOf(int link) { return m_parts.least(m_guess.attachments[link].server); }

    void groupPorts() {
        std::set<int> parts;
        for (const NodeKind& kind : m_kinds) {
            for (const QString& port : kind.ports) {
                const std::vector<int>& links = kind.links.at(port);
                PortGroup group{m_guess.clientPort(links.front()), {}, links};
                for (const int link : links) {
                    group.nodes += nodeOf(link);
                    parts.insert(partOf(link));
                }
                m_plan.portGroups.push_back(std::move(group));
            }
        }
        m_plan.canHavePlanes = parts.size() > 1;
    }

    std::vector<int> linksNamedBy(const PortCorrection& correction) {
        const CorrectedPorts ports(correction.ports);
        std::vector<int> found;
        for (const PortGroup& group : m_plan.portGroups) {
            std::ranges::copy_if(group.links, std::back_inserter(found),
                                 [&](int link) { return ports.has(nodeOf(link), group.port); });
        }
        if (found.empty())
            m_plan.idleCorrections.push_back(noSuchComputePort(correction));
        return found;
    }

    // Whether the commonest nodes have two ports or more to a rail. A port without one is numbered in order.
    [[nodiscard]] bool hasRailsTwice(const CableList& list) const {
        std::map<int, int> portsByRail;
        const NodeKind& usual = m_kinds.front();
        for (int place = 0; place < sizeOf(usual.ports); ++place)
            ++portsByRail[list.links[usual.links.at(usual.ports[place]).front()].rail.value_or(place)];
        return sizeOf(portsByRail) * 2 <= sizeOf(usual.ports);
    }

    void stateRails(PlanGuess& guess) {
        std::vector<ListedLink>& links = guess.graph.list.links;
        statePlanesAndRails(guess, m_kinds);
        for (const PortCorrection& correction : m_options.rails) {
            if (correction.number == PortCorrection::noRail)
                continue;
            for (const int link : linksNamedBy(correction))
                links[link].rail = correction.number;
        }
        // Separate fabrics that serve separate GPUs are rails of one plane.
        const auto hasPlane = [](const ListedLink& link) { return link.plane.has_value(); };
        if (!m_plan.canHavePlanes || std::ranges::any_of(links, hasPlane) || hasRailsTwice(guess.graph.list))
            return;
        for (int link = 0; link < sizeOf(links); ++link) {
            if (guess.graph.links[link].network == Purpose::Compute)
                links[link].plane = 0;
        }
    }

    // The parts that are home to the links, without those that a few of them stray to.
    std::set<int> homesOf(const std::vector<int>& links) {
        std::map<int, std::set<int>> named;
        std::map<int, std::set<int>> all;
        std::set<int> nodes;
        for (const int link : links) {
            named[partOf(link)].insert(m_guess.attachments[link].client);
            nodes.insert(m_guess.attachments[link].client);
        }
        for (const PortGroup& group : m_plan.portGroups) {
            for (const int link : group.links) {
                if (const int node = m_guess.attachments[link].client; nodes.contains(node))
                    all[partOf(link)].insert(node);
            }
        }
        std::set<int> homes;
        for (const auto& [part, own] : named) {
            if (own.size() * 2 >= all[part].size())
                homes.insert(part);
        }
        return homes;
    }

    // By part. It is what the plan would be imported with, had no plane been corrected.
    std::map<int, int> guessedPlanes() {
        PlanGuess uncorrected = m_guess;
        stateRails(uncorrected);
        ListGraph graph{std::move(uncorrected.graph.list)};
        std::map<int, int> planes;
        if (!inferStructure(graph))
            return planes;
        for (const PortGroup& group : m_plan.portGroups) {
            for (const int link : group.links)
                planes[partOf(link)] = graph.devices[graph.links[link].b].plane;
        }
        return planes;
    }

    // A plane is of whole switches, and of all that trunks join to them. No number is left out.
    void correctPlanes() {
        std::map<int, int> planes = guessedPlanes();
        for (const PortCorrection& correction : m_options.planes) {
            for (const int part : homesOf(linksNamedBy(correction)))
                planes[part] = correction.number;
            if (!m_plan.canHavePlanes && correction.number > 0)
                m_plan.idleCorrections.push_back(failure(
                    Text::tr("Cables join all compute switches, so they are one plane. To have “%1” on "
                             "another, take the cables between the planes out of the plan.")
                        .arg(shortList(correction.ports))));
        }
        std::set<int> numbers;
        for (const auto& [part, plane] : planes)
            numbers.insert(plane);
        for (int link = 0; link < sizeOf(m_guess.graph.links); ++link) {
            const auto own = planes.find(partOf(link));
            if (own != planes.end() && m_guess.graph.links[link].network == Purpose::Compute)
                m_guess.graph.list.links[link].plane =
                    static_cast<int>(std::distance(numbers.begin(), numbers.find(own->second)));
        }
    }

    PlanGuess& m_guess;
    const ImportOptions& m_options;
    StatedPlan& m_plan;
    std::vector<NodeKind> m_kinds;
    DisjointSets m_parts;
};

} // namespace

QStringList PortGroup::qualifiedPorts() const {
    QStringList ports;
    for (const QString& node : nodes)
        ports += qualifiedPort(node, port);
    return ports;
}

Error noSuchComputePort(const PortCorrection& correction) {
    return failure(
        Text::tr("No node has a compute port called “%1”. Give a name from the plan, with * for any text.")
            .arg(shortList(correction.ports)));
}

void stateCorrectedRails(PlanGuess& guess, const ImportOptions& options, StatedPlan& plan) {
    RailCorrector(guess, options, plan).run();
}

} // namespace railyard

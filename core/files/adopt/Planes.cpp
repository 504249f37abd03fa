#include "core/files/adopt/PlanGuess.h"

#include <QRegularExpression>

#include <set>

namespace railyard {

namespace {

// A server with more compute ports than this has several to a GPU.
constexpr int usualMaxGpus = 8;

// A label for each part of the compute fabric that trunks hold together, by the part's least switch.
using PartLabels = std::map<int, QString>;

// Ports such as "gpu3-port1" name their rail. That matters where two of them name the same.
std::map<QString, int> railsInPortNames(const QStringList& ports) {
    static const QRegularExpression numbered(R"((?:gpu|rail)[-_ ]?(\d{1,3}))");
    std::map<QString, int> rails;
    std::set<int> numbers;
    for (const QString& port : ports) {
        const QRegularExpressionMatch match = numbered.match(port);
        if (!match.hasMatch())
            return {};
        numbers.insert(rails[port] = match.captured(1).toInt());
    }
    for (auto& [port, rail] : rails)
        rail = static_cast<int>(std::distance(numbers.begin(), numbers.find(rail)));
    return numbers.size() < rails.size() ? rails : std::map<QString, int>();
}

class PlaneFinder {
public:
    PlaneFinder(const PlanGuess& guess, const NodeKind& usual)
        : m_guess(guess), m_usual(usual), m_parts(computeParts(guess)) {}

    // Takes the first evidence that shares the usual node's ports out evenly. False when there is none.
    // Planes that are stated leave nothing to guess, even or not.
    bool findPlanes() {
        if (const PartLabels stated = statedLabels(); !stated.empty()) {
            number(stated);
            return !railsOf(m_usual).empty();
        }
        for (const auto evidence : {&PlaneFinder::labelsInSwitchNames, &PlaneFinder::labelsInPortNames,
                                    &PlaneFinder::labelsByOrder}) {
            number((this->*evidence)());
            if (!railsOf(m_usual).empty())
                return true;
        }
        return false;
    }

    std::optional<int> planeOf(int link) {
        const auto found = m_planes.find(partOf(link));
        return found == m_planes.end() ? std::nullopt : std::optional(found->second);
    }

    // The n-th port on each plane is of the n-th GPU. Empty unless all planes have as many.
    std::map<QString, int> railsOf(const NodeKind& kind) {
        std::map<std::optional<int>, int> portsByPlane;
        std::map<QString, int> rails;
        for (const QString& port : kind.ports) {
            std::map<std::optional<int>, int> votes;
            for (const int link : kind.links.at(port))
                ++votes[planeOf(link)];
            rails[port] = portsByPlane[heaviest(votes)]++;
        }
        const bool isEven = portsByPlane.size() > 1 && !portsByPlane.contains(std::nullopt) &&
                            std::ranges::all_of(portsByPlane, [&](const auto& entry) {
                                return entry.second == portsByPlane.begin()->second;
                            });
        return isEven ? rails : std::map<QString, int>();
    }

private:
    int partOf(int link) { return m_parts.least(m_guess.attachments[link].server); }

    void number(const PartLabels& labels) {
        QStringList sorted;
        for (const auto& [part, label] : labels)
            sorted += label;
        sorted.removeDuplicates();
        std::ranges::sort(sorted);
        std::ranges::stable_sort(sorted, naturalLess);
        m_planes.clear();
        if (sorted.size() > maxListedPlanes)
            return;
        for (const auto& [part, label] : labels)
            m_planes[part] = static_cast<int>(sorted.indexOf(label));
    }

    // Each part gets the label of most of the usual nodes' links on it.
    template <typename LabelOf>
    PartLabels labelsBy(const LabelOf& labelOf) {
        std::map<int, std::map<QString, int>> votes;
        for (const auto& [port, links] : m_usual.links) {
            for (const int link : links)
                ++votes[partOf(link)][labelOf(link, port)];
        }
        PartLabels labels;
        for (const auto& [part, own] : votes) {
            if (const QString label = heaviest(own); !label.isEmpty())
                labels[part] = label;
        }
        return labels;
    }

    PartLabels statedLabels() {
        return labelsBy([&](int link, const QString& /*port*/) {
            const std::optional<int>& plane = m_guess.graph.list.links[link].plane;
            return plane ? QString::number(*plane) : QString();
        });
    }

    PartLabels labelsInSwitchNames() {
        static const QRegularExpression plane(R"((?:plane[-_ ]?([a-z]|\d+)|(?<![a-z])pl?(\d+))(?![a-z\d]))");
        std::map<int, QString> ofSwitches;
        return labelsBy([&](int link, const QString& /*port*/) {
            const int leaf = m_guess.attachments[link].server;
            if (!ofSwitches.contains(leaf)) {
                const QRegularExpressionMatch match = plane.match(m_guess.graph.devices[leaf].name.toLower());
                ofSwitches[leaf] = match.captured(1) + match.captured(2);
            }
            return ofSwitches[leaf];
        });
    }

    // The ports of numbered adapters: "nic3-p0" and "nic3-p1". The two ports of a cage are as a rule two
    // GPUs', unless they lead to separate fabrics that each have spines.
    PartLabels labelsInPortNames() {
        static const QRegularExpression ofAdapter(R"(\d[-_/ ]?(?:port ?|p|/|f)(\d)(?:np\d)?$)");
        std::map<QString, QString> ofPorts;
        const bool takesCages = hasManyPorts() || reachesOnlyPartsWithSpines();
        for (const QString& port : m_usual.ports) {
            if (takesCages || !port.contains("sfp"))
                ofPorts[port] = ofAdapter.match(port).captured(1);
        }
        const PartLabels labels = labelsBy([&](int /*link*/, const QString& port) { return ofPorts[port]; });
        // Leaves without spines, one to a port, are as likely to be rails.
        return hasManyPorts() || partsOfUsualNode() < sizeOf(m_usual.ports) ? labels : PartLabels();
    }

    // The parts that each node reaches, in the order of their names.
    PartLabels labelsByOrder() {
        if (!hasManyPorts() || partsOfUsualNode() * 2 > sizeOf(m_usual.ports))
            return {};
        const std::map<int, std::set<int>> reached = partsByHost();
        return labelsBy([&](int link, const QString& /*port*/) {
            const std::set<int>& parts = reached.at(m_guess.attachments[link].client);
            return QString::number(std::distance(parts.begin(), parts.find(partOf(link))));
        });
    }

    bool reachesOnlyPartsWithSpines() {
        std::set<int> withSpines;
        for (int device = 0; device < sizeOf(m_guess.graph.devices); ++device) {
            if (m_guess.graph.devices[device].role == Role::Spine)
                withSpines.insert(m_parts.least(device));
        }
        return std::ranges::all_of(
            partsByHost(), [&](const auto& host) { return std::ranges::includes(withSpines, host.second); });
    }

    [[nodiscard]] bool hasManyPorts() const { return m_usual.ports.size() > usualMaxGpus; }

    std::map<int, std::set<int>> partsByHost() {
        std::map<int, std::set<int>> reached;
        for (const auto& [port, links] : m_usual.links) {
            for (const int link : links)
                reached[m_guess.attachments[link].client].insert(partOf(link));
        }
        return reached;
    }

    int partsOfUsualNode() {
        std::map<int, int> votes;
        for (const auto& [host, parts] : partsByHost())
            ++votes[sizeOf(parts)];
        return heaviest(votes);
    }

    const PlanGuess& m_guess;
    const NodeKind& m_usual;
    DisjointSets m_parts;
    std::map<int, int> m_planes; // By part.
};

} // namespace

std::vector<NodeKind> kindsOfNodes(const PlanGuess& guess) {
    const ListGraph& graph = guess.graph;
    std::map<int, std::map<QString, int>> byHost;
    for (int link = 0; link < sizeOf(graph.links); ++link) {
        const LinkEnds& attachment = guess.attachments[link];
        if (attachment.use == LinkUse::Host && graph.links[link].network == Purpose::Compute &&
            graph.devices[attachment.client].role == Role::Node)
            byHost[attachment.client][guess.clientPort(link).toLower()] = link;
    }
    std::map<int, QStringList> portsByHost;
    std::map<QStringList, int> votes;
    for (const auto& [host, links] : byHost) {
        QStringList& ports = portsByHost[host];
        for (const auto& [port, link] : links)
            ports += port;
        ++votes[ports];
    }
    const QStringList commonest = heaviest(votes);
    std::map<QStringList, NodeKind> byPorts;
    for (const auto& [host, ports] : portsByHost) {
        NodeKind& kind = byPorts[std::ranges::includes(commonest, ports) ? commonest : ports];
        for (const auto& [port, link] : byHost[host])
            kind.links[port].push_back(link);
    }
    std::vector<NodeKind> kinds;
    for (auto& [ports, kind] : byPorts) {
        kind.ports = ports;
        std::ranges::stable_sort(kind.ports, naturalLess);
        kinds.insert(ports == commonest ? kinds.begin() : kinds.end(), std::move(kind));
    }
    return kinds;
}

DisjointSets computeParts(const PlanGuess& guess) {
    DisjointSets parts(sizeOf(guess.graph.devices));
    for (int link = 0; link < sizeOf(guess.graph.links); ++link) {
        const ListLink& own = guess.graph.links[link];
        if (guess.attachments[link].use == LinkUse::Trunk && own.network == Purpose::Compute &&
            !own.isManagement)
            parts.join(own.a, own.b);
    }
    return parts;
}

void statePlanesAndRails(PlanGuess& guess, const std::vector<NodeKind>& kinds) {
    std::vector<ListedLink>& links = guess.graph.list.links;
    if (kinds.empty() ||
        std::ranges::any_of(links, [](const ListedLink& link) { return link.rail.has_value(); }))
        return;
    PlaneFinder finder(guess, kinds.front());
    const bool hasPlanes = finder.findPlanes();
    for (const NodeKind& kind : kinds) {
        std::map<QString, int> rails = railsInPortNames(kind.ports);
        // A node that lacks or adds a port is numbered by its leaves, later.
        if (rails.empty() && hasPlanes)
            rails = finder.railsOf(kind);
        for (const auto& [port, rail] : rails) {
            for (const int link : kind.links.at(port))
                links[link].rail = rail;
        }
    }
    for (int link = 0; hasPlanes && link < sizeOf(links); ++link) {
        if (guess.graph.links[link].network == Purpose::Compute)
            links[link].plane = finder.planeOf(link);
    }
}

} // namespace railyard

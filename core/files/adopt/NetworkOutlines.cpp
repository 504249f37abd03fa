#include "core/files/adopt/PlanGuess.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace railyard {

namespace {

void countOutlinedDevices(const ListGraph& graph, NetworkOutline& outline) {
    std::set<int> rails;
    for (const ListDevice& device : graph.devices) {
        if (std::ranges::none_of(device.links,
                                 [&](int link) { return graph.links[link].network == outline.purpose; }))
            continue;
        if (!isSwitch(device.role) || device.network != outline.purpose) {
            ++(device.role == Role::Node ? outline.nodes : outline.otherDevices);
            continue;
        }
        ++(device.role == Role::Leaf ? outline.leaves
                                     : (device.role == Role::Spine ? outline.spines : outline.cores));
        outline.planes = std::max(outline.planes, device.plane + 1);
        rails.insert(device.rails.begin(), device.rails.end());
    }
    outline.rails = sizeOf(rails);
}

PortOutline outlineOfPort(const ListGraph& graph, const PortGroup& group) {
    std::map<int, int> planes;
    std::map<std::optional<int>, int> rails;
    std::set<int> switches;
    for (const int index : group.links) {
        const ListLink& link = graph.links[index];
        ++planes[link.plane];
        ++rails[link.rail];
        switches.insert(link.b);
    }
    PortOutline outline{heaviest(planes), heaviest(rails)};
    for (const int device : switches)
        outline.switches += graph.devices[device].name;
    return outline;
}

} // namespace

QString namesInShort(const QStringList& names) {
    static const QRegularExpression seam(R"((?<=\d)(?=\D)|(?<=\D)(?=\d))");
    static const QRegularExpression digits(R"(\d+)");
    std::map<QString, QStringList> byShape; // The runs of digits and of other signs that its names share.
    for (const QString& whole : names) {
        const QString name =
            whole.startsWith(namelessHostPrefix) ? namelessHostPrefix.toString() + '*' : whole;
        const QStringList runs = name.split(seam);
        QStringList& shared = byShape.try_emplace(QString(name).replace(digits, "0"), runs).first->second;
        for (qsizetype run = 0; run < shared.size(); ++run) {
            if (shared[run] != runs.value(run))
                shared[run] = "*";
        }
    }
    QStringList patterns;
    for (const auto& [shape, runs] : byShape)
        patterns += runs.join("");
    return shortList(patterns);
}

std::vector<Role> importableRoles() {
    using enum Role;
    return {Node, Server, Storage, Ufm, Border, Pdu, Leaf, Spine, Core};
}

QString groupTitle(Role role) {
    constexpr std::array titles{QT_TRANSLATE_NOOP("Text", "Nodes"),
                                QT_TRANSLATE_NOOP("Text", "UFM"),
                                QT_TRANSLATE_NOOP("Text", "Unwired devices"),
                                QT_TRANSLATE_NOOP("Text", "Storage arrays"),
                                QT_TRANSLATE_NOOP("Text", "Other servers"),
                                QT_TRANSLATE_NOOP("Text", "Border devices"),
                                QT_TRANSLATE_NOOP("Text", "PDUs"),
                                QT_TRANSLATE_NOOP("Text", "NVLink switch trays"),
                                QT_TRANSLATE_NOOP("Text", "Power shelves"),
                                QT_TRANSLATE_NOOP("Text", "Leaves"),
                                QT_TRANSLATE_NOOP("Text", "Spines"),
                                QT_TRANSLATE_NOOP("Text", "Cores")};
    static_assert(titles.size() == Keywords<Role>::words.size());
    return Text::tr(titles.at(number(role)));
}

QStringList guessesText(const StatedPlan& plan) {
    std::map<Purpose, QStringList> switches;
    for (const SwitchGroup& group : plan.switchGroups)
        switches[group.purpose] += group.names;
    std::map<Role, QStringList> hosts;
    for (const DeviceGroup& group : plan.deviceGroups) {
        if (group.role != Role::Node && !isSwitch(group.role))
            hosts[group.role] += group.names;
    }
    QStringList lines;
    if (switches.size() < 2 && hosts.empty())
        return lines;
    for (const auto& [purpose, names] : switches)
        lines += Text::tr("%1: %2").arg(display(purpose), namesInShort(names));
    for (const auto& [role, names] : hosts)
        lines += Text::tr("%1: %2").arg(groupTitle(role), namesInShort(names));
    if (!plan.railDoubt.isEmpty())
        lines += plan.railDoubt;
    return lines;
}

Result<PlanOutline> outlinePlan(const StatedPlan& plan) {
    ListGraph graph{plan.list};
    if (const Status found = inferStructure(graph); !found)
        return found.error();
    std::map<Purpose, std::map<std::optional<Protocol>, int>> linksByProtocol;
    for (int link = 0; link < sizeOf(graph.links); ++link)
        ++linksByProtocol[graph.links[link].network][protocolShownBy(graph.list.links[link])];
    PlanOutline whole;
    for (auto& [purpose, links] : linksByProtocol) {
        NetworkOutline& outline = whole.networks.emplace_back(NetworkOutline{purpose});
        outline.links = links[std::nullopt] + links[Protocol::Ethernet] + links[Protocol::InfiniBand];
        if (purpose >= Purpose::Inband || links[Protocol::Ethernet] * 4 > outline.links)
            outline.protocol = Protocol::Ethernet;
        else if (links[Protocol::InfiniBand] > 0)
            outline.protocol = Protocol::InfiniBand;
        countOutlinedDevices(graph, outline);
    }
    for (const PortGroup& group : plan.portGroups)
        whole.ports.push_back(outlineOfPort(graph, group));
    return whole;
}

} // namespace railyard

#include "core/base/DisjointSets.h"
#include "core/files/exporters/tools/ToolFiles.h"
#include "core/site/acceptance/Trials.h"

#include <QRegularExpression>

namespace railyard {
namespace {

// Nodes that are equally near one another.
struct Neighbourhood {
    QString name;
    QStringList nodes;
    QStringList children;
};

// The compute fabric as schedulers see it. Rail leaves that serve the same nodes count as one switch.
struct Hierarchy {
    std::vector<Neighbourhood> switches; // The lowest first.
    std::vector<Neighbourhood> domains;  // Of NVLink; empty where each node is its own.
    qsizetype blockSize = 0;
    bool hasDomainBlocks = false; // Every node is in an NVLink domain.
};

// "gpu[001-032],login1". A name whose number has another width starts another bracket.
QString hostList(QStringList names) {
    static const QRegularExpression numbered(R"(^(.*?)(\d{1,9})$)");
    std::ranges::sort(names, naturalLess);
    QStringList pieces;
    for (qsizetype first = 0; first < names.size();) {
        const QRegularExpressionMatch start = numbered.match(names[first]);
        qsizetype last = first;
        const auto nameAfter = [&](qsizetype steps) {
            return start.captured(1) + QString::number(start.captured(2).toInt() + steps)
                                           .rightJustified(start.capturedLength(2), '0');
        };
        while (start.hasMatch() && last + 1 < names.size() && names[last + 1] == nameAfter(last + 1 - first))
            ++last;
        pieces += last == first ? names[first]
                                : start.captured(1) + '[' + start.captured(2) + '-' +
                                      names[last].mid(start.capturedLength(1)) + ']';
        first = last + 1;
    }
    return pieces.join(',');
}

// For each tier, the sets of devices that links up to that tier join. The plan's own ends are used, so that a
// miswire drawn in the design does not make two SUs one.
std::array<DisjointSets, 3> reachByTier(const Fabric& fabric) {
    const int count = sizeOf(fabric.devices());
    std::array sets{DisjointSets(count), DisjointSets(count), DisjointSets(count)};
    for (const LinkIndex index : fabric.plannedLinks()) {
        const Link& link = fabric[index];
        const Device& lower = fabric[link.origin.device];
        const Device& upper = fabric[link.generatedB.device];
        if (link.fabric != NetworkId::Compute || !isSwitch(upper.role()) ||
            (link.isAdded && lower.role() == Role::Node) ||
            (!isSwitch(lower.role()) && (lower.role() != Role::Node ||
                                         (upper.role() == Role::Leaf && lower.key.unit != upper.key.unit))))
            continue;
        for (int tier = number(upper.role()) - number(Role::Leaf); tier < sizeOf(sets); ++tier)
            sets.at(tier).join(number(link.origin.device), number(link.generatedB.device));
    }
    return sets;
}

template <typename Links>
std::map<DeviceKey, DeviceIndex> computeNodesAt(const Fabric& fabric, const Links& links) {
    std::map<DeviceKey, DeviceIndex> nodes;
    for (const LinkIndex link : links) {
        if (const DeviceIndex node = fabric[link].a.device;
            fabric[node].role() == Role::Node && fabric[link].fabric == NetworkId::Compute)
            nodes.emplace(fabric[node].key, node);
    }
    return nodes;
}

// Of the complete design, so that a node's names are the same under any filter and in any phase.
Hierarchy wholeHierarchy(const Fabric& fabric) {
    const std::map<DeviceKey, DeviceIndex> nodes = computeNodesAt(fabric, fabric.plannedLinks());
    std::array<DisjointSets, 3> sets = reachByTier(fabric);
    Hierarchy hierarchy;
    std::array<std::vector<Neighbourhood>, 3> tiers;
    std::array<std::map<int, int>, 3> positions;
    std::map<UnitNumber, int> groupsInUnit;
    std::map<std::pair<UnitNumber, int>, std::size_t> domains;
    for (const auto& [key, index] : nodes) {
        const Device& node = fabric[index];
        QString below;
        for (int tier = 0; tier < sizeOf(tiers); ++tier) {
            const int set = sets.at(tier).least(number(index));
            const auto [entry, isNew] = positions.at(tier).try_emplace(set, sizeOf(tiers.at(tier)));
            if (isNew && tier == 0)
                tiers[0].push_back(
                    {"su" + QString::number(number(key.unit)) +
                     (groupsInUnit[key.unit]++ > 0 ? '-' + QString::number(groupsInUnit[key.unit])
                                                   : QString())});
            else if (isNew)
                tiers.at(tier).push_back(
                    {(tier == 1 ? "spines" : "cores") + QString::number(entry->second + 1)});
            Neighbourhood& own = tiers.at(tier)[entry->second];
            own.nodes += node.name;
            if (tier > 0 && !own.children.contains(below))
                own.children += below;
            below = own.name;
        }
        if (node.type->domainNodes == 1)
            continue;
        const auto [entry, isNew] = domains.try_emplace({key.unit, node.domain()}, domains.size());
        if (isNew)
            hierarchy.domains.push_back({QString("su%1-nvl%2").arg(number(key.unit)).arg(node.domain() + 1)});
        hierarchy.domains[entry->second].nodes += node.name;
    }
    hierarchy.hasDomainBlocks = std::ranges::all_of(
        nodes, [&](const auto& node) { return fabric[node.second].type->domainNodes > 1; });
    for (const Neighbourhood& block : hierarchy.hasDomainBlocks ? hierarchy.domains : tiers[0])
        hierarchy.blockSize = std::max(hierarchy.blockSize, block.nodes.size());
    // A tier that joins nothing more is left out; one above it then names the tier below.
    if (tiers[1].size() == tiers[0].size()) {
        for (Neighbourhood& top : tiers[2]) {
            for (QString& child : top.children)
                child = std::ranges::find(tiers[1], child, &Neighbourhood::name)->children.front();
        }
    }
    for (int tier = 0; tier < sizeOf(tiers); ++tier) {
        if (tier == 0 || tiers.at(tier).size() < tiers.at(tier - 1).size())
            std::ranges::copy(tiers.at(tier), std::back_inserter(hierarchy.switches));
    }
    return hierarchy;
}

void keepOnly(std::vector<Neighbourhood>& all, const QSet<QString>& nodes) {
    QSet<QString> kept;
    for (Neighbourhood& one : all) {
        one.nodes.removeIf([&](const QString& node) { return !nodes.contains(node); });
        one.children.removeIf([&](const QString& child) { return !kept.contains(child); });
        if (!one.nodes.isEmpty())
            kept += one.name;
    }
    std::erase_if(all, [](const Neighbourhood& one) { return one.nodes.isEmpty(); });
}

Result<Hierarchy> hierarchyOf(const ExportRequest& request, const char* format) {
    const Fabric& fabric = request.evaluation->fabric;
    if (request.fabric.value_or(NetworkId::Compute) != NetworkId::Compute)
        return failure(Text::tr("%1 places jobs by the compute fabric. Export that one.").arg(format));
    QSet<QString> chosen;
    for (const auto& [key, node] : computeNodesAt(fabric, request.linksOn(NetworkId::Compute))) {
        if (const Status holds = checkHostName(fabric[node].name, format); !holds)
            return holds.error();
        chosen += fabric[node].name;
    }
    if (chosen.isEmpty())
        return failure(Text::tr("There is no node on the compute fabric here, so %1 has nothing to place. "
                                "Add nodes, or widen the filter.")
                           .arg(format));
    Hierarchy hierarchy = wholeHierarchy(fabric);
    keepOnly(hierarchy.switches, chosen);
    keepOnly(hierarchy.domains, chosen);
    return hierarchy;
}

// NVLink domains where every node is in one, and otherwise the lowest switches.
std::vector<Neighbourhood> blocksOf(const Hierarchy& hierarchy) {
    if (hierarchy.hasDomainBlocks)
        return hierarchy.domains;
    std::vector<Neighbourhood> blocks;
    std::ranges::copy_if(hierarchy.switches, std::back_inserter(blocks),
                         [](const Neighbourhood& one) { return one.children.isEmpty(); });
    return blocks;
}

QStringList blockSizes(qsizetype base, int blocks) {
    QStringList sizes;
    for (qsizetype times = 1; times <= blocks; times *= 2)
        sizes += QString::number(base * times);
    return sizes;
}

Status writeScheduler(const ExportRequest& request, const char* format, QIODevice& out,
                      const std::function<Result<QString>(const Hierarchy&)>& textOf,
                      const QByteArray& opening = {}) {
    const Result<Hierarchy> hierarchy = hierarchyOf(request, format);
    const Result<QString> text = hierarchy ? textOf(*hierarchy) : hierarchy.error();
    if (!text)
        return text.error();
    out.write(opening + stampComment(request) + text->toUtf8());
    return Done{};
}

} // namespace

Status writeSlurmTree(const ExportRequest& request, QIODevice& out) {
    return writeScheduler(request, "Slurm", out, [](const Hierarchy& hierarchy) {
        QString text = "# For TopologyPlugin=topology/tree.\n";
        for (const Neighbourhood& one : hierarchy.switches)
            text += "SwitchName=" + one.name +
                    (one.children.isEmpty() ? " Nodes=" + hostList(one.nodes)
                                            : " Switches=" + hostList(one.children)) +
                    '\n';
        return text;
    });
}

Status writeSlurmBlocks(const ExportRequest& request, QIODevice& out) {
    return writeScheduler(request, "Slurm", out, [](const Hierarchy& hierarchy) {
        const std::vector<Neighbourhood> blocks = blocksOf(hierarchy);
        // Before 25.05, slurmctld stops at a block that has fewer nodes than the base size.
        qsizetype base = hierarchy.blockSize;
        for (const Neighbourhood& block : blocks)
            base = std::min(base, block.nodes.size());
        QString text = "# For TopologyPlugin=topology/block, from Slurm 24.05.\n";
        if (base < hierarchy.blockSize)
            text += QString("# The base size is that of the smallest block. From Slurm 25.05 it can be %1.\n")
                        .arg(hierarchy.blockSize);
        for (const Neighbourhood& block : blocks)
            text += "BlockName=" + block.name + " Nodes=" + hostList(block.nodes) + '\n';
        return QString(text + "BlockSizes=" + blockSizes(base, sizeOf(blocks)).join(',') + '\n');
    });
}

Status writeSlurmYaml(const ExportRequest& request, QIODevice& out) {
    return writeScheduler(request, "Slurm", out, [](const Hierarchy& hierarchy) {
        QString text = "# topology.yaml, from Slurm 25.05.\n- topology: fabric\n  cluster_default: true\n  "
                       "tree:\n    switches:\n";
        for (const Neighbourhood& one : hierarchy.switches)
            text += QString("      - switch: %1\n        %2: \"%3\"\n")
                        .arg(one.name, one.children.isEmpty() ? "nodes" : "children",
                             hostList(one.children.isEmpty() ? one.nodes : one.children));
        const std::vector<Neighbourhood> blocks = blocksOf(hierarchy);
        text += "- topology: blocks\n  cluster_default: false\n  block:\n    block_sizes: [" +
                blockSizes(hierarchy.blockSize, sizeOf(blocks)).join(", ") + "]\n    blocks:\n";
        for (const Neighbourhood& block : blocks)
            text +=
                QString("      - block: %1\n        nodes: \"%2\"\n").arg(block.name, hostList(block.nodes));
        return text;
    });
}

Status writeKubernetesLabels(const ExportRequest& request, QIODevice& out) {
    static const QRegularExpression nodeName(R"(^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$)");
    static const QRegularExpression keyStart(
        R"(^([a-z0-9]([a-z0-9.-]*[a-z0-9])?/)?[A-Za-z0-9][\w.-]{0,60}\z)");
    const QString& own = request.evaluation->design().handover.kubernetesPrefix;
    const QString prefix = own.isEmpty() ? "fabric.topograph.run/tier-" : own;
    if (!prefix.contains(keyStart))
        return failure(
            Text::tr("“%1” cannot start a Kubernetes label. Write it like example.com/tier-.").arg(prefix));
    const auto textOf = [&](const Hierarchy& hierarchy) -> Result<QString> {
        QStringList nodes;
        std::map<QString, QStringList> labels;
        for (const Neighbourhood& one : hierarchy.switches) {
            nodes += one.children.isEmpty() ? one.nodes : QStringList();
            for (const QString& node : one.nodes)
                labels[node] += prefix + QString::number(labels[node].size()) + '=' + one.name;
        }
        for (const Neighbourhood& domain : hierarchy.domains) {
            for (const QString& node : domain.nodes)
                labels[node] += "accelerator.topograph.run/domain=" + domain.name;
        }
        QString text = "set -e\n";
        for (const QString& node : std::as_const(nodes)) {
            // The kubelet registers its host's name in lower case.
            if (!node.toLower().contains(nodeName))
                return failure(Text::tr("Kubernetes cannot hold the name “%1”. Use Latin letters, digits, "
                                        "hyphens and points, and end with a letter or a digit.")
                                   .arg(node));
            text += "kubectl label node " + node.toLower() + " --overwrite " + labels[node].join(' ') + '\n';
        }
        return text;
    };
    return writeScheduler(request, "Kubernetes", out, textOf, "#!/bin/sh\n");
}

} // namespace railyard

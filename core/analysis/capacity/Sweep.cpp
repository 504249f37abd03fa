#include "core/analysis/capacity/Sweep.h"

#include "core/analysis/capacity/Probe.h"
#include "core/analysis/capacity/Twins.h"
#include "core/base/Text.h"
#include "core/planning/cabling/TrayUse.h"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <tuple>
#include <utility>

namespace railyard {
namespace {

CaseKind kindOfSwitch(const Device& device) {
    if (device.role() == Role::Leaf)
        return CaseKind::Leaf;
    return device.role() == Role::Spine ? CaseKind::Spine : CaseKind::Core;
}

class Sweeper {
public:
    Sweeper(const Network& network, const Failures& failures, const SweepRequest& request,
            const Progress& progress)
        : m_network(network), m_fabric(network.fabric), m_failures(failures), m_request(request),
          m_progress(progress), m_probe(network, failures, request.wantsHalves) {
        std::ranges::copy_if(network.switches, std::back_inserter(m_switches),
                             [&](DeviceIndex device) { return !failures.devices.contains(device); });
    }

    Result<Sweep> run() {
        if (m_request.takesPairs) {
            m_expected = qint64{sizeOf(m_switches)} * (sizeOf(m_switches) - 1) / 2;
            tryPairs();
        } else {
            m_expected = 5 * qint64{sizeOf(m_network.wires)}; // Each link is lost in about five cases.
            trySwitches();
            tryLinks();
            tryModules();
            tryRacks();
            tryTrays();
        }
        if (isStopped())
            return cancelled();
        Sweep result{m_request.takesPairs, m_probe.without({})};
        for (auto& [rank, group] : m_groups) {
            result.cases += group.count;
            result.groups.push_back(std::move(group));
        }
        return result;
    }

private:
    [[nodiscard]] bool isStopped() const { return m_progress.stop.stop_requested(); }
    [[nodiscard]] bool wants(FailureKind kind) const { return m_request.only.value_or(kind) == kind; }

    // False once the sweep should end.
    bool advance(int by) { return m_progress.reached(std::min(m_done += by, m_expected), m_expected); }

    void attempt(const Target& target, std::span<const LinkIndex> links, CaseKind kind) {
        if (advance(sizeOf(links)))
            record({target}, m_probe.without(links), kind, CaseKind::None);
    }

    void record(std::initializer_list<Target> targets, const Outcome& outcome, CaseKind kind,
                CaseKind secondKind) {
        CaseGroup& group =
            m_groups[{-outcome.isolatedGpus, -outcome.cutOffBoundaries, -outcome.worstRatio.value_or(-1),
                      outcome.halves, -outcome.worstLeafRatio.value_or(-1), kind, secondKind}];
        if (group.count == 0)
            group = {kind, secondKind, outcome};
        if (group.count++ < m_request.maxListed)
            group.cases.emplace_back(targets);
    }

    void addLinksAt(DeviceIndex device) {
        m_links.insert(m_links.end(), m_network.linksAt[device].begin(), m_network.linksAt[device].end());
    }

    void trySwitches() {
        for (const DeviceIndex device : m_switches) {
            const CaseKind kind = kindOfSwitch(m_fabric[device]);
            if (wants(FailureKind::Switch) || (kind == CaseKind::Spine && wants(FailureKind::Spine)) ||
                (kind == CaseKind::Core && wants(FailureKind::Core)))
                attempt(device, m_network.linksAt[device], kind);
        }
    }

    void tryPairs() {
        const Table<DeviceIndex, DeviceIndex> twins = firstTwins(m_probe.remains());
        std::map<std::pair<DeviceIndex, DeviceIndex>, std::optional<Bandwidth>> flows;
        for (int first = 0; first < sizeOf(m_switches); ++first) {
            for (int second = first + 1; second < sizeOf(m_switches) && advance(1); ++second) {
                const DeviceIndex a = m_switches[first];
                const DeviceIndex b = m_switches[second];
                m_links.clear();
                addLinksAt(a);
                addLinksAt(b);
                std::optional<Bandwidth>& flow = flows[std::minmax(twins[a], twins[b])];
                const Outcome outcome = m_probe.without(m_links, flow);
                flow = outcome.halves;
                record({a, b}, outcome, kindOfSwitch(m_fabric[a]), kindOfSwitch(m_fabric[b]));
            }
        }
    }

    void tryLinks() {
        for (const LinkIndex link : m_network.wires.indices()) {
            const bool isOfHost = !isSwitch(m_fabric[m_network.wires[link].lower.device].role());
            if (wants(FailureKind::Link) && m_fabric[link].fabric == NetworkId::Compute &&
                !m_failures.links.contains(link))
                attempt(link, {&link, 1}, isOfHost ? CaseKind::HostLink : CaseKind::SwitchLink);
        }
    }

    // A cable's own plug counts where it carries several links; with one, it is that link's case again.
    void tryModules() {
        std::vector<std::pair<int, LinkIndex>> byCage;
        for (const DeviceIndex device : m_fabric.devices().indices()) {
            if (!wants(FailureKind::Module) || m_failures.devices.contains(device))
                continue;
            byCage.clear();
            for (const LinkIndex link : m_network.linksAt[device])
                byCage.emplace_back(m_fabric.port(m_network.wires[link].endAt(device)).cage, link);
            std::ranges::sort(byCage);
            for (auto next = byCage.begin(); next != byCage.end();) {
                const auto [cage, first] = *next;
                for (m_links.clear(); next != byCage.end() && next->first == cage; ++next)
                    m_links.push_back(next->second);
                const Cable& cable = m_network.cables[first];
                if (m_links.size() > 1 ||
                    (m_fabric[first].a.device == device ? cable.aModule : cable.bModule) != nullptr)
                    attempt(Module{device, cage}, m_links, CaseKind::Module);
            }
        }
    }

    void tryRacks() {
        for (const RackIndex rack : m_fabric.design().racks.indices()) {
            if (!wants(FailureKind::Rack) || m_fabric.design().racks[rack].id.isEmpty())
                continue;
            m_links.clear();
            for (const DeviceIndex device : m_fabric.devicesIn(rack))
                addLinksAt(device);
            if (!m_links.empty())
                attempt(rack, m_links, CaseKind::Rack);
        }
    }

    void tryTrays() {
        if (!wants(FailureKind::Tray))
            return;
        const Table<TrayIndex, std::vector<LinkIndex>> carried = linksByTray(m_fabric, m_progress);
        for (const TrayIndex tray : carried.indices())
            attempt(tray, carried[tray], CaseKind::Tray);
    }

    const Network& m_network;
    const Fabric& m_fabric;
    const Failures& m_failures;
    SweepRequest m_request;
    const Progress& m_progress;
    Probe m_probe;
    std::vector<DeviceIndex> m_switches;
    std::vector<LinkIndex> m_links;
    // The keys sort the worst group first.
    std::map<std::tuple<int, int, double, Bandwidth, double, CaseKind, CaseKind>, CaseGroup> m_groups;
    qint64 m_done = 0;
    qint64 m_expected = 0;
};

struct Nouns {
    QString one;
    QString many;
};

Nouns nounsOf(CaseKind kind) {
    switch (kind) {
    case CaseKind::Leaf: return {Text::tr("leaf"), Text::tr("leaves")};
    case CaseKind::Spine: return {Text::tr("spine"), Text::tr("spines")};
    case CaseKind::Core: return {Text::tr("core"), Text::tr("cores")};
    case CaseKind::HostLink: return {Text::tr("link"), Text::tr("host links")};
    case CaseKind::SwitchLink: return {Text::tr("link"), Text::tr("links between switches")};
    case CaseKind::Module: return {Text::tr("module"), Text::tr("modules")};
    case CaseKind::Rack: return {Text::tr("rack"), Text::tr("racks")};
    case CaseKind::Tray:
    case CaseKind::None: break;
    }
    return {Text::tr("tray"), Text::tr("trays")};
}

QString contentsText(const Fabric& fabric, RackIndex rack) {
    QStringList parts;
    for (const auto& [role, counted] :
         {std::pair(Role::Core, &coreCount), std::pair(Role::Spine, &spineCount),
          std::pair(Role::Leaf, &leafCount), std::pair(Role::Node, &nodeCount)}) {
        int count = 0;
        for (const DeviceIndex device : fabric.devicesIn(rack))
            count += fabric[device].isInstalled && fabric[device].role() == role &&
                             fabric[device].key.fabric == NetworkId::Compute
                         ? 1
                         : 0;
        if (count > 0)
            parts += counted(count);
    }
    return parts.join(", ");
}

} // namespace

Result<Sweep> sweep(const Network& network, const Failures& failures, const SweepRequest& request,
                    const Progress& progress) {
    return Sweeper(network, failures, request, progress).run();
}

QStringList targetNames(const Fabric& fabric, std::span<const Target> targets) {
    QStringList names;
    for (const Target& target : targets)
        names += targetName(fabric, target);
    return names;
}

QString groupTitle(const Fabric& fabric, const CaseGroup& group) {
    const Nouns nouns = nounsOf(group.kind);
    const std::vector<Target>& first = group.cases.front();
    const QString count = grouped(group.count);
    if (group.secondKind != CaseKind::None) {
        if (group.count == 1)
            return Text::tr("%1 and %2")
                .arg(targetName(fabric, first.front()), targetName(fabric, first.back()));
        return group.kind == group.secondKind ? Text::tr("any of %1 pairs of %2").arg(count, nouns.many)
                                              : Text::tr("any of %1 pairs of a %2 and a %3")
                                                    .arg(count, nouns.one, nounsOf(group.secondKind).one);
    }
    if (group.count > 1)
        return Text::tr("any of %1 %2").arg(count, nouns.many);
    const QString title = Text::tr("%1 %2").arg(nouns.one, group.kind == CaseKind::Tray
                                                               ? nameOf(fabric, objectOf(first.front()))
                                                               : targetName(fabric, first.front()));
    const auto* rack = std::get_if<RackIndex>(&first.front());
    const QString contents = rack != nullptr ? contentsText(fabric, *rack) : QString();
    return contents.isEmpty() ? title : Text::tr("%1 (%2)").arg(title, contents);
}

} // namespace railyard

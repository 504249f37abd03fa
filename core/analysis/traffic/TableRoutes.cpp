#include "core/analysis/traffic/TableRoutes.h"

#include "core/base/Text.h"

namespace railyard {

QString describe(const Fabric& fabric, const TableFault& fault) {
    const QString& name = fabric[fault.at].name;
    const QString destination =
        Text::tr("%1 (LID %2)").arg(endText(fabric, fault.destination)).arg(number(fault.lid));
    const QString port = QString::number(fault.port);
    QString text;
    switch (fault.kind) {
    case TableFaultKind::NoTable:
        text = Text::tr("%1 has no table in the dump, but must forward to %2.").arg(name, destination);
        break;
    case TableFaultKind::NoLid:
        text = Text::tr("The capture gives no LID for %2, which is cabled to %1.")
                   .arg(name, endText(fabric, fault.destination));
        break;
    case TableFaultKind::DeadEnd:
        text = fault.port == ForwardingTable::noPort
                   ? Text::tr("Dead end: %1 has no route to %2.").arg(name, destination)
                   : Text::tr("Dead end: %1 sends %2 to port %3, where no cable of the plan works.")
                         .arg(name, destination, port);
        break;
    case TableFaultKind::WrongHost:
        text = Text::tr("%1 sends %2 to port %3, where the capture shows another adapter.")
                   .arg(name, destination, port);
        break;
    case TableFaultKind::Loop:
        text =
            Text::tr("Loop: what %1 sends to %2 on port %3 comes back to it.").arg(name, destination, port);
        break;
    }
    return fault.destinations == 1
               ? text
               : text + ' ' +
                     Text::tr("Other destinations with this fault: %1.").arg(grouped(fault.destinations - 1));
}

TableRoutes::TableRoutes(const LinkGraph& graph, const ForwardingTables& tables)
    : m_graph(graph), m_tables(graph.switches().size()),
      m_arcs(graph.switches().size(), std::vector<Arc>(ForwardingTable::noPort + 1, Arc::None)),
      m_lids(graph.arcCount() / 2) {
    std::map<End, Arc> leaving;
    for (const Arc arc : IndexRange<Arc>{0, graph.arcCount()}) {
        if (graph.capacity(arc) == 0)
            continue;
        leaving.emplace(graph.startOf(arc), arc);
        if (const auto lid = tables.lids.find(graph.startOf(arc)); lid != tables.lids.end())
            m_lids[linkOf(arc)] = lid->second;
    }
    for (const auto& [device, own] : tables.switches) {
        const SwitchIndex index = graph.switchOf(device);
        if (index == SwitchIndex::None)
            continue;
        m_tables[index] = &own.table;
        for (const auto& [portNumber, port] : own.ports) {
            if (const auto arc = leaving.find({device, port});
                arc != leaving.end() && portNumber < ForwardingTable::noPort)
                m_arcs[index][portNumber] = arc->second;
        }
    }
}

Arc TableRoutes::next(SwitchIndex at, Arc last) const {
    const Lid lid = m_lids[linkOf(last)];
    return m_tables[at] == nullptr || lid == Lid::None ? Arc::None : m_arcs[at][m_tables[at]->portTo(lid)];
}

bool TableRoutes::trace(SwitchIndex from, Arc last, std::vector<Arc>& path) const {
    constexpr int maxHops = 64; // InfiniBand's own limit.
    for (int hops = 0; hops < maxHops; ++hops) {
        const Arc arc = next(from, last);
        if (arc == Arc::None || !m_graph.joinsSwitches(arc))
            return arc == last;
        path.push_back(arc);
        from = m_graph.head(arc);
    }
    return false;
}

TableFault TableRoutes::faultAt(SwitchIndex at, Arc last, bool isLoop) const {
    TableFault fault{TableFaultKind::NoTable, m_graph.switches()[at].device, m_graph.startOf(reversed(last)),
                     m_lids[linkOf(last)]};
    if (fault.lid == Lid::None) {
        fault.kind = TableFaultKind::NoLid;
    } else if (m_tables[at] != nullptr) {
        fault.port = m_tables[at]->portTo(fault.lid);
        fault.kind = next(at, last) == Arc::None ? TableFaultKind::DeadEnd : TableFaultKind::WrongHost;
        fault.kind = isLoop ? TableFaultKind::Loop : fault.kind;
    }
    return fault;
}

std::vector<TableFault> TableRoutes::faults(Paths& paths) const {
    std::map<std::tuple<DeviceIndex, TableFaultKind, int>, TableFault> found;
    const auto report = [&](const TableFault& fault) {
        // A stale dump would otherwise give a line for every port.
        const int port = fault.kind == TableFaultKind::WrongHost ? 0 : fault.port;
        if (const auto [known, isNew] = found.try_emplace({fault.at, fault.kind, port}, fault); !isNew)
            ++known->second.destinations;
    };
    // Each walk has a number of its own, so a switch tells whether this walk or an earlier one passed it.
    Table<SwitchIndex, std::int64_t> passedBy(m_graph.switches().size());
    std::int64_t walk = 0;
    const auto follow = [&](SwitchIndex at, Arc last, std::int64_t firstWalk, bool mustArrive) {
        for (++walk; passedBy[at] < firstWalk;) {
            passedBy[at] = walk;
            const Arc arc = next(at, last);
            if (arc == Arc::None || !m_graph.joinsSwitches(arc)) {
                if (arc != last && mustArrive)
                    report(faultAt(at, last, false));
                return;
            }
            at = m_graph.head(arc);
        }
        if (passedBy[at] == walk)
            report(faultAt(at, last, true));
    };
    for (const SwitchIndex leaf : m_graph.switches().indices()) {
        std::array<std::vector<SwitchIndex>, 2> starts; // Those that must arrive, and the others.
        if (m_graph.switches()[leaf].toGpus.empty())
            continue;
        for (const SwitchIndex start : m_graph.switches().indices())
            starts.at(!m_graph.switches()[start].toGpus.empty() && paths.joins(start, leaf) ? 0 : 1)
                .push_back(start);
        for (const Arc last : m_graph.switches()[leaf].toGpus) {
            if (m_lids[linkOf(last)] == Lid::None) {
                report(faultAt(leaf, last, false));
                continue;
            }
            const std::int64_t firstWalk = walk + 1;
            for (const SwitchIndex start : starts[0])
                follow(start, last, firstWalk, true);
            for (const SwitchIndex start : starts[1])
                follow(start, last, firstWalk, false);
        }
    }
    std::vector<TableFault> faults;
    faults.reserve(found.size());
    for (const auto& [key, fault] : found)
        faults.push_back(fault);
    return faults;
}

} // namespace railyard

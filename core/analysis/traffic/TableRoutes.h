#pragma once

#include "core/analysis/traffic/Paths.h"

namespace railyard {

enum class Lid : std::uint16_t { None = 0 };

// One switch's linear forwarding table: the InfiniBand port number for each LID.
struct ForwardingTable {
    static constexpr std::uint8_t noPort = 255;

    std::vector<std::uint8_t> ports;

    [[nodiscard]] int portTo(Lid lid) const {
        return number(lid) < sizeOf(ports) ? ports[number(lid)] : noPort;
    }
};

// The real forwarding tables, in the plan's terms.
struct ForwardingTables {
    struct Switch {
        ForwardingTable table;
        std::map<int, PortIndex> ports; // By number, those on which the capture shows a cable.
    };

    QString source; // The name of their file.
    std::map<DeviceIndex, Switch> switches;
    std::map<End, Lid> lids; // Of the hosts' ports.
};

enum class TableFaultKind : std::uint8_t { NoTable, NoLid, DeadEnd, WrongHost, Loop };
template <>
struct Keywords<TableFaultKind> {
    static constexpr std::array words{"no-table", "no-lid", "dead-end", "wrong-host", "loop"};
};

// What one switch does wrong with the traffic for one port, and for others in the same way.
struct TableFault {
    TableFaultKind kind = TableFaultKind::DeadEnd;
    DeviceIndex at{};
    End destination;
    Lid lid = Lid::None;
    int port = ForwardingTable::noPort;
    int destinations = 1;
};
QString describe(const Fabric& fabric, const TableFault& fault);

// Follows the tables over the links that work. It points into both.
class TableRoutes {
public:
    TableRoutes(const LinkGraph& graph, const ForwardingTables& tables);

    // Adds the arcs between switches to `path`. False when the traffic never arrives.
    bool trace(SwitchIndex from, Arc last, std::vector<Arc>& path) const;
    // Of the routes to each GPU's port from every leaf that has a path to it, and the loops of all routes.
    [[nodiscard]] std::vector<TableFault> faults(Paths& paths) const;

private:
    [[nodiscard]] Arc next(SwitchIndex at, Arc last) const;
    [[nodiscard]] TableFault faultAt(SwitchIndex at, Arc last, bool isLoop) const;

    const LinkGraph& m_graph;
    Table<SwitchIndex, const ForwardingTable*> m_tables;
    Table<SwitchIndex, std::vector<Arc>> m_arcs; // By port number.
    Table<LinkIndex, Lid> m_lids;
};

} // namespace railyard

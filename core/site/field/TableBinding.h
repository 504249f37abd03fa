#pragma once

#include "core/analysis/traffic/TableRoutes.h"
#include "core/site/field/Capture.h"

namespace railyard {

// The forwarding tables as a tool dumped them.
struct TableDump {
    QString source; // The file's name.
    std::map<Guid, ForwardingTable> switches;
};

// The capture tells which switch of the plan has each GUID, and which port each LID. It fails when the two
// have nothing in common. Lesser misfits show when the tables are followed.
Result<ForwardingTables> bindTables(const Fabric& fabric, const Capture& capture, const TableDump& dump);

} // namespace railyard

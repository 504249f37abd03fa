#pragma once

#include "core/base/Text.h"
#include "core/model/design/CableList.h"
#include "core/model/design/Design.h"

#include <set>
#include <vector>

namespace railyard {

struct ImportedDevice {
    DeviceKey key;
    QString name;
    int type = 0; // Into ImportedWiring::types.
    RackIndex rack{};
    int u = 0; // 0 when the plan does not say.
    int railGroup = -1;
    int spineGroup = -1;
};

struct ImportedEnd {
    int device = 0;
    PortIndex port{};
};

// A cable list with the structure that was found in it. It takes the place of generated wiring.
struct ImportedWiring {
    CableList list; // With every cable id, role and SU filled in, so that it reads back the same.
    std::vector<DeviceType> types; // Only the ports are known.
    std::vector<ImportedDevice> devices;
    std::vector<std::pair<ImportedEnd, ImportedEnd>> links; // In the list's order, lower tier first.
    std::vector<FabricKind> networks;                       // Of each link.
    bool hasSpeeds = false;
    std::set<FabricKind> withUnknownProtocol; // Their FabricSpec::protocol only says how ports are numbered.
};

// Unset for an imported network that neither states nor shows its protocol.
inline std::optional<Protocol> knownProtocol(const Design& design, FabricKind network) {
    if (design.imported && design.imported->withUnknownProtocol.contains(network))
        return std::nullopt;
    return design.findFabric(network)->protocol;
}

inline QString protocolText(const Design& design, FabricKind network) {
    const std::optional<Protocol> protocol = knownProtocol(design, network);
    return protocol ? display(*protocol) : Text::tr("Protocol not known");
}

} // namespace railyard

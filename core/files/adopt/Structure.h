#pragma once

#include "core/files/plans/ImportedPlan.h"

namespace railyard {

// Switches that were taken for one network, or for like parts of one. They are corrected together.
struct SwitchGroup {
    QStringList names;
    Purpose purpose = Purpose::Compute;
};

// Devices that are named alike and have one role.
struct DeviceGroup {
    QStringList names;
    Role role = Role::Node;
};

// One compute port of the nodes that have the same ones.
struct PortGroup {
    QString port;
    QStringList nodes;
    std::vector<int> links; // Places in the list.

    [[nodiscard]] QStringList qualifiedPorts() const; // As a correction names them.
};

struct StatedPlan {
    CableList list; // States the network of every link and the role of every device.
    std::vector<SwitchGroup> switchGroups;
    std::vector<DeviceGroup> deviceGroups;
    std::vector<PortGroup> portGroups;
    QString railDoubt;                  // Set when some of those ports may be the nodes' front end.
    bool canHavePlanes = false;         // The nodes reach compute switches that no trunks join.
    std::vector<Error> idleCorrections; // One for each correction that names nothing that it can change.
    std::optional<Error> refusal;       // Set when the corrections leave a plan that cannot be imported.
};

// Guesses what a list that is new to Railyard leaves unsaid, and writes that into the list for adoptPlan():
// networks, protocols, roles, planes and rails. The user's corrections outrank what the list states, and that
// outranks any guess. Neither the order of the rows nor that of a row's ends has a say.
Result<StatedPlan> stateStructure(CableList list, const ImportOptions& options = {});

// "leaf-*, spine-1" for the names leaf-1, leaf-2 and spine-1.
QString namesInShort(const QStringList& names);

// The roles that a device of a plan can be given.
std::vector<Role> importableRoles();

// Of the devices of one role: "Storage arrays".
QString groupTitle(Role role);

// A line for each network and each group of hosts that are no nodes. Empty for a bare compute fabric.
QStringList guessesText(const StatedPlan& plan);

// One network of a stated list, counted as adoptPlan() will see it.
struct NetworkOutline {
    Purpose purpose = Purpose::Compute;
    std::optional<Protocol> protocol;
    int nodes = 0;
    int otherDevices = 0; // Servers, arrays, and the switches of other networks.
    int leaves = 0;
    int spines = 0;
    int cores = 0;
    int links = 0;
    int rails = 0;
    int planes = 1;

    bool operator==(const NetworkOutline&) const = default;
};

// What most links of a PortGroup are on.
struct PortOutline {
    int plane = 0;
    std::optional<int> rail;
    QStringList switches;
};

struct PlanOutline {
    std::vector<NetworkOutline> networks;
    std::vector<PortOutline> ports; // One for each of the plan's groups.
};

Result<PlanOutline> outlinePlan(const StatedPlan& plan);

} // namespace railyard

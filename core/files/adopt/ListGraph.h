#pragma once

#include "core/model/design/CableList.h"
#include "core/model/design/Design.h"

#include <QSet>

#include <optional>
#include <vector>

namespace railyard {

// Hosts seldom number their ports past this, and switches nearly always do.
constexpr int maxHostPorts = 16;

struct ListDevice {
    ListedEnd first; // The end that first names it.
    QString name;
    std::vector<int> links;
    Role role = Role::Node;
    Purpose network = Purpose::Compute; // Of a switch.
    int plane = 0;
    int unit = 0; // From 1; 0 for a spine or a core.
    int spineGroup = -1;
    std::vector<int> rails; // Of a leaf.
};

struct ListLink {
    int a = 0;
    int b = 0;
    Purpose network = Purpose::Compute;
    bool isManagement = false; // Or of another network: such a link says nothing about tiers and rails.
    std::optional<int> rail;
    int plane = 0;

    [[nodiscard]] int farFrom(int device) const { return a == device ? b : a; }
};

// A cable list as devices and links, while its structure is worked out. Links are in the list's order.
struct ListGraph {
    CableList list;
    std::vector<ListDevice> devices;
    std::vector<ListLink> links;

    [[nodiscard]] const ListedEnd& endOf(int link, int device) const {
        return links[link].a == device ? list.links[link].a : list.links[link].b;
    }

    // The far device of each link that carries the fabric's traffic.
    [[nodiscard]] std::vector<int> neighbours(int device) const {
        std::vector<int> found;
        for (const int link : devices[device].links) {
            if (!links[link].isManagement && links[link].a != links[link].b)
                found.push_back(links[link].farFrom(device));
        }
        return found;
    }
};

// Some plans call the first server of every rack "Server 1".
QSet<QString> namesRepeatedInRacks(const CableList& list);
void qualifyRepeatedNames(CableList& list);
Status findDevicesAndTiers(ListGraph& graph); // Fills in the devices and links, and calls inferTiers().
void turnLinksUp(ListGraph& graph);           // Puts every link's end A in the lower tier.
std::optional<Protocol> protocolShownBy(const ListedLink& link);

// Calls findDevicesAndTiers() and turnLinksUp(), and infers SUs and rails.
Status inferStructure(ListGraph& graph);

// The stages, in order. Each keeps what the list states and infers the rest.
void inferTiers(ListGraph& graph); // Roles, planes and spine groups.
void inferUnits(ListGraph& graph); // With every link's end A in the lower tier.
void inferRails(ListGraph& graph);
void makeTypes(const ListGraph& graph, ExplicitWiring& wiring); // Also names the ports of its links.

// By device: whether its kind, its name, its model or its ports say that it is a switch.
std::vector<char> namedAsSwitches(const ListGraph& graph);

// The step of inferTiers() that tells leaves, spines and cores apart, once it is known what is a switch.
void rankSwitches(ListGraph& graph);

} // namespace railyard

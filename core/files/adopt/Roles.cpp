#include "core/files/adopt/PlanGuess.h"
#include "core/files/plans/NameWords.h"
#include "core/model/catalog/PortNames.h"
#include "core/model/design/ListedPanel.h"

#include <QHash>

#include <set>

namespace railyard {

namespace {

using RoleWords = std::vector<std::pair<QString, QStringList>>;

QString firstThatFits(const RoleWords& table, const QString& text) {
    const QStringList words = plans::wordsIn(text);
    for (const auto& [meaning, telling] : table) {
        if (std::ranges::find_first_of(words, telling) != words.end())
            return meaning;
    }
    return {};
}

// What a cell such as "l3leaf", "Super Spine" or "GPU server" says.
QString roleWordOf(const QString& stated) {
    static const RoleWords table{
        {"core", {"superspine", "sspine"}},
        {"leaf", {"leaf", "tor"}},
        {"spine", {"spine"}},
        {"switch", {"switch", "sw"}},
        {"border", {"firewall", "fw"}},
        {"storage", {"storage", "array"}},
        {"pdu", {"pdu"}},
        {"server", {"managementserver", "managementnode", "mgmtserver", "mgmtnode", "metadata", "login"}},
        {"node", {"gpu", "compute"}},
        {"host", {"host", "server", "node", "adapter", "hca", "srv"}}};
    const std::optional<Role> exact = statedRole(stated);
    if (exact == Role::Server)
        return "host";
    if (exact)
        return exact == Role::Unwired ? QString() : keyword(*exact);
    const QString word = firstThatFits(table, stated);
    return word.isEmpty() ? stated : word;
}

// What a host's name says that it is, when that is no node.
std::optional<Role> roleInHostName(const QString& name) {
    static const RoleWords table{{"server",
                                  {"metadata", "mds", "mgmt", "management", "login", "head", "headnode",
                                   "controller", "admin", "ufm"}},
                                 {"storage", {"storage", "stor", "array", "nas", "nfs", "oss"}},
                                 {"border", {"firewall", "fw"}},
                                 {"pdu", {"pdu"}}};
    return statedRole(firstThatFits(table, name));
}

// All that the rows say of one device.
struct DeviceMentions {
    std::map<QString, int> roleWords;
    std::set<QString> models;
    int su = 0;
    int managedPorts = 0; // Of other devices, which are cabled to it.
    bool isCalledServer = false;
};

QString likeliestRoleWord(const DeviceMentions& mentions) {
    std::map<QString, std::pair<bool, int>> weights;
    for (const auto& [word, times] : mentions.roleWords)
        weights[word] = {statedRole(word).has_value(), times};
    return weights.empty() && mentions.managedPorts > 2 ? "switch" : heaviest(weights);
}

// Ranks the switches of one network as if it were alone. The other networks' switches are hosts to it.
void rankNetwork(const PlanGuess& guess, Purpose network, std::vector<Role>& roles) {
    ListGraph alone{.devices = guess.graph.devices, .links = guess.graph.links};
    for (ListDevice& device : alone.devices) {
        device.role = isSwitch(device.role) && device.network == network ? Role::Leaf : Role::Node;
        device.first.kind.clear();
    }
    for (int index = 0; index < sizeOf(alone.links); ++index) {
        ListLink& link = alone.links[index];
        const LinkUse use = guess.attachments[index].use;
        const int switches =
            (isSwitch(alone.devices[link.a].role) ? 1 : 0) + (isSwitch(alone.devices[link.b].role) ? 1 : 0);
        if (link.network != network || (use == LinkUse::Trunk && switches < 2))
            link.isManagement = true;
        else if (use == LinkUse::Management && network != Purpose::Compute)
            link.isManagement = switches == 2;
    }
    rankSwitches(alone);
    for (int device = 0; device < sizeOf(roles); ++device) {
        if (!isSwitch(alone.devices[device].role))
            continue;
        // A leaf may hang below other leaves, or have no hosts yet.
        const QStringList words = plans::wordsIn(alone.devices[device].name);
        roles[device] =
            words.contains("leaf") && !words.contains("spine") ? Role::Leaf : alone.devices[device].role;
    }
}

// A host is no node when it has half as many links as the usual host on each of its leaves or fewer, and is
// not named like that one. UFM, a login server and an adapter without a name are such. A few hosts on leaves
// of their own are held against the usual host of the whole fabric.
void findOutweighedHosts(const ListGraph& graph, const std::map<int, std::vector<int>>& leavesByHost,
                         std::vector<Role>& roles) {
    constexpr int few = 16; // Hosts are few when the usual kind has this many times their links.
    std::map<int, std::map<std::pair<int, QString>, int>> weightsByLeaf;
    std::map<std::pair<int, QString>, int> weightsInAll;
    for (const auto& [host, leaves] : leavesByHost) {
        if (isNamelessHost(graph.devices[host]) || roles[host] != Role::Node)
            continue;
        const std::pair kind(sizeOf(leaves), nameShapeOf(graph.devices[host]));
        weightsInAll[kind] += sizeOf(leaves);
        for (const int leaf : leaves)
            weightsByLeaf[leaf][kind] += sizeOf(leaves);
    }
    std::map<int, std::pair<int, QString>> usualByLeaf;
    const std::pair<int, QString> usual = heaviest(weightsInAll);
    for (const auto& [leaf, weights] : weightsByLeaf) {
        const std::pair<int, QString> own = heaviest(weights);
        usualByLeaf[leaf] = weightsInAll[own] * few <= weightsInAll[usual] ? usual : own;
    }
    for (const auto& [host, leaves] : leavesByHost) {
        const auto isOutweighed = [&](int leaf) {
            const auto& [links, shape] = usualByLeaf.contains(leaf) ? usualByLeaf.at(leaf) : usual;
            return sizeOf(leaves) * 2 <= links && nameShapeOf(graph.devices[host]) != shape;
        };
        if (roles[host] == Role::Node && std::ranges::all_of(leaves, isOutweighed))
            roles[host] = Role::Server;
    }
}

void tellHostsApart(const ListGraph& graph, std::vector<Role>& roles) {
    std::map<int, std::vector<int>> leavesByHost;
    std::map<int, Role> named;
    int maxPlainLinks = 0; // Of the hosts whose names say nothing.
    for (int host = 0; host < sizeOf(graph.devices); ++host) {
        const ListDevice& device = graph.devices[host];
        if (device.role == Role::Border)
            roles[host] = Role::Border;
        if (isSwitch(device.role) || device.role == Role::Border)
            continue;
        std::vector<int> leaves;
        bool isOnCompute = false;
        for (const int link : device.links) {
            isOnCompute = isOnCompute || graph.links[link].network == Purpose::Compute;
            if (graph.links[link].network == Purpose::Compute && !graph.links[link].isManagement)
                leaves.push_back(graph.links[link].farFrom(host));
        }
        const std::optional<Role> byName = roleInHostName(device.name);
        roles[host] = isOnCompute && !isPatchPanel(device) ? Role::Node : byName.value_or(Role::Server);
        if (roles[host] != Role::Node || leaves.empty())
            continue;
        if (byName)
            named[host] = *byName;
        else
            maxPlainLinks = std::max(maxPlainLinks, sizeOf(leaves));
        leavesByHost[host] = std::move(leaves);
    }
    // The word in the name is by chance where such hosts are the best connected of all.
    for (const auto& [host, role] : named) {
        if (sizeOf(leavesByHost[host]) <= maxPlainLinks * 2)
            roles[host] = role;
    }
    findOutweighedHosts(graph, leavesByHost, roles);
}

} // namespace

bool isPatchPanel(const ListDevice& device) {
    return device.first.model == listedPanelModel;
}

bool isNamelessHost(const ListDevice& device) {
    return device.name.startsWith(namelessHostPrefix);
}

QString nameShapeOf(const ListDevice& device) {
    return withoutDigits(device.name.toLower());
}

void settleRoleWords(CableList& list) {
    QHash<QString, DeviceMentions> devices;
    QHash<QString, QString> meanings;
    for (const ListedLink& link : list.links) {
        for (const auto& [end, far] : {std::pair(&link.a, &link.b), std::pair(&link.b, &link.a)}) {
            DeviceMentions& mentions = devices[end->device.toLower()];
            if (!meanings.contains(end->kind))
                meanings[end->kind] = roleWordOf(end->kind);
            if (const QString& word = meanings[end->kind]; !word.isEmpty())
                ++mentions.roleWords[word];
            if (!end->model.isEmpty())
                mentions.models.insert(end->model);
            mentions.su = std::max(mentions.su, end->su);
            mentions.managedPorts += isManagementPort(far->port) && !isManagementPort(end->port) ? 1 : 0;
            mentions.isCalledServer = mentions.isCalledServer || statedRole(end->kind) == Role::Server;
        }
    }
    // Most plans call any host a server. It means more where others are called nodes, or nothing is compute.
    const bool areServersNoNodes = std::ranges::count(meanings, "node") > 0 ||
                                   std::ranges::all_of(list.links, [](const ListedLink& link) {
                                       return link.fabric > Purpose::Compute;
                                   });
    QHash<QString, ListedEnd> settled;
    for (const auto& [name, mentions] : devices.asKeyValueRange()) {
        const QString word = likeliestRoleWord(mentions);
        settled[name] = {.kind =
                             word == "host" && mentions.isCalledServer && areServersNoNodes ? "server" : word,
                         .model = mentions.models.empty() ? QString() : *mentions.models.begin(),
                         .su = mentions.su};
    }
    for (ListedLink& link : list.links) {
        for (ListedEnd* end : {&link.a, &link.b}) {
            const ListedEnd& own = settled[end->device.toLower()];
            end->kind = own.kind;
            end->model = own.model;
            end->su = own.su;
        }
    }
}

// A device on several leaves may be a spine or a host. It is a host when nothing says that it is a switch, it
// has few cables, and no leaf names its ports as it does.
void findHostsAmongSwitches(ListGraph& graph) {
    const std::vector<char> named = namedAsSwitches(graph);
    std::set<QString> ofLeaves;
    std::vector<int> unsure;
    std::vector<int> firewalls; // Their ports can be named like a switch's.
    for (int device = 0; device < sizeOf(graph.devices); ++device) {
        const ListDevice& own = graph.devices[device];
        if (!isSwitch(own.role))
            continue;
        bool hasHosts = false;
        for (const int link : own.links) {
            if (graph.links[link].isManagement ||
                isSwitch(graph.devices[graph.links[link].farFrom(device)].role))
                continue;
            hasHosts = true;
            ofLeaves.insert(withoutDigits(graph.endOf(link, device).port));
        }
        if (!hasHosts && named[device] == 0 && sizeOf(own.links) <= maxHostPorts)
            unsure.push_back(device);
        if (!hasHosts && own.first.kind.isEmpty() && roleInHostName(own.name) == Role::Border)
            firewalls.push_back(device);
    }
    std::erase_if(unsure, [&](int device) {
        return ofLeaves.empty() ||

               std::ranges::any_of(graph.devices[device].links, [&](int link) {
                   return ofLeaves.contains(withoutDigits(graph.endOf(link, device).port));
               });
    });
    for (const int device : unsure)
        graph.devices[device].role = Role::Node;
    for (const int device : firewalls)
        graph.devices[device].role = Role::Border;
}

void assignRoles(PlanGuess& guess) {
    ListGraph& graph = guess.graph;
    std::vector<Role> roles(graph.devices.size());
    std::set<Purpose> networks;
    for (int index = 0; index < sizeOf(graph.devices); ++index) {
        if (isSwitch(graph.devices[index].role))
            networks.insert(graph.devices[index].network);
    }
    for (const Purpose network : networks)
        rankNetwork(guess, network, roles);
    tellHostsApart(graph, roles);
    for (int device = 0; device < sizeOf(roles); ++device)
        graph.devices[device].role = guess.statedRoles[device].value_or(roles[device]);
}

} // namespace railyard

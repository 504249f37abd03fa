#include "core/files/adopt/Structure.h"

#include "core/files/adopt/CorrectedNames.h"
#include "core/files/adopt/PlanGuess.h"
#include "core/files/plans/PlanBuilder.h"
#include "core/model/catalog/PortNames.h"

#include <QHash>

#include <set>

namespace railyard {

namespace {

LinkEnds attachmentOf(const ListGraph& graph, int link) {
    const auto [first, second] = std::minmax(graph.links[link].a, graph.links[link].b);
    const auto canServe = [&](int device) {
        const QString& port = graph.endOf(link, device).port;
        return std::pair(isSwitch(graph.devices[device].role),
                         !isManagementPort(port) && !isControllerPortName(port));
    };
    const std::pair ofFirst = canServe(first);
    const std::pair ofSecond = canServe(second);
    if (ofFirst == ofSecond || !(ofFirst.first || ofSecond.first))
        return {ofFirst.first ? LinkUse::Trunk : LinkUse::Direct, first, second};
    const int server = ofFirst > ofSecond ? first : second;
    const int client = graph.links[link].farFrom(server);
    const bool manages = graph.links[link].isManagement ||
                         isControllerPortName(graph.endOf(link, client).port) ||
                         isSwitch(graph.devices[client].role);
    return {manages ? LinkUse::Management : LinkUse::Host, server, client};
}

class StructureStater {
public:
    StructureStater(CableList list, const ImportOptions& options)
        : m_guess{{std::move(list)}}, m_graph(m_guess.graph), m_options(options) {}

    Result<StatedPlan> run() {
        qualifyRepeatedNames(m_graph.list);
        settleRoleWords(m_graph.list);
        correctRoles();
        if (const Status built = buildGraph(); !built)
            return built.error();
        m_islands = findIslands(m_guess);
        guessPurposes(m_islands);
        const std::map<int, Purpose> chosen = chosenPurposes();
        assignNetworks(m_guess, m_islands, chosen);
        for (int link = 0; link < sizeOf(m_graph.links); ++link)
            m_graph.list.links[link].fabric = m_graph.links[link].network;
        groupSwitches();
        stateProtocols(chosen);
        if (std::ranges::count(m_graph.links, Purpose::Compute, &ListLink::network) == 0)
            takeAsOneNetwork(!chosen.empty());
        assignRoles(m_guess);
        setApartFrontEndPorts(m_guess, m_options, chosen.empty(), m_plan);
        stateRoles();
        stateCorrectedRails(m_guess, m_options, m_plan);
        stateUnitsOfSmallLeaves(m_guess);
        m_plan.list = std::move(m_graph.list);
        return std::move(m_plan);
    }

private:
    void correctRoles() {
        for (int index = 0; index < sizeOf(m_options.roles); ++index) {
            const RoleCorrection& correction = m_options.roles[index];
            const CorrectedNames names(correction.names);
            bool isUsed = false;
            for (ListedLink& link : m_graph.list.links) {
                for (ListedEnd* end : {&link.a, &link.b}) {
                    if (!names.has(end->device))
                        continue;
                    end->kind = keyword(correction.role);
                    m_correctionOf[end->device.toLower()] = index + 1;
                    isUsed = true;
                }
            }
            if (!isUsed)
                m_plan.idleCorrections.push_back(failure(
                    Text::tr("No device is called “%1”. Give a name from the plan, with * for any text.")
                        .arg(shortList(correction.names))));
        }
    }

    // Hosts and switches are told apart on the whole list, as if it were one network.
    Status buildGraph() {
        QHash<QString, std::optional<Role>> roles;
        for (ListedLink& link : m_graph.list.links) {
            // Of a loop on one device the graph sees end A alone, which must not be the row's choice.
            if (link.a.device.compare(link.b.device, Qt::CaseInsensitive) == 0 && link.b.port < link.a.port)
                plans::turnListedLink(link, m_graph.list.factColumns);
            m_guess.statedPurposes.push_back(std::exchange(link.fabric, std::nullopt));
            for (ListedEnd* end : {&link.a, &link.b}) {
                const std::optional<Role> role = statedRole(end->kind);
                if (!role)
                    continue;
                roles[end->device.toLower()] = role;
                end->kind = isSwitch(*role) ? "switch" : "host";
            }
        }
        if (Status found = findDevicesAndTiers(m_graph); !found)
            return found;
        findHostsAmongSwitches(m_graph);
        for (const ListDevice& device : m_graph.devices)
            m_guess.statedRoles.push_back(roles.value(device.name.toLower()));
        findBorderSwitches(m_guess);
        for (int link = 0; link < sizeOf(m_graph.links); ++link)
            m_guess.attachments.push_back(attachmentOf(m_graph, link));
        return Done{};
    }

    [[nodiscard]] std::vector<int> switchesOf(const NetworkCorrection& correction) const {
        const CorrectedNames names(correction.switches);
        std::vector<int> found;
        for (int device = 0; device < sizeOf(m_graph.devices); ++device) {
            if (isSwitch(m_graph.devices[device].role) && names.has(m_graph.devices[device].name))
                found.push_back(device);
        }
        return found;
    }

    std::map<int, Purpose> chosenPurposes() {
        std::map<int, Purpose> chosen;
        for (const NetworkCorrection& correction : m_options.networks) {
            const std::vector<int> switches = switchesOf(correction);
            if (switches.empty())
                m_plan.idleCorrections.push_back(failure(
                    Text::tr("No switch is called “%1”. Give a name from the plan, with * for any text.")
                        .arg(shortList(correction.switches))));
            for (const int device : switches) {
                if (correction.purpose)
                    chosen[device] = *correction.purpose;
            }
        }
        return chosen;
    }

    // A few islands are a group each. Of many, those that are alike go together.
    void groupSwitches() {
        constexpr std::size_t maxSingleIslands = 12;
        std::map<std::tuple<Purpose, QString, QString, int>, std::vector<int>> groups;
        for (const Island& island : m_islands) {
            const bool isSingle = m_islands.size() <= maxSingleIslands;
            std::vector<int>& switches = groups[{
                island.purpose, isSingle ? QString() : island.traits.nameShape,
                isSingle ? QString() : island.traits.portFamily, isSingle ? island.switches.front() : 0}];
            switches.insert(switches.end(), island.switches.begin(), island.switches.end());
        }
        for (const auto& [key, switches] : groups) {
            std::map<Purpose, QStringList> byPurpose;
            for (const int device : switches)
                byPurpose[m_graph.devices[device].network] += m_graph.devices[device].name;
            for (const auto& [purpose, names] : byPurpose)
                m_plan.switchGroups.push_back({names, purpose});
        }
    }

    // A network has one protocol, so the choice for some of its switches is for all of it.
    std::map<Purpose, Protocol> chosenProtocols() {
        std::map<Purpose, Protocol> chosen;
        for (const NetworkCorrection& correction : m_options.networks) {
            if (!correction.protocol)
                continue;
            bool isIdle = false;
            for (const int device : switchesOf(correction)) {
                if (const Purpose network = m_graph.devices[device].network; network < Purpose::Inband)
                    chosen[network] = *correction.protocol;
                else
                    isIdle = correction.protocol == Protocol::InfiniBand;
            }
            if (isIdle)
                m_plan.idleCorrections.push_back(
                    failure(Text::tr("In-band and out-of-band networks are always Ethernet. To have “%1” on "
                                     "InfiniBand, make it compute or storage.")
                                .arg(shortList(correction.switches))));
        }
        return chosen;
    }

    void stateProtocols(const std::map<int, Purpose>& chosenPurposes) {
        const std::map<Purpose, Protocol> chosen = chosenProtocols();
        std::vector<std::optional<Protocol>> shown(m_graph.devices.size());
        for (const Island& island : m_islands) {
            for (const int device : island.switches)
                shown[device] = island.traits.protocol;
        }
        for (int index = 0; index < sizeOf(m_graph.links); ++index) {
            const Purpose network = m_graph.links[index].network;
            const int server = m_guess.attachments[index].server;
            std::optional<Protocol>& protocol = m_graph.list.links[index].protocol;
            if (chosen.contains(network))
                protocol = chosen.at(network);
            else if (network >= Purpose::Inband && chosenPurposes.contains(server))
                protocol = Protocol::Ethernet;
            else if (protocol || network >= Purpose::Inband)
                continue;
            else if (m_options.protocol && (network == Purpose::Compute || !shown[server]))
                protocol = m_options.protocol;
            else
                protocol = shown[server];
        }
    }

    // adoptPlan() looks at a list without compute links as one compute fabric, whatever its rows call it.
    void takeAsOneNetwork(bool isByCorrection) {
        for (ListLink& link : m_graph.links)
            link.network = Purpose::Compute;
        for (ListDevice& device : m_graph.devices)
            device.network = Purpose::Compute;
        if (isByCorrection)
            m_plan.refusal = failure(
                Text::tr("No network is left for compute, and a plan needs one. Make one of them compute."));
    }

    void stateRoles() {
        for (int index = 0; index < sizeOf(m_graph.links); ++index) {
            m_graph.list.links[index].a.kind = keyword(m_graph.devices[m_graph.links[index].a].role);
            m_graph.list.links[index].b.kind = keyword(m_graph.devices[m_graph.links[index].b].role);
        }
        // Devices that the user corrected stay a group of their own, so that the correction can be undone.
        std::map<std::tuple<QString, Role, int>, std::size_t> places;
        for (const ListDevice& device : m_graph.devices) {
            const QString shape =
                isNamelessHost(device) ? namelessHostPrefix.toString() : nameShapeOf(device);
            const auto [place, isNew] =
                places.try_emplace({shape, device.role, m_correctionOf.value(device.name.toLower())},
                                   m_plan.deviceGroups.size());
            if (isNew)
                m_plan.deviceGroups.push_back({{}, device.role});
            m_plan.deviceGroups[place->second].names += device.name;
        }
    }

    PlanGuess m_guess;
    ListGraph& m_graph;
    const ImportOptions& m_options;
    std::vector<Island> m_islands;
    QHash<QString, int> m_correctionOf; // By a device's name in lower case, from 1.
    StatedPlan m_plan;
};

} // namespace

Result<StatedPlan> stateStructure(CableList list, const ImportOptions& options) {
    return StructureStater(std::move(list), options).run();
}

} // namespace railyard

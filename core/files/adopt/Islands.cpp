#include "core/base/DisjointSets.h"
#include "core/files/adopt/PlanGuess.h"
#include "core/files/plans/NameWords.h"

#include <QHash>

#include <set>

namespace railyard {

namespace {

// The words of each switch's name, without those that all switches have, such as the code of their site.
std::map<int, QStringList> tellingWordsOfSwitches(const ListGraph& graph) {
    std::map<int, QStringList> words;
    QHash<QString, int> uses;
    for (int device = 0; device < sizeOf(graph.devices); ++device) {
        if (!isSwitch(graph.devices[device].role))
            continue;
        QStringList& own = words[device] = plans::wordsIn(graph.devices[device].name);
        own.removeDuplicates();
        for (const QString& word : own)
            ++uses[word];
    }
    for (auto& [device, own] : words)
        own.removeIf([&](const QString& word) { return uses[word] == sizeOf(words); });
    return words;
}

class SwitchReader {
public:
    explicit SwitchReader(const PlanGuess& guess) : m_guess(guess) {}

    Island islandOf(int device, const QStringList& words) {
        Island island{.switches = {device}};
        for (const int link : m_guess.graph.devices[device].links) {
            const LinkEnds& attachment = m_guess.attachments[link];
            // A firewall is cabled to several networks, and is a host of none.
            const ListDevice& client = m_guess.graph.devices[attachment.client];
            if (attachment.server != device || isPatchPanel(client) ||
                m_guess.statedRoles[attachment.client].value_or(client.role) == Role::Border)
                continue;
            island.managementLinks += attachment.use == LinkUse::Management ? 1 : 0;
            if (attachment.use == LinkUse::Host) {
                ++island.linksByHost[attachment.client];
                ++island.hostLinks;
                island.multiPortLinks += client.links.size() > 1 ? 1 : 0;
            }
        }
        island.isNamedManagement =
            words.contains("mgmt") || words.contains("management") || words.contains("mgt");
        island.hint = statedPurpose(device);
        island.isStated = island.hint.has_value();
        if (!island.hint)
            island.hint = plans::purposeAmong(words);
        if (!island.hint)
            island.hint = purposeByClients(device, island);
        return island;
    }

private:
    // A trunk may be another network's uplink, so trunks count only on a switch that serves nothing else.
    [[nodiscard]] std::optional<Purpose> statedPurpose(int device) const {
        std::map<std::optional<Purpose>, int> ofClients;
        std::map<std::optional<Purpose>, int> ofTrunks;
        for (const int link : m_guess.graph.devices[device].links) {
            const LinkEnds& attachment = m_guess.attachments[link];
            if (attachment.use == LinkUse::Trunk)
                ++ofTrunks[m_guess.statedPurposes[link]];
            else if (attachment.server == device)
                ++ofClients[m_guess.statedPurposes[link]];
        }
        return heaviest(ofClients.empty() ? ofTrunks : ofClients);
    }

    std::optional<Purpose> purposeByClients(int device, const Island& island) {
        const ListGraph& graph = m_guess.graph;
        std::map<std::optional<Purpose>, int> votes;
        bool managesMoreThanEth0 = false; // A host's eth0 can be its only port.
        for (const int link : graph.devices[device].links) {
            const LinkEnds& attachment = m_guess.attachments[link];
            if (attachment.server != device || attachment.use == LinkUse::Trunk)
                continue;
            const QString& port = m_guess.clientPort(link);
            if (!m_ofPorts.contains(port))
                m_ofPorts[port] = purposeOfPort(port);
            ++votes[m_ofPorts[port]];
            if (attachment.use == LinkUse::Management)
                managesMoreThanEth0 = managesMoreThanEth0 ||
                                      isSwitch(graph.devices[attachment.client].role) ||
                                      port.compare("eth0", Qt::CaseInsensitive) != 0;
        }
        // A spine with one BMC on it is still a spine of its own network.
        if ((island.hostLinks + island.managementLinks) * 4 < sizeOf(graph.devices[device].links))
            return std::nullopt;
        const std::optional<Purpose> named = heaviest(votes);
        // A switch that has rails is for compute, whatever else it carries.
        if (votes.contains(Purpose::Compute))
            return Purpose::Compute;
        if (!named && island.onlyManages() && managesMoreThanEth0)
            return Purpose::Oob;
        return named;
    }

    const PlanGuess& m_guess;
    QHash<QString, std::optional<Purpose>> m_ofPorts;
};

bool shareAHost(const Island& a, const Island& b) {
    const bool isASmaller = a.linksByHost.size() < b.linksByHost.size();
    return std::ranges::any_of((isASmaller ? a : b).linksByHost, [&](const auto& entry) {
        return (isASmaller ? b : a).linksByHost.contains(entry.first);
    });
}

// Whether trunks between the two are one network's uplinks into another.
bool areSeparateNetworks(const Island& a, const Island& b) {
    if (a.hint == b.hint)
        return false;
    if (a.isStated && b.isStated)
        return true;
    if (a.hint == Purpose::Oob || b.hint == Purpose::Oob) {
        const Island& other = a.hint == Purpose::Oob ? b : a;
        return other.hint || other.multiPortLinks > 0 || other.hostLinks + other.managementLinks == 0;
    }
    return (a.hint > Purpose::Compute || b.hint > Purpose::Compute) && shareAHost(a, b);
}

// The joined island is for what the part with more hosts is for.
void absorbIsland(Island& whole, Island part) {
    const auto weightOf = [](const Island& island) {
        return std::tuple(island.hostLinks + island.managementLinks, island.isStated,
                          island.hint.has_value());
    };
    if (weightOf(part) > weightOf(whole))
        std::swap(whole, part);
    whole.switches.insert(whole.switches.end(), part.switches.begin(), part.switches.end());
    for (const auto& [host, links] : part.linksByHost)
        whole.linksByHost[host] += links;
    whole.hostLinks += part.hostLinks;
    whole.multiPortLinks += part.multiPortLinks;
    whole.managementLinks += part.managementLinks;
}

// Switches without hosts or telling names are out-of-band when most of their trunks lead there.
void findOutOfBandSpines(const std::map<std::pair<int, int>, int>& ties, std::map<int, Island>& islands) {
    std::map<int, int> balance;
    for (const auto& [ends, count] : ties) {
        const auto weigh = [&](int near, int far) {
            balance[near] += islands.at(far).hint == Purpose::Oob ? count : -count;
        };
        weigh(ends.first, ends.second);
        if (ends.first != ends.second)
            weigh(ends.second, ends.first);
    }
    for (const auto& [least, towards] : balance) {
        if (Island& island = islands.at(least); towards > 0 && !island.hint && island.hostLinks == 0)
            island.hint = Purpose::Oob;
    }
}

// Switches that are for the same join first. The rest follow their strongest ties, out-of-band last.
void joinIslands(const PlanGuess& guess, std::map<int, Island>& islands) {
    DisjointSets joined(sizeOf(guess.graph.devices));
    const auto join = [&](int a, int b) {
        const auto [kept, gone] = std::minmax({joined.least(a), joined.least(b)});
        if (kept == gone || areSeparateNetworks(islands.at(kept), islands.at(gone)))
            return;
        joined.join(kept, gone);
        absorbIsland(islands.at(kept), std::move(islands.extract(gone).mapped()));
    };
    std::map<std::pair<int, int>, int> trunks;
    for (int link = 0; link < sizeOf(guess.attachments); ++link) {
        if (const LinkEnds& trunk = guess.attachments[link];
            trunk.use == LinkUse::Trunk && !guess.graph.links[link].isManagement)
            ++trunks[{trunk.server, trunk.client}];
    }
    for (const auto& [ends, count] : trunks) {
        if (islands.at(joined.least(ends.first)).hint == islands.at(joined.least(ends.second)).hint)
            join(ends.first, ends.second);
    }
    std::map<std::pair<int, int>, int> ties;
    for (const auto& [ends, count] : trunks)
        ties[std::minmax({joined.least(ends.first), joined.least(ends.second)})] += count;
    findOutOfBandSpines(ties, islands);
    std::set<std::tuple<bool, int, int, int>> inOrder;
    for (const auto& [ends, count] : ties)
        inOrder.emplace(islands.at(ends.first).hint == Purpose::Oob ||
                            islands.at(ends.second).hint == Purpose::Oob,
                        -count, ends.first, ends.second);
    for (const auto& [isOutOfBand, weakness, a, b] : inOrder)
        join(a, b);
}

// For an island whose ports do not show its protocol.
std::optional<Protocol> protocolByNameOrSpeed(const ListDevice& aSwitch, Bandwidth speed) {
    const QStringList words = plans::wordsIn(aSwitch.name);
    if (words.contains("ib") || words.contains("infiniband") || speed == gbps(56))
        return Protocol::InfiniBand;
    if (words.contains("roce") || words.contains("eth") || words.contains("ethernet") || speed == gbps(1) ||
        speed == gbps(25))
        return Protocol::Ethernet;
    return std::nullopt;
}

IslandTraits traitsOf(const PlanGuess& guess, const Island& island) {
    const ListGraph& graph = guess.graph;
    std::map<std::optional<Protocol>, int> protocols;
    std::map<Bandwidth, int> speeds;
    std::map<QString, int> families;
    std::map<QString, int> shapes;
    int links = 0;
    for (const int device : island.switches) {
        int& hostLinks = shapes[nameShapeOf(graph.devices[device])];
        for (const int link : graph.devices[device].links) {
            const LinkEnds& attachment = guess.attachments[link];
            if (attachment.server != device ||
                (attachment.use == LinkUse::Management && island.hostLinks > 0))
                continue;
            ++links;
            ++protocols[protocolShownBy(graph.list.links[link])];
            if (attachment.use != LinkUse::Host)
                continue;
            ++hostLinks;
            ++speeds[graph.list.links[link].speed];
            ++families[withoutDigits(guess.clientPort(link).left(2).toLower())];
        }
    }
    std::map<int, int> linksPerHost;
    for (const auto& [host, own] : island.linksByHost)
        linksPerHost[own] += isNamelessHost(graph.devices[host]) ? 0 : own;
    IslandTraits traits{std::nullopt, heaviest(speeds), heaviest(linksPerHost), heaviest(families),
                        heaviest(shapes)};
    if (protocols[Protocol::Ethernet] * 4 > links)
        traits.protocol = Protocol::Ethernet;
    else if (protocols[Protocol::InfiniBand] > 0)
        traits.protocol = Protocol::InfiniBand;
    else
        traits.protocol = protocolByNameOrSpeed(graph.devices[island.switches.front()], traits.speed);
    return traits;
}

} // namespace

std::optional<Purpose> purposeOfPort(const QString& port) {
    const QStringList words = plans::wordsIn(port);
    if (const std::optional<Purpose> named = plans::purposeAmong(words))
        return named;
    if (words.contains("gpu"))
        return Purpose::Compute;
    // These are the ports on a server's main board.
    if (words.value(0) == "eno" || words.contains("lom") || words.contains("onboard"))
        return Purpose::Inband;
    return std::nullopt;
}

std::vector<Island> findIslands(const PlanGuess& guess) {
    SwitchReader reader(guess);
    std::map<int, Island> byLeastSwitch;
    for (const auto& [device, words] : tellingWordsOfSwitches(guess.graph))
        byLeastSwitch[device] = reader.islandOf(device, words);
    joinIslands(guess, byLeastSwitch);
    std::vector<Island> islands;
    islands.reserve(byLeastSwitch.size());
    for (auto& [least, island] : byLeastSwitch) {
        std::ranges::sort(island.switches);
        island.traits = traitsOf(guess, island);
        islands.push_back(std::move(island));
    }
    return islands;
}

} // namespace railyard

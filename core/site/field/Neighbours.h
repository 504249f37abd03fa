#pragma once

#include "core/site/field/SeenPorts.h"

#include <deque>
#include <functional>

namespace railyard {

// How far the name of a port says which port of the plan it is.
enum class PortTrust : std::uint8_t { Sure, Guess, None };

// A seen port, with the plan's port that it was last found to be. Voting asks for the same one many times.
struct VotingPort {
    const SeenPort* seen = nullptr;
    const DeviceType* type = nullptr;
    std::optional<PortIndex> port;
    bool isGuess = false;
};

// A switch of a capture, or what may be one, that no name or GUID identifies.
struct OpenSwitch {
    struct Cable {
        VotingPort near;
        VotingPort far;
    };

    std::vector<SeenIndex> chips; // More than one where they share a name.
    std::vector<Cable> cables;
    bool hasName = false;
    // On Ethernet one switch may be there twice: as its own list, under the address that it was asked at, and
    // as its neighbours mention it. So those two never compete for a switch of the plan.
    bool isMention = false;
    int agreeing = 0; // Votes for what it is taken for, whose port is the planned one too.
    bool isContested = false;
    std::vector<DeviceIndex> candidates;
};

using OpenSwitches = std::vector<OpenSwitch*>;

// Identifies switches by the votes of their neighbours: each that is known down to its port votes for the
// switch that the plan has opposite that port.
class NeighbourVote {
public:
    using TrustOf = std::function<PortTrust(const SeenPort&, DeviceIndex)>;

    // `devices` holds what names and GUIDs identify, and gets the results.
    NeighbourVote(const Fabric& fabric, const Capture& capture, const SeenNames& names, SeenPorts& ports,
                  Identities& devices, TrustOf trustOf);

    [[nodiscard]] const Fabric& fabric() const { return m_fabric; }
    [[nodiscard]] const Capture& capture() const { return m_capture; }
    [[nodiscard]] const OpenSwitches& all() const { return m_all; }
    [[nodiscard]] OpenSwitch* openSwitchOf(SeenIndex node) const { return m_byNode[node]; } // Null if none.

    [[nodiscard]] std::optional<DeviceIndex> deviceOf(const OpenSwitch& open) const;
    [[nodiscard]] std::optional<DeviceIndex> deviceOf(const VotingPort& port) const;
    void setDevice(const OpenSwitch& open, std::optional<DeviceIndex> device);
    // Whether another than `open` is taken for it.
    [[nodiscard]] bool isTaken(DeviceIndex device, const OpenSwitch& open) const {
        return m_holders[device].at(open.isMention ? 1 : 0) > 0;
    }
    [[nodiscard]] bool isNamed(DeviceIndex device) const { return m_isNamed[device] != 0; }

    // Votes on `members` until the result stands. All other switches stay what they are.
    void settle(const OpenSwitches& members);
    // From now on, adapters whose number is guessed vote on a switch on which nothing else does.
    void admitGuesses() { m_admitsGuesses = true; }
    // One switch may have a nameless list in each round of collecting. Those do not compete for it.
    void admitListsOfOtherRounds();
    void forgetPorts(); // After names have been given other meanings.

    // Of its cables to switches, how many have the far ports that `device` should have, whatever is there.
    struct Fit {
        int fitting = 0;
        int cables = 0;
    };

    Fit fitOf(OpenSwitch& open, DeviceIndex device);
    // Where the plan has the far end of `cable`, if its near end is on `device`.
    std::optional<End> plannedFarEndOf(OpenSwitch::Cable& cable, DeviceIndex device);
    // Whether the far port has the name of `planned`, whatever its device is.
    bool isNamedLike(OpenSwitch::Cable& cable, End planned);
    // Whether the cable is the planned one at both ends, if its near end is on `device`.
    bool isAsPlanned(OpenSwitch::Cable& cable, DeviceIndex device);

private:
    using Holders =
        Table<DeviceIndex, std::array<int, 2>>; // How many are taken for it: others, and mentions.

    struct Claim {
        int votes = 0;
        int agreeing = 0;
        OpenSwitch* open = nullptr;
        DeviceIndex device{};
        int uplinks = 0; // Agreeing votes that come from a higher tier.
        bool isContested = false;
    };

    struct Ballot {
        std::map<DeviceIndex, Claim> claims;
        int cast = 0;
    };

    void collect(const SeenNames& names);
    std::optional<PortIndex> portOn(VotingPort& port, DeviceIndex device);
    Ballot ballotOn(OpenSwitch& open, bool withGuesses);
    std::optional<Claim> claimOf(OpenSwitch& open);
    bool fitsByPorts(OpenSwitch& open, DeviceIndex device);
    bool isTwin(const OpenSwitch& open, DeviceIndex device);
    bool voteOnce(const OpenSwitches& members, const Holders& heldByOthers);

    const Fabric& m_fabric;
    const Capture& m_capture;
    SeenPorts& m_ports;
    Identities& m_devices;
    const Identities m_named;
    TrustOf m_trustOf;
    std::deque<OpenSwitch> m_switches;
    OpenSwitches m_all;
    Table<SeenIndex, OpenSwitch*> m_byNode;
    Holders m_holders;
    Table<DeviceIndex, char> m_isNamed;
    bool m_admitsGuesses = false;
    // The cables in the LLDP lists of named devices: a device, its port, and the far port.
    std::optional<std::set<std::tuple<DeviceIndex, QString, QString>>> m_listed;
    QHash<QString, QString> m_portKeys;
};

// Identifies the switches that no named neighbour reaches, by their place in the wiring.
void identifyByPlace(NeighbourVote& vote);

// Every switch that its own name does not identify, after the votes.
std::vector<SwitchIdentity> switchIdentitiesOf(NeighbourVote& vote, const SeenNames& names,
                                               const SeenPorts& ports);

} // namespace railyard

#pragma once

#include "core/model/design/Edits.h"
#include "core/model/fabric/Fabric.h"

namespace railyard {

// How a switch of a capture was matched with one of the plan, other than by its own name.
enum class KnownBy : std::uint8_t { Confirmation, Inventory, Neighbours, Place, Nothing };

template <>
struct Keywords<KnownBy> {
    static constexpr std::array words{"confirmation", "inventory", "neighbours", "place", "nothing"};
};

QString display(KnownBy knownBy);

struct SwitchIdentity {
    std::vector<Guid> guids; // One for each chip. Empty where the capture gives none.
    QString ownName;         // Empty for a factory name.
    bool needsAlias = false; // That name is all that the capture knows it by.
    std::optional<DeviceIndex> device;
    KnownBy knownBy = KnownBy::Nothing;
    int links = 0;    // Counted only where it is not known by its GUID.
    int agreeing = 0; // Links that end where the plan has them for `device`.
    // A quarter or more of its neighbours point to another switch, or its own name does after a confirmation.
    bool isContested = false;
    // Of a switch that is not identified: those of the plan that it fits equally well.
    std::vector<DeviceIndex> candidates;
    Protocol protocol = Protocol::InfiniBand; // On Ethernet, `guids` are MAC addresses.

    [[nodiscard]] QString seenAs() const; // Its GUID, its own name, or both.
    [[nodiscard]] bool isAssumed() const { return device && (knownBy == KnownBy::Place || isContested); }
};

// Names that several hosts give their adapters, and that were learned from where most of them are plugged in.
struct LearnedNames {
    AdapterNames names;
    NetworkId network = NetworkId::Compute;
    int hosts = 0;
    std::vector<DeviceIndex> deviating; // They have these names, and not all where the others have them.
    bool followsRails = true;           // Higher names are on higher rails.
};

// What a check had to work out, since the capture does not name it as the plan does.
struct Identification {
    std::vector<SwitchIdentity> switches; // The unidentified first, and then in the plan's order.
    std::vector<LearnedNames> namings;    // None of them is confirmed.

    [[nodiscard]] bool needsUser() const; // Whether something is assumed or unidentified.
};

QString macText(Guid mac); // "b8:3f:d2:00:00:01"
QStringList deviceNames(const Fabric& fabric, const std::vector<DeviceIndex>& devices);

// What nobody has confirmed, each with what it cannot see and its remedy.
QStringList assumptionsOf(const Fabric& fabric, const Identification& identification);
QString toText(const AdapterNames& names);
QString learnedText(const Fabric& fabric, const LearnedNames& learned);
// The switch's name in the plan, or those that it may be.
QString plannedAs(const Fabric& fabric, const SwitchIdentity& identity);

// A switch of the plan, by its name or an alias. An error names the nearest.
Result<DeviceIndex> findSwitch(const Fabric& fabric, const QString& name);
// A GUID or a MAC address as a scanner reads it off a label, which may put "GUID:" or "MAC" before it.
std::optional<Guid> scannedGuid(const QString& text);
// The switch of the capture that has this GUID or own name. A GUID that the capture lacks gives a new one.
Result<SwitchIdentity> findSeenSwitch(const Identification& identification, const QString& text);
// Says what is confirmed, and warns where the wiring says otherwise or the capture lacks the switch.
QString confirmationText(const Fabric& fabric, const SwitchIdentity& identity, DeviceIndex device);

// Each takes the place of what was confirmed before of that GUID or that switch.
Edit confirmSwitch(const Fabric& fabric, SwitchIdentity identity, DeviceIndex device);
Edit confirmSwitches(const Fabric& fabric, const Identification& identification); // All that are identified.
Edit confirmNamings(const Identification& identification);
Edit forgetSwitch(const SwitchIdentity& identity);
Edit forgetNamings();

} // namespace railyard

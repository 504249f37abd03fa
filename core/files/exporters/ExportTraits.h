#pragma once

#include <QFlags>

#include <cstdint>

namespace railyard {

// What the window, the command line and the package need to know about a format.
enum class ExportTrait : std::uint32_t {
    // It needs a QGuiApplication for its fonts. People read it, so it is in their language.
    Draws = 1U << 0U,
    // It is in the user's language, although it draws nothing.
    Translated = 1U << 1U,
    // It can be narrowed to SUs, racks, phases and cables, and not only to a network.
    Filtered = 1U << 2U,
    // A file holds one network, so the package has a file for each network that it suits.
    PerNetwork = 1U << 3U,
    // The package has no file of it for a further network that is Ethernet.
    InfiniBandOnly = 1U << 4U,
    // The window exports the network that its topology view shows.
    FollowsView = 1U << 5U,
    ShowsOutage = 1U << 6U,
    // It takes repairs or GUIDs from a capture.
    UsesCapture = 1U << 7U,
    // The package leaves it out while the design's tenants are older than the issued ones.
    ListsTenants = 1U << 8U,
    // Switches or a subnet manager get the tenants from it, so it is refused while they are outdated.
    SetsTenants = 1U << 9U,
    // It is refused while known miswires would put a GPU into another tenant's VRF.
    RoutesTenants = 1U << 10U,
    // The command line tells the total price.
    Bill = 1U << 11U,
    // It tells the phases apart by itself, so the package does not narrow it to one.
    SplitsPhases = 1U << 12U,
    // Only their owner may read its files.
    OwnerOnly = 1U << 13U,
    // It holds the other formats.
    Package = 1U << 14U,
    NotInPackage = 1U << 15U,
    // It stands in its menu itself, and not in the submenu with the other formats.
    Frequent = 1U << 16U,
    // Its file is named by the whole id, even though that ends in the suffix.
    NamedById = 1U << 17U,
    // A format of the field log that can be written of any revision, and not only of the newest.
    AnyRevision = 1U << 18U,
    // A format of the field log that reads the comparison of the design with the log.
    NeedsFindings = 1U << 19U
};
using ExportTraits = QFlags<ExportTrait>;

} // namespace railyard

// Inside the namespace, these operators would hide those of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(railyard::ExportTraits)

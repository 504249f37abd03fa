#pragma once

#include "core/base/Guid.h"
#include "core/model/design/Keys.h"
#include "core/model/design/Place.h"

namespace railyard {

// A device that no rule makes: it was imported or placed by hand.
struct ExplicitDevice {
    DeviceKey key;
    QString name;         // Empty for the name that the pattern gives.
    PartId part;          // Empty when it is not known.
    int placeholder = -1; // Without a part, its place in ExplicitWiring::placeholders.
    Place place;
    std::vector<int> rails; // Of a leaf.
    int spineGroup = -1;

    bool operator==(const ExplicitDevice&) const = default;
};

// A link that no rule makes. Its key is its lower end.
struct ExplicitLink {
    PortKey a; // The lower end.
    PortKey b;
    NetworkId network = NetworkId::Compute;
    QString id; // Empty for one that the naming pattern gives, as for a link that was drawn by hand.
    // Railyard made the id up, so other plans know the cable by its ends alone.
    bool isIdMadeUp = false;
    Bandwidth speed; // Zero when it is not stated.
    Guid aGuid = Guid::None;
    Guid bGuid = Guid::None;
    QStringList facts; // In the order of ExplicitWiring::factColumns.

    bool operator==(const ExplicitLink&) const = default;
};

// The devices and links that stand beside the generated ones, in any design.
struct ExplicitWiring {
    // Stand-ins for parts that are not known. They have only the ports that a plan showed.
    std::vector<DeviceType> placeholders;
    std::vector<ExplicitDevice> devices;
    std::vector<ExplicitLink> links;
    QStringList factColumns; // Schedule columns that a plan stated, such as length_m and part.

    [[nodiscard]] const ExplicitDevice* findDevice(const DeviceKey& key) const;
    [[nodiscard]] ExplicitDevice* findDevice(const DeviceKey& key);
    [[nodiscard]] QString fact(const ExplicitLink& link, QLatin1String column) const;
    bool operator==(const ExplicitWiring& other) const;
};

struct Design;

// The id of a cable whose plan states none: its lower end, as in "gpu001.mlx5_0".
QString madeUpCableId(const QString& device, const QString& port);

// The key for one more explicit device like `key`, which no device has had.
DeviceKey newExplicitKey(const Design& design, DeviceKey key);

// Works out again what follows from the explicit devices: their SUs' counts, their rail groups, the rack of
// those without one, and where the racks without a position are drawn.
void refreshExplicitFacts(Design& design);

} // namespace railyard

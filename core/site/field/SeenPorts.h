#pragma once

#include "core/model/catalog/PortNames.h"
#include "core/site/field/DeviceFinder.h"
#include "core/site/field/Identification.h"
#include "core/site/field/SeenNames.h"

#include <unordered_map>

namespace railyard {

// Which device of the plan each node of a capture is.
using Identities = Table<SeenIndex, std::optional<DeviceIndex>>;

// Finds the plan's port for a port of a capture: by GUID, by PCI address, by a naming of its host, or by
// name.
class SeenPorts {
public:
    struct Owner {
        DeviceIndex device{};
        std::optional<PortIndex> port;
        KnownBy knownBy = KnownBy::Nothing; // Nothing where the plan itself or a host's tools have the GUID.
    };

    // What one of a host's names for its adapters stands for.
    struct Meaning {
        std::optional<PortIndex> port;
        bool isCertain = true;  // Otherwise it can confirm the plan, but not convict it.
        bool isAssumed = false; // Learned from the majority, and not confirmed.
    };

    SeenPorts(const Fabric& fabric, const Capture& capture, const SeenNames& names);

    [[nodiscard]] const DeviceFinder& deviceFinder() const { return m_deviceFinder; }
    [[nodiscard]] const Owner* ownerOf(Guid guid) const;
    [[nodiscard]] const Owner* ownerOf(const SeenPort& port) const;
    [[nodiscard]] std::optional<DeviceIndex> deviceOf(const SeenPort& port, const Identities& devices) const;
    [[nodiscard]] bool isConfirmed(const SeenPort& port) const;      // Down to the port, by its GUID.
    [[nodiscard]] QStringList spellings(const SeenPort& port) const; // The surest first.

    std::optional<PortIndex> portOn(const SeenPort& port, DeviceIndex device);
    std::optional<PortIndex> portNamed(DeviceIndex device, const QString& spelling);
    bool speaksLike(DeviceIndex device, const QString& spelling);
    // Whether portOn() only supposes that HCA-4 is mlx5_3.
    bool isGuessed(const SeenPort& port, DeviceIndex device);

    [[nodiscard]] const Meaning* meaningOf(const SeenPort& port, DeviceIndex host) const;
    void setMeaning(DeviceIndex host, const QString& name, Meaning meaning) {
        m_meanings[host][name] = meaning;
    }

private:
    PortFinder& finderOf(DeviceIndex device);
    void addPlannedGuids();
    void addHostAdapters();
    void meanByPciAddress(DeviceIndex host, const std::vector<const HostAdapter*>& adapters);

    const Fabric& m_fabric;
    const Capture& m_capture;
    const SeenNames& m_names;
    DeviceFinder m_deviceFinder;
    std::unordered_map<Guid, Owner> m_owners;
    std::unordered_map<Guid, const HostAdapter*> m_adapters;
    std::unordered_map<DeviceIndex, QHash<QString, Meaning>> m_meanings;
    std::map<const DeviceType*, PortFinder> m_finders;
};

} // namespace railyard

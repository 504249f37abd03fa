#pragma once

#include "core/base/NamePattern.h"
#include "core/model/design/Keys.h"

#include <map>

namespace railyard {

// How generated things are called. Names are presentation: no key depends on them.
struct Naming {
    Naming();

    std::array<NamePattern, Keywords<Role>::words.size()> devices;
    NamePattern cable;

    NamePattern& of(Role role) { return devices.at(static_cast<std::size_t>(role)); }
    [[nodiscard]] const NamePattern& of(Role role) const {
        return devices.at(static_cast<std::size_t>(role));
    }
    bool operator==(const Naming&) const = default;
};

// One network's own patterns for its switches and cables, in place of the design's.
struct NetworkNaming {
    std::map<Role, NamePattern> switches;
    std::optional<NamePattern> cable;

    bool operator==(const NetworkNaming&) const = default;
};

struct DeviceNameFields {
    int number = 0; // Across the whole design, from 1.
    int index = 0;  // Within the SU or the spine group.
    int su = 0;
    int group = 0;
    int plane = 0;
    QStringView rack;
    int u = 0;
    int rail = 0; // The first rail of a leaf, or of the leaves under a spine.
    QStringView room;
};

Result<NamePattern> parseDevicePattern(const QString& text);
Result<NamePattern> parseCablePattern(const QString& text);

// One name of each kind, to show what the patterns do.
QString sampleNames(const Naming& naming);

QString deviceName(const NamePattern& pattern, const DeviceNameFields& fields);

// Named after one planned end, so the legs of a splitter or a twin-port cable differ only in {port}.
QString cableName(const NamePattern& pattern, NetworkId fabric, const DeviceKey& device, const Port& port,
                  bool isAdded, bool isNetworksOwn = false);

} // namespace railyard

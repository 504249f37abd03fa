#pragma once

#include "core/model/fabric/Fabric.h"

#include <QSet>

namespace railyard {

// Cables new explicit devices as those of `fabric` are cabled.
class LinkCopier {
public:
    explicit LinkCopier(const Fabric& fabric);

    // The first free port of a switch from `start` on, and then from its first. It is free no longer.
    std::optional<End> takePortFrom(End start);

    // A link like `model` between other ports. Its id is made from `lowerName`, the name of its lower device.
    ExplicitLink copyOf(LinkIndex model, const QString& lowerName, const PortKey& lower,
                        const PortKey& upper);

private:
    const Fabric& m_fabric;
    std::set<End> m_taken;
    QSet<QString> m_ids; // Case-folded.
};

// The link's upper device, or for a link that is off its rail the leaf that it should be on.
DeviceIndex properUpperOf(const Fabric& fabric, const Link& link);

// Why takePortFrom() found nothing on this switch.
Error lackOfPorts(const Device& device);

} // namespace railyard

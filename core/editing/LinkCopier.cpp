#include "core/editing/LinkCopier.h"

#include "core/analysis/checks/RailRules.h"
#include "core/base/Text.h"

namespace railyard {
namespace {

// The sheet's own spelling, which a part may since have replaced everywhere else.
QString portAsInId(const Fabric& fabric, const Link& link) {
    const QString start = madeUpCableId(fabric[link.a.device].name, {});
    const bool isSpelled =
        link.given != nullptr && link.given->isIdMadeUp && link.given->id.startsWith(start);
    return isSpelled ? link.given->id.sliced(start.size()) : fabric.port(link.a).name;
}

} // namespace

LinkCopier::LinkCopier(const Fabric& fabric) : m_fabric(fabric) {
    for (const auto& [end, state] : fabric.blockedPorts())
        m_taken.insert(end);
    for (const ExplicitLink& link : fabric.design().wiring->links)
        m_ids += link.id.toCaseFolded();
}

std::optional<End> LinkCopier::takePortFrom(End start) {
    const int ports = m_fabric[start.device].type->dataPorts();
    for (int step = 0; step < ports; ++step) {
        const End end{start.device, PortIndex{(number(start.port) + step) % ports}};
        if (!m_fabric.linkAt(end) && m_taken.insert(end).second)
            return end;
    }
    return std::nullopt;
}

ExplicitLink LinkCopier::copyOf(LinkIndex model, const QString& lowerName, const PortKey& lower,
                                const PortKey& upper) {
    const Link& link = m_fabric[model];
    QString id = madeUpCableId(lowerName, portAsInId(m_fabric, link));
    while (m_ids.contains(id.toCaseFolded()))
        id += ".2";
    m_ids += id.toCaseFolded();
    return {lower, upper, link.fabric, id, true, link.given != nullptr ? link.given->speed : Bandwidth()};
}

DeviceIndex properUpperOf(const Fabric& fabric, const Link& link) {
    if (!isOffRail(fabric, link.a, link.b.device))
        return link.b.device;
    for (const DeviceIndex leaf : fabric.devices().indices()) {
        if (!fabric[leaf].isRemoved() && !isOffRail(fabric, link.a, leaf))
            return leaf;
    }
    return link.b.device;
}

Error lackOfPorts(const Device& device) {
    return failure((device.hasPart() ? Text::tr("%1 has no free port.")
                                     : Text::tr("The free ports of %1 are not known. Assign its part first."))
                       .arg(device.name));
}

} // namespace railyard

#include "core/site/field/UnjudgedLinks.h"

#include "core/base/Text.h"

#include <algorithm>

namespace railyard {

void UnjudgedLinks::addUnidentified(LinkIndex link, const QString& example) {
    m_unidentified.push_back(link);
    m_examples += example;
    if (const DeviceIndex host = m_fabric[link].a.device; m_matching.renamedHosts.contains(host))
        m_renamed.insert(host);
}

void UnjudgedLinks::addNotObserved(LinkIndex link, bool isInSeenNetwork) {
    const DeviceIndex a = m_fabric[link].a.device;
    const DeviceIndex b = m_fabric[link].b.device;
    const auto isSeen = [&](DeviceIndex device) { return m_matching.isSeen[device] != 0; };
    if (!isInSeenNetwork) {
        m_ofOtherNetworks.push_back(link);
    } else if (m_matching.listed.contains({b, Protocol::Ethernet}) &&
               !m_matching.stalePorts.contains(m_fabric[link].b) &&
               (isSeen(a) || isControllerPort(m_fabric, m_fabric[link].a))) {
        m_ofSilentPorts.push_back(link);
        m_silent.insert(a);
    } else if (isSeen(a) && isSeen(b)) {
        m_ofUnlistedDevices.push_back(link);
        m_unlisted.insert(b);
    } else {
        m_ofUnseenDevices.push_back(link);
        for (const DeviceIndex device : {a, b}) {
            if (!isSeen(device))
                m_unseen.insert(device);
        }
    }
}

QString UnjudgedLinks::namesOf(const std::set<DeviceIndex>& devices) const {
    QStringList names;
    for (const DeviceIndex device : devices)
        names += m_fabric[device].name;
    return shortList(names, 6);
}

std::vector<Gap> UnjudgedLinks::gaps() const {
    QString unidentified =
        Text::tr("Unidentified: %1 with an end that the capture does not name as the plan does: %2. Add "
                 "an inventory of GUIDs or MAC addresses by host and slot, a node-name map, or an alias.")
            .arg(linkCount(sizeOf(m_unidentified)), shortList(m_examples));
    if (!m_renamed.empty())
        unidentified +=
            ' ' + Text::tr("These hosts name their adapters otherwise than their part does, so confirm "
                           "the GPU-to-NIC map or add port aliases: %1.")
                      .arg(namesOf(m_renamed));
    const QString unseen =
        std::ranges::count(m_matching.isSeen, 1) == 0
            ? Text::tr(
                  "Nothing in the capture is recognised, so nothing was checked. If it is of this plan, add "
                  "aliases, a node-name map, or an inventory of GUIDs or MAC addresses by host and slot.")
            : Text::tr(
                  "Not observed: %1 of devices that are off, outside the capture or named otherwise: %2.")
                  .arg(linkCount(sizeOf(m_ofUnseenDevices)), namesOf(m_unseen));
    std::vector<Gap> gaps{
        {true, unidentified, m_unidentified},
        {false, unseen, m_ofUnseenDevices},
        {false,
         Text::tr("Not observed: %1 between devices whose own ports the capture does not list. Capture these "
                  "too: %2.")
             .arg(linkCount(sizeOf(m_ofUnlistedDevices)), namesOf(m_unlisted)),
         m_ofUnlistedDevices},
        {false,
         Text::tr(
             "Not observed: %1 to ports that may send no LLDP: %2. Turn it on there, or check them by hand.")
             .arg(linkCount(sizeOf(m_ofSilentPorts)), namesOf(m_silent)),
         m_ofSilentPorts},
        {false,
         Text::tr("Not observed: %1 of networks or planes that no capture covers.")
             .arg(linkCount(sizeOf(m_ofOtherNetworks))),
         m_ofOtherNetworks}};
    std::erase_if(gaps, [](const Gap& gap) { return gap.links.empty(); });
    return gaps;
}

} // namespace railyard

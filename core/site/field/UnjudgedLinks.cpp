#include "core/site/field/UnjudgedLinks.h"

#include "core/base/Text.h"
#include "core/site/field/Diagnosis.h"

#include <algorithm>

namespace railyard {

UnjudgedLinks::UnjudgedLinks(const Fabric& fabric, const Matching& matching)
    : m_fabric(fabric), m_matching(matching) {
    for (const SwitchIdentity& identity : matching.identification.switches) {
        if (identity.device && identity.isAssumed())
            m_assumedSwitches.insert(*identity.device);
    }
}

void UnjudgedLinks::addUnidentified(LinkIndex link, End known, const FieldPort& far) {
    const DeviceIndex planned = m_fabric[link].farFrom(known.device).device;
    UnjudgedReason reason =
        far.device && !far.port ? UnjudgedReason::UnknownAdapter : UnjudgedReason::UnknownHost;
    if (!far.device && isSwitch(m_fabric[planned].role()))
        reason = UnjudgedReason::UnknownSwitch;
    m_links.push_back({link, reason, planned, far.text()});
    m_examples += Text::tr("%1 on %2").arg(far.text(), endText(m_fabric, known));
}

void UnjudgedLinks::addInDoubt(LinkIndex link) {
    const DeviceIndex lower = m_fabric[link].a.device;
    const bool isHost = !isSwitch(m_fabric[lower].role());
    m_links.push_back({link, isHost ? UnjudgedReason::UnknownAdapter : UnjudgedReason::UnknownSwitch, lower});
    m_examples += plannedText(m_fabric, link);
}

void UnjudgedLinks::addNotObserved(LinkIndex link, bool isInSeenNetwork) {
    const DeviceIndex a = m_fabric[link].a.device;
    const DeviceIndex b = m_fabric[link].b.device;
    const auto isSeen = [&](DeviceIndex device) { return m_matching.isSeen[device] != 0; };
    if (!isInSeenNetwork)
        m_links.push_back({link, UnjudgedReason::NetworkNotCaptured, b});
    else if (m_matching.listed.contains({b, Protocol::Ethernet}) &&
             !m_matching.stalePorts.contains(m_fabric[link].b) &&
             (isSeen(a) || isControllerPort(m_fabric, m_fabric[link].a)))
        m_links.push_back({link, UnjudgedReason::SendsNoLldp, a});
    else if (isSeen(a) && isSeen(b))
        m_links.push_back({link, UnjudgedReason::DeviceNotListed, b});
    else
        m_links.push_back({link, UnjudgedReason::DeviceNotSeen, isSeen(b) ? a : b});
}

void UnjudgedLinks::addIfAssumed(LinkIndex link) {
    const DeviceIndex a = m_fabric[link].a.device;
    const DeviceIndex b = m_fabric[link].b.device;
    if (m_assumedSwitches.contains(a) || m_assumedSwitches.contains(b))
        m_links.push_back({link, UnjudgedReason::AssumedSwitch, m_assumedSwitches.contains(a) ? a : b});
    else if (m_matching.assumedHosts.contains({a, m_fabric[b].key.fabric}))
        m_links.push_back({link, UnjudgedReason::AssumedAdapter, a});
}

Gap UnjudgedLinks::gapOf(UnjudgedReason first, UnjudgedReason last) const {
    Gap gap{last <= UnjudgedReason::UnknownAdapter};
    for (const UnjudgedLink& unjudged : m_links) {
        if (unjudged.reason >= first && unjudged.reason <= last)
            gap.links.push_back(unjudged.link);
    }
    return gap;
}

QString UnjudgedLinks::namesOf(UnjudgedReason reason) const {
    std::set<DeviceIndex> devices;
    for (const UnjudgedLink& unjudged : m_links) {
        if (unjudged.reason != reason)
            continue;
        if (reason != UnjudgedReason::UnknownAdapter || m_matching.renamedHosts.contains(unjudged.device))
            devices.insert(unjudged.device);
        if (const DeviceIndex lower = m_fabric[unjudged.link].a.device;
            reason == UnjudgedReason::DeviceNotSeen && m_matching.isSeen[lower] == 0)
            devices.insert(lower);
    }
    return shortList(deviceNames(m_fabric, {devices.begin(), devices.end()}), 6);
}

QString UnjudgedLinks::unidentifiedText() const {
    const QString text =
        Text::tr("Unidentified: %1 with an end that the capture does not name as the plan does: %2. Add "
                 "an inventory of GUIDs or MAC addresses by host and slot, a node-name map, or an alias.")
            .arg(linkCount(unidentifiedCount()), shortList(m_examples));
    const QString renamed = namesOf(UnjudgedReason::UnknownAdapter);
    return renamed.isEmpty()
               ? text
               : text + ' ' +
                     Text::tr(
                         "These hosts name their adapters otherwise than their part does, and no majority "
                         "says what the names mean, so capture their PCI addresses, confirm the "
                         "GPU-to-NIC map or add port aliases: %1.")
                         .arg(renamed);
}

QString UnjudgedLinks::unseenText(int links) const {
    if (std::ranges::count(m_matching.isSeen, 1) > 0)
        return Text::tr(
                   "Not observed: %1 of devices that are off, outside the capture or named otherwise: %2.")
            .arg(linkCount(links), namesOf(UnjudgedReason::DeviceNotSeen));
    return Text::tr(
        "Nothing in the capture is recognised, so nothing was checked. If it is of this plan, add "
        "aliases, a node-name map, or an inventory of GUIDs or MAC addresses by host and slot.");
}

std::vector<Gap> UnjudgedLinks::gaps() const {
    using enum UnjudgedReason;
    std::vector<Gap> gaps;
    const auto add = [&](UnjudgedReason first, UnjudgedReason last, const auto& textOf) {
        if (Gap gap = gapOf(first, last); !gap.links.empty()) {
            gap.message = textOf(sizeOf(gap.links));
            gaps.push_back(std::move(gap));
        }
    };
    add(UnknownSwitch, UnknownAdapter, [&](int) { return unidentifiedText(); });
    add(DeviceNotSeen, DeviceNotSeen, [&](int links) { return unseenText(links); });
    add(DeviceNotListed, DeviceNotListed, [&](int links) {
        return Text::tr("Not observed: %1 between devices whose own ports the capture does not list. Capture "
                        "these too: %2.")
            .arg(linkCount(links), namesOf(DeviceNotListed));
    });
    add(SendsNoLldp, SendsNoLldp, [&](int links) {
        return Text::tr(
                   "Not observed: %1 to ports that may send no LLDP: %2. Turn it on there, or check them "
                   "by hand.")
            .arg(linkCount(links), namesOf(SendsNoLldp));
    });
    add(NetworkNotCaptured, NetworkNotCaptured, [&](int links) {
        return Text::tr("Not observed: %1 of networks or planes that no capture covers.")
            .arg(linkCount(links));
    });
    const auto ambiguous =
        std::ranges::count_if(m_matching.identification.switches,
                              [](const SwitchIdentity& one) { return !one.candidates.empty(); });
    if (ambiguous > 0 && !gaps.empty())
        gaps.front().message += ' ' + Text::tr("Several places of the plan fit %1 equally well. Confirm one "
                                               "switch of each part of the fabric, and the others follow.")
                                          .arg(switchCount(static_cast<int>(ambiguous)));
    return gaps;
}

QString display(UnjudgedReason reason) {
    static constexpr std::array titles{
        QT_TRANSLATE_NOOP("Text", "Unidentified switch"),  QT_TRANSLATE_NOOP("Text", "Unidentified host"),
        QT_TRANSLATE_NOOP("Text", "Unidentified port"),    QT_TRANSLATE_NOOP("Text", "Device not seen"),
        QT_TRANSLATE_NOOP("Text", "Switch not captured"),  QT_TRANSLATE_NOOP("Text", "No LLDP heard"),
        QT_TRANSLATE_NOOP("Text", "Network not captured"), QT_TRANSLATE_NOOP("Text", "Switch assumed"),
        QT_TRANSLATE_NOOP("Text", "Adapter name assumed")};
    return Text::tr(titles.at(number(reason)));
}

QString remedyOf(const Fabric& fabric, const UnjudgedLink& unjudged) {
    static constexpr std::array remedies{
        QT_TRANSLATE_NOOP("Text", "Confirm which switch is %1, or give it its name and capture again."),
        QT_TRANSLATE_NOOP("Text",
                          "Give %1 its name and capture again, or add an alias or an inventory of its "
                          "GUIDs or MAC addresses."),
        QT_TRANSLATE_NOOP("Text",
                          "Capture the PCI addresses of the adapters of %1, or add a port alias or an "
                          "inventory."),
        QT_TRANSLATE_NOOP("Text", "Turn on %1 and capture again. If it is on, add an alias for its name."),
        QT_TRANSLATE_NOOP("Text", "Add a capture that lists the ports of %1."),
        QT_TRANSLATE_NOOP("Text",
                          "Turn on LLDP on %1, or add the switch's MAC table and an inventory, or check "
                          "the cable by hand."),
        QT_TRANSLATE_NOOP("Text", "Capture the network or the plane of %1. If it is captured, confirm which "
                                  "switch that is."),
        QT_TRANSLATE_NOOP("Text", "Hold the GUID of %1 against its label, and confirm it."),
        QT_TRANSLATE_NOOP("Text",
                          "Check the cables of one host such as %1, and confirm the adapters' names.")};
    return Text::tr(remedies.at(number(unjudged.reason))).arg(fabric[unjudged.device].name);
}

} // namespace railyard

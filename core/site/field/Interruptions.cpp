#include "core/base/Text.h"
#include "core/site/field/Diagnosis.h"
#include "core/site/field/Matching.h"

#include <algorithm>

namespace railyard {
namespace {

// What is without its link while the cables of one repair are out.
class Interruption {
public:
    Interruption(const Fabric& fabric, const Cables& cables, const Verification& verification)
        : m_fabric(fabric), m_cables(cables), m_verification(verification) {}

    void addCable(const SeenCable& cable) {
        for (const auto& [near, far] : {std::pair(&cable.a, &cable.b), std::pair(&cable.b, &cable.a)}) {
            const std::optional<End> end = near->end();
            const bool isOnSwitch =
                near->device && isSwitch(end ? m_fabric.roleAt(*end) : m_fabric[*near->device].role());
            if (!near->device || (!end && !isOnSwitch))
                m_strangers += near->text();
            else if (!isOnSwitch && end)
                m_hostPorts.insert(*end);
            else if (isUplink(*near->device, *far))
                m_uplinks[*near->device].insert(near->portName);
            if (end)
                addPlugMates(*end);
        }
    }

    void addLink(LinkIndex link) {
        addCable({spotOf(m_fabric, m_fabric[link].a), spotOf(m_fabric, m_fabric[link].b)});
    }

    // A cable without modules has one plug for all ports of its cage, so they come out together. Fibres come
    // out singly, unless their module is pulled.
    void addPlugMates(End end) {
        for (const LinkIndex link : m_fabric.linksOf(end.device)) {
            const End own = m_fabric.endAt(link, end.device);
            const Cable& cable = m_cables[link];
            const ModuleType* module = m_fabric[link].a == own ? cable.aModule : cable.bModule;
            if (own == end || m_fabric.port(own).cage != m_fabric.port(end).cage || !isUp(link))
                continue;
            if (cable.type == nullptr || module != nullptr)
                m_moduleMates.insert(link);
            else if (m_mates.insert(link).second)
                addLink(link);
        }
    }

    [[nodiscard]] QString text() {
        QStringList parts = hostTexts() + uplinkTexts();
        m_strangers.removeDuplicates();
        if (!m_strangers.isEmpty())
            parts += Text::tr("whatever uses %1, so find out what that is first").arg(shortList(m_strangers));
        if (parts.isEmpty())
            return {};
        return Text::tr("Unplugging interrupts: %1.").arg(parts.join("; ")) + ' ' +
               (m_hostPorts.empty() ? Text::tr("Traffic on those links is lost until it is rerouted.")
                                    : Text::tr("Stop what runs on those hosts first."));
    }

    // For a repair that reseats or replaces what is in a cage.
    [[nodiscard]] QString moduleText(const std::vector<LinkIndex>& repaired) const {
        QStringList links;
        for (const LinkIndex link : m_moduleMates) {
            if (std::ranges::count(repaired, link) == 0)
                links += plannedText(m_fabric, link);
        }
        return links.isEmpty() ? QString()
                               : Text::tr("Pulling a module also interrupts: %1.").arg(shortList(links));
    }

private:
    [[nodiscard]] bool isUp(LinkIndex link) const {
        return m_verification.states[link] != LinkState::Missing;
    }

    [[nodiscard]] bool isUplink(DeviceIndex device, const FieldPort& far) const {
        if (!far.device)
            return false;
        const Role role = m_fabric[*far.device].roleAt(far.port.value_or(PortIndex{}));
        return role >= m_fabric[device].role();
    }

    // Whether the host has no other link to the network of this port.
    [[nodiscard]] bool losesNetwork(End end) const {
        return std::ranges::none_of(m_fabric.linksOf(end.device), [&](LinkIndex link) {
            const End own = m_fabric.endAt(link, end.device);
            return isUp(link) && m_fabric.networkAt(own) == m_fabric.networkAt(end) &&
                   !m_hostPorts.contains(own);
        });
    }

    [[nodiscard]] QStringList hostTexts() const {
        std::map<std::pair<NetworkId, bool>, QStringList> byNetwork;
        for (const End end : m_hostPorts) {
            const bool isCutOff = losesNetwork(end);
            const std::optional<int> gpu = m_fabric.knowsGpus() ? m_fabric.port(end).gpu : std::nullopt;
            const QString& host = m_fabric[end.device].name;
            const QString who =
                gpu ? Text::tr("GPU %1 of %2").arg(grouped(*gpu), host) : endText(m_fabric, end);
            byNetwork[{m_fabric.networkAt(end), isCutOff}] += isCutOff ? host : who;
        }
        QStringList texts;
        for (auto& [kind, names] : byNetwork) {
            names.removeDuplicates();
            std::ranges::sort(names, naturalLess);
            texts += (kind.second ? Text::tr("every link of %1 to %2") : Text::tr("%1 on %2"))
                         .arg(shortList(names, 4), display(kind.first));
        }
        return texts;
    }

    [[nodiscard]] QStringList uplinkTexts() const {
        QStringList texts;
        QStringList cutOff;
        for (const auto& [device, ports] : m_uplinks) {
            const auto all = std::ranges::count_if(m_fabric.linksOf(device), [&](LinkIndex link) {
                const Link& own = m_fabric[link];
                // Only those that were seen are known to carry the traffic meanwhile.
                return own.a.device == device && isSwitch(m_fabric.roleAt(own.a)) && isUp(link) &&
                       m_verification.states[link] != LinkState::NotObserved;
            });
            if (all > sizeOf(ports))
                texts += Text::tr("%1 of the %2 uplinks of %3")
                             .arg(grouped(sizeOf(ports)), grouped(all), m_fabric[device].name);
            else if (m_fabric.hasUplinks(device))
                cutOff += m_fabric[device].name;
            else
                texts += Text::tr("%1 of %2").arg(linkCount(sizeOf(ports)), m_fabric[device].name);
        }
        QStringList parts;
        if (!cutOff.isEmpty())
            parts += Text::tr("every uplink that was seen of %1, which cuts off all that is below")
                         .arg(shortList(cutOff));
        if (!texts.isEmpty())
            parts += shortList(texts, 4);
        return parts;
    }

    const Fabric& m_fabric;
    const Cables& m_cables;
    const Verification& m_verification;
    std::set<End> m_hostPorts;
    std::map<DeviceIndex, std::set<QString>> m_uplinks;
    QStringList m_strangers;
    std::set<LinkIndex> m_mates;
    std::set<LinkIndex> m_moduleMates;
};

} // namespace

void addInterruptions(const Fabric& fabric, const Cables& cables, Verification& verification) {
    constexpr int maxReseated = 4; // Of more links at once, the cause is a device or a setting.
    for (Fault& fault : verification.faults) {
        if (fault.kind == FaultKind::PlanConflict)
            continue;
        Interruption interruption(fabric, cables, verification);
        for (const SeenCable& cable : fault.seen)
            interruption.addCable(cable);
        // A missing link is down already, but its plug may hold others.
        for (const LinkIndex link : fault.links) {
            if (fault.kind == FaultKind::Missing) {
                interruption.addPlugMates(fabric[link].a);
                interruption.addPlugMates(fabric[link].b);
            } else if (fault.seen.empty()) {
                interruption.addLink(link);
            }
        }
        fault.interruption = interruption.text();
        if (fault.seen.empty() && sizeOf(fault.links) <= maxReseated)
            fault.interruption = (fault.interruption + ' ' + interruption.moduleText(fault.links)).trimmed();
    }
}

} // namespace railyard

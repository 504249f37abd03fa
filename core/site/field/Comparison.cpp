#include "core/site/field/Comparison.h"

#include "core/base/Text.h"
#include "core/site/field/MissingLinks.h"
#include "core/site/field/Presence.h"
#include "core/site/field/UnjudgedLinks.h"

#include <algorithm>
#include <map>
#include <set>

namespace railyard {

namespace {

class Comparer {
public:
    Comparer(const Fabric& fabric, const Cables& cables, const Matching& matching, Verification& verification)
        : m_fabric(fabric), m_cables(cables), m_matching(matching), m_result(verification), m_numbers(fabric),
          m_ports(m_numbers.count()), m_presence(fabric, *verification.capture, matching) {}

    void run() {
        matchPlannedLinks();
        sortOtherSightings();
        const IsPresent present = [this](LinkIndex link) {
            return m_presence.isOn(m_fabric[link].a.device) && m_presence.isOn(m_fabric[link].b.device);
        };
        for (Fault& fault : diagnose(m_fabric, findChains(), present))
            reportMiswire(std::move(fault));
        judgeTheRest();
        reportUnexpected();
    }

private:
    struct PortUse {
        std::optional<LinkIndex> open; // The planned link, while it is unmatched.
        std::optional<LinkIndex> matched;
        const Sighting* wrong = nullptr;
        const FieldPort* unidentified = nullptr; // What is at the far end.
        bool isInDoubt = false;                  // Its cable may be one that ends on something unidentified.
    };

    PortUse& useOf(End end) { return m_ports[m_numbers(end)]; }

    PortUse& useOf(const FieldPort& spot) {
        const std::optional<End> end = spot.end();
        return end ? useOf(*end) : m_elsewhere = {};
    }

    // The chips of a switch that drive one cable together each list their share of it.
    [[nodiscard]] SeenRate rateAt(End end) const {
        const auto found = m_unmatchedAt.find(end);
        if (found == m_unmatchedAt.end())
            return {};
        if (std::ranges::none_of(found->second, &Sighting::isOnePlane))
            return found->second.front()->rate;
        SeenRate sum;
        for (const Sighting* share : found->second)
            sum.speed += share->rate.speed;
        return sum;
    }

    void reportMiswire(Fault fault) {
        const bool isSeenOnEthernet = std::ranges::any_of(fault.seen, [&](const SeenCable& cable) {
            const Sighting* sighting = useOf(cable.a.port ? cable.a : cable.b).wrong;
            return sighting != nullptr && sighting->protocol == Protocol::Ethernet;
        });
        classifyMiswire(m_fabric, fault, isSeenOnEthernet);
        wordMiswire(m_fabric, m_cables, fault);
        m_result.unexpected += sizeOf(fault.removals);
        for (const Move& move : fault.moves) {
            if (const FieldPort* occupant = useOf(move.plug).unidentified)
                fault.steps.prepend(
                    Text::tr("%1 is taken by a cable to %2, which is not identified. Unplugging "
                             "it interrupts that link, so first find out where it belongs.")
                        .arg(move.plug.text(), occupant->text()));
            m_result.states[move.link] = LinkState::Wrong;
            // A cable that may stay where it is must still run at its speed.
            if (fault.severity != Severity::Error)
                m_result.rates[move.link] = rateAt(keptEnd(m_fabric, move));
        }
        m_result.faults.push_back(std::move(fault));
    }

    void matchPlannedLinks() {
        std::set<LinkIndex> inPlanes;
        Table<LinkIndex, Bandwidth> sums(m_result.rates.size());
        for (const Sighting& sighting : m_matching.sightings) {
            const std::optional<End> a = sighting.a.end();
            const std::optional<End> b = sighting.b.end();
            if (!a || !b)
                continue;
            const bool isQuickerAtA = m_fabric.linksOf(a->device).size() < m_fabric.linksOf(b->device).size();
            for (const LinkIndex link : m_fabric.linksAt(isQuickerAtA ? *a : *b)) {
                if (std::minmax(m_fabric[link].a, m_fabric[link].b) != std::minmax(*a, *b))
                    continue;
                m_result.states[link] = LinkState::Matched;
                m_result.rates[link] = sighting.rate;
                m_result.matchedIn[link] = std::max(m_result.matchedIn[link], sighting.source->at.source);
                sums[link] += sighting.rate.speed;
                if (sighting.isOnePlane)
                    inPlanes.insert(link);
                useOf(*a).matched = useOf(*b).matched = link;
            }
        }
        for (const LinkIndex link : inPlanes)
            m_result.rates[link] = {sums[link]};
        for (const LinkIndex link : m_fabric.installedLinks()) {
            const Link& planned = m_fabric[link];
            (isSwitch(m_fabric.roleAt(planned.a)) ? m_plansUplinks : m_plansHosts) = true;
            PortUse& a = useOf(planned.a);
            PortUse& b = useOf(planned.b);
            if (m_result.states[link] != LinkState::Matched && !a.matched && !b.matched && !a.open && !b.open)
                a.open = b.open = link;
        }
    }

    // A host's port that is matched, and on another switch port too, is that of two hosts with one name.
    void noteNamesake(const FieldPort& host, const FieldPort& leaf) {
        const std::optional<End> end = host.end();
        if (end && useOf(leaf).open && !isSwitch(m_fabric[end->device].role()))
            useOf(leaf).unidentified = &host;
    }

    // A port holds one cable, so of several sightings on it the best known one counts.
    void sortOtherSightings() {
        std::vector<const Sighting*> others;
        for (const Sighting& sighting : m_matching.sightings) {
            if (useOf(sighting.a).matched || useOf(sighting.b).matched) {
                noteNamesake(sighting.a, sighting.b);
                noteNamesake(sighting.b, sighting.a);
                continue;
            }
            others.push_back(&sighting);
            for (const std::optional<End>& end : {sighting.a.end(), sighting.b.end()}) {
                if (end)
                    m_unmatchedAt[*end].push_back(&sighting);
            }
        }
        std::ranges::stable_sort(others, {},
                                 [](const Sighting* one) { return std::max(one->a.known, one->b.known); });
        for (const Sighting* sighting : others) {
            if (useOf(sighting->a).wrong != nullptr || useOf(sighting->b).wrong != nullptr)
                continue;
            const bool isPlannedPort = useOf(sighting->a).open || useOf(sighting->b).open;
            if (std::max(sighting->a.known, sighting->b.known) == Known::Nothing && isPlannedPort) {
                useOf(sighting->a).unidentified = &sighting->b;
                useOf(sighting->b).unidentified = &sighting->a;
                continue;
            }
            useOf(sighting->a).wrong = useOf(sighting->b).wrong = sighting;
            (isPlannedPort ? m_wrong : m_extra).push_back(sighting);
        }
    }

    // Follows planned links and seen cables in turn from `from`, a port of the cable just passed.
    void extend(Chain& chain, FieldPort from, std::set<const Sighting*>& visited) {
        while (const std::optional<LinkIndex> link = useOf(from).open) {
            const End next = m_fabric[*link].a == from.end() ? m_fabric[*link].b : m_fabric[*link].a;
            const Sighting* cable = useOf(next).wrong;
            if (cable == nullptr || !visited.insert(cable).second) {
                chain.isRing = cable != nullptr;
                return;
            }
            const SeenCable turned =
                cable->a.end() == next ? SeenCable(*cable) : SeenCable{cable->b, cable->a};
            chain.steps.push_back({turned, link, useOf(turned.b).open});
            from = turned.b;
        }
    }

    std::vector<Chain> findChains() {
        std::vector<Chain> chains;
        std::set<const Sighting*> visited;
        for (const Sighting* start : m_wrong) {
            if (!visited.insert(start).second)
                continue;
            Chain chain{{{*start, useOf(start->a).open, useOf(start->b).open}}};
            extend(chain, start->b, visited);
            if (!chain.isRing) {
                std::ranges::reverse(chain.steps);
                for (Chain::Step& step : chain.steps)
                    step = {{step.cable.b, step.cable.a}, step.atB, step.atA};
                extend(chain, start->a, visited);
            }
            doubtEnds(chain);
            chains.push_back(std::move(chain));
        }
        return chains;
    }

    void doubtEnds(const Chain& chain) {
        std::vector<End> ends;
        for (const std::optional<LinkIndex>& link : {chain.steps.front().atA, chain.steps.back().atB}) {
            if (link)
                ends.insert(ends.end(), {m_fabric[*link].a, m_fabric[*link].b});
        }
        const bool isInDoubt =
            std::ranges::any_of(ends, [&](End end) { return useOf(end).unidentified != nullptr; });
        for (const End end : ends)
            useOf(end).isInDoubt = isInDoubt;
    }

    // The device that all of its missing links are blamed on; unset when both ends are known to run.
    [[nodiscard]] std::optional<DeviceIndex> silentEndOf(const Link& link) const {
        for (const DeviceIndex device : {link.b.device, link.a.device}) {
            if (m_presence.isDead(device))
                return device;
        }
        for (const DeviceIndex device : {link.b.device, link.a.device}) {
            if (m_matching.isSeen[device] == 0 && !m_presence.isOnWithoutName(device))
                return device;
        }
        return std::nullopt;
    }

    void reportConflict(LinkIndex link, End end, LinkIndex other) {
        m_result.states[link] = LinkState::Wrong;
        m_result.faults.push_back(
            {.kind = FaultKind::PlanConflict,
             .links = {link},
             .devices = {end.device},
             .problem =
                 Text::tr("The plan gives %1 to two cables. %2 is in it, so %3 cannot be.")
                     .arg(endText(m_fabric, end), m_fabric.cableId(other), plannedText(m_fabric, link)),
             .steps = {Text::tr("Correct the plan.")}});
    }

    void judgeTheRest() {
        std::map<DeviceIndex, std::vector<LinkIndex>> silent;
        std::set<LinkIndex> betweenRunningDevices;
        UnjudgedLinks unjudged(m_fabric, m_matching);
        for (const LinkIndex link : m_fabric.installedLinks()) {
            if (m_result.states[link] == LinkState::Matched)
                unjudged.addIfAssumed(link);
            if (m_result.states[link] != LinkState::NotObserved)
                continue;
            const Link& planned = m_fabric[link];
            const PortUse& a = useOf(planned.a);
            const PortUse& b = useOf(planned.b);
            if (const std::optional<LinkIndex> other = a.matched ? a.matched : b.matched) {
                reportConflict(link, a.matched ? planned.a : planned.b, *other);
            } else if (b.unidentified != nullptr || a.unidentified != nullptr) {
                const End known = b.unidentified != nullptr ? planned.b : planned.a;
                unjudged.addUnidentified(link, known, *useOf(known).unidentified);
                // A host's port may show only one chip's share of its speed.
                if (isSwitch(m_fabric.roleAt(known)))
                    m_result.rates[link] = rateAt(known);
            } else if (a.isInDoubt || m_presence.mayBeSeen(planned)) {
                unjudged.addInDoubt(link);
            } else if (!m_presence.isAbsent(planned)) {
                unjudged.addNotObserved(link, m_presence.isInSeenNetwork(planned));
            } else {
                m_result.states[link] = LinkState::Missing;
                if (const std::optional<DeviceIndex> device = silentEndOf(planned))
                    silent[*device].push_back(link);
                else
                    betweenRunningDevices.insert(link);
            }
        }
        std::ranges::move(missingBetweenRunningDevices(m_fabric, std::move(betweenRunningDevices)),
                          std::back_inserter(m_result.faults));
        for (const auto& [device, links] : silent)
            m_result.faults.push_back(
                missingOfSilentDevice(m_fabric, device, links, m_presence.isDead(device)));
        m_result.unidentified = unjudged.unidentifiedCount();
        m_result.gaps = unjudged.gaps();
        m_result.unjudged = unjudged.links();
    }

    void reportUnexpected() {
        std::map<std::pair<QString, QString>, Fault> faults;
        for (const Sighting* sighting : m_extra) {
            const auto isOwnSwitch = [&](const FieldPort& spot) {
                return spot.device && spot.known != Known::Nothing && isSwitch(m_fabric[*spot.device].role());
            };
            const SeenCable cable =
                isOwnSwitch(sighting->a) ? SeenCable(*sighting) : SeenCable{sighting->b, sighting->a};
            const bool isUplink =
                cable.b.device ? isSwitch(m_fabric[*cable.b.device].role()) : sighting->joinsSwitches;
            if (!isOwnSwitch(cable.a) || sighting->isManagement ||
                !(isUplink ? m_plansUplinks : m_plansHosts)) {
                ++m_result.outsidePlan;
                continue;
            }
            ++m_result.unexpected;
            // A plan's own devices are paired; whatever else hangs on a switch is one visit to it.
            const bool isOwn =
                cable.b.device && cable.b.known != Known::Nothing && m_fabric[*cable.b.device].isInstalled;
            Fault& fault =
                faults[isOwn
                           ? std::pair<QString, QString>(std::minmax(cable.a.deviceName, cable.b.deviceName))
                           : std::pair(cable.a.deviceName, QString())];
            fault.severity = isOwn ? Severity::Error : Severity::Warning;
            fault.seen.push_back(cable);
        }
        for (auto& [devices, fault] : faults) {
            QStringList cables;
            for (const SeenCable& cable : fault.seen)
                cables += Text::tr("%1 to %2").arg(cable.a.text(), cable.b.text());
            fault.kind = FaultKind::Unexpected;
            fault.removals = fault.seen;
            fault.devices = {fault.seen.front().a.device.value_or(DeviceIndex{})};
            fault.problem =
                Text::tr("The plan does not have %1: %2.").arg(linkCount(sizeOf(cables)), shortList(cables));
            fault.steps += Text::tr("%1: unplug what does not belong, or add it to the plan.")
                               .arg(whereText(m_fabric, fault.devices.front()));
            m_result.faults.push_back(std::move(fault));
        }
    }

    const Fabric& m_fabric;
    const Cables& m_cables;
    const Matching& m_matching;
    Verification& m_result;
    PortNumbers m_numbers;
    std::vector<PortUse> m_ports;
    PortUse m_elsewhere; // Stands for any port that the plan lacks.
    Presence m_presence;
    std::map<End, std::vector<const Sighting*>> m_unmatchedAt;
    std::vector<const Sighting*> m_wrong;
    std::vector<const Sighting*> m_extra;
    bool m_plansHosts = false;
    bool m_plansUplinks = false;
};

} // namespace

void compareLinks(const Fabric& fabric, const Cables& cables, const Matching& matching,
                  Verification& verification) {
    Comparer(fabric, cables, matching, verification).run();
}

} // namespace railyard

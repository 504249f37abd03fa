#include "core/presentation/descriptions/ServiceDescription.h"

#include "core/base/Text.h"

#include <algorithm>
#include <cmath>

namespace railyard {
namespace {

QString isolatedText(std::optional<int> nodes) {
    return nodes ? grouped(*nodes) : Text::tr("not judged");
}

QString meaningOf(const Service& service) {
    if (!service.hasNodeLinks)
        return Text::tr("No node is cabled to it, so access is not judged.");
    QStringList sentences;
    for (const Role role : service.goals) {
        if (service.purpose == Purpose::Oob)
            sentences += Text::tr("A node is isolated when its BMC reaches no management server.");
        else if (role == Role::Storage)
            sentences += Text::tr("A node is isolated when it reaches no array.");
        else if (role == Role::Server)
            sentences += Text::tr("A node is isolated when it reaches no management server.");
        else
            sentences += Text::tr("A node is isolated when it reaches no border.");
    }
    for (const Role role : service.missingGoals) {
        if (role == Role::Storage)
            sentences += Text::tr("It has no array, so access to storage is not judged.");
        else if (role == Role::Server)
            sentences += Text::tr("It has no management server, so access to one is not judged.");
        else
            sentences += Text::tr("It has no border, so access to one is not judged.");
    }
    return sentences.join(' ');
}

QStringList namesWhere(const Fabric& fabric, const Table<DeviceIndex, char>& isListed) {
    QStringList names;
    for (const DeviceIndex device : isListed.indices()) {
        if (isListed[device] != 0)
            names += fabric[device].name;
    }
    return names;
}

QStringList deviceNames(const Fabric& fabric, const std::vector<DeviceIndex>& devices) {
    QStringList names;
    for (const DeviceIndex device : devices) {
        if (!deliversPower(fabric[device].role()))
            names += fabric[device].name;
    }
    return names;
}

ComparedSection sectionOf(const Service& service, const ServiceState& healthy, const ServiceState& now) {
    const Fabric& fabric = service.network.fabric;
    ComparedSection section{
        service.id == service.network.id
            ? display(service.id)
            : Text::tr("%1, carried by %2").arg(display(service.id), display(service.network.id)),
        {{Text::tr("Nodes isolated"), isolatedText(healthy.outcome.isolatedNodes),
          isolatedText(now.outcome.isolatedNodes)},
         {Text::tr("Fewer links"), grouped(healthy.reducedNodes), grouped(now.reducedNodes)},
         {Text::tr("Links down or slow"), grouped(healthy.hurtLinks), grouped(now.hurtLinks)},
         {Text::tr("Worst leaf"), ratioOrDash(healthy.outcome.worstLeafRatio),
          ratioOrDash(now.outcome.worstLeafRatio)}},
        meaningOf(service)};
    if (service.isJudged() && !service.managed.empty())
        section.rows.insert(section.rows.begin() + 1,
                            {Text::tr("Other devices isolated"), grouped(healthy.outcome.isolatedDevices),
                             grouped(now.outcome.isolatedDevices)});
    if (healthy.outcome.flow && now.outcome.flow) {
        section.note +=
            ' ' + Text::tr("Max flow is one way, between all nodes and all that they must reach.");
        section.rows.push_back({Text::tr("Max flow"), flowText(fabric, *healthy.outcome.flow),
                                flowText(fabric, *now.outcome.flow)});
    }
    if (healthy.outcome.uplinks && now.outcome.uplinks) {
        section.note += ' ' + Text::tr("Uplinks are those of all its leaves together, one way.");
        section.rows.push_back({Text::tr("Uplinks"), capacityText(fabric, *healthy.outcome.uplinks),
                                capacityText(fabric, *now.outcome.uplinks)});
    }
    if (const QStringList names = namesWhere(fabric, now.isIsolated); !names.isEmpty())
        section.note += ' ' + Text::tr("Isolated: %1.").arg(shortList(names, 6));
    return section;
}

// Nodes that every storage network has isolated; unset unless several are judged.
std::optional<int> withoutAnyStorage(const std::vector<Service>& services,
                                     const std::vector<ServiceState>& states) {
    std::vector<int> judged;
    for (int position = 0; position < sizeOf(services); ++position) {
        if (services[position].purpose == Purpose::Storage && services[position].isJudged())
            judged.push_back(position);
    }
    if (judged.size() < 2)
        return std::nullopt;
    return static_cast<int>(std::ranges::count_if(services.front().nodes, [&](DeviceIndex node) {
        return std::ranges::all_of(judged,
                                   [&](int position) { return states[position].isIsolated[node] != 0; });
    }));
}

// Empty when the service is not hurt.
QString lossOf(const Service& service, const ServiceState& healthy, const ServiceState& now) {
    const Fabric& fabric = service.network.fabric;
    QStringList parts;
    if (now.outcome.isolatedNodes > healthy.outcome.isolatedNodes)
        parts += Text::tr("%1 isolated").arg(nodeCount(now.outcome.isolatedNodes.value_or(0)));
    if (now.outcome.isolatedDevices > healthy.outcome.isolatedDevices)
        parts += Text::tr("%1 without management").arg(deviceCountText(now.outcome.isolatedDevices));
    if (now.reducedNodes > healthy.reducedNodes)
        parts += Text::tr("%1 with fewer links").arg(nodeCount(now.reducedNodes));
    if (now.outcome.worstLeafRatio > healthy.outcome.worstLeafRatio)
        parts += Text::tr("worst working leaf %1").arg(ratioOrDash(now.outcome.worstLeafRatio));
    if (const Bandwidth left = now.outcome.bandwidth(); !left.isZero() && left < healthy.outcome.bandwidth())
        parts += (now.outcome.flow ? Text::tr("%1 of %2 left") : Text::tr("%1 of %2 of uplinks left"))
                     .arg(capacityText(fabric, left), capacityText(fabric, healthy.outcome.bandwidth()));
    if (parts.isEmpty() && now.hurtLinks > 0)
        parts += Text::tr("%1 down or slow").arg(linkCount(now.hurtLinks));
    if (!parts.isEmpty() && (!service.isJudged() || !service.missingGoals.empty()))
        parts += service.isJudged() ? Text::tr("access judged in part") : Text::tr("access not judged");
    return parts.isEmpty() ? QString() : Text::tr("%1: %2").arg(display(service.id), parts.join(", "));
}

QStringList powerLosses(const PowerOutcome& power) {
    QStringList parts;
    if (power.overloadedRacks > 0)
        parts += Text::tr("a feed overloaded in %1").arg(rackCount(power.overloadedRacks));
    if (power.racksShortOfShelves > 0)
        parts += Text::tr("shelves overloaded in %1").arg(rackCount(power.racksShortOfShelves));
    if (power.darkDevices > 0)
        parts += Text::tr("%1 dark").arg(deviceCountText(power.darkDevices));
    if (power.unjudgedDevices > 0)
        parts += Text::tr("%1 not judged").arg(deviceCountText(power.unjudgedDevices));
    if (power.unratedRacks > 0)
        parts += Text::tr("load not judged in %1").arg(rackCount(power.unratedRacks));
    return parts;
}

int countOverloadedRacks(const Outage& outage) {
    std::set racks(outage.study->overloadedRacks.begin(), outage.study->overloadedRacks.end());
    for (const FeedLoad& overload : outage.power.overloads)
        racks.insert(overload.rack);
    for (const ShelfLoad& overload : outage.power.shelfOverloads)
        racks.insert(overload.rack);
    return sizeOf(racks);
}

bool losesEveryUfm(const Outage& outage) {
    const Network& network = outage.study->network();
    bool hasUfm = false;
    for (const DeviceIndex device : network.fabric.devices().indices()) {
        if (network.fabric[device].role() != Role::Ufm)
            continue;
        for (const LinkIndex link : network.linksAt[device]) {
            hasUfm = true;
            if (!outage.failures.isDown(network.fabric, link))
                return false;
        }
    }
    return hasUfm;
}

// Racks that have lost an NVLink tray, and in which a node still runs.
int racksWithNvlinkHurt(const Outage& outage) {
    const Fabric& fabric = outage.study->plan.fabric;
    const auto isRunningNode = [&](DeviceIndex device) {
        return fabric[device].role() == Role::Node && fabric[device].isInstalled &&
               !outage.failures.devices.contains(device);
    };
    std::set<RackIndex> racks;
    for (const DeviceIndex device : outage.failures.devices) {
        if (fabric[device].role() == Role::NvlinkTray &&
            std::ranges::any_of(fabric.devicesIn(fabric[device].rack), isRunningNode))
            racks.insert(fabric[device].rack);
    }
    return sizeOf(racks);
}

// Whether a feed is lost, or a PDU or a shelf of a rack in which something still runs.
bool hasLostAnInlet(const Outage& outage) {
    const Fabric& fabric = outage.study->plan.fabric;
    const auto runs = [&](DeviceIndex device) {
        return fabric[device].isInstalled && !outage.failures.devices.contains(device);
    };
    return !outage.failures.feeds.isEmpty() ||
           std::ranges::any_of(outage.failures.devices, [&](DeviceIndex device) {
               return deliversPower(fabric[device].role()) &&
                      std::ranges::any_of(fabric.devicesIn(fabric[device].rack), runs);
           });
}

bool touchesPower(const Sweep& swept) {
    return std::ranges::any_of(swept.groups,
                               [](const CaseGroup& group) { return group.power != PowerOutcome(); });
}

QString cellOf(const ServiceOutcome& before, const ServiceOutcome& now) {
    if (now.isolatedNodes > before.isolatedNodes)
        return Text::tr("%1 isolated").arg(grouped(now.isolatedNodes.value_or(0)));
    if (now.isolatedDevices > before.isolatedDevices)
        return deviceCountText(now.isolatedDevices);
    QStringList parts;
    if (now.cutOffBoundaries > before.cutOffBoundaries)
        parts += Text::tr("%1 with no uplink").arg(grouped(now.cutOffBoundaries));
    else if (now.worstLeafRatio > before.worstLeafRatio)
        parts += ratioOrDash(now.worstLeafRatio);
    if (const std::int64_t left = percentLeft(before, now).value_or(100); left < 100)
        parts += Text::tr("%1% left").arg(grouped(left));
    if (parts.isEmpty())
        return now.isolatedNodes ? QString("–") : Text::tr("not judged");
    return parts.join(", ");
}

} // namespace

std::vector<ComparedSection> serviceSections(const Outage& outage) {
    const FailureStudy& study = *outage.study;
    std::vector<ComparedSection> sections;
    sections.reserve(study.services.size() + 1);
    for (int position = 0; position < sizeOf(study.services); ++position)
        sections.push_back(
            sectionOf(study.services[position], study.healthyServices[position], outage.services[position]));
    if (const std::optional<int> healthy = withoutAnyStorage(study.services, study.healthyServices))
        sections.push_back({Text::tr("All storage networks"),
                            {{Text::tr("Nodes isolated"), grouped(*healthy),
                              isolatedText(withoutAnyStorage(study.services, outage.services))}},
                            Text::tr("These reach no array on any of them.")});
    return sections;
}

ComparedSection powerSection(const Outage& outage) {
    const Fabric& fabric = outage.study->plan.fabric;
    const PowerOutcome now = powerOutcomeOf(fabric, outage.power);
    const std::vector<RackIndex>& planned = outage.study->overloadedRacks;
    ComparedSection section{Text::tr("Power")};
    if (now != PowerOutcome() || !planned.empty() || !feedsOf(fabric.design()).empty())
        section.rows = {
            {Text::tr("Devices dark"), grouped(0), grouped(now.darkDevices)},
            {Text::tr("Racks overloaded"), grouped(sizeOf(planned)), grouped(countOverloadedRacks(outage))}};
    if (now.unjudgedDevices > 0)
        section.rows.push_back({Text::tr("Devices not judged"), "–", grouped(now.unjudgedDevices)});
    QStringList notes;
    if (now.darkDevices > 0)
        notes += Text::tr("Dark: %1.").arg(shortList(deviceNames(fabric, outage.failures.unpowered), 6));
    if (!outage.power.overloads.empty())
        notes += display(fabric, outage.power.overloads.front()) + ' ' +
                 Text::tr("The other figures take it that its breaker trips.");
    if (!outage.power.shelfOverloads.empty())
        notes += display(fabric, outage.power.shelfOverloads.front());
    if (!planned.empty())
        notes +=
            Text::tr("Overloaded with nothing lost, and taken as running until they lose a feed, a PDU or a "
                     "shelf: %1.")
                .arg(shortList(targetNames(fabric, std::vector<Target>(planned.begin(), planned.end())), 6));
    notes += display(fabric, outage.study->powerGaps);
    section.note = notes.join(' ').trimmed();
    return section;
}

QStringList otherLosses(const Outage& outage) {
    const FailureStudy& study = *outage.study;
    QStringList parts;
    if (losesEveryUfm(outage))
        parts += Text::tr("no UFM left");
    if (const int racks = racksWithNvlinkHurt(outage); racks > 0)
        parts += Text::tr("NVLink: a switch tray is down in %1, with an effect that is not judged")
                     .arg(rackCount(racks));
    for (int position = 0; position < sizeOf(study.services); ++position)
        parts += lossOf(study.services[position], study.healthyServices[position], outage.services[position]);
    QStringList power = powerLosses(powerOutcomeOf(study.plan.fabric, outage.power));
    if (!study.overloadedRacks.empty())
        power += Text::tr("%1 overloaded with nothing lost").arg(rackCount(sizeOf(study.overloadedRacks)));
    if (!power.isEmpty())
        parts += Text::tr("%1: %2").arg(Text::tr("Power"), power.join(", "));
    else if (hasLostAnInlet(outage))
        parts += Text::tr("Power: what is left carries the load");
    parts.removeAll(QString());
    return parts;
}

QStringList serviceColumns(const Sweep& swept) {
    QStringList columns;
    for (const SweptService& service : swept.services)
        columns += display(service.id);
    if (touchesPower(swept))
        columns += Text::tr("Power");
    return columns;
}

QStringList serviceCells(const Sweep& swept, const CaseGroup& group) {
    QStringList cells;
    for (int position = 0; position < sizeOf(swept.services); ++position)
        cells += cellOf(swept.services[position].before, group.services[position]);
    if (touchesPower(swept))
        cells += group.power == PowerOutcome() ? QString("–") : powerLosses(group.power).front();
    return cells;
}

} // namespace railyard

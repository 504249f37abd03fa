#include "core/site/field/MissingLinks.h"

#include "core/base/Text.h"
#include "core/site/field/Diagnosis.h"

namespace railyard {
namespace {

Fault missingLink(const Fabric& fabric, LinkIndex link, DeviceIndex device) {
    Fault fault{.kind = FaultKind::Missing,
                .links = {link},
                .devices = {device},
                .problem =
                    Text::tr("%1 is missing, although both devices are on.").arg(plannedText(fabric, link))};
    for (const End end : {fabric[link].a, fabric[link].b})
        fault.steps += Text::tr("%1: plug or reseat it in %2.")
                           .arg(whereText(fabric, end.device), fabric.port(end).name);
    return fault;
}

// The links of `device` that `belongs` picks, if they are several and all are missing.
std::vector<LinkIndex> allMissingOf(const Fabric& fabric, DeviceIndex device,
                                    const std::set<LinkIndex>& missing,
                                    const std::function<bool(LinkIndex)>& belongs) {
    std::vector<LinkIndex> links;
    std::ranges::copy_if(fabric.linksOf(device), std::back_inserter(links), belongs);
    const bool areAllMissing =
        std::ranges::all_of(links, [&](LinkIndex link) { return missing.contains(link); });
    return links.size() > 1 && areAllMissing ? links : std::vector<LinkIndex>();
}

std::vector<LinkIndex> emptyCageAt(const Fabric& fabric, End end, const std::set<LinkIndex>& missing) {
    return allMissingOf(fabric, end.device, missing, [&](LinkIndex link) {
        return fabric.port(fabric.endAt(link, end.device)).cage == fabric.port(end).cage;
    });
}

QString listOfPlanned(const Fabric& fabric, const std::vector<LinkIndex>& links) {
    QStringList cables;
    for (const LinkIndex link : links)
        cables += plannedText(fabric, link);
    return shortList(cables, 8);
}

Fault emptyCage(const Fabric& fabric, End end, const std::vector<LinkIndex>& links) {
    const QString& cage = fabric.cage(end).name;
    return {
        .kind = FaultKind::Missing,
        .links = links,
        .devices = {end.device},
        .problem = Text::tr("Every link of cage %1 on %2 is missing, although the devices are on: %3.")
                       .arg(cage, fabric[end.device].name, listOfPlanned(fabric, links)),
        .steps = {Text::tr("%1: plug or reseat the module or the cable in cage %2. If that does not help, "
                           "check the far ends.")
                      .arg(whereText(fabric, end.device), cage)}};
}

Fault uncabledHost(const Fabric& fabric, DeviceIndex host, const std::vector<LinkIndex>& links) {
    return {
        .kind = FaultKind::Missing,
        .links = links,
        .devices = {host},
        .problem =
            Text::tr("%1 is on, but every link of it to %2 is missing: %3.")
                .arg(fabric[host].name, display(fabric[links.front()].fabric), listOfPlanned(fabric, links)),
        .steps = {Text::tr("%1: check that these cables are plugged in, and that the adapters' driver runs.")
                      .arg(whereText(fabric, host))}};
}

// The likeliest cause of one missing link, which explains the most.
Fault causeOfMissing(const Fabric& fabric, LinkIndex index, const std::set<LinkIndex>& missing) {
    const Link& link = fabric[index];
    const std::vector<LinkIndex> ofHost = allMissingOf(fabric, link.a.device, missing, [&](LinkIndex other) {
        return fabric[other].fabric == link.fabric && !isSwitch(fabric[link.a.device].role());
    });
    const std::vector<LinkIndex> atA = emptyCageAt(fabric, link.a, missing);
    const std::vector<LinkIndex> atB = emptyCageAt(fabric, link.b, missing);
    if (ofHost.size() > std::max(atA.size(), atB.size()))
        return uncabledHost(fabric, link.a.device, ofHost);
    if (atB.size() > atA.size())
        return emptyCage(fabric, link.b, atB);
    if (atA.empty())
        return missingLink(fabric, index, link.a.device);
    return emptyCage(fabric, link.a, atA);
}

} // namespace

Fault missingOfSilentDevice(const Fabric& fabric, DeviceIndex device, const std::vector<LinkIndex>& links,
                            bool isDead) {
    if (!isDead && links.size() == 1)
        return missingLink(fabric, links.front(), device);
    Fault fault{.kind = FaultKind::Missing,
                .links = links,
                .devices = {device},
                .steps = {Text::tr("%1: check that it is on and cabled.").arg(whereText(fabric, device))}};
    fault.problem =
        (isDead ? Text::tr("%1 is dead, cut off or not installed: its neighbours run, but have no link "
                           "to it. Missing: %2.")
                : Text::tr("%1 is in a powered rack, but all of its %2 are missing."))
            .arg(fabric[device].name, linkCount(sizeOf(links)));
    fault.isOfDeadSwitch = isDead;
    if (isDead)
        fault.steps += Text::tr("If it is meant to be off or has not arrived, put it in maintenance.");
    return fault;
}

std::vector<Fault> missingBetweenRunningDevices(const Fabric& fabric, std::set<LinkIndex> missing) {
    std::vector<Fault> faults;
    while (!missing.empty()) {
        for (const LinkIndex link :
             faults.emplace_back(causeOfMissing(fabric, *missing.begin(), missing)).links)
            missing.erase(link);
    }
    return faults;
}

} // namespace railyard

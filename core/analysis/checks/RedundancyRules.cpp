#include "core/analysis/capacity/Power.h"
#include "core/analysis/checks/RedundantSets.h"
#include "core/analysis/checks/Rules.h"
#include "core/model/fabric/Box.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace railyard {
namespace {

// `describe` names a set with what takes all of it, or gives an empty text.
template <typename Describe>
void reportSets(const Fabric& fabric, const RedundantSets& sets, Finding finding, const Describe& describe,
                Findings& findings) {
    QStringList items;
    std::set<DeviceIndex> subjects;
    for (const RedundantSet& set : sets) {
        const QString item = describe(set);
        if (item.isEmpty())
            continue;
        items += item;
        std::ranges::copy_if(set.members, std::back_inserter(finding.subjects),
                             [&](DeviceIndex device) { return subjects.insert(device).second; });
    }
    if (items.isEmpty())
        return;
    finding.problem = finding.problem.arg(shortList(items, 5));
    finding.location = placeText(fabric, std::get<DeviceIndex>(finding.subjects.front()));
    finding.measure = items.size() * 1000;
    findings.push_back(std::move(finding));
}

QString sharedRack(const Fabric& fabric, const RedundantSet& set) {
    const RackIndex rack = fabric[set.members.front()].rack;
    const bool isShared =
        std::ranges::all_of(set.members, [&](DeviceIndex device) { return fabric[device].rack == rack; });
    const QString& name = fabric.rackName(set.members.front());
    return isShared && set.servedRack != rack && !name.isEmpty() ? Text::tr("%1 in %2").arg(set.title, name)
                                                                 : QString();
}

void reportSharedBoxes(const Fabric& fabric, Findings& findings) {
    if (std::ranges::all_of(fabric.devices(), [](const Device& one) { return one.type->switchesInBox == 1; }))
        return;
    const auto sharedBox = [&](const RedundantSet& set) {
        const std::vector<DeviceIndex> box = devicesInBoxOf(fabric, set.members.front());
        const bool isShared = std::ranges::all_of(
            set.members, [&](DeviceIndex one) { return std::ranges::count(box, one) > 0; });
        return isShared ? Text::tr("%1 in %2").arg(set.title, placeText(fabric, box.back())) : QString();
    };
    reportSets(fabric, redundantSetsOf(fabric, CommonCause::Box),
               {.rule = rules::sharedBox,
                .problem = Text::tr("One box holds switches that should stand in for one another: %1."),
                .remedy = Text::tr(
                    "Move one of each to another place, so that it gets another box, or waive this.")},
               sharedBox, findings);
}

} // namespace

void checkRedundancy(const CheckInput& input, Findings& findings) {
    const Fabric& fabric = input.fabric;
    reportSharedBoxes(fabric, findings);
    const RedundantSets sets = redundantSetsOf(fabric, CommonCause::RackOrFeed);
    reportSets(
        fabric, sets,
        {.rule = rules::sharedRack,
         .problem = Text::tr("One rack takes devices that should stand in for one another: %1."),
         .remedy = Text::tr("Move some of each to another rack, or waive this.")},
        [&](const RedundantSet& set) { return sharedRack(fabric, set); }, findings);

    std::vector<std::pair<QString, std::set<DeviceIndex>>> darkByFeed;
    for (const QString& feed : feedsOf(fabric.design())) {
        const std::vector<DeviceIndex> dark = powerUnder(fabric, {.feeds = {feed}}).dark;
        darkByFeed.emplace_back(feed, std::set(dark.begin(), dark.end()));
    }
    const auto sharedFeed = [&](const RedundantSet& set) {
        const auto found = std::ranges::find_if(darkByFeed, [&](const auto& entry) {
            return std::ranges::all_of(set.members,
                                       [&](DeviceIndex one) { return entry.second.contains(one); });
        });
        return found == darkByFeed.end() ? QString() : Text::tr("%1 on %2").arg(set.title, found->first);
    };
    reportSets(
        fabric, sets,
        {.rule = rules::sharedFeed,
         .problem = Text::tr("One feed takes devices that should stand in for one another: %1."),
         .remedy = Text::tr("Give their racks another feed, or move some of each to a rack on other feeds.")},
        sharedFeed, findings);
}

} // namespace railyard

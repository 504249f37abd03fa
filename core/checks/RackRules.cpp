#include "core/checks/Rules.h"

#include "core/design/Floor.h"
#include "core/fabric/RackLoad.h"

namespace railyard {
namespace {

QString whereRacks(const Fabric& fabric, const std::vector<RackIndex>& racks) {
    return racks.size() == 1 ? nameOf(fabric, racks.front()) : rackCount(sizeOf(racks));
}

// The first device of the rack that has no place of its own; empty when all have one.
QString spaceProblem(const Fabric& fabric, RackIndex rack) {
    const int height = fabric.design().typeOf(rack).heightU;
    const Device* below = nullptr;
    for (const DeviceIndex index : fabric.devicesIn(rack)) {
        const Device& device = fabric[index];
        if (below != nullptr && below->u + below->type->heightU > device.u)
            return Text::tr("%1 and %2 both take %3.")
                .arg(below->name, device.name, placeText(fabric, index));
        if (device.u + device.type->heightU - 1 > height)
            return Text::tr("%1 does not fit in the %2 U of rack %3.")
                .arg(device.name, grouped(height), fabric.rackName(index));
        below = &device;
    }
    return {};
}

void reportSpace(const Fabric& fabric, Findings& findings) {
    std::vector<RackIndex> racks;
    for (const RackIndex rack : fabric.design().racks.indices()) {
        if (!spaceProblem(fabric, rack).isEmpty())
            racks.push_back(rack);
    }
    if (racks.empty())
        return;
    findings.push_back(
        {.rule = rules::rackSpace,
         .subjects = subjectsOf(racks),
         .problem = Text::tr("Out of space: %1. %2")
                        .arg(rackCount(sizeOf(racks)), spaceProblem(fabric, racks.front())),
         .remedy = Text::tr("Move a device to a free slot, or spread the equipment over more racks."),
         .location = whereRacks(fabric, racks)});
}

void reportPower(const Fabric& fabric, Findings& findings) {
    const Design& design = fabric.design();
    const auto excess = [&](RackIndex rack) {
        return loadOf(fabric, rack).power - design.racks[rack].powerLimit;
    };
    std::vector<RackIndex> racks;
    for (const RackIndex rack : design.racks.indices()) {
        if (excess(rack) > Power())
            racks.push_back(rack);
    }
    if (racks.empty())
        return;
    std::iter_swap(racks.begin(), std::ranges::max_element(racks, {}, excess));
    const Rack& worst = design.racks[racks.front()];
    findings.push_back(
        {.rule = rules::rackPower,
         .subjects = subjectsOf(racks),
         .problem = Text::tr("Over the power limit: %1. %2 draws up to %3, and its limit is %4.")
                        .arg(rackCount(sizeOf(racks)), worst.id.text,
                             display(loadOf(fabric, racks.front()).power), display(worst.powerLimit)),
         .remedy = Text::tr("Put less equipment in the rack, or raise its limit if the feeds allow."),
         .location = whereRacks(fabric, racks),
         .measure = excess(racks.front()).amount});
}

void reportOverlaps(const Fabric& fabric, Findings& findings) {
    const std::vector<RackIndex> racks = overlappingRacks(fabric.design());
    if (racks.empty())
        return;
    QStringList names;
    for (const RackIndex rack : racks)
        names += nameOf(fabric, rack);
    findings.push_back({.rule = rules::rackOverlap,
                        .subjects = subjectsOf(racks),
                        .problem = Text::tr("Racks overlap on the floor: %1.").arg(shortList(names, 4)),
                        .remedy = Text::tr("Move them apart; until then their cable lengths are wrong."),
                        .location = whereRacks(fabric, racks)});
}

} // namespace

void checkRacks(const CheckInput& input, Findings& findings) {
    reportSpace(input.fabric, findings);
    reportPower(input.fabric, findings);
    reportOverlaps(input.fabric, findings);
}

} // namespace railyard

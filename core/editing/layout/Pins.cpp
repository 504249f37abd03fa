#include "core/editing/layout/Pins.h"

#include "core/base/Text.h"

namespace railyard::layout {
namespace {

// Cables keep their ids when devices are renamed, and devices their names when cables change, so both count.
void pinWhatIsInstalled(Pins& pins, const Evaluation& start, const LogState& log) {
    pins.keepsNames = log.revision != nullptr;
    QSet<QString> names;
    for (const RowIndex row : log.revision ? log.revision->cables.rows() : IndexRange<RowIndex>()) {
        const CableTable& cables = log.revision->cables;
        if (log.stages[row] == Stage::Planned)
            continue;
        pins.installedCables += cables.id(row).toCaseFolded();
        for (const int side : {0, 1})
            names += cables.cell(row, Heading::Device, side).toCaseFolded();
    }
    const Fabric& fabric = start.fabric;
    for (const Device& device : fabric.devices()) {
        if (isSwitch(device.role()) &&
            (names.contains(device.name.toCaseFolded()) || !log.factsOn(device.name).empty()))
            pins.switches.try_emplace(device.key, PinReason::Installed);
    }
    // The other legs of a splitter are in place with it.
    std::set<LinkIndex> assemblies;
    for (const LinkIndex link : fabric.plannedLinks()) {
        if (pins.isInstalled(fabric, link))
            assemblies.insert(start.cables[link].assembly);
    }
    for (const LinkIndex link : fabric.plannedLinks()) {
        for (const End end : {fabric[link].a, fabric[link].b}) {
            if (isSwitch(fabric[end.device].role()) && assemblies.contains(start.cables[link].assembly))
                pins.switches.try_emplace(fabric[end.device].key, PinReason::Installed);
        }
    }
}

std::optional<PinReason> reasonInDesign(const Design& design, const Device& device,
                                        const OptimiseRequest& request) {
    const FabricSpec* spec = design.findFabric(device.key.fabric);
    if ((device.overriddenBy != nullptr && device.overriddenBy->place) || request.pinned.contains(device.key))
        return PinReason::ByUser;
    if (std::ranges::count(design.field.switches, device.key, &ConfirmedSwitch::device) > 0 ||
        std::ranges::count(design.field.poweredRacks, design.racks[device.rack].id) > 0)
        return PinReason::Installed;
    if (!device.hasPart() || device.u == 0 || !design.racks[device.rack].isPlaced)
        return PinReason::NotKnown;
    if (device.isExplicit && !request.movesExplicitSwitches)
        return PinReason::Explicit;
    if (device.role() == Role::Leaf && spec != nullptr && spec->hasLeavesAtNodes)
        return PinReason::TopOfRack;
    return std::nullopt;
}

} // namespace

Pins pinsOf(const Evaluation& start, const OptimiseRequest& request) {
    const Fabric& fabric = start.fabric;
    Pins pins;
    if (request.log)
        pinWhatIsInstalled(pins, start, *request.log);
    for (const Device& device : fabric.devices()) {
        if (!isSwitch(device.role()) || device.isRemoved())
            continue;
        if (const std::optional<PinReason> reason = reasonInDesign(start.design(), device, request))
            pins.switches.try_emplace(device.key, *reason);
    }
    // What moving would do to a cable that is not known cannot be told.
    for (const LinkIndex link : fabric.plannedLinks()) {
        for (const End end : {fabric[link].a, fabric[link].b}) {
            if (start.cables[link].fit == Fit::Unknown && isSwitch(fabric[end.device].role()))
                pins.switches.try_emplace(fabric[end.device].key, PinReason::NotKnown);
        }
    }
    return pins;
}

QStringList pinRemarks(const Pins& pins) {
    const std::array sentences{
        Text::tr("Kept in place because you pinned them: %1."),
        Text::tr("Kept in place because they are installed, or their cables are on site: %1."),
        Text::tr("Kept in place because they were imported or placed by hand: %1. An option lets them move."),
        Text::tr("Kept in place because their network is set to top of rack: %1."),
        Text::tr("Kept in place because a part or a place is not known: %1."),
        Text::tr("Kept in place because moving them made something worse: %1.")};
    std::map<PinReason, int> counts;
    for (const auto& [key, reason] : pins.switches)
        ++counts[reason];
    QStringList remarks;
    for (const auto& [reason, count] : counts)
        remarks += sentences.at(number(reason)).arg(switchCount(count));
    return remarks;
}

} // namespace railyard::layout

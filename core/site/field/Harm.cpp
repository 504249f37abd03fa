#include "core/base/Text.h"
#include "core/site/field/Diagnosis.h"

#include <algorithm>
#include <set>

namespace railyard {

namespace {

// Moves that keep every cable between the same two devices. Unset when neither side has such.
const std::vector<Move>* movesWithinDevices(const Fabric& fabric, const Fault& fault) {
    const std::vector<Move>* found = nullptr;
    for (const std::vector<Move>* moves : {&fault.moves, &fault.otherMoves}) {
        if (moves->empty() || !std::ranges::all_of(*moves, [](const Move& move) {
                return move.unplug.device == move.plug.device;
            }))
            continue;
        // A host's port is its rail, so only a switch's ports are alike.
        if (std::ranges::all_of(*moves, [&](const Move& move) {
                return isSwitch(fabric[move.plug.device.value_or(DeviceIndex{})].role());
            }))
            found = found != nullptr ? found : moves;
    }
    return found;
}

FaultKind harmOf(const Fabric& fabric, const SeenCable& cable) {
    if (!cable.a.device || !cable.b.device)
        return FaultKind::Unexpected;
    const auto roleOf = [&](const FieldPort& spot, DeviceIndex device) {
        return fabric[device].roleAt(spot.port.value_or(PortIndex{}));
    };
    const bool isTurned = roleOf(cable.a, *cable.a.device) > roleOf(cable.b, *cable.b.device);
    const FieldPort& low = isTurned ? cable.b : cable.a;
    const DeviceIndex high = isTurned ? *cable.a.device : *cable.b.device;
    const Device& lower = fabric[isTurned ? *cable.b.device : *cable.a.device];
    const Device& upper = fabric[high];
    if (isSwitch(lower.roleAt(low.port.value_or(PortIndex{}))))
        return lower.key.plane != upper.key.plane ? FaultKind::WrongPlane : FaultKind::WrongUplink;
    const std::optional<End> end = low.end();
    const std::optional<LinkIndex> link = end ? fabric.linkAt(*end) : std::nullopt;
    if (!end || !link || upper.role() != Role::Leaf || upper.key.fabric != fabric[*link].fabric)
        return FaultKind::WrongDevice;
    const DeviceIndex planned = fabric[*link].farFrom(end->device).device;
    if (planned == high)
        return FaultKind::WrongPort;
    if (fabric[planned].key.plane != upper.key.plane)
        return FaultKind::WrongPlane;
    const std::vector<int>& rails = fabric.railsOf(high);
    if (const std::optional<int> rail = fabric.port(*end).gpu;
        rail && !rails.empty() && std::ranges::find(rails, *rail) == rails.end())
        return FaultKind::CrossedRail;
    return fabric[planned].key.unit != upper.key.unit ? FaultKind::WrongUnit : FaultKind::WrongDevice;
}

// Each link keeps its id and takes the port that its cable is in.
std::optional<Edit> acceptanceOf(const Fabric& fabric, const Fault& fault, const std::vector<Move>& moves) {
    struct Change {
        PortKey link;
        PortKey port;
        bool isLower;
        bool isAsGenerated;
    };
    std::vector<Change> changes;
    for (const Move& move : moves) {
        const std::optional<End> built = move.unplug.end();
        const std::optional<LinkIndex> owner = built ? fabric.linkAt(*built) : std::nullopt;
        // The port may be kept for a host that is off.
        if (!built || (owner && std::ranges::find(fault.links, *owner) == fault.links.end()))
            return std::nullopt;
        const Link& link = fabric[move.link];
        const bool isLower = link.a == move.plug.end();
        changes.push_back({fabric.keyOf(move.link), fabric.keyOf(*built), isLower,
                           !link.isAdded && built == (isLower ? link.origin : link.generatedB)});
    }
    return Edit{Text::tr("Accept %1 as built").arg(linkCount(sizeOf(moves))),
                [changes](Design& design) -> Status {
                    for (const Change& change : changes)
                        changeOverride(design, change.link, [&](LinkOverride& entry) {
                            (change.isLower ? entry.from : entry.to) =
                                change.isAsGenerated ? std::nullopt : std::optional(change.port);
                        });
                    return Done{};
                }};
}

QString costOf(const Fabric& fabric, const Fault& fault, bool isRouted) {
    if (fault.kind == FaultKind::WrongPort)
        return isRouted
                   ? Text::tr(
                         "Addresses belong to the ports of a routed switch, so these links carry no traffic.")
                   : Text::tr("It costs no bandwidth, and can be accepted as built.");
    if (fault.kind == FaultKind::WrongUplink)
        return Text::tr(
            "The uplinks are no longer spread as planned, so some paths carry more than their share.");
    if (fault.cause == Cause::Exchange &&
        isSwitch(fabric[fault.moves.front().plug.device.value_or(DeviceIndex{})].role()))
        return Text::tr("Each rail still shares one leaf, but neither switch serves what its name, its "
                        "settings and its uplinks are for.");
    QStringList gpus;
    for (const SeenCable& cable : fault.seen) {
        for (const FieldPort* spot : {&cable.a, &cable.b}) {
            const std::optional<End> end = spot->end();
            const int gpu = end ? fabric.port(*end).gpu.value_or(-1) : -1;
            if (const FaultKind harm = harmOf(fabric, cable);
                gpu >= 0 && harm >= FaultKind::WrongUnit && harm <= FaultKind::WrongPlane)
                gpus += !fabric.knowsGpus() ? spot->text()
                                            : Text::tr("GPU %1 of %2").arg(grouped(gpu), spot->deviceName);
        }
    }
    if (gpus.isEmpty())
        return {};
    std::ranges::sort(gpus, naturalLess);
    if (fault.kind == FaultKind::WrongPlane)
        return Text::tr("Cut off from its plane: %1.").arg(shortList(gpus));
    if (isRouted)
        return Text::tr("Addresses belong to the ports of a routed switch, so this cuts off: %1.")
            .arg(shortList(gpus));
    const bool hasSpines = std::ranges::any_of(
        fault.links, [&](LinkIndex link) { return fabric[fabric[link].b.device].spineGroup >= 0; });
    if (!hasSpines)
        return Text::tr("Cut off from its rail: %1.").arg(shortList(gpus));
    return (gpus.size() == 1 ? Text::tr("%1 now crosses the spine to reach its rail.")
                             : Text::tr("%1 now cross the spine to reach their rails."))
        .arg(shortList(gpus));
}

} // namespace

void classifyMiswire(const Fabric& fabric, Fault& fault, bool isSeenOnEthernet) {
    const std::vector<Move>* within = movesWithinDevices(fabric, fault);
    fault.kind = FaultKind::WrongPort;
    if (within == nullptr) {
        for (const SeenCable& cable : fault.seen)
            fault.kind = std::max(fault.kind, harmOf(fabric, cable));
    }
    const bool isRouted =
        (isSeenOnEthernet || fabric.specOf(fault.links.front()).protocol == Protocol::Ethernet) &&
        fabric.specOf(fault.links.front()).purpose != Purpose::Oob;
    if (fault.kind == FaultKind::WrongPort && !isRouted)
        fault.severity = Severity::Note;
    fault.cost = costOf(fabric, fault, isRouted);
    if (fault.kind == FaultKind::WrongPort)
        fault.acceptance = acceptanceOf(fabric, fault, within != nullptr ? *within : fault.moves);
    std::set<DeviceIndex> known;
    for (const Move& move : fault.moves) {
        for (const std::optional<DeviceIndex>& device : {move.plug.device, move.unplug.device}) {
            if (device && known.insert(*device).second)
                fault.devices.push_back(*device);
        }
    }
}

Design asFound(const Fabric& fabric, const Verification& verification) {
    Design design = fabric.design();
    const auto drop = [&](LinkIndex link) {
        changeOverride(design, fabric.keyOf(link), [](LinkOverride& entry) { entry.isRemoved = true; });
    };
    for (const Fault& fault : verification.faults) {
        if (fault.kind == FaultKind::Missing)
            std::ranges::for_each(fault.links, drop);
        if (verification.isAudit)
            continue;
        for (const Move& move : fault.moves) {
            const std::optional<End> built = move.unplug.end();
            if (!built) {
                drop(move.link);
                continue;
            }
            changeOverride(design, fabric.keyOf(move.link), [&](LinkOverride& entry) {
                (fabric[move.link].a == move.plug.end() ? entry.from : entry.to) = fabric.keyOf(*built);
            });
        }
    }
    return design;
}

} // namespace railyard

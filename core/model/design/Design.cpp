#include "core/model/design/Design.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace railyard {

const FabricSpec* Design::findFabric(FabricKind kind) const {
    const auto found = std::ranges::find(fabrics, kind, &FabricSpec::kind);
    return found == fabrics.end() ? nullptr : &*found;
}

std::optional<UnitIndex> Design::findUnit(UnitNumber number) const {
    const auto found = std::ranges::lower_bound(units, number, {}, &Unit::number);
    if (found == units.end() || found->number != number)
        return std::nullopt;
    return static_cast<UnitIndex>(found - units.begin());
}

const LinkOverride* Design::findOverride(const PortKey& link) const {
    const auto found = std::ranges::find(linkOverrides, link, &LinkOverride::link);
    return found == linkOverrides.end() ? nullptr : &*found;
}

const DeviceOverride* Design::findOverride(const DeviceKey& device) const {
    const auto found = std::ranges::find(deviceOverrides, device, &DeviceOverride::device);
    return found == deviceOverrides.end() ? nullptr : &*found;
}

USpan Design::usableSpace(RackIndex rack) const {
    const int height = typeOf(rack).heightU;
    const USpan free = racks[rack].free.value_or(USpan{1, height});
    return {free.first, std::min(free.last, height)};
}

int Design::installedNodes() const {
    int total = 0;
    for (const Unit& unit : units)
        total += unit.nodes;
    return total;
}

int Design::plannedNodes() const {
    int total = 0;
    for (const Unit& unit : units)
        total += unit.planned;
    return total;
}

Status checkGpuLimit(std::int64_t gpus) {
    if (gpus <= maxGpus)
        return Done{};
    return failure(
        Text::tr("The design has room for %1 GPUs, and the limit is %2. Split it into several designs.")
            .arg(grouped(gpus), grouped(maxGpus)));
}

Status checkUnit(const Design& design, const Unit& unit) {
    if (unit.planned > unit.size)
        return failure(
            Text::tr("SU %1 has %Ln position(s), too few for %2. Raise its size, or take nodes out.", nullptr,
                     unit.size)
                .arg(grouped(number(unit.number)), nodeCount(unit.planned)));
    // Nodes past what the racks take by rule are fine where each was placed by hand.
    bool hasRoom = !unit.racks.empty();
    for (int ordinal = (sizeOf(unit.racks) * unit.nodesPerRack) + 1; hasRoom && ordinal <= unit.planned;
         ++ordinal) {
        const DeviceOverride* entry = design.findOverride(DeviceKey{.unit = unit.number, .ordinal = ordinal});
        hasRoom = entry != nullptr && (entry->place || entry->isRemoved);
    }
    if (!hasRoom)
        return failure(
            Text::tr("SU %1 has %2 for %3, at %4 to a rack. Give it more racks, or more nodes per rack.")
                .arg(grouped(number(unit.number)), rackCount(sizeOf(unit.racks)), nodeCount(unit.planned),
                     grouped(unit.nodesPerRack)));
    return Done{};
}

Status checkPlace(Point place) {
    constexpr Length farthest = metres(50'000);
    if (std::max(std::abs(place.x.amount), std::abs(place.y.amount)) > farthest.amount)
        return failure(Text::tr("That is more than 50 km from the room's corner."));
    return Done{};
}

Status checkHallLimits(const Design& design) {
    int segments = 0;
    for (const Tray& tray : design.trays)
        segments += sizeOf(tray.path) - 1;
    if (sizeOf(design.racks) <= maxRacks && segments <= maxTraySegments &&
        sizeOf(design.obstacles) <= maxTraySegments)
        return Done{};
    return failure(
        Text::tr("The hall passes the limit of %1 or of %2 obstacles or straight stretches of tray. Split it "
                 "into several designs.")
            .arg(rackCount(maxRacks), grouped(maxTraySegments)));
}

std::optional<USpan> parseUSpan(const QString& text) {
    static const QRegularExpression syntax(R"(^U?(?:(\d{1,3})\s*(?:-|–|\.\.)\s*U?)?(\d{1,3})\s*U?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = syntax.match(text);
    const USpan span{match.hasCaptured(1) ? match.captured(1).toInt() : 1, match.captured(2).toInt()};
    return match.hasMatch() && span.first >= 1 && span.size() >= 0 ? std::optional(span) : std::nullopt;
}

QString toText(USpan span) {
    return span.size() == 0 ? "0" : QString("%1-%2").arg(span.first).arg(span.last);
}

Status checkNetworkSettings(const Design& design) {
    for (const FabricSpec& spec : design.fabrics) {
        const QString name = keyword(spec.kind);
        if (spec.kind >= FabricKind::Inband && spec.protocol != Protocol::Ethernet)
            return failure(Text::tr("The %1 network is always Ethernet. Change its protocol.").arg(name));
        const FabricSpec* host = spec.shares ? design.findFabric(*spec.shares) : &spec;
        if (spec.shares && (spec.kind != FabricKind::Storage || host == nullptr || host == &spec ||
                            host->kind == FabricKind::Oob || host->protocol != Protocol::Ethernet ||
                            spec.protocol != Protocol::Ethernet))
            return failure(Text::tr("Only Ethernet storage can share a network, and only the in-band one or "
                                    "an Ethernet compute fabric that the design has."));
        for (const PartId& id : spec.kind == FabricKind::Compute || spec.shares
                                    ? std::vector<PartId>()
                                    : std::vector{spec.leaf, spec.spine, spec.core}) {
            if (!speaks(design.catalog().switches[id].protocols, spec.protocol))
                return failure(
                    Text::tr("%1 has no %2 ports, so it cannot be in the %3 network. Choose another switch.")
                        .arg(id.text, display(spec.protocol), name));
        }
    }
    return Done{};
}

} // namespace railyard

#include "core/model/design/Design.h"

#include "core/base/Text.h"
#include "core/model/design/UnitCounts.h"

namespace railyard {

namespace {

// The SUs' positions up to `last`, without the nodes that were deleted and with those placed beside them.
int countNodesUpTo(const Design& design, int Unit::* last) {
    int total = 0;
    for (const Unit& unit : design.units)
        total += unit.isGenerated() ? unit.*last : 0;
    for (const ExplicitDevice& device : design.wiring->devices)
        total += device.key.role == Role::Node ? 1 : 0;
    for (const DeviceOverride& entry : design.deviceOverrides) {
        const std::optional<UnitIndex> unit = design.findUnit(entry.device.unit);
        if (unit && isGapIn(entry, entry.device.unit, design.units[*unit].*last))
            --total;
    }
    return total;
}

} // namespace

const FabricSpec* Design::findFabric(NetworkId id) const {
    const auto found = std::ranges::find(fabrics, id, &FabricSpec::id);
    return found == fabrics.end() ? nullptr : &*found;
}

const FabricSpec* Design::firstFabricFor(Purpose purpose) const {
    const auto found = std::ranges::find(fabrics, purpose, &FabricSpec::purpose);
    return found == fabrics.end() ? nullptr : &*found;
}

int Design::countFabricsFor(Purpose purpose) const {
    return static_cast<int>(std::ranges::count(fabrics, purpose, &FabricSpec::purpose));
}

NetworkId Design::carrierOf(NetworkId network) const {
    // The longest chain is storage on in-band on compute.
    for (int step = 0; step < 2; ++step) {
        if (const FabricSpec* spec = findFabric(network))
            network = spec->shares.value_or(network);
    }
    return network;
}

bool Design::carries(NetworkId network, Purpose purpose) const {
    return std::ranges::any_of(fabrics, [&](const FabricSpec& spec) {
        return spec.purpose == purpose && carrierOf(spec.id) == network;
    });
}

NetworkId Design::networkOf(const DeviceType& type, PortIndex port) const {
    const Purpose purpose = type.ports[port].purpose;
    const int networks = countFabricsFor(purpose);
    std::ptrdiff_t turn = networks < 2
                              ? 0
                              : std::ranges::count(type.ports.begin(), type.ports.begin() + number(port),
                                                   purpose, &Port::purpose) %
                                    networks;
    for (const FabricSpec& spec : fabrics) {
        if (spec.purpose == purpose && turn-- == 0)
            return spec.id;
    }
    return usualIdFor(purpose);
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

const Unit* Design::firstGeneratedUnit() const {
    const auto found = std::ranges::find_if(units, &Unit::isGenerated);
    return found == units.end() ? nullptr : &*found;
}

int Design::installedNodes() const {
    return countNodesUpTo(*this, &Unit::nodes);
}

int Design::plannedNodes() const {
    return countNodesUpTo(*this, &Unit::planned);
}

int countIn(const Design& design, const Equipment& entry) {
    if (entry.per == Per::Unit)
        return entry.count * static_cast<int>(std::ranges::count_if(design.units, &Unit::isGenerated));
    return entry.per == Per::Cluster ? entry.count : 0;
}

std::optional<Protocol> knownProtocol(const Design& design, NetworkId network) {
    const FabricSpec& spec = *design.findFabric(network);
    return spec.isProtocolKnown ? std::optional(spec.protocol) : std::nullopt;
}

QString protocolText(const Design& design, NetworkId network) {
    const std::optional<Protocol> protocol = knownProtocol(design, network);
    return protocol ? display(*protocol) : Text::tr("Protocol not known");
}

Status checkGpuLimit(std::int64_t gpus) {
    if (gpus <= maxGpus)
        return Done{};
    return failure(
        Text::tr("The design has room for %1 GPUs, and the limit is %2. Split it into several designs.")
            .arg(grouped(gpus), grouped(maxGpus)));
}

Status checkUnit(const Design& design, const Unit& unit) {
    if (!unit.isGenerated())
        return Done{};
    if (unit.planned > unit.size)
        return failure(
            Text::tr("SU %1 has %Ln position(s), too few for %2. Raise its size, or take nodes out.", nullptr,
                     unit.size)
                .arg(grouped(number(unit.number)), nodeCount(unit.planned)));
    // Nodes past what the racks take by rule are fine where each has a place of its own.
    bool hasRoom = !unit.racks.empty();
    for (int ordinal = (sizeOf(unit.racks) * unit.nodesPerRack) + 1; hasRoom && ordinal <= unit.planned;
         ++ordinal) {
        const DeviceKey key{.unit = unit.number, .ordinal = ordinal};
        const DeviceOverride* entry = design.findOverride(key);
        const auto seat = design.seats.devices.find(key);
        hasRoom = (entry != nullptr && (entry->place || entry->isRemoved)) ||
                  (seat != design.seats.devices.end() && seat->second.place);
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

Status checkFeeds(const QStringList& names) {
    if (names.size() > maxFeeds)
        return failure(Text::tr("A rack has at most %1 feeds.").arg(maxFeeds));
    for (const QString& name : names) {
        const auto isSame = [&](const QString& other) {
            return other.compare(name, Qt::CaseInsensitive) == 0;
        };
        if (name.trimmed().isEmpty() || std::ranges::count_if(names, isSame) > 1)
            return failure(Text::tr("Give each feed of a rack a name of its own."));
    }
    return Done{};
}

Status checkHallLimits(const Design& design) {
    if (sizeOf(design.rooms) > maxRooms)
        return failure(Text::tr("A design has at most %1 rooms. Split it into several.").arg(maxRooms));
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

} // namespace railyard

#include "core/planning/generate/Services.h"

#include "core/base/Text.h"
#include "core/planning/generate/LeafPorts.h"
#include "core/planning/generate/Placement.h"
#include "core/planning/generate/Seating.h"

#include <algorithm>
#include <map>

namespace railyard {

namespace {

// Twisted pair reaches 100 m; this leaves room for the way that the trays take.
constexpr Length maxManagementSpread = metres(25);

// The ports of one SU, or of what stands outside the SUs.
struct ServiceZone {
    std::optional<UnitIndex> unit;
    std::vector<PortDemand> demands;
};

void attachTo(FabricDraft& fabric, DeviceIndex leaf, const LeafPorts& ports) {
    for (int port = 0; port < sizeOf(ports.ports); ++port) {
        if (const PortDemand* demand = ports.ports[port]) {
            fabric.attachments.push_back(demand->attachment);
            fabric.attachments.back().leaf = {leaf, PortIndex{port}};
        }
    }
}

class ServicePlanner {
public:
    ServicePlanner(Draft& draft, const Design& design, const FabricSpec& spec, Placer& placer)
        : m_draft(draft), m_design(design), m_spec(spec), m_placer(placer),
          m_leaf(design.catalog().switches[spec.leaf]),
          m_uplinkSpeed(std::min(m_leaf.uplinkSpeed(), design.catalog().switches[spec.spine].portSpeed())),
          m_seating(seatingOf(design, spec)), m_zones(1) {}

    Result<FabricDraft> run() {
        gather();
        const std::vector<std::vector<Share>> shares = divideZones();
        std::vector<LeafPorts> leaves = leavesFor(shares);
        FabricDraft fabric{&m_spec, {.uplinksPerLeaf = m_uplinks}};
        fabric.planes.resize(1);
        for (const LeafPorts& leaf : leaves) {
            if (!m_leaf.holds(sizeOf(leaf.ports), m_uplinks))
                return tooFewPorts();
            fabric.sizing.leaves.push_back({m_design.findUnit(leaf.key.unit).value_or(UnitIndex{}),
                                            leaf.key.ordinal, 0, 0, sizeOf(leaf.ports), 1, &m_leaf, 0, -1,
                                            leaf.key.unit == UnitNumber::None});
        }
        for (const std::vector<Share>& ofZone : shares) {
            if (!std::ranges::all_of(
                    ofZone, [&](Share share) { return m_seating != nullptr || fits(share, m_uplinks); }))
                return tooFewPorts();
        }
        if (const Status sized = leaves.empty() ? Done{} : seatLeaves(fabric.sizing, m_spec, m_design);
            !sized)
            return sized.error();
        for (const LeafPorts& leaf : leaves)
            addLeaf(fabric, leaf);
        return fabric;
    }

private:
    using Share = std::span<const PortDemand>; // Of one leaf.

    [[nodiscard]] Error tooFewPorts() const {
        return failure(Text::tr("A %1 has too few ports for its links and %2 uplinks. Use a "
                                "larger leaf or a higher oversubscription.")
                           .arg(m_leaf.id.text, grouped(m_uplinks)));
    }

    // The nodes' leaves set how many uplinks all have, unless the network has its seats.
    std::vector<std::vector<Share>> divideZones() {
        std::vector<std::vector<Share>> shares(m_zones.size());
        m_uplinks = std::max(m_spec.minSpines, m_seating != nullptr ? m_seating->uplinks : 0);
        for (std::size_t zone = 1; zone < m_zones.size(); ++zone) {
            shares[zone] = divide(m_zones[zone].demands, std::nullopt);
            if (m_seating == nullptr) {
                for (const Share share : shares[zone])
                    m_uplinks = std::max(m_uplinks, uplinksFor(share));
            } else if (!std::ranges::all_of(shares[zone],
                                            [&](Share share) { return fits(share, m_uplinks); })) {
                shares[zone] = divide(m_zones[zone].demands, m_uplinks);
            }
        }
        shares[0] = m_spec.kind == FabricKind::Oob ? divideByPlace(m_zones[0].demands, m_uplinks)
                                                   : divide(m_zones[0].demands, m_uplinks);
        return shares;
    }

    // A zone keeps the leaves that it has seats for, and otherwise gets one for each share.
    [[nodiscard]] std::vector<LeafPorts> leavesFor(const std::vector<std::vector<Share>>& shares) const {
        std::map<UnitNumber, std::set<int>> ordinals = seatedLeaves(m_design, m_spec);
        std::vector<LeafPorts> leaves;
        std::vector<RuledDemand> demands;
        for (std::size_t zone = 0; zone < m_zones.size(); ++zone) {
            const std::optional<UnitIndex> unit = m_zones[zone].unit;
            DeviceKey key{Role::Leaf, m_spec.kind, 0, unit ? m_design.units[*unit].number : UnitNumber::None};
            std::set<int>& own = ordinals[key.unit];
            const bool isNew = own.empty();
            for (const Share share : shares[zone]) {
                if (isNew)
                    own.insert(key.ordinal);
                for (int port = 0; const PortDemand& one : share)
                    demands.push_back({&one, {key, PortIndex{port++}}});
                ++key.ordinal;
            }
            for (const int ordinal : own)
                leaves.push_back({{Role::Leaf, m_spec.kind, 0, key.unit, ordinal}});
        }
        const int ports = m_leaf.radix() - (m_leaf.uplinkPorts > 0 ? 0 : m_uplinks);
        assignLeafPorts(
            m_design, demands,
            {ports, [&](const LeafPorts& leaf, const PortDemand& one) { return canTake(leaf, one); }},
            leaves);
        std::ranges::sort(leaves, {}, &LeafPorts::key);
        return leaves;
    }

    [[nodiscard]] bool canTake(const LeafPorts& leaf, const PortDemand& demand) const {
        double load = loadOf(demand);
        for (const PortDemand* other : leaf.ports) {
            if (other == nullptr)
                continue;
            load += loadOf(*other);
            if (m_spec.kind == FabricKind::Oob && leaf.key.unit == UnitNumber::None &&
                !areNear(*other, demand))
                return false;
        }
        return uplinksFor(load) <= m_uplinks;
    }

    // `owner` is unset for a position that is only kept free.
    void demand(ServiceZone& zone, const DeviceType& type, Attachment attachment,
                std::optional<DeviceKey> owner, std::size_t minPorts = 0) {
        auto known = m_ports.find(&type);
        if (known == m_ports.end())
            known = m_ports.emplace(&type, portsFor(m_design, type, m_spec.kind)).first;
        const std::optional<RackIndex> rack =
            attachment.device ? m_placer.rackByRule(*attachment.device) : std::nullopt;
        int nth = 0;
        for (const PortIndex port : known->second) {
            attachment.port = port;
            zone.demands.push_back({attachment, owner ? std::optional(SeatPort{*owner, port}) : std::nullopt,
                                    std::min(type.ports[port].speed, m_leaf.portSpeed()), nth++,
                                    owner && owner->role == Role::Storage, rack});
        }
        // A node of another type, with fewer ports, leaves the rest of its position free.
        while (static_cast<std::size_t>(nth) < minPorts)
            zone.demands.push_back({.speed = m_leaf.portSpeed(), .nth = nth++});
    }

    void demandForNodes(ServiceZone& zone, UnitIndex index) {
        const Unit& unit = m_design.units[index];
        const DeviceType& usual = m_design.catalog().servers[unit.node];
        const std::size_t ports = portsFor(m_design, usual, m_spec.kind).size();
        for (const DeviceIndex node : m_draft.nodes[index])
            demand(zone, *m_draft.devices[node].type, {node}, m_draft.devices[node].key, ports);
        for (int position = unit.planned; position < unit.size; ++position)
            demand(zone, usual, {}, std::nullopt);
    }

    // Empty node positions and UFM, which may come to any SU, keep their ports, so that growth moves nothing.
    void gather() {
        std::map<RackIndex, int> zoneOfRack;
        for (const UnitIndex index : m_design.units.indices()) {
            const Unit& unit = m_design.units[index];
            if (!unit.isGenerated())
                continue;
            ServiceZone& zone = m_zones.emplace_back(ServiceZone{index});
            demandForNodes(zone, index);
            for (const std::vector<RackId>* racks : {&unit.racks, &unit.leafRacks}) {
                for (const RackId& rack : *racks)
                    zoneOfRack[m_placer.indexOf(rack)] = sizeOf(m_zones) - 1;
            }
        }
        const bool isOob = m_spec.kind == FabricKind::Oob;
        for (const DeviceIndex index : m_draft.devices.indices()) {
            if (const Device& device = m_draft.devices[index]; device.role() != Role::Node) {
                const auto zone = zoneOfRack.find(m_placer.rackByRule(index).value_or(RackIndex{-1}));
                demand(m_zones[isOob && zone != zoneOfRack.end() ? zone->second : 0], *device.type, {index},
                       device.key);
            }
        }
        const std::optional<UfmSpec>& ufm = m_design.fabrics.front().ufm;
        const std::optional<UnitIndex> home = findUfmHome(m_design);
        for (ServiceZone& zone : m_zones) {
            const bool isHere = home && zone.unit.value_or(*home) == *home;
            for (int i = 0; ufm && zone.unit.has_value() == isOob && i < ufm->count; ++i) {
                const DeviceKey key{.role = Role::Ufm, .ordinal = i + 1};
                const DeviceOverride* entry = isHere ? m_design.findOverride(key) : nullptr;
                const PartId& type =
                    entry != nullptr && !entry->type.isEmpty() ? entry->type : ufm->appliance;
                demand(zone, m_design.catalog().shelfOf(type)[type], {.ufm = isHere ? i : -1},
                       isHere ? std::optional(key) : std::nullopt);
            }
        }
    }

    // In uplinks. Arrays count in full, and everything else at the network's ratio.
    [[nodiscard]] double loadOf(const PortDemand& one) const {
        return one.speed / m_uplinkSpeed / (one.isArray ? 1 : m_spec.oversubscription / Ratio{1000});
    }

    [[nodiscard]] int uplinksFor(double load) const {
        return roundUp(static_cast<int>(std::ceil((load * ratioSlack) - 1e-9)), m_spec.minSpines);
    }

    [[nodiscard]] int uplinksFor(Share demands) const {
        double load = 0;
        for (const PortDemand& one : demands)
            load += loadOf(one);
        return uplinksFor(load);
    }

    [[nodiscard]] bool areNear(const PortDemand& a, const PortDemand& b) const {
        const Point apart = m_design.racks[a.rack.value_or(RackIndex{})].centre -
                            m_design.racks[b.rack.value_or(RackIndex{})].centre;
        return distance(apart.x, {}) + distance(apart.y, {}) <= maxManagementSpread;
    }

    [[nodiscard]] bool fits(std::span<const PortDemand> demands, std::optional<int> uplinks) const {
        const int needed = uplinksFor(demands);
        return needed <= uplinks.value_or(needed) && m_leaf.holds(sizeOf(demands), uplinks.value_or(needed));
    }

    // Into the fewest even shares that fit. First ports come before second ports, so that a device's two
    // links end on two leaves.
    std::vector<std::span<const PortDemand>> divide(std::vector<PortDemand>& demands,
                                                    std::optional<int> uplinks) const {
        if (demands.empty())
            return {};
        std::ranges::stable_sort(demands, {}, &PortDemand::nth);
        const int step = m_spec.kind != FabricKind::Oob && demands.back().nth > 0 ? 2 : 1;
        for (int count = roundUp(ceilDiv(sizeOf(demands), m_leaf.radix()), step);; count += step) {
            std::vector<std::span<const PortDemand>> shares;
            for (std::int64_t i = 0; i < count; ++i) {
                const std::size_t first = demands.size() * i / count;
                shares.emplace_back(demands.data() + first, (demands.size() * (i + 1) / count) - first);
            }
            if (count >= sizeOf(demands) ||
                std::ranges::all_of(shares,
                                    [&](std::span<const PortDemand> share) { return fits(share, uplinks); }))
                return shares;
        }
    }

    std::vector<std::span<const PortDemand>> divideByPlace(std::vector<PortDemand>& demands,
                                                           int uplinks) const {
        std::ranges::stable_sort(demands, {}, &PortDemand::rack);
        std::vector<std::span<const PortDemand>> shares;
        for (std::span<const PortDemand> rest = demands; !rest.empty();
             rest = rest.subspan(shares.back().size())) {
            std::size_t count = 1;
            while (count < rest.size() && fits(rest.first(count + 1), uplinks) &&
                   areNear(rest[count], rest[0]))
                ++count;
            shares.push_back(rest.first(count));
        }
        return shares;
    }

    [[nodiscard]] std::vector<RackId> racksFor(const LeafPorts& leaf) const {
        if (const std::optional<UnitIndex> unit = m_design.findUnit(leaf.key.unit))
            return leafRacksOf(m_design.units[*unit]);
        std::vector<RackId> racks;
        for (const PortDemand* one : leaf.ports) {
            if (m_spec.kind == FabricKind::Oob && one != nullptr && one->rack)
                racks.push_back(m_design.racks[*one->rack].id);
        }
        return racks.empty() ? serviceRacksOf(m_design) : racks;
    }

    void addLeaf(FabricDraft& fabric, const LeafPorts& ports) {
        std::vector<DeviceIndex>& leaves = fabric.planes.front().leaves;
        const LeafPlan& plan = fabric.sizing.leaves[leaves.size()];
        const Device leaf{.key = ports.key,
                          .type = &m_leaf,
                          .spineGroup = plan.spineGroup,
                          .isInstalled = plan.isCentral || m_design.units[plan.unit].nodes > 0};
        const Placer::Need central =
            m_spec.kind == FabricKind::Oob ? Placer::Need::Management : Placer::Need::Central;
        leaves.push_back(m_placer.add(
            leaf,
            m_placer.chooseRack(racksFor(ports), m_leaf, plan.isCentral ? central : Placer::Need::InUnit),
            {.number = sizeOf(leaves) + 1, .index = plan.ordinal, .group = plan.spineGroup + 1}));
        attachTo(fabric, leaves.back(), ports);
    }

    Draft& m_draft;
    const Design& m_design;
    const FabricSpec& m_spec;
    Placer& m_placer;
    const DeviceType& m_leaf;
    Bandwidth m_uplinkSpeed;
    const Seating* m_seating;
    int m_uplinks = 0;                // Of each leaf.
    std::vector<ServiceZone> m_zones; // The central one first, so that it is in the first spine group.
    std::map<const DeviceType*, std::vector<PortIndex>> m_ports;
};

} // namespace

Status attachArrays(Draft& draft, const Design& design) {
    FabricDraft& fabric = draft.fabrics.front();
    std::vector<DeviceIndex> devices;
    std::vector<LeafPorts> leaves;
    int ports = 0;
    for (int index = 0; index < sizeOf(fabric.sizing.leaves); ++index) {
        const LeafPlan& plan = fabric.sizing.leaves[index];
        if (!plan.isCentral)
            continue;
        ports =
            std::min(fabric.sizing.uplinksPerLeaf,
                     plan.type->radix() - (plan.type->uplinkPorts > 0 ? 0 : fabric.sizing.uplinksPerLeaf));
        for (const PlaneDevices& plane : fabric.planes) {
            devices.push_back(plane.leaves[index]);
            leaves.push_back({draft.devices[devices.back()].key});
        }
    }
    if (leaves.empty())
        return Done{};
    std::vector<PortDemand> demands;
    for (const DeviceIndex device : draft.equipment) {
        for (const PortIndex port : portsFor(design, *draft.devices[device].type, FabricKind::Compute))
            demands.push_back({{device, -1, port}, SeatPort{draft.devices[device].key, port}});
    }
    std::vector<RuledDemand> dealt;
    for (const PortDemand& demand : demands)
        dealt.push_back(
            {&demand, {leaves[dealt.size() % leaves.size()].key, PortIndex{sizeOf(dealt) / sizeOf(leaves)}}});
    assignLeafPorts(design, dealt,
                    {ports, [](const LeafPorts& /*leaf*/, const PortDemand& /*demand*/) { return true; }},
                    leaves);
    if (leaves.size() > devices.size())
        return failure(
            Text::tr("The arrays' leaves have no free port for another array. Re-plan the design."));
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf)
        attachTo(fabric, devices[leaf], leaves[leaf]);
    std::ranges::sort(fabric.attachments, {},
                      [](const Attachment& one) { return std::pair(one.device, one.port); });
    return Done{};
}

Result<FabricDraft> planService(Draft& draft, const Design& design, const FabricSpec& spec, Placer& placer) {
    Result<FabricDraft> fabric = ServicePlanner(draft, design, spec, placer).run();
    if (!fabric)
        return failure(
            Text::tr("The %1 network does not fit. %2").arg(keyword(spec.kind), fabric.error().message));
    return fabric;
}

void wireAttachments(Draft& draft, const FabricDraft& fabric) {
    for (const Attachment& attachment : fabric.attachments) {
        const std::optional<DeviceIndex> device =
            attachment.ufm >= 0 ? draft.fabrics.front().ufm[attachment.ufm] : attachment.device;
        if (!device)
            continue;
        const End own{*device, attachment.port};
        draft.links.add({.a = own,
                         .b = attachment.leaf,
                         .origin = own,
                         .generatedB = attachment.leaf,
                         .namedAfter = attachment.leaf,
                         .fabric = fabric.spec->kind});
    }
}

} // namespace railyard

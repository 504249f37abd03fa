#include "core/planning/generate/Services.h"

#include "core/base/Text.h"
#include "core/planning/generate/LeafPlanner.h"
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
    std::vector<LeafShare> shares;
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
          m_seating(seatingOf(design, spec)), m_planner(ratioSlack, spec.minSpines), m_zones(1) {}

    Result<FabricDraft> run() {
        gather();
        divideZones();
        const std::vector<LeafPorts> leaves = giveOutPorts();
        FabricDraft fabric{&m_spec, {.uplinksPerLeaf = m_planner.uplinks()}};
        fabric.planes.resize(1);
        for (const LeafPorts& leaf : leaves) {
            if (!m_leaf.holds(sizeOf(leaf.ports), m_planner.uplinks()))
                return tooFewPorts();
            fabric.sizing.leaves.push_back({m_design.findUnit(leaf.key.unit).value_or(UnitIndex{}),
                                            leaf.key.ordinal, 0, 0, sizeOf(leaf.ports), 1, &m_leaf, 0, -1,
                                            leaf.key.unit == UnitNumber::None});
        }
        if (m_seating == nullptr && !std::ranges::all_of(m_zones, [&](const ServiceZone& zone) {
                return m_planner.fits(itemsOf(zone), zone.shares);
            }))
            return tooFewPorts();
        if (const Status sized = leaves.empty() ? Done{} : seatLeaves(fabric.sizing, m_spec, m_design);
            !sized)
            return sized.error();
        for (const LeafPorts& leaf : leaves)
            addLeaf(fabric, leaf);
        return fabric;
    }

private:
    [[nodiscard]] Error tooFewPorts() const {
        return failure(Text::tr("A %1 has too few ports for its links and %2 uplinks. Use a "
                                "larger leaf or a higher oversubscription.")
                           .arg(m_leaf.id.text, grouped(m_planner.uplinks())));
    }

    // The nodes' leaves set how many uplinks all have, unless the network has its seats.
    void divideZones() {
        // First ports come before second ports, so that a device's two links end on two leaves.
        for (ServiceZone& zone : m_zones) {
            if (isDividedByPlace(zone))
                std::ranges::stable_sort(zone.demands, {}, &PortDemand::rack);
            else
                std::ranges::stable_sort(zone.demands, {}, &PortDemand::nth);
        }
        m_planner.raiseUplinksTo(std::max(m_spec.minSpines, m_seating != nullptr ? m_seating->uplinks : 0));
        for (ServiceZone& zone : std::span(m_zones).subspan(1)) {
            const LeafZone items = itemsOf(zone);
            zone.shares =
                m_seating == nullptr ? m_planner.divideAndRaiseUplinks(items) : m_planner.divideFreely(items);
            if (m_seating != nullptr && !m_planner.fits(items, zone.shares))
                zone.shares = m_planner.divideWithinUplinks(items);
        }
        m_zones.front().shares = m_planner.divideWithinUplinks(itemsOf(m_zones.front()));
    }

    [[nodiscard]] bool isDividedByPlace(const ServiceZone& zone) const {
        return m_spec.purpose == Purpose::Oob && !zone.unit;
    }

    [[nodiscard]] LeafZone itemsOf(const ServiceZone& zone) const {
        const bool hasPairs =
            m_spec.purpose != Purpose::Oob && !zone.demands.empty() && zone.demands.back().nth > 0;
        const auto loadOfShare = [this, &zone](LeafShare share) {
            double load = 0;
            for (const int item : share)
                load += loadOf(zone.demands[item]);
            return load;
        };
        return {.leaf = &m_leaf,
                .items = sizeOf(zone.demands),
                .loadOf = loadOfShare,
                .division = isDividedByPlace(zone) ? LeafZone::Division::Greedy : LeafZone::Division::Even,
                .leafMultiple = hasPairs ? 2 : 1,
                .mayShare = [this, &zone](int first, int other) {
                    return areNear(zone.demands[first], zone.demands[other]);
                }};
    }

    // A zone keeps the leaves that it has seats for, and otherwise gets one for each share.
    [[nodiscard]] std::vector<LeafPorts> giveOutPorts() const {
        std::map<UnitNumber, std::set<int>> ordinals = seatedLeaves(m_design, m_spec);
        std::vector<LeafPorts> leaves;
        std::vector<RuledDemand> demands;
        for (const ServiceZone& zone : m_zones) {
            const std::optional<UnitIndex> unit = zone.unit;
            DeviceKey key{Role::Leaf, m_spec.id, 0, unit ? m_design.units[*unit].number : UnitNumber::None};
            std::set<int>& own = ordinals[key.unit];
            const bool isNew = own.empty();
            for (const LeafShare share : zone.shares) {
                if (isNew)
                    own.insert(key.ordinal);
                for (const int item : share)
                    demands.push_back({&zone.demands[item], {key, PortIndex{item - share.first}}});
                ++key.ordinal;
            }
            for (const int ordinal : own)
                leaves.push_back({{Role::Leaf, m_spec.id, 0, key.unit, ordinal}});
        }
        const int ports = m_leaf.radix() - (m_leaf.uplinkPorts > 0 ? 0 : m_planner.uplinks());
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
            if (m_spec.purpose == Purpose::Oob && leaf.key.unit == UnitNumber::None &&
                !areNear(*other, demand))
                return false;
        }
        return m_planner.uplinksFor(load) <= m_planner.uplinks();
    }

    // `owner` is unset for a position that is only kept free.
    void demand(ServiceZone& zone, const DeviceType& type, ServicePort attachment,
                std::optional<DeviceKey> owner, std::size_t minPorts = 0) {
        auto known = m_ports.find(&type);
        if (known == m_ports.end())
            known = m_ports.emplace(&type, portsFor(m_design, type, m_spec.id)).first;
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
        const std::size_t ports = portsFor(m_design, usual, m_spec.id).size();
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
        const bool isOob = m_spec.purpose == Purpose::Oob;
        for (const DeviceIndex index : m_draft.devices.indices()) {
            if (const Device& device = m_draft.devices[index]; device.role() != Role::Node) {
                const auto zone = zoneOfRack.find(m_placer.rackByRule(index).value_or(RackIndex{-1}));
                demand(m_zones[isOob && zone != zoneOfRack.end() ? zone->second : 0], *device.type, {index},
                       device.key);
            }
        }
        const std::optional<UfmSpec>& ufm = m_design.compute().ufm;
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

    [[nodiscard]] bool areNear(const PortDemand& a, const PortDemand& b) const {
        const Point apart = m_design.racks[a.rack.value_or(RackIndex{})].centre -
                            m_design.racks[b.rack.value_or(RackIndex{})].centre;
        return distance(apart.x, {}) + distance(apart.y, {}) <= maxManagementSpread;
    }

    [[nodiscard]] std::vector<RackId> racksFor(const LeafPorts& leaf) const {
        if (const std::optional<UnitIndex> unit = m_design.findUnit(leaf.key.unit))
            return leafRacksOf(m_design.units[*unit]);
        std::vector<RackId> racks;
        for (const PortDemand* one : leaf.ports) {
            if (m_spec.purpose == Purpose::Oob && one != nullptr && one->rack)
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
            m_spec.purpose == Purpose::Oob ? Placer::Need::Management : Placer::Need::Central;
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
    LeafPlanner m_planner;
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
        for (const PortIndex port : portsFor(design, *draft.devices[device].type, NetworkId::Compute))
            demands.push_back({{device, -1, port}, SeatPort{draft.devices[device].key, port}});
    }
    std::vector<RuledDemand> dealt;
    dealt.reserve(demands.size());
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
                      [](const ServicePort& one) { return std::pair(one.device, one.port); });
    return Done{};
}

Result<FabricDraft> planService(Draft& draft, const Design& design, const FabricSpec& spec, Placer& placer) {
    Result<FabricDraft> fabric = ServicePlanner(draft, design, spec, placer).run();
    if (!fabric)
        return failure(
            Text::tr("The %1 network does not fit. %2").arg(keyword(spec.id), fabric.error().message));
    return fabric;
}

void wireAttachments(Draft& draft, const FabricDraft& fabric) {
    for (const ServicePort& attachment : fabric.attachments) {
        const std::optional<DeviceIndex> device =
            attachment.ufm >= 0 ? draft.fabrics.front().ufm[attachment.ufm] : attachment.device;
        if (!device)
            continue;
        const End own{*device, attachment.port};
        draft.links.add({.a = own,
                         .b = attachment.leaf,
                         .origin = own,
                         .generatedB = attachment.leaf,
                         .fabric = fabric.spec->id,
                         .isNamedAfterLeaf = true});
    }
}

} // namespace railyard

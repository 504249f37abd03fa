#include "core/planning/generate/Services.h"

#include "core/base/Text.h"
#include "core/planning/generate/Placement.h"
#include "core/planning/generate/SpineGroups.h"

#include <algorithm>
#include <map>

namespace railyard {

namespace {

// Twisted pair reaches 100 m; this leaves room for the way that the trays take.
constexpr Length maxManagementSpread = metres(25);

struct Want {
    Attachment attachment;
    Bandwidth speed;
    int nth = 0; // Which of its device's ports on this network.
    bool isArray = false;
    std::optional<RackIndex> rack;
};

// The ports of one SU, or of what stands outside the SUs.
struct ServiceZone {
    std::optional<UnitIndex> unit;
    std::vector<Want> wants;
};

class ServicePlanner {
public:
    ServicePlanner(Draft& draft, const Design& design, const FabricSpec& spec, Placer& placer)
        : m_draft(draft), m_design(design), m_spec(spec), m_placer(placer),
          m_leaf(design.catalog().switches[spec.leaf]),
          m_uplinkSpeed(std::min(m_leaf.uplinkSpeed(), design.catalog().switches[spec.spine].portSpeed())),
          m_zones(design.units.size() + 1) {}

    Result<FabricDraft> run() {
        gather();
        FabricDraft fabric{&m_spec};
        fabric.planes.resize(1);
        int& uplinks = fabric.sizing.uplinksPerLeaf;
        // The nodes' leaves set how many uplinks all have.
        std::vector<std::vector<std::span<const Want>>> shares(m_zones.size());
        for (std::size_t zone = 1; zone < m_zones.size(); ++zone) {
            shares[zone] = divide(m_zones[zone].wants, std::nullopt);
            for (const std::span<const Want> wants : shares[zone])
                uplinks = std::max(uplinks, uplinksFor(wants));
        }
        uplinks = std::max(uplinks, m_spec.minSpines);
        shares[0] = m_spec.kind == FabricKind::Oob ? divideByPlace(m_zones[0].wants, uplinks)
                                                   : divide(m_zones[0].wants, uplinks);
        for (std::size_t zone = 0; zone < m_zones.size(); ++zone) {
            for (int ordinal = 0; const std::span<const Want> wants : shares[zone]) {
                if (!fits(wants, uplinks))
                    return failure(Text::tr("A %1 has too few ports for its links and %2 uplinks. Use a "
                                            "larger leaf or a higher oversubscription.")
                                       .arg(m_leaf.id.text, grouped(uplinks)));
                fabric.sizing.leaves.push_back({m_zones[zone].unit.value_or(UnitIndex{}), ordinal++, 0, 0,
                                                sizeOf(wants), 1, &m_leaf, 0, -1, zone == 0});
            }
        }
        if (const Status sized = fabric.sizing.leaves.empty()
                                     ? Done{}
                                     : sizeUpperTiers(fabric.sizing, m_spec, m_design.catalog());
            !sized)
            return sized.error();
        for (std::size_t zone = 0; zone < m_zones.size(); ++zone) {
            for (const std::span<const Want> wants : shares[zone])
                addLeaf(fabric, m_zones[zone], wants);
        }
        return fabric;
    }

private:
    void want(ServiceZone& zone, const DeviceType& type, const Attachment& owner, Role role) {
        const std::vector<PortIndex>& ports =
            m_ports.try_emplace(&type, portsFor(m_design, type, m_spec.kind)).first->second;
        for (int nth = 0; const PortIndex port : ports) {
            zone.wants.push_back({owner, std::min(type.ports[port].speed, m_leaf.portSpeed()), nth++,
                                  role == Role::Storage,
                                  owner.device ? m_placer.rackByRule(*owner.device) : std::nullopt});
            zone.wants.back().attachment.port = port;
        }
    }

    // Empty node positions and UFM, which may come to any SU, keep their ports, so that growth moves nothing.
    void gather() {
        std::map<RackIndex, int> zoneOfRack;
        for (const UnitIndex index : m_design.units.indices()) {
            const Unit& unit = m_design.units[index];
            ServiceZone& zone = m_zones[number(index) + 1];
            zone.unit = index;
            for (int position = 0; position < unit.size; ++position)
                want(zone, m_design.catalog().servers[unit.node],
                     {position < unit.planned ? std::optional(m_draft.nodes[index][position]) : std::nullopt},
                     Role::Node);
            for (const std::vector<RackId>* racks : {&unit.racks, &unit.leafRacks}) {
                for (const RackId& rack : *racks)
                    zoneOfRack[m_placer.indexOf(rack)] = number(index) + 1;
            }
        }
        const bool isOob = m_spec.kind == FabricKind::Oob;
        for (const DeviceIndex index : m_draft.devices.indices()) {
            if (const Device& device = m_draft.devices[index]; device.role() != Role::Node) {
                const auto zone = zoneOfRack.find(m_placer.rackByRule(index).value_or(RackIndex{-1}));
                want(m_zones[isOob && zone != zoneOfRack.end() ? zone->second : 0], *device.type, {index},
                     device.role());
            }
        }
        const std::optional<UfmSpec>& ufm = m_design.fabrics.front().ufm;
        const std::optional<UfmSeat>& seat = m_draft.fabrics.front().ufmSeat;
        for (ServiceZone& zone : m_zones) {
            for (int i = 0; ufm && zone.unit.has_value() == isOob && i < ufm->count; ++i)
                want(zone, m_design.catalog().appliances[ufm->appliance],
                     {.ufm = seat && zone.unit.value_or(seat->unit) == seat->unit ? i : -1}, Role::Ufm);
        }
    }

    // Arrays count in full, and everything else at the network's ratio.
    [[nodiscard]] int uplinksFor(std::span<const Want> wants) const {
        double load = 0;
        for (const Want& one : wants)
            load += one.speed / m_uplinkSpeed / (one.isArray ? 1 : m_spec.oversubscription / Ratio{1000});
        return roundUp(static_cast<int>(std::ceil((load * ratioSlack) - 1e-9)), m_spec.minSpines);
    }

    [[nodiscard]] bool fits(std::span<const Want> wants, std::optional<int> uplinks) const {
        const int needed = uplinksFor(wants);
        return needed <= uplinks.value_or(needed) && m_leaf.holds(sizeOf(wants), uplinks.value_or(needed));
    }

    // Into the fewest even shares that fit. First ports come before second ports, so that a device's two
    // links end on two leaves.
    std::vector<std::span<const Want>> divide(std::vector<Want>& wants, std::optional<int> uplinks) const {
        if (wants.empty())
            return {};
        std::ranges::stable_sort(wants, {}, &Want::nth);
        const int step = m_spec.kind != FabricKind::Oob && wants.back().nth > 0 ? 2 : 1;
        for (int count = roundUp(ceilDiv(sizeOf(wants), m_leaf.radix()), step);; count += step) {
            std::vector<std::span<const Want>> shares;
            for (std::int64_t i = 0; i < count; ++i) {
                const std::size_t first = wants.size() * i / count;
                shares.emplace_back(wants.data() + first, (wants.size() * (i + 1) / count) - first);
            }
            if (count >= sizeOf(wants) || std::ranges::all_of(shares, [&](std::span<const Want> share) {
                    return fits(share, uplinks);
                }))
                return shares;
        }
    }

    std::vector<std::span<const Want>> divideByPlace(std::vector<Want>& wants, int uplinks) const {
        const auto placeOf = [&](const Want& one) {
            return m_design.racks[one.rack.value_or(RackIndex{})].centre;
        };
        std::ranges::stable_sort(wants, {}, &Want::rack);
        std::vector<std::span<const Want>> shares;
        for (std::span<const Want> rest = wants; !rest.empty(); rest = rest.subspan(shares.back().size())) {
            std::size_t count = 1;
            while (count < rest.size() && fits(rest.first(count + 1), uplinks) &&
                   distance(placeOf(rest[count]).x, placeOf(rest[0]).x) +
                           distance(placeOf(rest[count]).y, placeOf(rest[0]).y) <=
                       maxManagementSpread)
                ++count;
            shares.push_back(rest.first(count));
        }
        return shares;
    }

    [[nodiscard]] std::vector<RackId> racksFor(const ServiceZone& zone, std::span<const Want> wants) const {
        if (zone.unit)
            return leafRacksOf(m_design.units[*zone.unit]);
        std::vector<RackId> racks;
        for (const Want& one : m_spec.kind == FabricKind::Oob ? wants : wants.first(0)) {
            if (one.rack)
                racks.push_back(m_design.racks[*one.rack].id);
        }
        return racks.empty() ? serviceRacksOf(m_design) : racks;
    }

    void addLeaf(FabricDraft& fabric, const ServiceZone& zone, std::span<const Want> wants) {
        std::vector<DeviceIndex>& leaves = fabric.planes.front().leaves;
        const LeafPlan& plan = fabric.sizing.leaves[leaves.size()];
        const Device leaf{.key = {Role::Leaf, m_spec.kind, 0,
                                  zone.unit ? m_design.units[*zone.unit].number : UnitNumber::None,
                                  plan.ordinal},
                          .type = &m_leaf,
                          .spineGroup = plan.spineGroup,
                          .isInstalled = !zone.unit || m_design.units[*zone.unit].nodes > 0};
        const Placer::Need need =
            zone.unit ? Placer::Need::InUnit
                      : (m_spec.kind == FabricKind::Oob ? Placer::Need::Management : Placer::Need::Central);
        leaves.push_back(m_placer.add(
            leaf, m_placer.chooseRack(racksFor(zone, wants), m_leaf, need),
            {.number = sizeOf(leaves) + 1, .index = plan.ordinal, .group = plan.spineGroup + 1}));
        for (int port = 0; const Want& one : wants) {
            fabric.attachments.push_back(one.attachment);
            fabric.attachments.back().leaf = {leaves.back(), PortIndex{port++}};
        }
    }

    Draft& m_draft;
    const Design& m_design;
    const FabricSpec& m_spec;
    Placer& m_placer;
    const DeviceType& m_leaf;
    Bandwidth m_uplinkSpeed;
    std::vector<ServiceZone> m_zones; // The central one first, so that it is in the first spine group.
    std::map<const DeviceType*, std::vector<PortIndex>> m_ports;
};

} // namespace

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

#include "core/planning/generate/ServiceDivision.h"

#include "core/base/Text.h"
#include "core/planning/generate/Seating.h"

namespace railyard {
namespace {

// Twisted pair reaches 100 m; this leaves room for the way that the trays take.
constexpr Length maxManagementSpread = metres(25);

bool isDividedByPlace(const FabricSpec& spec, const ServiceZone& zone) {
    return spec.purpose == Purpose::Oob && zone.isCentral;
}

// A device's two links end on two leaves, except on the out-of-band network.
bool needsPairs(const FabricSpec& spec, const ServiceZone& zone) {
    return spec.topology == Topology::Pair ||
           (spec.purpose != Purpose::Oob &&
            std::ranges::any_of(zone.demands, [](const PortDemand& one) { return one.nth > 0; }));
}

// With `spread`, the first management server in another rack than the first starts a second leaf, since every
// BMC is reached from one of them. Null when there is none.
const PortDemand* serverToPart(const FabricSpec& spec, const ServiceZone& zone) {
    const auto first = std::ranges::find(zone.demands, Role::Server, &PortDemand::role);
    const auto other = std::find_if(first, zone.demands.end(), [&](const PortDemand& one) {
        return one.role == Role::Server && one.rack != first->rack;
    });
    return spec.isSpread && spec.hasSpines() && other != zone.demands.end() ? &*other : nullptr;
}

// If one leaf has all management servers, those in the rack of `parted` go to the nearest other leaf, and to
// one with room if there is any.
void partServers(std::vector<LeafDemands>& leaves, const PortDemand& parted, int ports,
                 const Table<RackIndex, Rack>& racks) {
    const auto hasServers = [](const LeafDemands& leaf) {
        return std::ranges::count(leaf, Role::Server, &PortDemand::role) > 0;
    };
    if (std::ranges::count_if(leaves, hasServers) != 1)
        return;
    LeafDemands& crowded = *std::ranges::find_if(leaves, hasServers);
    const auto moving = std::ranges::stable_partition(crowded, [&](const PortDemand* one) {
        return one->role != Role::Server || one->rack != parted.rack;
    });
    const LeafDemands moved(moving.begin(), moving.end());
    LeafDemands& nearest = *std::ranges::min_element(leaves, {}, [&](const LeafDemands& leaf) {
        return std::tuple(&leaf == &crowded, sizeOf(leaf) + sizeOf(moved) > ports,
                          leaf.empty() ? Length() : floorDistance(*leaf.front(), parted, racks));
    });
    crowded.resize(crowded.size() - moved.size());
    nearest.insert(nearest.end(), moved.begin(), moved.end());
}

} // namespace

bool hasNodes(const LeafDemands& demands) {
    return std::ranges::count(demands, Role::Node, &PortDemand::role) > 0;
}

ServiceDivision::ServiceDivision(const Design& design, const FabricSpec& spec)
    : m_design(&design), m_spec(&spec), m_leaf(&design.catalog().switches[spec.leaf]),
      m_uplinkSpeed(spec.hasSpines()
                        ? std::min(m_leaf->uplinkSpeed(), design.catalog().switches[spec.spine].portSpeed())
                        : m_leaf->uplinkSpeed()),
      m_countedUplinks(countedUplinks(spec)),
      m_planner(ratioSlack, spec.hasSpines() ? spec.spines.value_or(spec.minSpines) : 1) {}

Result<ServiceDivision> ServiceDivision::of(const Design& design, const FabricSpec& spec,
                                            std::vector<ServiceZone>& zones) {
    ServiceDivision division(design, spec);
    if (const Status divided = division.divide(zones); !divided)
        return divided.error();
    return division;
}

int ServiceDivision::uplinks(bool hasNodes) const {
    return hasNodes || !m_spec->hasSpines() ? m_planner.uplinks()
                                            : m_spec->equipmentUplinks.value_or(m_planner.uplinks());
}

IndexRange<PortIndex> ServiceDivision::downPorts(bool hasNodes) const {
    return downPortsOfLeaf(*m_leaf, uplinks(hasNodes));
}

// In uplinks. Arrays count in full, and everything else at the network's ratio. A count of uplinks stands in
// place of the ratio.
double ServiceDivision::loadOf(const PortDemand& one, bool hasNodes) const {
    if (hasNodes ? m_countedUplinks.has_value()
                 : m_spec->equipmentUplinks || m_spec->topology == Topology::Pair)
        return 0;
    const bool isArray = one.own && one.role == Role::Storage;
    return one.speed / m_uplinkSpeed / (isArray ? 1 : m_spec->oversubscription / Ratio{1000});
}

int ServiceDivision::uplinksFor(const LeafDemands& demands) const {
    const bool isNodeLeaf = hasNodes(demands);
    double load = 0;
    for (const PortDemand* one : demands)
        load += loadOf(*one, isNodeLeaf);
    return m_planner.uplinksFor(load);
}

bool ServiceDivision::keepsLimits(const LeafDemands& demands) const {
    return uplinksFor(demands) <= uplinks(hasNodes(demands)) &&
           (!m_spec->nodesPerLeaf || countNodes(demands) <= *m_spec->nodesPerLeaf);
}

bool ServiceDivision::areNear(const PortDemand& a, const PortDemand& b) const {
    return floorDistance(a, b, m_design->racks) <= maxManagementSpread;
}

Error ServiceDivision::tooFewPorts() const {
    return failure(Text::tr("A %1 has too few ports for its links and %2 uplinks. Use a "
                            "larger leaf or a higher oversubscription.")
                       .arg(m_leaf->id.text, grouped(m_planner.uplinks())));
}

bool ServiceDivision::fit(const std::vector<LeafDemands>& leaves, std::optional<int> uplinks) const {
    return std::ranges::all_of(leaves, [&](const LeafDemands& demands) {
        const int needed = uplinksFor(demands);
        const int given = uplinks.value_or(needed);
        return needed <= given && hasUplinkPorts(*m_leaf, given) &&
               (!m_spec->nodesPerLeaf || countNodes(demands) <= *m_spec->nodesPerLeaf) &&
               portsInTurn(*m_leaf, demands, downPortsOfLeaf(*m_leaf, given));
    });
}

// The plainest networks are cut into runs of ports. Every other shape deals whole devices.
bool ServiceDivision::isDealt(const ServiceZone& zone) const {
    if (isDividedByPlace(*m_spec, zone))
        return false;
    return m_spec->spansUnits || !m_spec->hasEquipmentLeaves || m_spec->hasLeavesAtNodes ||
           m_spec->nodesPerLeaf || m_spec->topology == Topology::Pair || hasSeveralSpeeds(*m_leaf) ||
           (m_spec->isSpread && m_spec->purpose != Purpose::Oob);
}

std::vector<LeafDemands> ServiceDivision::cutInOrder(const ServiceZone& zone,
                                                     std::optional<int> uplinks) const {
    const auto loadOfShare = [&](LeafShare share) {
        double load = 0;
        for (const int item : share)
            load += loadOf(zone.demands[item], !zone.isCentral);
        return load;
    };
    const PortDemand* parted = serverToPart(*m_spec, zone);
    const auto server = std::ranges::find(zone.demands, Role::Server, &PortDemand::role);
    const auto mayShare = [&](int first, int other) {
        return areNear(zone.demands[first], zone.demands[other]) &&
               (&zone.demands[other] != parted || first > server - zone.demands.begin());
    };
    const LeafZone items{.leaf = m_leaf,
                         .items = sizeOf(zone.demands),
                         .loadOf = loadOfShare,
                         .division = isDividedByPlace(*m_spec, zone) ? LeafZone::Division::Greedy
                                                                     : LeafZone::Division::Even,
                         .leafMultiple = needsPairs(*m_spec, zone) ? 2 : 1,
                         .mayShare = mayShare};
    std::vector<LeafDemands> leaves;
    for (const LeafShare share : m_planner.divide(items, uplinks)) {
        LeafDemands& demands = leaves.emplace_back();
        for (const int item : share)
            demands.push_back(&zone.demands[item]);
    }
    return leaves;
}

std::vector<LeafDemands> ServiceDivision::divideZone(const ServiceZone& zone,
                                                     std::optional<int> uplinks) const {
    if (!isDealt(zone) || zone.demands.empty())
        return cutInOrder(zone, uplinks);
    const int sides = needsPairs(*m_spec, zone) ? 2 : 1;
    const auto devices = std::ranges::count(zone.demands, 0, &PortDemand::nth);
    const bool isPair = m_spec->topology == Topology::Pair;
    const PortDemand* parted = isDealtByPlace(*m_spec) ? serverToPart(*m_spec, zone) : nullptr;
    const int ports = downPortsOfLeaf(*m_leaf, uplinks.value_or(0)).size();
    const int least =
        std::max({ceilDiv(sizeOf(zone.demands), m_leaf->radix()), parted != nullptr ? 2 : 1,
                  m_spec->nodesPerLeaf ? ceilDiv(countNodes(zone.demands), *m_spec->nodesPerLeaf) : 1});
    for (int count = isPair ? 2 : roundUp(least, sides);; count += sides) {
        std::vector<LeafDemands> leaves = isDealtByPlace(*m_spec)
                                              ? dealByPlace(zone.demands, count, ports, m_design->racks)
                                              : dealOverLeaves(zone.demands, count, sides == 2);
        if (parted != nullptr)
            partServers(leaves, *parted, ports, m_design->racks);
        if (isPair || count >= devices * sides || fit(leaves, uplinks))
            return leaves;
    }
}

// The nodes' leaves set how many uplinks all have, unless the network has its seats.
Status ServiceDivision::divide(std::vector<ServiceZone>& zones) {
    for (ServiceZone& zone : zones) {
        // First ports come before second ports, so that a device's two links end on two leaves.
        if (isDividedByPlace(*m_spec, zone))
            std::ranges::stable_sort(zone.demands, {}, &PortDemand::rack);
        else if (!isDealt(zone))
            std::ranges::stable_sort(zone.demands, {}, &PortDemand::nth);
    }
    const Seating* seating = seatingOf(*m_design, *m_spec);
    // Without spines of its own, a leaf still gets two ways up.
    const int least = m_spec->hasSpines() ? m_spec->spines.value_or(m_spec->minSpines) : 2;
    m_planner.raiseUplinksTo(
        m_countedUplinks.value_or(std::max(least, seating != nullptr ? seating->uplinks : 0)));
    if (!hasUplinkPorts(*m_leaf, uplinks(true)) || !hasUplinkPorts(*m_leaf, uplinks(false)))
        return tooManyUplinks(*m_leaf, std::max(uplinks(true), uplinks(false)));
    m_leaves.resize(zones.size());
    for (std::size_t zone = 1; zone < zones.size(); ++zone) {
        m_leaves[zone] = divideZone(zones[zone], m_countedUplinks);
        if (seating != nullptr && !fit(m_leaves[zone], uplinks(true)))
            m_leaves[zone] = divideZone(zones[zone], uplinks(true));
        for (const LeafDemands& demands : m_leaves[zone])
            m_planner.raiseUplinksTo(seating == nullptr && !m_countedUplinks ? uplinksFor(demands) : 0);
    }
    m_leaves.front() = divideZone(zones.front(), uplinks(false));
    for (std::size_t zone = 0; zone < zones.size(); ++zone) {
        const int given = uplinks(!zones[zone].isCentral);
        // Another zone may have raised the uplinks since this one was divided.
        if (isDealt(zones[zone]) && !fit(m_leaves[zone], given))
            m_leaves[zone] = divideZone(zones[zone], given);
        if (m_spec->topology == Topology::Pair && !fit(m_leaves[zone], given))
            return pairLacksPorts(*m_leaf, zones[zone].demands, downPorts(true), m_spec->peerLinks);
        if (seating == nullptr && !fit(m_leaves[zone], given))
            return tooFewPorts();
    }
    return Done{};
}

} // namespace railyard

#include "core/planning/addressing/HostScheme.h"

#include <set>

namespace railyard {
namespace {

// The fields of NVIDIA's layouts, from addressing.go in its k8s-launch-kit.
constexpr int railBits = 3;
constexpr int planeBits = 2;
constexpr int podBits = 5;
constexpr int hostBits = 7;
constexpr int narrowUnitBits = 6;
constexpr int wideUnitBits = 8;

bool isGpuPort(const Port& port) {
    return port.gpu && port.purpose == Purpose::Compute;
}

std::set<const DeviceType*> nodeTypesOf(const Fabric& fabric) {
    std::set<const DeviceType*> types;
    for (const Device& device : fabric.devices()) {
        if (device.role() == Role::Node)
            types.insert(device.type);
    }
    return types;
}

// Empty when a field is too short for them.
std::map<UnitNumber, std::int64_t> blocksByPod(const AddressLayout& layout, int unitBits) {
    std::map<UnitNumber, std::int64_t> blocks;
    for (const auto& [unit, place] : layout.pods) {
        if (place.first >= 1 << podBits || place.second >= 1 << unitBits)
            return {};
        blocks[unit] = (place.first << unitBits) + place.second;
    }
    return blocks;
}

} // namespace

HostScheme::HostScheme(const Fabric& fabric, const AddressLayout& layout) {
    const AddressSettings& settings = fabric.design().addresses;
    m_pool = settings.hosts.value_or(layout.tiers < 3 ? Prefix{ipv4(172, 16, 0, 0), 12}
                                                      : Prefix{ipv4(10, 0, 0, 0), 8});
    int planes = 1;
    for (const DeviceType* type : nodeTypesOf(fabric)) {
        for (const Port& port : type->ports)
            planes = std::max(planes, isGpuPort(port) ? port.plane + 1 : 1);
    }
    layOutByRail(fabric, layout, planes);
    if (settings.hostLayout == HostLayout::Packed ||
        (settings.hostLayout == HostLayout::Auto && !holdsAll(fabric)))
        layOutPacked(fabric, layout, planes);
}

void HostScheme::layOutByRail(const Fabric& fabric, const AddressLayout& layout, int planes) {
    const int tiers = layout.tiers;
    const int unitBits = tiers == 3 && planes == 1 ? wideUnitBits : narrowUnitBits;
    m_planeLength = (tiers < 3 ? 12 : 8) + (planes > 1 ? planeBits : 0);
    const int laneBits = tiers < 3 && planes > 1 ? railBits + 1 : railBits; // That layout leaves one unused.
    m_railLength = m_planeLength + laneBits;
    m_positionBits = hostBits;
    for (const DeviceType* type : nodeTypesOf(fabric)) {
        std::set<int> taken;
        for (const PortIndex index : type->ports.indices()) {
            const Port& port = type->ports[index];
            const int rail = port.gpu.value_or(0);
            if (const int lane = (port.plane << laneBits) + rail; isGpuPort(port) && rail < 1 << railBits &&
                                                                  port.plane < 1 << planeBits &&
                                                                  taken.insert(lane).second)
                m_lanes[type][index] = lane;
        }
    }
    if (tiers == 3)
        m_blocks = blocksByPod(layout, unitBits);
    if (!m_blocks.empty())
        return;
    // With more pods than the layout counts, the SU's number runs on through the pod's field.
    for (const Unit& unit : fabric.design().units) {
        if (number(unit.number) <= 1 << (unitBits + (tiers == 3 ? podBits : 0)))
            m_blocks[unit.number] = number(unit.number) - 1;
    }
}

void HostScheme::layOutPacked(const Fabric& fabric, const AddressLayout& layout, int planes) {
    m_layout = HostLayout::Packed;
    m_lanes.clear();
    m_blocks.clear();
    int lanesInPlane = 1;
    for (const DeviceType* type : nodeTypesOf(fabric)) {
        std::map<int, int> counts;
        std::set<std::pair<int, PortIndex>> byRail;
        for (const PortIndex port : type->ports.indices()) {
            if (isGpuPort(type->ports[port]))
                byRail.emplace(type->ports[port].gpu.value_or(0), port);
        }
        for (const auto& [rail, port] : byRail) {
            m_lanes[type][port] = counts[type->ports[port].plane]++;
            lanesInPlane = std::max(lanesInPlane, m_lanes[type][port] + 1);
        }
    }
    for (auto& [type, lanes] : m_lanes) {
        for (auto& [port, lane] : lanes)
            lane += type->ports[port].plane << bitsFor(lanesInPlane);
    }
    m_planeLength = std::min(31, m_pool.length + bitsFor(planes));
    m_railLength = std::min(31, m_planeLength + bitsFor(lanesInPlane));
    m_positionBits = layout.positionBits;
    for (const Unit& unit : fabric.design().units)
        m_blocks[unit.number] = number(unit.number) - 1;
}

bool HostScheme::holdsAll(const Fabric& fabric) const {
    for (const Device& device : fabric.devices()) {
        for (const PortIndex port :
             device.role() == Role::Node ? device.type->ports.indices() : IndexRange<PortIndex>()) {
            if (isGpuPort(device.type->ports[port]) && !addressOf(device, port))
                return false;
        }
    }
    return m_pool.length <= m_planeLength;
}

std::optional<Ipv4> HostScheme::addressOf(const Device& node, PortIndex port) const {
    const auto lanes = m_lanes.find(node.type);
    const auto block = m_blocks.find(node.key.unit);
    const int position = node.key.ordinal - 1;
    if (lanes == m_lanes.end() || !lanes->second.contains(port) || block == m_blocks.end() ||
        position >= 1 << m_positionBits)
        return std::nullopt;
    const std::int64_t railSize = Prefix{{}, m_railLength}.size();
    const std::int64_t inRail = ((block->second << m_positionBits) + position) * 2;
    const std::int64_t offset = (lanes->second.at(port) * railSize) + inRail;
    if (inRail >= railSize || offset + 1 >= m_pool.size())
        return std::nullopt;
    return m_pool.at(offset);
}

} // namespace railyard

#include "core/editing/NextUnit.h"

#include "core/base/NameSeries.h"
#include "core/base/Text.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/ExplicitSpines.h"
#include "core/editing/LinkCopier.h"
#include "core/editing/NewRows.h"
#include "core/editing/RackContents.h"
#include "core/editing/UnitEdits.h"
#include "core/model/design/UnitCounts.h"
#include "core/planning/generate/Generate.h"

namespace railyard {
namespace {

// A device's own SU. A leaf of another network belongs to the SU whose nodes alone it serves, unless the
// design has no other.
UnitNumber unitServedBy(const Fabric& fabric, DeviceIndex index) {
    const DeviceKey& key = fabric[index].key;
    if (key.unit != UnitNumber::None || key.role != Role::Leaf || fabric.design().units.size() < 2)
        return key.unit;
    std::set<UnitNumber> served;
    for (const LinkIndex link : fabric.linksOf(index)) {
        if (const Device& far = fabric[fabric[link].farFrom(index).device]; far.role() == Role::Node)
            served.insert(far.key.unit);
    }
    return served.size() == 1 ? *served.begin() : UnitNumber::None;
}

class UnitCopier {
public:
    UnitCopier(Design& design, const Fabric& fabric, UnitNumber model)
        : m_design(design), m_fabric(fabric), m_model(model), m_cabler(fabric) {
        for (const DeviceIndex index : fabric.devices().indices()) {
            m_units.add(unitServedBy(fabric, index));
            if (m_units[index] == model && fabric[index].isExplicit && !fabric[index].isRemoved())
                m_devices.push_back(index);
        }
    }

    // The first switch outside the SU that lacks a free port for the copy; unset when all have enough.
    std::optional<DeviceIndex> chooseFarPorts() {
        for (const DeviceIndex device : m_devices) {
            for (const LinkIndex index : m_fabric.linksOf(device)) {
                const Link& link = m_fabric[index];
                if (link.a.device != device)
                    continue;
                const End proper{properUpperOf(m_fabric, link), link.b.port};
                const std::optional<End> far =
                    isInside(proper.device) ? portInCopy(link, proper) : freePortLike(proper);
                if (!far)
                    return proper.device;
                m_links.emplace_back(index, *far);
            }
        }
        return std::nullopt;
    }

    void copy() {
        m_number = nextUnitNumber(m_design);
        const std::map<RackId, RackId> racks = copyRacks();
        const std::map<DeviceIndex, QString> names = newNames();
        m_design.units.add({.number = m_number});
        for (const DeviceIndex index : m_devices) {
            ExplicitDevice device = *m_design.wiring->findDevice(m_fabric[index].key);
            if (device.key.unit == UnitNumber::None)
                device.key = newExplicitKey(m_design, device.key);
            else
                device.key.unit = m_number;
            m_copies[index] = device.key;
            device.name = names.at(index);
            device.place.rack = racks.contains(device.place.rack) ? racks.at(device.place.rack) : RackId();
            m_design.wiring.toChange().devices.push_back(std::move(device));
        }
        for (const auto& [index, far] : m_links) {
            const End lower = m_fabric[index].a;
            m_design.wiring.toChange().links.push_back(
                m_cabler.copyOf(index, names.at(lower.device), keyInCopy(lower), keyInCopy(far)));
        }
    }

    [[nodiscard]] int leavesUnder(DeviceIndex spine) const {
        return static_cast<int>(std::ranges::count_if(m_devices, [&](DeviceIndex leaf) {
            return std::ranges::any_of(m_fabric.linksOf(leaf),
                                       [&](LinkIndex link) { return m_fabric[link].b.device == spine; });
        }));
    }

private:
    [[nodiscard]] bool isInside(DeviceIndex device) const {
        return std::ranges::binary_search(m_devices, device);
    }

    [[nodiscard]] PortKey keyInCopy(End end) const {
        PortKey key = m_fabric.keyOf(end);
        key.device = isInside(end.device) ? m_copies.at(end.device) : key.device;
        return key;
    }

    // A link that is off its rail is put right in the copy, on a port that no other link keeps there.
    std::optional<End> portInCopy(const Link& link, End proper) {
        if (proper == link.b)
            return proper;
        const int ports = m_fabric[proper.device].type->dataPorts();
        for (int step = 0; step < ports; ++step) {
            const End end{proper.device, PortIndex{(number(proper.port) + step) % ports}};
            const std::optional<LinkIndex> held = m_fabric.linkAt(end);
            const bool isFree = !held || properUpperOf(m_fabric, m_fabric[*held]) != m_fabric[*held].b.device;
            if (isFree && m_portsPutRight.insert(end).second)
                return end;
        }
        return std::nullopt;
    }

    // On the same switch. A leaf of no SU may hand the link on to another of its network.
    std::optional<End> freePortLike(End used) {
        std::optional<End> free = m_cabler.takePortFrom(used);
        const DeviceKey& key = m_fabric[used.device].key;
        for (const DeviceIndex other : m_fabric.devices().indices()) {
            if (!free && key.role == Role::Leaf && key.unit == UnitNumber::None &&
                m_fabric[other].isInstalled && m_units[other] == UnitNumber::None &&
                withoutOrdinal(m_fabric[other].key) == withoutOrdinal(key))
                free = m_cabler.takePortFrom({other});
        }
        return free;
    }

    // Each SU's names, of its devices or of their racks.
    template <typename NameOf>
    std::vector<QStringList> namesByUnit(NameOf nameOf) const {
        std::map<UnitNumber, QStringList> byUnit;
        for (const DeviceIndex index : m_fabric.devices().indices()) {
            if (m_units[index] != UnitNumber::None)
                byUnit[m_units[index]] += nameOf(index);
        }
        std::vector<QStringList> groups;
        groups.reserve(byUnit.size());
        for (auto& [unit, names] : byUnit)
            groups.push_back(std::move(names));
        return groups;
    }

    [[nodiscard]] std::map<DeviceIndex, QString> newNames() const {
        QStringList model;
        QStringList taken;
        for (const DeviceIndex index : m_devices)
            model += m_fabric[index].name;
        for (const Device& device : m_fabric.devices())
            taken += device.name;
        const QStringList names =
            continueNames(model, namesByUnit([&](DeviceIndex index) { return m_fabric[index].name; }),
                          number(m_model), taken, m_design.seats.retiredNames);
        std::map<DeviceIndex, QString> byDevice;
        for (std::size_t i = 0; i < m_devices.size(); ++i)
            byDevice[m_devices[i]] = names[static_cast<qsizetype>(i)];
        return byDevice;
    }

    [[nodiscard]] bool canTakeCopyOf(RackIndex rack, const Rack& model) const {
        Power power;
        for (const DeviceIndex index : m_devices) {
            if (const Device& device = m_fabric[index]; m_fabric.design().racks[device.rack].id == model.id) {
                power += device.type->power;
                if (device.u > 0 && !m_fabric.design().usableSpace(rack).contains(device.space()))
                    return false;
            }
        }
        const Rack& own = m_fabric.design().racks[rack];
        return !own.hasPowerLimit || power <= own.powerLimit;
    }

    // For each of `models` an empty rack of the hall, as one walks the rows. None unless there is one for
    // each.
    [[nodiscard]] std::map<RackId, RackId> emptyRacksFor(const std::vector<Rack>& models) const {
        const Design& design = m_fabric.design();
        std::vector<RackIndex> empty = emptyRacksOf(m_fabric);
        std::ranges::sort(empty, {}, [&](RackIndex rack) {
            return std::pair(design.racks[rack].centre.y, design.racks[rack].centre.x);
        });
        // A row that takes all of it comes before the gaps of several rows.
        std::map<Length, int> inRow;
        for (const RackIndex rack : empty)
            ++inRow[design.racks[rack].centre.y];
        std::ranges::stable_partition(
            empty, [&](RackIndex rack) { return inRow[design.racks[rack].centre.y] >= sizeOf(models); });
        std::map<RackId, RackId> chosen;
        for (const Rack& model : models) {
            const auto found =
                std::ranges::find_if(empty, [&](RackIndex rack) { return canTakeCopyOf(rack, model); });
            if (found == empty.end())
                return {};
            chosen[model.id] = design.racks[*found].id;
            empty.erase(found);
        }
        return chosen;
    }

    // Without enough empty racks, copies of those with a position stand in a new row, in their order.
    std::map<RackId, RackId> copyRacks() {
        std::set<RackIndex> used;
        for (const DeviceIndex index : m_devices) {
            if (!m_fabric.rackName(index).isEmpty())
                used.insert(m_fabric[index].rack);
        }
        std::vector<Rack> racks;
        std::ranges::transform(used, std::back_inserter(racks),
                               [&](RackIndex rack) { return m_fabric.design().racks[rack]; });
        std::ranges::sort(racks, {},
                          [](const Rack& rack) { return std::pair(rack.centre.y, rack.centre.x); });
        if (std::map<RackId, RackId> empty = emptyRacksFor(racks); !empty.empty())
            return empty;
        QStringList model;
        QStringList taken;
        for (const Rack& rack : racks)
            model += rack.id.text;
        for (const Rack& rack : m_design.racks)
            taken += rack.id.text;
        const QStringList names =
            continueNames(model, namesByUnit([&](DeviceIndex index) { return m_fabric.rackName(index); }),
                          number(m_model), taken);
        std::map<RackId, RackId> copies;
        std::vector<Rack> row;
        for (qsizetype i = 0; Rack & rack : racks) {
            copies[rack.id] = {names[i]};
            rack.id = {names[i++]};
            rack.free.reset();
            rack.facing = Facing::South;
            const RackType& type = m_design.catalog().racks[rack.type];
            rack.centre =
                row.empty()
                    ? startOfNewRow(m_design, type)
                    : row.back().centre +
                          Point{(m_design.catalog().racks[row.back().type].width + type.width) / 2, {}};
            if (rack.isPlaced)
                row.push_back(rack);
            else
                m_design.racks.add(rack);
        }
        if (!row.empty())
            addRowWithTray(m_design, std::move(row));
        return copies;
    }

    Design& m_design;
    const Fabric& m_fabric;
    UnitNumber m_model;
    LinkCopier m_cabler;
    UnitNumber m_number = UnitNumber::None;
    Table<DeviceIndex, UnitNumber> m_units;
    std::vector<DeviceIndex> m_devices;
    std::map<DeviceIndex, DeviceKey> m_copies;
    std::set<End> m_portsPutRight;
    std::vector<std::pair<LinkIndex, End>> m_links; // Each with the upper end that its copy gets.
};

std::vector<DeviceIndex> spinesBeside(const Fabric& fabric, const Device& spine) {
    std::vector<DeviceIndex> spines;
    for (const DeviceIndex index : fabric.devices().indices()) {
        if (const Device& other = fabric[index]; withoutOrdinal(other.key) == withoutOrdinal(spine.key) &&
                                                 other.spineGroup == spine.spineGroup && other.isInstalled)
            spines.push_back(index);
    }
    return spines;
}

// For each SU, the most nodes that have one part, and names that differ only in their figures.
std::map<UnitNumber, int> nodesAlike(const Design& design) {
    std::map<std::tuple<UnitNumber, PartId, QString>, int> counts;
    std::map<UnitNumber, int> most;
    for (const ExplicitDevice& device : design.wiring->devices) {
        if (device.key.role != Role::Node)
            continue;
        most[device.key.unit] = std::max(most[device.key.unit],
                                         ++counts[{device.key.unit, device.part, nameFamily(device.name)}]);
    }
    return most;
}

// A part that only one node had is no part of the pattern, so the new SU's node gets the part of its
// neighbours if that has the ports.
void replaceOneOffParts(Design& design, const Design& before) {
    std::map<PartId, int> earlier;
    for (const ExplicitDevice& device : before.wiring->devices)
        earlier[device.part] += device.key.role == Role::Node ? 1 : 0;
    std::vector<DeviceKey> oneOffs;
    std::set<PartId> usual;
    for (const ExplicitDevice& device : design.wiring->devices) {
        if (device.key.role != Role::Node || device.key.unit != design.units.back().number)
            continue;
        if (earlier[device.part] == 1)
            oneOffs.push_back(device.key);
        else
            usual.insert(device.part);
    }
    if (oneOffs.empty() || usual.size() != 1)
        return;
    refreshExplicitFacts(design);
    if (Design trial = design; changeParts(trial, oneOffs, *usual.begin()))
        design = std::move(trial);
}

} // namespace

Status addUnitLikeTheOthers(Design& design) {
    // Of the largest, the one whose nodes are most alike, then the fullest cabled, and then the last.
    const std::map<UnitNumber, int> alike = nodesAlike(design);
    std::map<UnitNumber, int> cables;
    for (const ExplicitLink& link : design.wiring->links)
        ++cables[link.a.device.unit];
    const auto largest = std::ranges::max_element(design.units, {}, [&](const Unit& unit) {
        return std::tuple(unit.nodes, alike.contains(unit.number) ? alike.at(unit.number) : 0,
                          cables[unit.number], unit.number);
    });
    if (largest == design.units.end() || largest->nodes == 0)
        return failure(Text::tr("The design has no SU with nodes to go by."));
    const UnitNumber model = largest->number;
    while (true) {
        refreshExplicitFacts(design);
        const Result<Fabric> fabric = generateFabric(std::make_shared<const Design>(design));
        if (!fabric)
            return fabric.error();
        UnitCopier copier(design, *fabric, model);
        const std::optional<DeviceIndex> full = copier.chooseFarPorts();
        if (!full) {
            copier.copy();
            replaceOneOffParts(design, fabric->design());
            return Done{};
        }
        const Device& device = (*fabric)[*full];
        if (!device.hasPart() || device.role() != Role::Spine)
            return lackOfPorts(device);
        if (Status added =
                addExplicitSpines(design, *fabric, spinesBeside(*fabric, device), copier.leavesUnder(*full));
            !added)
            return added;
    }
}

} // namespace railyard

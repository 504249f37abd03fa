#include "core/model/design/ExplicitWiring.h"

#include "core/model/design/Design.h"
#include "core/model/design/Walls.h"

#include <cmath>

namespace railyard {
namespace {

// The rules number switches from 1, so those placed by hand count from here.
constexpr int firstExplicitSwitch = 901;

bool haveSamePorts(const DeviceType& a, const DeviceType& b) {
    const auto facts = [](const Port& port) {
        return std::tie(port.name, port.toolName, port.cage, port.speed, port.purpose, port.plane, port.gpu,
                        port.pci);
    };
    return a.id == b.id && std::ranges::equal(a.ports, b.ports, {}, facts, facts);
}

void countExplicitNodes(Design& design) {
    std::map<UnitNumber, std::set<int>> ordinals;
    for (const ExplicitDevice& device : design.wiring->devices) {
        if (device.key.role == Role::Node)
            ordinals[device.key.unit].insert(device.key.ordinal);
    }
    for (Unit& unit : design.units) {
        if (unit.isGenerated())
            continue;
        const std::set<int>& own = ordinals[unit.number];
        unit.nodes = unit.planned = sizeOf(own);
        unit.size = std::max(unit.size, own.empty() ? 0 : *own.rbegin());
    }
}

void groupExplicitRails(Design& design) {
    FabricSpec& spec = design.compute();
    if (spec.hasRules())
        return;
    std::set<std::vector<int>> groups;
    for (const ExplicitDevice& device : design.wiring->devices) {
        if (device.key.role == Role::Leaf && device.key.fabric == spec.id)
            groups.insert(device.rails);
    }
    spec.railGroups.clear();
    for (const std::vector<int>& rails : groups)
        spec.railGroups.push_back({rails, {}});
}

// Placeholders are in the order of their first devices, and a column of facts says something of some link.
void dropWhatIsUnused(Design& design) {
    std::vector<int> order;
    std::vector<int> newPlaces(design.wiring->placeholders.size(), -1);
    for (const ExplicitDevice& device : design.wiring->devices) {
        if (device.placeholder >= 0 && newPlaces[device.placeholder] < 0) {
            newPlaces[device.placeholder] = sizeOf(order);
            order.push_back(device.placeholder);
        }
    }
    if (order.size() != newPlaces.size() || !std::ranges::is_sorted(order)) {
        ExplicitWiring& wiring = design.wiring.toChange();
        std::vector<DeviceType> old = std::exchange(wiring.placeholders, {});
        for (const int place : order)
            wiring.placeholders.push_back(std::move(old[place]));
        for (ExplicitDevice& device : wiring.devices)
            device.placeholder = device.placeholder < 0 ? -1 : newPlaces[device.placeholder];
    }
    for (qsizetype fact = design.wiring->factColumns.size() - 1; fact >= 0; --fact) {
        if (std::ranges::any_of(design.wiring->links,
                                [&](const ExplicitLink& link) { return !link.facts.value(fact).isEmpty(); }))
            continue;
        ExplicitWiring& wiring = design.wiring.toChange();
        for (ExplicitLink& link : wiring.links) {
            if (fact < link.facts.size())
                link.facts.removeAt(fact);
        }
        wiring.factColumns.removeAt(fact);
    }
    const qsizetype facts = design.wiring->factColumns.size();
    if (std::ranges::any_of(design.wiring->links,
                            [&](const ExplicitLink& link) { return link.facts.size() != facts; })) {
        for (ExplicitLink& link : design.wiring.toChange().links)
            link.facts.resize(facts);
    }
}

// It is the last rack, and is there only while a device needs it.
void keepNamelessRack(Design& design) {
    design.racks.removeIf([](const Rack& rack) { return rack.id.isEmpty(); });
    if (std::ranges::any_of(design.wiring->devices,
                            [](const ExplicitDevice& device) { return device.place.rack.isEmpty(); }))
        design.racks.add({.type = design.recipe.rack, .isPlaced = false, .hasPowerLimit = false});
}

// They are drawn in rows south of the room, from where they can be dragged into it.
void parkUnplacedRacks(Design& design) {
    const RackType& type = design.catalog().racks[design.recipe.rack];
    const Point pitch{type.width * 2, type.depth * 2};
    const auto unplaced = static_cast<double>(std::ranges::count(design.racks, false, &Rack::isPlaced));
    const int columns = std::max(8, static_cast<int>(std::sqrt(unplaced * 6)));
    const Length south = boundsOfRooms(design).most.y;
    int parked = 0;
    for (Rack& rack : design.racks) {
        if (rack.isPlaced)
            continue;
        rack.centre = {pitch.x * ((parked % columns) + 1), south + (pitch.y * ((parked / columns) + 1))};
        ++parked;
    }
}

} // namespace

const ExplicitDevice* ExplicitWiring::findDevice(const DeviceKey& key) const {
    const auto found = std::ranges::find(devices, key, &ExplicitDevice::key);
    return found == devices.end() ? nullptr : &*found;
}

ExplicitDevice* ExplicitWiring::findDevice(const DeviceKey& key) {
    const auto found = std::ranges::find(devices, key, &ExplicitDevice::key);
    return found == devices.end() ? nullptr : &*found;
}

QString ExplicitWiring::fact(const ExplicitLink& link, QLatin1String column) const {
    return link.facts.value(factColumns.indexOf(column));
}

bool ExplicitWiring::operator==(const ExplicitWiring& other) const {
    return devices == other.devices && links == other.links && factColumns == other.factColumns &&
           std::ranges::equal(placeholders, other.placeholders, haveSamePorts);
}

QString madeUpCableId(const QString& device, const QString& port) {
    return QString(device + '.' + port).replace(' ', '-');
}

DeviceKey newExplicitKey(const Design& design, DeviceKey key) {
    key = withoutOrdinal(key);
    int last = design.seats.lastOrdinals.contains(key) ? design.seats.lastOrdinals.at(key) : 0;
    for (const ExplicitDevice& device : design.wiring->devices)
        last = withoutOrdinal(device.key) == key ? std::max(last, device.key.ordinal) : last;
    if (const FabricSpec* spec = design.findFabric(key.fabric);
        isSwitch(key.role) && spec != nullptr && spec->hasRules())
        last = std::max(last, firstExplicitSwitch - 1);
    if (const std::optional<UnitIndex> unit = design.findUnit(key.unit); unit && key.role == Role::Node)
        last = std::max(last, design.units[*unit].size);
    key.ordinal = last + 1;
    return key;
}

void refreshExplicitFacts(Design& design) {
    dropWhatIsUnused(design);
    countExplicitNodes(design);
    groupExplicitRails(design);
    keepNamelessRack(design);
    parkUnplacedRacks(design);
}

} // namespace railyard

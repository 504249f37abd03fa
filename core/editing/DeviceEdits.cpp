#include "core/editing/DeviceEdits.h"

#include "core/base/Text.h"
#include "core/model/catalog/PortMatching.h"
#include "core/model/catalog/PortNames.h"
#include "core/model/design/References.h"
#include "core/planning/cabling/StatedCable.h"
#include "core/planning/generate/Generate.h"

namespace railyard {
namespace {

using PortMatchings = std::map<const DeviceType*, PortMatching>;

Status checkPartSuits(const Fabric& fabric, DeviceIndex index, const DeviceType& type,
                      const PortMatching& matching) {
    const Device& device = fabric[index];
    if (!canBePart(device.role(), type.deviceClass))
        return failure(
            Text::tr("%1 cannot be a %2: it is another kind of device.").arg(device.name, type.id.text));
    const std::optional<Protocol> protocol = knownProtocol(fabric.design(), device.key.fabric);
    if (protocol && (isSwitch(device.role()) || device.role() == Role::Node) &&
        !speaks(type.protocols, *protocol))
        return failure(Text::tr("%1 cannot be a %2, which has no %3 ports.")
                           .arg(device.name, type.id.text, display(*protocol)));
    for (const LinkIndex link : fabric.linksOf(index)) {
        // The rules wire a generated host as far as it has ports.
        const bool needsPort = fabric[link].given != nullptr || isSwitch(device.role());
        if (const End end = fabric.endAt(link, index); needsPort && !matching.ports[end.port])
            return failure(Text::tr("A %1 has no port like “%2” of %3. Its ports are named like %4. Choose "
                                    "another part, or correct the port.")
                               .arg(type.id.text, fabric.port(end).name, device.name,
                                    type.ports.empty() ? QString() : type.ports.front().name));
    }
    return Done{};
}

// A plan numbers rails by the order of the ports' names, and a part by its GPUs. A leaf keeps the links that
// were on their rail.
void renumberRails(Design& design, const Fabric& fabric, const std::set<DeviceKey>& changed,
                   const DeviceType& type, const PortMatchings& matchings) {
    std::map<DeviceKey, std::set<int>> rails;
    for (const LinkIndex index : fabric.plannedLinks()) {
        const Link& link = fabric[index];
        const Device& node = fabric[link.origin.device];
        const std::optional<int> old = fabric.port(link.origin).gpu;
        if (!old || link.given == nullptr ||
            std::ranges::count(fabric.railsOf(link.generatedB.device), *old) == 0)
            continue;
        int rail = *old;
        if (changed.contains(node.key)) {
            if (const std::optional<PortIndex>& port = matchings.at(node.type).ports[link.origin.port])
                rail = type.ports[*port].gpu.value_or(rail);
        }
        rails[fabric[link.generatedB.device].key].insert(rail);
    }
    for (ExplicitDevice& device : design.wiring.toChange().devices) {
        if (const auto own = rails.find(device.key); own != rails.end())
            device.rails.assign(own->second.begin(), own->second.end());
    }
}

// A network without rules learns its protocol and its media from its parts.
Status completeNetworks(Design& design, const std::set<DeviceKey>& changed, const DeviceType& type) {
    for (FabricSpec& spec : design.fabrics) {
        const auto isItsSwitch = [&](const DeviceKey& key) {
            return isSwitch(key.role) && key.fabric == spec.id;
        };
        if (!spec.isProtocolKnown && type.protocols.size() == 1 &&
            std::ranges::any_of(changed, isItsSwitch)) {
            spec.protocol = type.protocols.front();
            spec.isProtocolKnown = true;
        }
    }
    refreshExplicitFacts(design);
    const Result<Fabric> fabric = generateFabric(std::make_shared<const Design>(design));
    if (!fabric)
        return fabric.error();
    for (FabricSpec& spec : design.fabrics) {
        if (spec.hasRules())
            continue;
        for (const PartId& medium : mediaThatSuit(*fabric, spec.id)) {
            if (std::ranges::find(spec.media, medium) == spec.media.end())
                spec.media.push_back(medium);
        }
    }
    return Done{};
}

// Keeps the plan's name of a port where the part has none like it, so that the plan can still be compared.
void keepStatedPorts(Design& design, const Fabric& fabric, const std::set<DeviceKey>& changed,
                     const DeviceType& type, const PortMatchings& matchings) {
    ExplicitWiring& wiring = design.wiring.toChange();
    for (const LinkIndex index : fabric.plannedLinks()) {
        const Link& link = fabric[index];
        for (const auto& [end, column] : {std::pair(link.origin, "port_a"), {link.generatedB, "port_b"}}) {
            const Device& device = fabric[end.device];
            if (link.given == nullptr || device.hasPart() || !changed.contains(device.key))
                continue;
            const std::optional<PortIndex>& now = matchings.at(device.type).ports[end.port];
            const QString& stated = fabric.port(end).name;
            if (!now || portKey(stated) == portKey(type.ports[*now].name) ||
                portKey(stated) == portKey(type.ports[*now].toolName))
                continue;
            if (!wiring.factColumns.contains(column))
                wiring.factColumns += column;
            QStringList& facts = wiring.links[link.given - fabric.design().wiring->links.data()].facts;
            facts.resize(wiring.factColumns.size());
            facts[wiring.factColumns.indexOf(column)] = stated;
        }
    }
}

Status changeExplicitParts(Design& design, const Fabric& fabric, const std::set<DeviceKey>& changed,
                           const DeviceType& type, const PortMatchings& matchings) {
    const auto oldType = [&](const DeviceKey& key) -> const DeviceType* {
        const std::optional<DeviceIndex> index =
            changed.contains(key) ? fabric.findDevice(key) : std::nullopt;
        return index ? fabric[*index].type : nullptr;
    };
    const auto newPort = [&](const DeviceType& old, PortIndex port) -> const Port* {
        const std::optional<PortIndex> now = matchings.at(&old).ports[port];
        return now ? &type.ports[*now] : nullptr;
    };
    keepStatedPorts(design, fabric, changed, type, matchings);
    followReferences(design, {.port =
                                  [&](const PortKey& key) {
                                      const DeviceType* old = oldType(key.device);
                                      const std::optional<PortIndex> port =
                                          old != nullptr ? old->findPort(key.port) : std::nullopt;
                                      const Port* now = port ? newPort(*old, *port) : nullptr;
                                      return now != nullptr ? now->name : key.port;
                                  },
                              .cage =
                                  [&](const DeviceKey& key, const QString& cage) {
                                      const DeviceType* old = oldType(key);
                                      return old != nullptr
                                                 ? matchingCage(*old, cage, type, matchings.at(old))
                                                 : cage;
                                  }});
    if (type.deviceClass == DeviceClass::Server)
        renumberRails(design, fabric, changed, type, matchings);
    for (ExplicitDevice& device : design.wiring.toChange().devices) {
        if (changed.contains(device.key)) {
            device.part = type.id;
            device.placeholder = -1;
        }
    }
    return completeNetworks(design, changed, type);
}

// An SU whose nodes all get one type of the same ports, in the same order, is of that type, and needs no
// overrides.
void changeGeneratedParts(Design& design, const std::set<DeviceKey>& changed, const DeviceType& type) {
    const auto wiringOf = [](const DeviceType& one) {
        std::vector<Port> inCages(one.ports.begin(), one.ports.end());
        std::ranges::stable_sort(
            inCages, {}, [](const Port& port) { return std::tuple(port.purpose, port.cage, port.lane); });
        std::vector<std::tuple<Purpose, int, std::optional<int>, Bandwidth>> ports;
        ports.reserve(inCages.size());
        for (const Port& port : inCages)
            ports.emplace_back(port.purpose, port.plane, port.gpu, port.speed);
        return ports;
    };
    for (Unit& unit : design.units) {
        const auto isChanged = [&](int ordinal) {
            const DeviceKey key{.unit = unit.number, .ordinal = ordinal};
            return changed.contains(key) ||
                   (design.findOverride(key) != nullptr && design.findOverride(key)->isRemoved);
        };
        int ordinal = 1;
        while (ordinal <= unit.planned && isChanged(ordinal))
            ++ordinal;
        if (unit.isGenerated() && unit.planned > 1 && ordinal > unit.planned &&
            type.deviceClass == DeviceClass::Server &&
            wiringOf(design.catalog().servers[unit.node]) == wiringOf(type))
            unit.node = type.id;
    }
    for (const DeviceKey& key : changed) {
        const std::optional<UnitIndex> unit =
            key.role == Role::Node ? design.findUnit(key.unit) : std::nullopt;
        const bool isUsual = unit && design.units[*unit].node == type.id;
        changeOverride(design, key,
                       [&](DeviceOverride& entry) { entry.type = isUsual ? PartId() : type.id; });
    }
}

ExplicitDevice* explicitToChange(Design& design, const DeviceKey& key) {
    return design.wiring->findDevice(key) != nullptr ? design.wiring.toChange().findDevice(key) : nullptr;
}

} // namespace

void eraseExplicitDevices(Design& design, const std::function<bool(const ExplicitDevice&)>& isChosen) {
    if (std::ranges::any_of(design.wiring->devices, isChosen))
        std::erase_if(design.wiring.toChange().devices, isChosen);
}

// A generated device leaves an override behind, so that its position stays empty.
void eraseDevices(Design& design, const std::vector<DeviceKey>& devices) {
    std::set<DeviceKey> generated(devices.begin(), devices.end());
    const std::set<DeviceKey> all = generated;
    for (const ExplicitDevice& device : design.wiring->devices)
        generated.erase(device.key);
    eraseExplicitDevices(design, [&](const ExplicitDevice& device) { return all.contains(device.key); });
    for (const DeviceKey& key : generated) {
        changeOverride(design, key,
                       [&](DeviceOverride& entry) { entry = {.device = key, .isRemoved = true}; });
        design.seats.devices.erase(key);
    }
}

void pinDevice(Design& design, const DeviceKey& key, const Place& place) {
    ExplicitDevice* device = explicitToChange(design, key);
    if (device != nullptr)
        device->place = place;
    changeOverride(design, key, [&](DeviceOverride& entry) {
        entry.place = device != nullptr ? std::nullopt : std::optional(place);
    });
    if (const auto seat = design.seats.devices.find(key); seat != design.seats.devices.end())
        seat->second.place.reset();
}

Edit pinInPlace(const Fabric& fabric, const std::vector<DeviceIndex>& devices) {
    std::map<DeviceKey, Place> places;
    for (const DeviceIndex device : devices) {
        if (!comesWithRack(fabric[device].role()) && !fabric.rackName(device).isEmpty())
            places[fabric[device].key] = {{fabric.rackName(device)}, fabric[device].u};
    }
    return {Text::tr("Pin in place"), [places](Design& design) -> Status {
                for (const auto& pinned : places)
                    changeOverride(design, pinned.first,
                                   [&](DeviceOverride& entry) { entry.place = pinned.second; });
                return Done{};
            }};
}

Status renameDevice(Design& design, const DeviceKey& key, const QString& name) {
    ExplicitDevice* device = explicitToChange(design, key);
    const auto seat = design.seats.devices.find(key);
    QString old = device != nullptr ? device->name
                                    : (seat != design.seats.devices.end() ? seat->second.name : QString());
    if (device != nullptr)
        device->name = name;
    if (seat != design.seats.devices.end())
        seat->second.name.clear();
    changeOverride(design, key, [&](DeviceOverride& entry) {
        old = entry.name.isEmpty() ? old : entry.name;
        entry.name = device != nullptr ? QString() : name;
    });
    for (Alias& alias : design.field.deviceAliases)
        alias.planned =
            !name.isEmpty() && alias.planned.compare(old, Qt::CaseInsensitive) == 0 ? name : alias.planned;
    return checkPlainText(name);
}

bool canBePart(Role role, DeviceClass deviceClass) {
    if (role == Role::Unwired)
        return true;
    return isSwitch(role) ? deviceClass == DeviceClass::Switch
                          : (role == Role::Node ? deviceClass == DeviceClass::Server
                                                : deviceClass != DeviceClass::Switch);
}

Status changeParts(Design& design, const std::vector<DeviceKey>& devices, const PartId& part) {
    const CatalogPtr catalog = design.parts.catalog;
    const DeviceType* type = catalog->shelfOf(part).find(part);
    if (type == nullptr)
        return failure(
            Text::tr("The catalogue has no device “%1”. Did you mean %2?")
                .arg(part.text, nearest(part.text, catalog->servers.ids() + catalog->switches.ids() +
                                                       catalog->appliances.ids())));
    const Result<Fabric> fabric = generateFabric(std::make_shared<const Design>(design));
    if (!fabric)
        return fabric.error();
    PortMatchings matchings;
    std::set<DeviceKey> generated;
    std::set<DeviceKey> explicitOnes;
    for (const DeviceKey& key : devices) {
        const std::optional<DeviceIndex> index = fabric->findDevice(key);
        if (!index || (*fabric)[*index].type == type)
            continue;
        const Device& device = (*fabric)[*index];
        if (!matchings.contains(device.type))
            matchings.emplace(device.type, matchPorts(*device.type, *type));
        if (Status suits = checkPartSuits(*fabric, *index, *type, matchings.at(device.type)); !suits)
            return suits;
        (device.isExplicit ? explicitOnes : generated).insert(key);
    }
    changeGeneratedParts(design, generated, *type);
    return explicitOnes.empty() ? Done{}
                                : changeExplicitParts(design, *fabric, explicitOnes, *type, matchings);
}

Edit assignPart(std::vector<DeviceKey> devices, PartId part) {
    const QString name = Text::tr("Assign the part %1").arg(part.text);
    return {name, [devices = std::move(devices), part = std::move(part)](Design& design) {
                return changeParts(design, devices, part);
            }};
}

QString portsMatchedByOrder(const Fabric& fabric, const std::vector<DeviceKey>& devices, const PartId& part) {
    const DeviceType* type = fabric.design().catalog().shelfOf(part).find(part);
    std::set<const DeviceType*> seen;
    for (const DeviceKey& key : devices) {
        const std::optional<DeviceIndex> index = fabric.findDevice(key);
        if (type == nullptr || !index || !seen.insert(fabric[*index].type).second)
            continue;
        const DeviceType& old = *fabric[*index].type;
        const PortMatching matching = matchPorts(old, *type);
        if (!matching.isByOrder)
            continue;
        QStringList pairs;
        for (const PortIndex port : old.ports.indices()) {
            if (const std::optional<PortIndex> now = matching.ports[port])
                pairs += old.ports[port].name + " = " + type->ports[*now].name;
        }
        if (pairs.isEmpty())
            continue;
        return Text::tr("A %1 names its ports otherwise than %2 does, so they go by their order: %3. Check "
                        "that this is how they are cabled.")
            .arg(type->id.text, fabric[*index].name, shortList(pairs, 16));
    }
    return {};
}

} // namespace railyard

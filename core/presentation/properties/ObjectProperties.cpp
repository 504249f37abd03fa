#include "core/presentation/properties/ObjectProperties.h"

#include "core/editing/DeviceEdits.h"
#include "core/editing/WiringEdits.h"
#include "core/planning/cabling/Cabling.h"
#include "core/presentation/properties/FloorProperties.h"

namespace railyard {
namespace {

LinkOverride overrideOf(const Design& design, const PortKey& link) {
    const LinkOverride* entry = design.findOverride(link);
    return entry != nullptr ? *entry : LinkOverride{link};
}

Property mediumProperty(const Design& current, const PortKey& link) {
    const QStringList choices = QStringList{Text::tr("By rule")} + current.catalog().media.ids();
    return choiceProperty(
               "medium", Text::tr("Medium"), choices,
               [=](const Design& design) {
                   return static_cast<int>(std::max<qsizetype>(
                       0, choices.indexOf(overrideOf(design, link).medium.value_or(PartId()).text)));
               },
               [=](Design& design, int position) -> Status {
                   changeOverride(design, link, [&](LinkOverride& entry) {
                       entry.medium = position == 0 ? std::nullopt : std::optional(PartId{choices[position]});
                   });
                   return Done{};
               })
        .explained(Text::tr("Links that share a twin-port module with this one follow it."));
}

Property lengthProperty(const Evaluation& evaluation, LinkIndex index) {
    const PortKey link = evaluation.fabric.keyOf(index);
    const QString byRule = Text::tr("By rule");
    Property property{"length", Text::tr("Length, m"), Property::Kind::OpenChoice, {}, {}, {byRule}};
    if (const Medium* medium = evaluation.cables[index].medium) {
        for (const Length length : stockLengths(evaluation.design().catalog(), *medium))
            property.choices += decimalText(length.amount);
    }
    property.get = [=](const Design& design) {
        const std::optional<Length> length = overrideOf(design, link).length;
        return length ? decimalText(length->amount) : byRule;
    };
    property.set = [=](Design& design, const QString& text) -> Status {
        const bool isForced = !text.isEmpty() && text != byRule;
        const Result<std::int64_t> value = isForced ? parseThousandths(text, 10, metres(100'000).amount) : 0;
        if (!value)
            return value.error();
        changeOverride(design, link, [&](LinkOverride& entry) {
            entry.length = isForced ? std::optional(millimetres(*value)) : std::nullopt;
        });
        return Done{};
    };
    return property;
}

Property cableIdProperty(const Fabric& fabric, LinkIndex index) {
    return Property{"name", Text::tr("Id"), Property::Kind::Text,
                    [id = fabric.cableId(index)](const Design&) { return id; },
                    [link = fabric.keyOf(index)](Design& design, const QString& text) -> Status {
                        return renameCable(design, link, text);
                    }}
        .explained(Text::tr("Empty it to go back to the pattern."));
}

Property blockedPortsProperty(const Device& device, PortState state, const QString& label) {
    const auto isOwn = [key = device.key, state](const PortOverride& entry) {
        return entry.port.device == key && entry.state == state;
    };
    const auto read = [=](const Design& design) {
        QStringList ports;
        for (const PortOverride& entry : design.portOverrides)
            ports += isOwn(entry) ? QStringList{entry.port.port} : QStringList();
        return ports.join(", ");
    };
    const auto write = [=, key = device.key, own = *device.type](Design& design,
                                                                 const QString& text) -> Status {
        std::erase_if(design.portOverrides, isOwn);

        for (const QString& name : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
            const std::optional<PortIndex> port = own.findPort(name);
            if (!port)
                return failure(Text::tr("There is no port “%1”. Its ports are named like %2.")
                                   .arg(name, own.ports.back().name));
            if (Status marked = setPortState({key, own.ports[*port].name}, state).change(design); !marked)
                return marked;
        }
        return Done{};
    };
    return Property{keyword(state), label, Property::Kind::Text, read, write}.explained(
        Text::tr("Port names with commas between, such as %1").arg(device.type->ports.back().name));
}

Property typeProperty(const Fabric& fabric, const Device& device) {
    const Catalog& catalog = fabric.design().catalog();
    QStringList choices{Text::tr("Not known")};
    for (const Shelf<DeviceType>* shelf : {&catalog.switches, &catalog.appliances, &catalog.servers}) {
        for (const DeviceType& type : *shelf) {
            if (canBePart(device.role(), type.deviceClass))
                choices += type.id.text;
        }
    }
    const QString current = device.hasPart() ? device.type->id.text : choices.front();
    if (device.hasPart())
        choices.removeFirst();
    return choiceProperty(
               "device_type", Text::tr("Part"), choices,
               [=](const Design&) { return static_cast<int>(choices.indexOf(current)); },
               [=, key = device.key](Design& design, int position) {
                   return choices[position] == current ? Done{}
                                                       : changeParts(design, {key}, {choices[position]});
               })
        .explained(Text::tr("Of this device alone. Design > Assign parts changes many by their names."));
}

Properties deviceProperties(const Fabric& fabric, DeviceIndex index) {
    const Device& device = fabric[index];
    Properties properties{Property{"name", Text::tr("Name"), Property::Kind::Text,
                                   [name = device.name](const Design&) { return name; },
                                   [key = device.key](Design& design, const QString& text) {
                                       return renameDevice(design, key, text);
                                   }}
                              .explained(Text::tr("Empty it to go back to the pattern.")),
                          Property{"place", Text::tr("Rack and U"), Property::Kind::Text,
                                   [place = placeText(fabric, index)](const Design&) { return place; },
                                   [key = device.key](Design& design, const QString& text) {
                                       return placeByText(design, key, text);
                                   }}};
    properties.push_back(typeProperty(fabric, device));
    if (device.railGroup >= 0 && !device.isExplicit) {
        properties.push_back(
            partProperty("leaf_switch", Text::tr("Switch"),
                         idsSpeaking(fabric.design().catalog().switches, fabric.design().compute().protocol),
                         [group = device.railGroup](auto& design) -> auto& {
                             return design.compute().railGroups[group].leaf;
                         })
                .explained(Text::tr("Of this rail group, in every SU. For another switch of "
                                    "this protocol, copy one in the catalogue.")));
    }
    if (!device.type->ports.empty())
        properties.insert(properties.end(),
                          {blockedPortsProperty(device, PortState::Dead, Text::tr("Dead ports")),
                           blockedPortsProperty(device, PortState::Reserved, Text::tr("Reserved ports"))});
    return properties;
}

Properties propertiesOfOne(const Evaluation& evaluation, const ObjectRef& object, LengthUnit lengths) {
    if (const auto* link = std::get_if<LinkIndex>(&object))
        return {mediumProperty(evaluation.design(), evaluation.fabric.keyOf(*link)),
                lengthProperty(evaluation, *link), cableIdProperty(evaluation.fabric, *link)};
    if (const auto* device = std::get_if<DeviceIndex>(&object))
        return deviceProperties(evaluation.fabric, *device);
    if (const auto* unit = std::get_if<UnitIndex>(&object))
        return unitProperties(evaluation.design(), *unit);
    if (const auto* rack = std::get_if<RackIndex>(&object))
        return rackProperties(evaluation.design(), *rack, lengths);
    if (const auto* tray = std::get_if<TrayIndex>(&object))
        return trayProperties(*tray, lengths);
    if (const auto* obstacle = std::get_if<ObstacleIndex>(&object))
        return obstacleProperties(*obstacle, lengths);
    if (const auto* room = std::get_if<RoomIndex>(&object))
        return roomProperties(evaluation.design(), *room, lengths);
    return {};
}

// Properties go by index, so they must not meet a design in which an index means something else.
bool hasSameIndices(const Design& a, const Design& b) {
    return std::ranges::equal(a.units, b.units, {}, &Unit::number, &Unit::number) &&
           a.racks.size() == b.racks.size() && a.trays.size() == b.trays.size() &&
           a.obstacles.size() == b.obstacles.size() && a.rooms.size() == b.rooms.size() &&
           a.compute().railGroups.size() == b.compute().railGroups.size() && a.parts == b.parts;
}

} // namespace

Properties propertiesOf(const Evaluation& evaluation, std::span<const ObjectRef> objects,
                        LengthUnit lengths) {
    constexpr std::size_t maxEdited = 1000; // More belongs in the design's settings, not in overrides.
    std::vector<Properties> lists;
    // A rubber band takes trays along with racks, so the form is that of the first thing's kind.
    for (const ObjectRef& object : objects.size() <= maxEdited ? objects : objects.first(0)) {
        if (object.index() == objects.front().index())
            lists.push_back(propertiesOfOne(evaluation, object, lengths));
    }
    Properties merged = mergeProperties(lists);
    if (objects.size() > 1)
        std::erase_if(merged, [](const Property& property) {
            return property.id == "name" || property.id == "place" || property.id == "device_type";
        });
    for (Property& property : merged) {
        property.set = [set = property.set, shown = evaluation.fabric.sharedDesign()](Design& design,
                                                                                      const QString& text) {
            return hasSameIndices(design, *shown)
                       ? set(design, text)
                       : failure(Text::tr("The design is still being recomputed. Try again in a moment."));
        };
    }
    return merged;
}

std::optional<Edit> revertEdit(const Fabric& fabric, std::span<const ObjectRef> objects) {
    std::vector<PortKey> links;
    std::vector<DeviceKey> devices;
    std::vector<PortKey> ports;
    for (const LinkIndex link : allOf<LinkIndex>(objects)) {
        if (fabric[link].overriddenBy != nullptr || fabric[link].isAdded)
            links.push_back(fabric.keyOf(link));
    }
    // A device takes its ports' and its links' overrides with it; a deleted link can be reached no other way.
    for (const DeviceIndex device : allOf<DeviceIndex>(objects)) {
        if (fabric[device].overriddenBy != nullptr)
            devices.push_back(fabric[device].key);
        for (const LinkOverride& entry : fabric.design().linkOverrides) {
            if (entry.link.device == fabric[device].key)
                links.push_back(entry.link);
        }
        for (const PortOverride& entry : fabric.design().portOverrides) {
            if (entry.port.device == fabric[device].key)
                ports.push_back(entry.port);
        }
    }
    if (links.empty() && devices.empty() && ports.empty())
        return std::nullopt;
    return revertOverrides(std::move(links), std::move(devices), std::move(ports));
}

} // namespace railyard

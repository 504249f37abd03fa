#include "core/editing/ObjectProperties.h"

#include "core/cabling/Cabling.h"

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

Properties unitProperties(const Design& current, UnitIndex index) {
    const Unit& unit = current.units[index];
    return {wholeProperty(
                "nodes", Text::tr("Installed nodes"), {0, unit.size},
                [=](const Design& design) { return design.units[index].nodes; },
                [=](Design& design, int nodes) {
                    return setUnitNodes(design.units[index].number, nodes, design.units[index].planned)
                        .change(design);
                }),
            wholeProperty(
                "planned", Text::tr("Planned nodes"), {0, unit.size},
                [=](const Design& design) { return design.units[index].planned; },
                [=](Design& design, int planned) {
                    return setUnitNodes(design.units[index].number,
                                        std::min(planned, design.units[index].nodes), planned)
                        .change(design);
                })};
}

Properties propertiesOfOne(const Evaluation& evaluation, const ObjectRef& object) {
    if (const auto* link = std::get_if<LinkIndex>(&object))
        return {mediumProperty(evaluation.design(), evaluation.fabric.keyOf(*link)),
                lengthProperty(evaluation, *link)};
    if (const auto* unit = std::get_if<UnitIndex>(&object))
        return unitProperties(evaluation.design(), *unit);
    return {};
}

} // namespace

Properties propertiesOf(const Evaluation& evaluation, std::span<const ObjectRef> objects) {
    constexpr std::size_t mostEdited = 1000; // More belongs in the design's settings, not in overrides.
    std::vector<Properties> lists;
    for (const ObjectRef& object : objects.size() <= mostEdited ? objects : objects.first(0))
        lists.push_back(propertiesOfOne(evaluation, object));
    return mergeProperties(lists);
}

std::optional<Edit> revertEdit(const Fabric& fabric, std::span<const ObjectRef> objects) {
    std::vector<PortKey> links;
    std::vector<DeviceKey> devices;
    const std::vector<DeviceOverride>& overridden = fabric.design().deviceOverrides;
    for (const ObjectRef& object : objects) {
        if (const auto* link = std::get_if<LinkIndex>(&object);
            link != nullptr && fabric[*link].overriddenBy != nullptr)
            links.push_back(fabric[*link].overriddenBy->link);
        const auto* device = std::get_if<DeviceIndex>(&object);
        if (device != nullptr &&
            std::ranges::find(overridden, fabric[*device].key, &DeviceOverride::device) != overridden.end())
            devices.push_back(fabric[*device].key);
    }
    if (links.empty() && devices.empty())
        return std::nullopt;
    return revertOverrides(std::move(links), std::move(devices));
}

} // namespace railyard

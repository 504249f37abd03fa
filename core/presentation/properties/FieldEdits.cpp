#include "core/presentation/properties/FieldEdits.h"

#include "core/base/NameRanges.h"

namespace railyard {

namespace {

Property aliasProperty(const char* id, const QString& label, std::vector<Alias> FieldSettings::* aliases,
                       const QString& sample) {
    return Property{id, label, Property::Kind::Text,
                    [aliases](const Design& design) {
                        QStringList texts;
                        for (const Alias& alias : design.field.*aliases)
                            texts += toText(alias);
                        return texts.join(", ");
                    },
                    [aliases](Design& design, const QString& text) -> Status {
                        (design.field.*aliases).clear();
                        for (const QString& rule : text.split(',', Qt::SkipEmptyParts)) {
                            const Result<Alias> alias = parseAlias(rule);
                            if (!alias)
                                return alias.error();
                            (design.field.*aliases).push_back(*alias);
                        }
                        return Done{};
                    }}
        .explained(Text::tr("The name in the field = the name in the plan, with commas between rules: %1")
                       .arg(sample));
}

Property poweredProperty() {
    return Property{"powered", Text::tr("Powered racks"), Property::Kind::Text,
                    [](const Design& design) {
                        QStringList names;
                        for (const RackId& rack : design.field.poweredRacks)
                            names += rack.text;
                        return compressRanges(names).join(", ");
                    },
                    [](Design& design, const QString& text) -> Status {
                        const Result<std::vector<RackId>> racks = racksNamed(design, text);
                        if (!racks)
                            return racks.error();
                        design.field.poweredRacks = *racks;
                        return Done{};
                    }}
        .explained(Text::tr("Names and ranges with commas between, such as A01..A08, or “all”."));
}

} // namespace

Edit setPowered(RackId rack, bool isPowered) {
    return {(isPowered ? Text::tr("Mark rack %1 as powered") : Text::tr("Mark rack %1 as not powered"))
                .arg(rack.text),
            [rack = std::move(rack), isPowered](Design& design) -> Status {
                std::erase(design.field.poweredRacks, rack);
                if (isPowered)
                    design.field.poweredRacks.push_back(rack);
                return Done{};
            }};
}

std::optional<Edit> acceptAllNotes(const Verification& verification) {
    std::vector<Edit> edits;
    int links = 0;
    for (const Fault& fault : verification.faults) {
        if (fault.severity == Severity::Note && fault.acceptance) {
            edits.push_back(*fault.acceptance);
            links += sizeOf(fault.links);
        }
    }
    if (edits.empty())
        return std::nullopt;
    return combine(Text::tr("Accept %1 as built").arg(linkCount(links)), std::move(edits));
}

Properties fieldProperties() {
    Properties properties{aliasProperty("device_aliases", Text::tr("Device aliases"),
                                        &FieldSettings::deviceAliases, "gpu-* = dgx-*"),
                          aliasProperty("port_aliases", Text::tr("Port aliases"), &FieldSettings::portAliases,
                                        "HCA-4 = mlx5_3"),
                          poweredProperty(),
                          choiceProperty(
                              "link_speeds", Text::tr("Link speeds"), {Text::tr("Check"), Text::tr("Ignore")},
                              [](const Design& design) { return design.field.ignoresSpeed ? 1 : 0; },
                              [](Design& design, int choice) -> Status {
                                  design.field.ignoresSpeed = choice == 1;
                                  return Done{};
                              })};
    for (const SignalLimit& limit : signalLimits()) {
        properties.push_back(Property{
            limit.key, Text::tr(limit.title), Property::Kind::Text,
            [&limit](const Design& design) { return QString::number(design.field.limits.*limit.value); },
            [&limit](Design& design, const QString& text) {
                return setSignalLimit(design.field.limits, limit.key + ('=' + text));
            }}.explained(Text::tr("Past this limit a link is marginal.")));
    }
    return properties;
}

} // namespace railyard

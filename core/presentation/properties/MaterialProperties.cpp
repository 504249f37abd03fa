#include "core/presentation/properties/MaterialProperties.h"

#include "core/base/Text.h"

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

namespace railyard {
namespace {

// An empty field is an unset amount.
template <typename Amount, typename Field>
Property optionalAmount(const QString& id, const QString& label, const Field& field, std::int64_t most) {
    const auto show = [](const std::optional<Amount>& amount) {
        return amount ? decimalText(amount->amount) : QString();
    };
    const auto parse = [most](const QString& text) -> Result<std::optional<Amount>> {
        if (text.trimmed().isEmpty())
            return std::optional<Amount>();
        const Result<std::int64_t> value = parseThousandths(text, 1, most);
        if (!value)
            return value.error();
        return std::optional(Amount{*value});
    };
    return fieldProperty(id, label, field, show, parse);
}

template <typename Amount>
Property siteLimit(const char* id, const QString& label, std::optional<Amount> SiteLimits::* member) {
    return optionalAmount<Amount>(
               id, label, [member](auto& design) -> auto& { return design.materials.limits.*member; },
               100'000'000)
        .explained(Text::tr("Leave it empty for no limit."));
}

Property spareRate(const char* id, const QString& label, Percentage SparePolicy::* member) {
    return decimalProperty(
               id, label, [member](auto& design) -> auto& { return design.materials.spares.*member; }, 0,
               100'000)
        .explained(Text::tr("Of each part and length in each network, rounded up."));
}

template <typename T>
auto ofPatching(std::size_t network, T Patching::* member) {
    return [network, member](auto& design) -> auto& { return design.fabrics.at(network).patching.*member; };
}

template <typename Field>
Property partListProperty(const QString& id, const QString& label, const QStringList& known,
                          const Field& field) {
    const auto show = [](const std::vector<PartId>& parts) {
        QStringList ids;
        std::ranges::transform(parts, std::back_inserter(ids), &PartId::text);
        return ids.join(", ");
    };
    const auto parse = [known](const QString& text) -> Result<std::vector<PartId>> {
        std::vector<PartId> parts;
        for (const QString& name : text.split(',')) {
            const auto found = std::ranges::find_if(
                known, [&](const QString& one) { return PartId{one} == PartId{name.trimmed()}; });
            if (found == known.end())
                return failure(Text::tr("There is no “%1”. List some of these, with commas between: %2.")
                                   .arg(name.trimmed(), known.join(", ")));
            parts.push_back({*found});
        }
        return parts;
    };
    return fieldProperty(id, label, field, show, parse)
        .explained(Text::tr("A link takes the first that suits its fibre. The catalogue has: %1.")
                       .arg(known.join(", ")));
}

// The catalogue's first trunk for each kind of fibre that the network uses, and the first panel for each.
void stockPatching(const Catalog& catalog, FabricSpec& spec) {
    std::set<std::pair<MediumKind, QString>> fibres;
    std::set<QString> connectors;
    for (const PartId& medium : spec.media) {
        for (const PartId& id : catalog.media[medium].cables)
            fibres.emplace(catalog.cables[id].kind, catalog.cables[id].connector);
    }
    for (const CableType& trunk : catalog.cables) {
        if (trunk.channels > 0 && fibres.erase({trunk.kind, trunk.connector}) > 0) {
            spec.patching.trunks.push_back(trunk.id);
            connectors.insert(trunk.connector.section('/', 0, 0));
        }
    }
    for (const PanelType& panel : catalog.panels) {
        if (connectors.erase(panel.connector) > 0)
            spec.patching.panels.push_back(panel.id);
    }
}

Property scopeProperty(const QString& id, const QString& label, std::size_t network) {
    return choiceProperty(
        id, label,
        {Text::tr("Direct cables"), Text::tr("Panels between switches"), Text::tr("Panels for all fibre")},
        [network](const Design& design) { return number(design.fabrics.at(network).patching.scope); },
        [network](Design& design, int position) -> Status {
            FabricSpec& spec = design.fabrics.at(network);
            if (spec.patching.trunks.empty() || spec.patching.panels.empty() || position == 0)
                spec.patching = {};
            if (position > 0 && spec.patching.trunks.empty())
                stockPatching(design.catalog(), spec);
            if (position > 0 && spec.patching.panels.empty())
                return failure(
                    Text::tr("The catalogue has no trunk and panel for this network's media. Give it a fibre "
                             "medium, or add the parts."));
            spec.patching.scope = static_cast<PatchScope>(position);
            return Done{};
        });
}

} // namespace

Properties spareProperties() {
    return {
        spareRate("spare_switches", Text::tr("Spare switches, %"), &SparePolicy::switches),
        spareRate("spare_modules", Text::tr("Spare modules, %"), &SparePolicy::modules),
        spareRate("spare_cables", Text::tr("Spare cables and trunks, %"), &SparePolicy::cables),
        wholeProperty("spare_least", Text::tr("Least spares of each"), {0, 1000}, [](auto& design) -> auto& {
            return design.materials.spares.least;
        }).explained(Text::tr("Of each part and length whose rate is above zero."))};
}

Properties siteLimitProperties() {
    return {siteLimit("rack_kg", Text::tr("Equipment in a rack at most, kg"), &SiteLimits::rackMass),
            siteLimit("rack_heat", Text::tr("Cooling for a rack, kW"), &SiteLimits::rackHeat),
            siteLimit("rack_air_heat", Text::tr("Air cooling for a rack, kW"), &SiteLimits::rackAirHeat),
            siteLimit("tray_kg", Text::tr("Tray load at most, kg/m"), &SiteLimits::trayMassPerMetre),
            wholeProperty("rack_copper", Text::tr("Copper cables in a rack"), {0, 9999},
                          [](auto& design) -> auto& { return design.materials.limits.rackCopperCables; })
                .explained(Text::tr("The most that optimising the layout lets end in one rack."))};
}

Properties patchingProperties(const Design& design) {
    QStringList trunks;
    for (const CableType& cable : design.catalog().cables) {
        if (cable.channels > 0)
            trunks += cable.id.text;
    }
    Properties properties;
    for (std::size_t network = 0; network < design.fabrics.size(); ++network) {
        const FabricSpec& spec = design.fabrics[network];
        const QString stem = "patch_" + keyword(spec.id);
        if (!spec.shares)
            properties.push_back(scopeProperty(stem, display(spec.id), network));
        if (spec.shares || spec.patching.scope == PatchScope::None)
            continue;
        const QString indent(4, ' ');
        properties.insert(
            properties.end(),
            {partListProperty(stem + "_trunks", indent + Text::tr("Trunks"), trunks,
                              ofPatching(network, &Patching::trunks)),
             partListProperty(stem + "_panels", indent + Text::tr("Panels"), design.catalog().panels.ids(),
                              ofPatching(network, &Patching::panels)),
             optionalAmount<Loss>(stem + "_budget", indent + Text::tr("Loss budget, dB"),
                                  ofPatching(network, &Patching::budget), 100'000)
                 .explained(Text::tr(
                     "From your modules' data sheet. Empty takes the trunk's, which is unverified.")),
             decimalProperty(stem + "_allowance", indent + Text::tr("Loss allowance, dB"),
                             ofPatching(network, &Patching::allowance), 0, 100'000)
                 .explained(Text::tr("Added to every patched link, for dirt, ageing and repairs."))});
    }
    return properties;
}

Edit usePrices(const PriceSource& source) {
    return {Text::tr("Change the price list"), [source](Design& design) -> Status {
                design.materials.prices = source;
                return Done{};
            }};
}

} // namespace railyard

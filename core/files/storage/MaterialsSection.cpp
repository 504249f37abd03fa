#include "core/base/Text.h"
#include "core/files/storage/DesignSections.h"

namespace railyard {
namespace {

const KeyTable<SparePolicy>& spareKeys() {
    static const ValueKind<Percentage> percent = as::decimal<Percentage>(0, 100'000);
    static const KeyTable<SparePolicy> table(
        "spares", {{"switches_percent", "Spare switches", &SparePolicy::switches, percent},
                   {"modules_percent", "Spare modules", &SparePolicy::modules, percent},
                   {"cables_percent", "Spare cables", &SparePolicy::cables, percent},
                   {"least", "The fewest spares of a part", &SparePolicy::least, as::integer(0, 1000)}});
    return table;
}

void finishMaterials(MaterialSettings& settings, const YamlFields& fields) {
    if (settings.prices.usesExamples && !settings.prices.file.isEmpty())
        fields["example_prices"].fail(
            Text::tr("Example prices are never mixed with yours. Remove either this or “prices”."));
}

PartId readTrunk(const YamlValue& value, ReadContext& context) {
    const CableType& cable = value.part(context.design.catalog().cables);
    if (cable.channels == 0)
        value.fail(Text::tr("%1 is not a trunk. Choose a fibre that has “channels”.").arg(value.text()));
    return cable.id;
}

void finishPatching(Patching& patching, const YamlFields& fields) {
    if (patching.scope != PatchScope::None && (patching.panels.empty() || patching.trunks.empty()))
        fields.whole().fail(
            Text::tr("Patching needs parts. List at least one under “panels” and one under “trunks”."));
}

} // namespace

// The price list is read when a bill is made, so a design opens without it.
ValueKind<MaterialSettings> materialsSection() {
    constexpr int maxLoad = 100'000'000;
    static const KeyTable<MaterialSettings> table(
        "materials",
        {{"spares", "Spares in the bill", &MaterialSettings::spares, as::map(spareKeys()), UnlessUsual},
         {"prices", "A price list, by its path from the design's folder",
          nested(&MaterialSettings::prices, &PriceSource::file), as::path()},
         {"prices_encoding", "The price list's encoding where it is not UTF-8, such as windows-1252",
          nested(&MaterialSettings::prices, &PriceSource::encoding),
          as::parsed(encodingNamed, &Encoding::name)},
         {"example_prices", "Use the dated example prices, in place of prices",
          nested(&MaterialSettings::prices, &PriceSource::usesExamples), as::flag(), UnlessUsual},
         {"rack_kg", "The most that a rack may weigh",
          nested(&MaterialSettings::limits, &SiteLimits::rackMass), as::decimal<Mass>(1, maxLoad)},
         {"rack_heat_kw", "The most heat from a rack",
          nested(&MaterialSettings::limits, &SiteLimits::rackHeat), as::decimal<Power>(1, maxLoad)},
         {"rack_air_heat_kw", "The most heat from a rack into the air",
          nested(&MaterialSettings::limits, &SiteLimits::rackAirHeat), as::decimal<Power>(1, maxLoad)},
         {"tray_kg_per_m", "The most load on a tray",
          nested(&MaterialSettings::limits, &SiteLimits::trayMassPerMetre), as::decimal<Mass>(1, maxLoad)},
         {"rack_copper_cables", "The most copper cables that the optimiser lets end in a rack",
          nested(&MaterialSettings::limits, &SiteLimits::rackCopperCables), as::integer(0, 9999),
          UnlessUsual}},
        finishMaterials);
    return as::block(table);
}

ValueKind<Patching> patchingSection() {
    static const KeyTable<Patching> table(
        "patching",
        {{"links", "The links that go through panels", &Patching::scope, as::choice<PatchScope>(), Required},
         {"panels", "Panel ids", &Patching::panels, as::list(as::part(&Catalog::panels))},
         {"trunks", "Trunk ids", &Patching::trunks, as::list(as::partId().readBy(readTrunk))},
         {"budget_db", "The most loss of a link; the trunk's when left out", &Patching::budget,
          as::decimal<Loss>(1, 100'000)},
         {"allowance_db", "Added to each link's loss", &Patching::allowance, as::decimal<Loss>(0, 100'000),
          UnlessUsual}},
        finishPatching,
        {R"("if": {"required": ["links"], "properties": {"links": {"enum": ["switch-links", "all"]}}},
            "then": {"required": ["panels", "trunks"]})"});
    return as::map(table);
}

} // namespace railyard

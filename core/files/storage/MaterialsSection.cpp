#include "core/files/storage/MaterialsSection.h"

#include "core/base/Text.h"
#include "core/files/storage/YamlWriter.h"

#include <QDir>

#include <optional>
#include <vector>

namespace railyard {
namespace {

template <typename Amount>
std::optional<Amount> amountAt(const YamlFields& fields, const char* key, std::int64_t least,
                               std::int64_t most) {
    const std::optional<YamlValue> value = fields.find(key);
    return value ? std::optional(Amount{value->thousandths(least, most)}) : std::nullopt;
}

template <typename Amount>
QString amountOrNothing(const std::optional<Amount>& amount) {
    return amount ? yaml::decimal(*amount) : QString();
}

QString partList(const std::vector<PartId>& ids) {
    QStringList texts;
    for (const PartId& id : ids)
        texts += id.text;
    return yaml::texts(texts);
}

} // namespace

MaterialSettings readMaterials(const YamlValue& value, const QString& folder) {
    const YamlFields fields(value, {"spares", "prices", "prices_encoding", "example_prices", "rack_kg",
                                    "rack_heat_kw", "tray_kg_per_m"});
    MaterialSettings settings;
    if (const std::optional<YamlValue> given = fields.find("spares")) {
        const YamlFields spares(*given, {"switches_percent", "modules_percent", "cables_percent", "least"});
        const auto rate = [&](const char* key, Percentage usual) {
            return amountAt<Percentage>(spares, key, 0, 100'000).value_or(usual);
        };
        const SparePolicy usual;
        settings.spares = {rate("switches_percent", usual.switches), rate("modules_percent", usual.modules),
                           rate("cables_percent", usual.cables),
                           spares.integerOr("least", 0, 1000, usual.least)};
    }
    // The list is read when a bill is made, so a design opens without it.
    if (const QString file = fields.textOr("prices"); !file.isEmpty())
        settings.prices.file = QDir::cleanPath(QDir(folder).absoluteFilePath(file));
    if (const std::optional<YamlValue> encoding = fields.find("prices_encoding"))
        settings.prices.encoding = encoding->orFail(encodingNamed(encoding->text()));
    settings.prices.usesExamples = fields.has("example_prices") && fields["example_prices"].flag();
    if (settings.prices.usesExamples && !settings.prices.file.isEmpty())
        fields["example_prices"].fail(
            Text::tr("Example prices are never mixed with yours. Remove either this or “prices”."));
    settings.limits = {amountAt<Mass>(fields, "rack_kg", 1, 100'000'000),
                       amountAt<Power>(fields, "rack_heat_kw", 1, 100'000'000),
                       amountAt<Mass>(fields, "tray_kg_per_m", 1, 100'000'000)};
    return settings;
}

Patching readPatching(const YamlValue& value, const Catalog& catalog) {
    const YamlFields fields(value, {"links", "panels", "trunks", "budget_db", "allowance_db"});
    Patching patching{.scope = fields["links"].choice<PatchScope>(),
                      .budget = amountAt<Loss>(fields, "budget_db", 1, 100'000),
                      .allowance = amountAt<Loss>(fields, "allowance_db", 0, 100'000).value_or(Loss())};
    for (const YamlValue& panel : fields.list("panels"))
        patching.panels.push_back(panel.part(catalog.panels).id);
    for (const YamlValue& trunk : fields.list("trunks")) {
        if (trunk.part(catalog.cables).channels == 0)
            trunk.fail(Text::tr("%1 is not a trunk. Choose a fibre that has “channels”.").arg(trunk.text()));
        patching.trunks.push_back(trunk.part(catalog.cables).id);
    }
    if (patching.scope != PatchScope::None && (patching.panels.empty() || patching.trunks.empty()))
        value.fail(
            Text::tr("Patching needs parts. List at least one under “panels” and one under “trunks”."));
    return patching;
}

QString materialsBlock(const MaterialSettings& settings, const QString& folder) {
    const SparePolicy& spares = settings.spares;
    const QString sparesRow = yaml::Record()
                                  .add("switches_percent", yaml::decimal(spares.switches))
                                  .add("modules_percent", yaml::decimal(spares.modules))
                                  .add("cables_percent", yaml::decimal(spares.cables))
                                  .add("least", yaml::number(spares.least))
                                  .flow();
    const QString& file = settings.prices.file;
    const QString& encoding = settings.prices.encoding.name;
    return yaml::Record()
        .add("spares", spares == SparePolicy() ? QString() : sparesRow)
        .add("prices",
             file.isEmpty() ? file : yaml::text(QDir(QDir(folder).absolutePath()).relativeFilePath(file)))
        .add("prices_encoding", encoding.isEmpty() ? encoding : yaml::text(encoding))
        .add("example_prices", settings.prices.usesExamples ? "true" : "")
        .add("rack_kg", amountOrNothing(settings.limits.rackMass))
        .add("rack_heat_kw", amountOrNothing(settings.limits.rackHeat))
        .add("tray_kg_per_m", amountOrNothing(settings.limits.trayMassPerMetre))
        .block();
}

QString patchingRow(const Patching& patching) {
    if (patching == Patching())
        return {};
    return yaml::Record()
        .add("links", keyword(patching.scope))
        .add("panels", partList(patching.panels))
        .add("trunks", partList(patching.trunks))
        .add("budget_db", amountOrNothing(patching.budget))
        .add("allowance_db", patching.allowance.isZero() ? QString() : yaml::decimal(patching.allowance))
        .flow();
}

} // namespace railyard

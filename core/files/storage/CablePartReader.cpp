#include "core/base/Text.h"
#include "core/files/storage/CatalogReader.h"

namespace railyard {
namespace {

constexpr Length shortest = millimetres(10);

StockLength readStock(const YamlFields& fields, const char* lengthKey, const CableType& cable) {
    return {fields[lengthKey].length(shortest), fields.textOr("part", cable.id.text),
            needsModules(cable.kind) ? fields["grade"].text().toUpper() : QString()};
}

void readLengths(CableType& cable, const YamlFields& fields) {
    for (const YamlValue& entry : fields.list("lengths"))
        cable.lengths.push_back(readStock(YamlFields(entry, {"m", "part", "grade"}), "m", cable));
    std::ranges::stable_sort(cable.lengths, {}, &StockLength::length);
    if (const std::optional<YamlValue> value = fields.find("made_to_length")) {
        const YamlFields made(*value, {"above_m", "up_to_m", "step_m", "part", "grade"});
        cable.madeToLength = {made.lengthOr("above_m", {}), made["step_m"].length(shortest),
                              readStock(made, "up_to_m", cable)};
        if (!cable.lengths.empty() && cable.lengths.back().length > cable.madeToLength->longest.length)
            value->fail(Text::tr("“up_to_m” is less than the longest stock length. Raise it."));
    }
    if (cable.lengths.empty() && !cable.madeToLength)
        fields.whole().fail(
            Text::tr("The cable cannot be ordered in any length. Add “lengths” or “made_to_length”."));
}

} // namespace

ModuleType readModule(const YamlValue& entry) {
    const YamlFields fields = partFields(entry, {"order_number", "medium", "protocols", "plug", "port_gbps",
                                                 "connector", "reach_m", "least_m", "power_w", "sockets"});
    ModuleType module;
    readPart(module, fields);
    module.orderNumber = fields.textOr("order_number");
    module.kind = fields["medium"].choice<MediumKind>();
    if (!needsModules(module.kind))
        fields["medium"].fail(
            Text::tr("A module is for mmf or smf. List a cable with its own plugs under “cables”."));
    module.protocols = readProtocols(fields["protocols"]);
    module.plug = readPlug(fields["plug"]);
    module.speed = readPortSpeed(fields);
    module.connector = fields["connector"].text().toUpper();
    for (const YamlValue& grade : fields["reach_m"].entries())
        module.reach[grade.key().toUpper()] = grade.length(shortest);
    module.minLength = fields.lengthOr("least_m", {});
    // Whole watts, rounded up.
    module.power = {
        fields.has("power_w") ? ceilDiv<std::int64_t>(fields["power_w"].thousandths(0, 1'000'000), 1000) : 0};
    module.sockets = fields.integerOr("sockets", 1, module.plug.ports, module.plug.ports);
    if (module.plug.ports % module.sockets != 0)
        fields["sockets"].fail(Text::tr("Every socket carries the same number of ports. Correct “sockets”."));
    return module;
}

CableType readCable(const YamlValue& entry) {
    const YamlFields fields =
        partFields(entry, {"medium", "connector", "polarity", "diameter_mm", "lengths", "made_to_length",
                           "protocols", "port_gbps", "slower_gbps", "head", "leg", "kg_per_m", "legs",
                           "channels", "loss_db_per_km", "budget_db"});
    CableType cable;
    readPart(cable, fields);
    cable.kind = fields["medium"].choice<MediumKind>();
    readLengths(cable, fields);
    cable.polarity = fields.textOr("polarity");
    // Without a figure, NVIDIA's planning diameters for fibre and for copper.
    const int usual = needsModules(cable.kind) || cable.kind == MediumKind::Aoc ? 3000 : 9430;
    cable.diameterMicrometres =
        fields.has("diameter_mm") ? static_cast<int>(fields["diameter_mm"].thousandths(100, 100'000)) : usual;
    // Likewise its planning weights.
    const int usualGrams = needsModules(cable.kind) || cable.kind == MediumKind::Aoc ? 9 : 45;
    cable.massPerMetre = {fields.has("kg_per_m") ? fields["kg_per_m"].thousandths(1, 100'000) : usualGrams};
    if (needsModules(cable.kind)) {
        cable.fibreLegs = fields.integerOr("legs", 1, 8, 1);
        cable.channels = fields.integerOr("channels", 1, 1000, 0);
        if (cable.channels > 0) {
            cable.lossPerKilometre = {fields["loss_db_per_km"].thousandths(0, 100'000)};
            cable.lossBudget = {fields["budget_db"].thousandths(1, 100'000)};
        }
        cable.connector = fields["connector"].text().toUpper();
        return cable;
    }
    cable.protocols = readProtocols(fields["protocols"]);
    cable.speed = readPortSpeed(fields);
    cable.slowerSpeed = gbps(fields.integerOr("slower_gbps", 1, 12'800, 0));
    cable.head = readPlug(fields["head"]);
    cable.leg = readPlug(fields["leg"]);
    if (cable.leg.ports != 1 && cable.leg.ports != cable.head.ports)
        fields["leg"].fail(Text::tr("A leg has one port, or as many as the head. Correct “ports”."));
    cable.connector = fields.textOr("connector", cable.head.form == cable.leg.form
                                                     ? cable.head.form
                                                     : cable.head.form + '/' + cable.leg.form);
    return cable;
}

Medium readMedium(const YamlValue& entry, const Catalog& catalog) {
    const YamlFields fields(entry, {"id", "description", "cables", "modules"});
    Medium medium;
    medium.id = {fields["id"].text()};
    medium.description = fields.textOr("description");
    for (const YamlValue& cable : fields.list("cables"))
        medium.cables.push_back(cable.part(catalog.cables).id);
    for (const YamlValue& module : fields.list("modules"))
        medium.modules.push_back(module.part(catalog.modules).id);
    if (medium.cables.empty())
        entry.fail(Text::tr("The medium has no cable. List at least one under “cables”."));
    medium.kind = catalog.cables[medium.cables.front()].kind;
    return medium;
}

} // namespace railyard

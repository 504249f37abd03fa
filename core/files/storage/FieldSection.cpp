#include "core/files/storage/FieldSection.h"

#include "core/files/storage/YamlWriter.h"

namespace railyard {

namespace {

std::vector<Alias> readAliases(const YamlFields& fields, const char* key) {
    std::vector<Alias> aliases;
    for (const YamlValue& entry : fields.list(key))
        aliases.push_back(entry.orFail(parseAlias(entry.text())));
    return aliases;
}

QStringList aliasRows(const std::vector<Alias>& aliases) {
    QStringList rows;
    for (const Alias& alias : aliases)
        rows += yaml::text(toText(alias));
    return rows;
}

} // namespace

FieldSettings readFieldSettings(const YamlValue& value) {
    const YamlFields fields(value,
                            {"device_aliases", "port_aliases", "powered_racks", "ignore_speed", "limits"});
    FieldSettings settings{readAliases(fields, "device_aliases"), readAliases(fields, "port_aliases")};
    for (const YamlValue& rack : fields.list("powered_racks"))
        settings.poweredRacks.push_back({rack.node().kind == YamlNode::Kind::Scalar
                                             ? rack.node().text
                                             : rack.text()}); // An imported plan has a rack without a name.
    settings.ignoresSpeed = fields.has("ignore_speed") && fields["ignore_speed"].flag();
    if (!fields.has("limits"))
        return settings;
    QStringList keys;
    for (const SignalLimit& limit : signalLimits())
        keys += limit.key;
    const YamlFields limits(fields["limits"], keys);
    for (const SignalLimit& limit : signalLimits()) {
        if (const std::optional<YamlValue> given = limits.find(limit.key))
            settings.limits.*limit.value = given->orFail(parseSignalLimit(given->text()));
    }
    return settings;
}

QString fieldBlock(const FieldSettings& settings) {
    QStringList racks;
    for (const RackId& rack : settings.poweredRacks)
        racks += rack.text;
    yaml::Record limits;
    for (const SignalLimit& limit : signalLimits())
        limits.add(limit.key, QString::number(settings.limits.*limit.value, 'g', 12));
    return yaml::Record()
        .addRows("device_aliases", aliasRows(settings.deviceAliases))
        .addRows("port_aliases", aliasRows(settings.portAliases))
        .add("powered_racks", yaml::texts(racks))
        .add("ignore_speed", settings.ignoresSpeed ? "true" : "")
        .add("limits", settings.limits == SignalLimits() ? QString() : limits.flow())
        .block();
}

} // namespace railyard

#include "core/files/storage/DesignSections.h"

namespace railyard {
namespace {

// The rack need not exist, and an imported plan has a rack without a name.
RackId readPoweredRack(const YamlValue& value, ReadContext& /*context*/) {
    return {value.node().kind == YamlNode::Kind::Scalar ? value.node().text : value.text()};
}

KeyTable<SignalLimits> signalLimitKeys() {
    const ValueKind<double> kind = as::parsed(parseSignalLimit, [](double limit) {
                                       return QString::number(limit, 'g', 12);
                                   }).withSchema(R"("type": ["number"])");
    KeyTable<SignalLimits> table("signalLimits", {});
    for (const SignalLimit& limit : signalLimits())
        table.add({limit.key, limit.title, limit.value, kind});
    return table;
}

} // namespace

ValueKind<FieldSettings> fieldSection() {
    static const KeyTable<SignalLimits> limits = signalLimitKeys();
    static const KeyTable<FieldSettings> table(
        "field",
        {{"device_aliases", "Names in the field and in the plan: gpu-* = dgx-*",
          &FieldSettings::deviceAliases, as::rows(as::parsed(parseAlias))},
         {"port_aliases", "The same for ports: HCA-4 = mlx5_3", &FieldSettings::portAliases,
          as::rows(as::parsed(parseAlias))},
         {"switches", "Confirmed GUIDs or MAC addresses: 0x0002c90300fed670 = su1/leaf0",
          &FieldSettings::switches, as::rows(as::parsed(parseConfirmedSwitch))},
         {"adapter_names", "Confirmed namings of hosts' adapters, each a list such as [HCA-1 = OSFP4P2]",
          &FieldSettings::adapterNames, as::rows(as::list(as::parsed(parseAlias)))},
         {"powered_racks", "The racks that are powered", &FieldSettings::poweredRacks,
          as::list(as::rack().readBy(readPoweredRack).withSchema(R"("type": ["string", "number"])"))},
         {"ignore_speed", "Report no slow links", &FieldSettings::ignoresSpeed, as::flag(), UnlessUsual},
         {"limits", "Past these a link is marginal", &FieldSettings::limits, as::map(limits), UnlessUsual}});
    return as::block(table);
}

} // namespace railyard

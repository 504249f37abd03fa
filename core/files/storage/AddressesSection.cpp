#include "core/files/storage/DesignSections.h"

namespace railyard {
namespace {

const KeyTable<PoolChoices>& poolKeys() {
    static const KeyTable<PoolChoices> table(
        "pools",
        {{"routed", "False leaves the network without addresses", &PoolChoices::isRouted, as::flag(),
          UnlessUsual},
         {"links", "The pool of its links, such as 100.64.0.0/10", &PoolChoices::links, as::prefix()},
         {"loopbacks", "The pool of its switches' loopbacks", &PoolChoices::loopbacks, as::prefix()},
         {"asns", "A range such as 64600..64799", &PoolChoices::asns, as::parsed(parseAsnRange)}});
    return table;
}

// Besides these, each network's id is a key. Editors are offered the usual ids.
constexpr unsigned addressSettings = keyGroup(0);
constexpr unsigned usualNetworks = keyGroup(1);

KeyTable<AddressSettings> makeAddressKeys() {
    KeyTable<AddressSettings> table("addresses",
                                    {{"hosts", "The pool of the GPUs' links, such as 172.16.0.0/12",
                                      &AddressSettings::hosts, as::prefix()},
                                     {"host_layout", "How the GPUs' addresses are laid out",
                                      &AddressSettings::hostLayout, as::choice<HostLayout>(), UnlessUsual},
                                     {"cumulus", "The Cumulus Linux release of NVUE files",
                                      &AddressSettings::release, as::choice<CumulusRelease>(), UnlessUsual}},
                                    nullptr, {.otherKeys = as::mapForm(poolKeys())});
    for (const char* network : Keywords<Purpose>::words)
        table.add({network, "One network's pools", as::mapForm(poolKeys()), nullptr, nullptr, usualNetworks});
    return table;
}

const KeyTable<AddressSettings>& addressKeys() {
    static const KeyTable<AddressSettings> table = makeAddressKeys();
    return table;
}

AddressSettings readAddressSettings(const YamlValue& value, ReadContext& context) {
    QStringList networks = allKeywords<Purpose>();
    for (const FabricSpec& spec : context.design.fabrics)
        networks += keyword(spec.id);
    networks.removeDuplicates();
    const YamlFields fields(value, addressKeys().keys(addressSettings) + networks);
    AddressSettings settings;
    addressKeys().readInto(settings, fields, context);
    for (const QString& word : networks) {
        if (const std::optional<YamlValue> entry = fields.find(qPrintable(word)))
            settings.of(*parseNetworkId(word)) = poolKeys().read(*entry, context);
    }
    return settings;
}

QString addressesBlock(const AddressSettings& settings, const WriteContext& context) {
    yaml::Record record = addressKeys().write(settings, context);
    for (const auto& [network, pools] : settings.networks) {
        if (pools != PoolChoices())
            record.add(qPrintable(keyword(network)), poolKeys().write(pools, context).flow());
    }
    return record.block();
}

} // namespace

ValueKind<AddressSettings> addressesSection() {
    return {as::mapForm(addressKeys(), true), readAddressSettings, addressesBlock};
}

} // namespace railyard

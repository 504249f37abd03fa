#include "core/files/storage/AddressesSection.h"

#include "core/files/storage/YamlWriter.h"

namespace railyard {
namespace {

template <typename Range>
std::optional<Range> readPool(const YamlFields& fields, const char* key,
                              Result<Range> (*parse)(const QString&)) {
    const std::optional<YamlValue> value = fields.find(key);
    return value ? std::optional(value->orFail(parse(value->text()))) : std::nullopt;
}

template <typename Range>
QString poolPiece(const std::optional<Range>& range) {
    return range ? toText(*range) : QString();
}

} // namespace

AddressSettings readAddressSettings(const YamlValue& value, const Design& design) {
    QStringList networks = allKeywords<Purpose>();
    for (const FabricSpec& spec : design.fabrics)
        networks += keyword(spec.id);
    networks.removeDuplicates();
    const YamlFields fields(value, QStringList{"hosts", "host_layout", "cumulus"} + networks);
    AddressSettings settings{readPool(fields, "hosts", parsePrefix),
                             fields.choiceOr("host_layout", HostLayout::Auto),
                             fields.choiceOr("cumulus", AddressSettings().release)};
    for (const QString& word : networks) {
        if (const std::optional<YamlValue> entry = fields.find(qPrintable(word))) {
            const YamlFields row(*entry, {"routed", "links", "loopbacks", "asns"});
            settings.of(*parseNetworkId(word)) = {
                !row.has("routed") || row["routed"].flag(), readPool(row, "links", parsePrefix),
                readPool(row, "loopbacks", parsePrefix), readPool(row, "asns", parseAsnRange)};
        }
    }
    return settings;
}

QString addressesBlock(const AddressSettings& settings) {
    const AddressSettings usual;
    yaml::Record record;
    record.add("hosts", poolPiece(settings.hosts))
        .add("host_layout",
             settings.hostLayout != usual.hostLayout ? keyword(settings.hostLayout) : QString())
        .add("cumulus", settings.release != usual.release ? keyword(settings.release) : QString());
    for (const auto& [network, pools] : settings.networks) {
        if (pools != PoolChoices())
            record.add(qPrintable(keyword(network)), yaml::Record()
                                                         .add("routed", pools.isRouted ? "" : "false")
                                                         .add("links", poolPiece(pools.links))
                                                         .add("loopbacks", poolPiece(pools.loopbacks))
                                                         .add("asns", poolPiece(pools.asns))
                                                         .flow());
    }
    return record.block();
}

} // namespace railyard

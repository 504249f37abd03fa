#include "core/files/storage/CloudSection.h"

#include "core/base/Text.h"
#include "core/files/storage/CatalogReader.h"
#include "core/files/storage/YamlWriter.h"

namespace railyard {
namespace {

Quotas readQuotas(const std::optional<YamlValue>& value) {
    Quotas quotas;
    if (!value)
        return quotas;
    const YamlFields fields(*value, allKeywords<Quota>());
    for (int quota = 0; const char* word : Keywords<Quota>::words) {
        if (fields.has(word))
            quotas[static_cast<Quota>(quota)] = fields[word].integer(0, maxQuota);
        ++quota;
    }
    return quotas;
}

QString readCloudName(const YamlValue& value) {
    return value.orFail(parseCloudName(value.text()));
}

} // namespace

CloudInstanceType readCloudInstance(const YamlValue& entry) {
    const YamlFields fields = partFields(entry, {"takes", "zones"});
    CloudInstanceType type;
    readPart(type, fields);
    type.id = {readCloudName(fields["id"])};
    type.takes = readQuotas(fields["takes"]);
    for (const YamlValue& zone : fields.list("zones"))
        type.zones += readCloudName(zone);
    return type;
}

CloudProfile readCloudProfile(const YamlValue& entry, const Catalog& catalog) {
    const YamlFields fields = partFields(
        entry, {"instances", "subnets", "zones", "replaced_by", "kept_first", "kept_last", "quotas"});
    CloudProfile profile;
    readPart(profile, fields);
    profile.id = {readCloudName(fields["id"])};
    for (const YamlValue& instance : fields.list("instances"))
        profile.instances.push_back(instance.part(catalog.cloudInstances).id);
    for (const YamlValue& count : fields.list("subnets"))
        profile.subnetCounts.push_back(count.integer(1, maxCloudSubnets));
    for (const YamlValue& zone : fields.list("zones"))
        profile.zones += readCloudName(zone);
    if (profile.instances.empty() || profile.subnetCounts.empty() || profile.zones.isEmpty())
        entry.fail(
            Text::tr("A cloud profile needs instances, subnets and zones. List at least one of each."));
    profile.replacedBy = {fields.textOr("replaced_by")};
    profile.keptFirst = fields.integerOr("kept_first", 0, 256, 0);
    profile.keptLast = fields.integerOr("kept_last", 0, 256, 0);
    profile.quotas = readQuotas(fields.find("quotas"));
    return profile;
}

CloudNetwork readCloudNetwork(const YamlValue& value, const Catalog& catalog) {
    const YamlFields fields(value, {"name", "profile", "instance", "zone", "instances", "subnets", "space",
                                    "subnet_length", "vpc_subnet", "quotas"});
    CloudNetwork network = usualCloudNetwork(catalog);
    for (const auto& [key, text] : {std::pair("name", &network.name), std::pair("zone", &network.zone)})
        *text = fields.has(key) ? readCloudName(fields[key]) : *text;
    for (const auto& [key, range] :
         {std::pair("space", &network.space), std::pair("vpc_subnet", &network.vpcSubnet)})
        *range = fields.has(key) ? fields[key].orFail(parsePrefix(fields[key].text())) : *range;
    network.profile = fields["profile"].part(catalog.cloudProfiles).id;
    network.instance = fields["instance"].part(catalog.cloudInstances).id;
    network.instances = fields["instances"].integer(1, maxCloudInstances);
    network.subnets = fields.integerOr("subnets", 1, maxCloudSubnets, network.subnets);
    if (const std::optional<YamlValue> length = fields.find("subnet_length"))
        network.subnetLength = length->integer(1, 32);
    network.quotas = readQuotas(fields.find("quotas"));
    return network;
}

QString cloudBlock(const std::optional<CloudNetwork>& network) {
    if (!network)
        return {};
    yaml::Record quotas;
    for (const auto& [quota, limit] : network->quotas)
        quotas.add(Keywords<Quota>::words.at(number(quota)), yaml::number(limit));
    return yaml::Record()
        .add("name", yaml::text(network->name))
        .add("profile", yaml::text(network->profile.text))
        .add("instance", yaml::text(network->instance.text))
        .add("zone", yaml::text(network->zone))
        .add("instances", yaml::number(network->instances))
        .add("subnets", yaml::number(network->subnets))
        .add("space", toText(network->space))
        .add("subnet_length", network->subnetLength ? yaml::number(*network->subnetLength) : QString())
        .add("vpc_subnet", toText(network->vpcSubnet))
        .add("quotas", network->quotas.empty() ? QString() : quotas.flow())
        .block();
}

} // namespace railyard

#include "core/files/storage/CloudSection.h"

#include "core/base/Text.h"
#include "core/files/storage/CatalogReader.h"
#include "core/files/storage/DesignSections.h"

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

// The catalogue's parts have the same map.
ValueKind<Quotas> asQuotas() {
    return {{R"("$ref": "catalog.schema.json#/definitions/quotas")"},
            [](const YamlValue& value, ReadContext&) { return readQuotas(value); },
            [](const Quotas& quotas, const WriteContext&) {
                yaml::Record record;
                for (const auto& [quota, limit] : quotas)
                    record.add(Keywords<Quota>::words.at(number(quota)), yaml::number(limit));
                return record.flow();
            }};
}

ValueKind<QString> asCloudName() {
    return as::parsed(parseCloudName)
        .withSchema(R"("type": ["string"], "pattern": "^[a-z]([a-z0-9-]{0,38}[a-z0-9])?$")");
}

const KeyTable<CloudNetwork>& cloudKeys() {
    static const KeyTable<CloudNetwork> table(
        "cloud",
        {{"name", "Starts every resource's name", &CloudNetwork::name, asCloudName()},
         {"profile", "A cloud profile id", &CloudNetwork::profile, as::part(&Catalog::cloudProfiles),
          Required},
         {"instance", "A cloud instance id", &CloudNetwork::instance, as::part(&Catalog::cloudInstances),
          Required},
         {"zone", "Such as us-east-3", &CloudNetwork::zone, asCloudName()},
         {"instances", "How many instances", &CloudNetwork::instances, as::integer(1, maxCloudInstances),
          Required},
         {"subnets", "How many subnets", &CloudNetwork::subnets, as::integer(1, maxCloudSubnets)},
         {"space", "The cluster network's addresses", &CloudNetwork::space, as::prefix()},
         {"subnet_length", "The prefix length of a subnet", &CloudNetwork::subnetLength, as::integer(1, 32)},
         {"vpc_subnet", "The VPC subnet that each instance also joins", &CloudNetwork::vpcSubnet,
          as::prefix()},
         {"quotas", "What your account has left", &CloudNetwork::quotas, asQuotas(), UnlessUsual}});
    return table;
}

CloudNetwork readCloudNetwork(const YamlValue& value, ReadContext& context) {
    CloudNetwork network = usualCloudNetwork(context.design.catalog());
    cloudKeys().readInto(network, cloudKeys().fields(value), context);
    return network;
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

ValueKind<CloudNetwork> cloudSection() {
    return as::block(cloudKeys()).readBy(readCloudNetwork);
}

} // namespace railyard

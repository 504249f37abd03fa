#include "core/presentation/properties/AddressProperties.h"

#include "core/planning/addressing/CloudPlan.h"

namespace railyard {
namespace {

// Shows the default that is in force. Empty text goes back to it.
template <typename Field, typename Parse>
Property poolProperty(const AddressPlan& plan, NetworkId network, PoolKind kind, const Field& field,
                      Parse* parse) {
    const Pool* pool = plan.findPool(network, kind);
    const QString usual = pool != nullptr ? pool->rangeText() : QString();
    const auto get = [field, usual](const Design& design) {
        const auto own = field(design);
        return own ? toText(*own) : usual;
    };
    const auto set = [field, parse](Design& design, const QString& text) -> Status {
        const auto range = parse(text);
        if (!range && !text.isEmpty())
            return range.error();
        field(design) = range ? std::optional(*range) : std::nullopt;
        return Done{};
    };
    return Property{keyword(kind), display(kind), Property::Kind::Text, get, set}.explained(
        Text::tr("Empty for the default."));
}

// Reads as a usual network where the design has none, as it may after an undo.
const CloudNetwork& cloudOf(const Design& design) {
    static const CloudNetwork none;
    return design.cloud ? *design.cloud : none;
}

CloudNetwork& cloudOf(Design& design) {
    return design.cloud ? *design.cloud : design.cloud.emplace(usualCloudNetwork(design.catalog()));
}

template <typename Member>
auto cloudField(Member CloudNetwork::* member) {
    return [member](auto& design) -> auto& { return cloudOf(design).*member; };
}

Property cloudPrefixProperty(const QString& id, const QString& label, Prefix CloudNetwork::* member) {
    return fieldProperty(
        id, label, cloudField(member), [](Prefix prefix) { return toText(prefix); },
        [](const QString& text) {
            const Result<Prefix> prefix = parsePrefix(text);
            const Status allowed = prefix ? checkPrivate(*prefix) : prefix.error();
            return allowed ? prefix : allowed.error();
        });
}

Property cloudSubnetsProperty(const CloudProfile& profile) {
    QStringList counts;
    for (const int count : profile.subnetCounts)
        counts += QString::number(count);
    return choiceProperty(
               "subnets", Text::tr("Subnets"), counts,
               [counts](const Design& design) {
                   return static_cast<int>(counts.indexOf(QString::number(cloudOf(design).subnets)));
               },
               [counts](Design& design, int position) -> Status {
                   cloudOf(design).subnets = counts[position].toInt();
                   return Done{};
               })
        .explained(Text::tr("Each instance gets one attachment to each."));
}

} // namespace

Properties addressProperties(const AddressPlan& plan, NetworkId network) {
    Properties properties{
        enumProperty("routed", Text::tr("Routed"), {"no", "yes"},
                     [network](auto& design) -> auto& { return design.addresses.of(network).isRouted; })};
    if (network == NetworkId::Compute) {
        properties.push_back(poolProperty(
            plan, network, PoolKind::Hosts, [](auto& design) -> auto& { return design.addresses.hosts; },
            parsePrefix));
        properties.push_back(
            enumProperty("host_layout", Text::tr("Their layout"), allKeywords<HostLayout>(),
                         [](auto& design) -> auto& { return design.addresses.hostLayout; })
                .explained(Text::tr("rail: NVIDIA's Spectrum-X layout. packed: fields as wide as this design "
                                    "needs. auto: rail where that fits.")));
    }
    properties.push_back(poolProperty(
        plan, network, PoolKind::Links,
        [network](auto& design) -> auto& { return design.addresses.of(network).links; }, parsePrefix));
    properties.push_back(poolProperty(
        plan, network, PoolKind::Loopbacks,
        [network](auto& design) -> auto& { return design.addresses.of(network).loopbacks; }, parsePrefix));
    properties.push_back(poolProperty(
        plan, network, PoolKind::Asns,
        [network](auto& design) -> auto& { return design.addresses.of(network).asns; }, parseAsnRange));
    return properties;
}

Property cumulusProperty() {
    return enumProperty("cumulus", Text::tr("Cumulus Linux"), allKeywords<CumulusRelease>(),
                        [](auto& design) -> auto& { return design.addresses.release; });
}

Properties cloudProperties(const Design& design) {
    const Catalog& catalog = design.catalog();
    const CloudProfile& profile = catalog.cloudProfiles[cloudOf(design).profile];
    Property zone = fieldProperty("zone", Text::tr("Zone"), cloudField(&CloudNetwork::zone), std::identity(),
                                  parseCloudName);
    zone.kind = Property::Kind::OpenChoice;
    zone.choices = profile.zones;
    const auto subnetLength = [](const Design& own) {
        const Result<CloudPlan> plan = cloudPlanOf(own);
        return plan ? plan->subnetLength : 32;
    };
    return {fieldProperty("name", Text::tr("Name"), cloudField(&CloudNetwork::name), std::identity(),
                          parseCloudName),
            partProperty("profile", Text::tr("Profile"), catalog.cloudProfiles.ids(),
                         cloudField(&CloudNetwork::profile)),
            partProperty("instance", Text::tr("Instance type"), catalog.cloudInstances.ids(),
                         cloudField(&CloudNetwork::instance)),
            zone,
            wholeProperty("instances", Text::tr("Instances"), {1, maxCloudInstances},
                          cloudField(&CloudNetwork::instances)),
            cloudSubnetsProperty(profile),
            cloudPrefixProperty("space", Text::tr("Address space"), &CloudNetwork::space),
            wholeProperty("subnet_length", Text::tr("Subnet prefix length"), {1, 32}, subnetLength,
                          [](Design& own, int length) -> Status {
                              cloudOf(own).subnetLength = length;
                              return Done{};
                          }),
            cloudPrefixProperty("vpc_subnet", Text::tr("VPC subnet"), &CloudNetwork::vpcSubnet)
                .explained(Text::tr("Each instance must also join a VPC network."))};
}

Properties quotaProperties(const Design& design) {
    Properties properties;
    const Result<CloudPlan> plan = cloudPlanOf(design);
    for (const QuotaUse& use : plan ? plan->quotas : std::vector<QuotaUse>())
        properties.push_back(wholeProperty(
            "quota_" + keyword(use.quota), display(use.quota), {0, maxQuota},
            [limit = use.limit](const Design&) { return limit.value_or(maxQuota); },
            [quota = use.quota](Design& own, int limit) -> Status {
                cloudOf(own).quotas[quota] = limit;
                return Done{};
            }));
    return properties;
}

Edit addCloudNetwork() {
    return {Text::tr("Plan a cloud cluster network"), [](Design& design) -> Status {
                cloudOf(design);
                return Done{};
            }};
}

Edit removeCloudNetwork() {
    return {Text::tr("Remove the cloud cluster network"), [](Design& design) -> Status {
                design.cloud.reset();
                return Done{};
            }};
}

} // namespace railyard

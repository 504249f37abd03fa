#include "core/presentation/properties/NetworkProperties.h"

#include "core/editing/ClosestTemplate.h"
#include "core/editing/NetworkEdits.h"
#include "core/presentation/properties/DesignProperties.h"
#include "core/presentation/properties/RoutingProperties.h"
#include "core/presentation/properties/ShapeProperties.h"

namespace railyard {

namespace {

const FabricSpec* usualNetwork(const Design& design, NetworkId network, std::span<const Template> templates) {
    return closestTemplate(design, templates).settings.findFabric(network);
}

// The networks that this one is offered to share.
std::vector<NetworkId> hostsFor(NetworkId network) {
    if (network == NetworkId::Storage)
        return {NetworkId::Inband, NetworkId::Compute};
    return network == NetworkId::Inband ? std::vector{NetworkId::Compute} : std::vector<NetworkId>();
}

Status setPresence(Design& design, NetworkId network, int choice, std::span<const Template> templates) {
    if (choice == 0) {
        eraseNetwork(design, network);
        return Done{};
    }
    if (const FabricSpec* usual = usualNetwork(design, network, templates);
        design.findFabric(network) == nullptr && usual != nullptr)
        design.fabrics.insert(std::ranges::upper_bound(design.fabrics, network, {}, &FabricSpec::id), *usual);
    if (design.findFabric(network) == nullptr)
        return failure(Text::tr("The design has no network “%1”.").arg(keyword(network)));
    FabricSpec& spec = networkOf(design, network);
    if (const FabricSpec* host = spec.shares ? design.findFabric(design.carrierOf(network)) : nullptr;
        host != nullptr && spec.media.empty()) {
        spec.leaf = spec.spine = spec.core = host->spine;
        spec.media = host->media;
    }
    spec.shares = choice == 1 ? std::nullopt : std::optional(hostsFor(network)[choice - 2]);
    if (spec.shares) {
        spec.protocol = Protocol::Ethernet;
        spec.media.clear();
    }
    if (!spec.shares && spec.media.empty())
        return failure(Text::tr("Add the in-band network first: storage takes its switches after that one."));
    return Done{};
}

Property presenceProperty(NetworkId network, std::span<const Template> templates) {
    QStringList choices{Text::tr("None"), Text::tr("Its own")};
    for (const NetworkId host : hostsFor(network))
        choices += host == NetworkId::Inband ? Text::tr("Shares in-band") : Text::tr("Shares compute");
    return choiceProperty(
        keyword(network), Text::tr("Network"), choices,
        [network](const Design& design) {
            const FabricSpec* spec = design.findFabric(network);
            if (spec == nullptr || !spec->shares)
                return spec == nullptr ? 0 : 1;
            return spec->shares == NetworkId::Compute ? 1 + sizeOf(hostsFor(network)) : 2;
        },
        [network, templates](Design& design, int choice) {
            return setPresence(design, network, choice, templates);
        });
}

// Another protocol's leaf takes the whole network with it.
Property leafProperty(const Design& current, NetworkId network) {
    const QStringList ids = networkOf(current, network).purpose == Purpose::Storage
                                ? current.catalog().switches.ids()
                                : idsSpeaking(current.catalog().switches, Protocol::Ethernet);
    return choiceProperty(
        keyword(network) + "_leaf", Text::tr("Leaf"), ids,
        [=](const Design& design) {
            return static_cast<int>(ids.indexOf(networkOf(design, network).leaf.text));
        },
        [=](Design& design, int position) -> Status {
            FabricSpec& spec = networkOf(design, network);
            spec.leaf = {ids[position]};
            if (const std::vector<Protocol>& protocols = design.catalog().switches[spec.leaf].protocols;
                !protocols.empty() && !speaks(protocols, spec.protocol)) {
                spec.protocol = protocols.front();
                spec.spine = spec.core = spec.leaf;
            }
            return Done{};
        });
}

Property switchNamesProperty(NetworkId network, Role role, const QString& label) {
    const auto read = [=](const Design& design) {
        const std::map<Role, NamePattern>& patterns = networkOf(design, network).naming.switches;
        return patterns.contains(role) ? patterns.at(role).text() : QString();
    };
    const auto write = [=](Design& design, const QString& text) -> Status {
        std::map<Role, NamePattern>& patterns = networkOf(design, network).naming.switches;
        patterns.erase(role);
        if (text.isEmpty())
            return Done{};
        const Result<NamePattern> pattern = parseDevicePattern(text);
        if (!pattern)
            return pattern.error();
        patterns[role] = *pattern;
        return checkPlainText(text);
    };
    return Property{keyword(network) + "_name_" + keyword(role), label, Property::Kind::Text, read, write}
        .explained(Text::tr(
            "A pattern, as in the design's settings. Empty takes the design's, after the network's name."));
}

Property cableNamesProperty(NetworkId network) {
    return fieldProperty(
               keyword(network) + "_name_cable", Text::tr("Cables' ids"),
               [network](auto& design) -> auto& { return networkOf(design, network).naming.cable; },
               [](const std::optional<NamePattern>& pattern) {
                   return pattern ? pattern->text() : QString();
               },
               [](const QString& text) -> Result<std::optional<NamePattern>> {
                   if (text.isEmpty())
                       return std::optional<NamePattern>();
                   const Status plain = checkPlainText(text);
                   const Result<NamePattern> pattern = plain ? parseCablePattern(text) : plain.error();
                   return pattern ? Result(std::optional(*pattern)) : pattern.error();
               })
        .explained(Text::tr("A pattern, as in the design's settings. Empty takes the design's."));
}

Properties explicitNetworkProperties(const Design& current, NetworkId network) {
    Properties properties{mediaProperty(current, keyword(network) + "_media", network)};
    if (!networkOf(current, network).switchMedia.empty())
        properties.push_back(mediaProperty(current, keyword(network) + "_switch_media", network, true));
    if (networkOf(current, network).purpose >= Purpose::Inband)
        return properties;
    properties.insert(properties.begin(),
                      choiceProperty(
                          keyword(network) + "_protocol", Text::tr("Protocol"),
                          {Text::tr("Not known"), display(Protocol::InfiniBand), display(Protocol::Ethernet)},
                          [network](const Design& design) {
                              return networkOf(design, network).isProtocolKnown
                                         ? number(networkOf(design, network).protocol) + 1
                                         : 0;
                          },
                          [network](Design& design, int choice) -> Status {
                              networkOf(design, network).isProtocolKnown = choice > 0;
                              networkOf(design, network).protocol =
                                  choice == 2 ? Protocol::Ethernet : Protocol::InfiniBand;
                              return Done{};
                          }));
    return properties;
}

void addEquipment(Properties& properties, const Design& current, NetworkId network, std::size_t index) {
    const Equipment& entry = networkOf(current, network).equipment[index];
    const QStringList things{Text::tr("Arrays"), Text::tr("Servers"), Text::tr("Firewalls"),
                             Text::tr("PDUs")};
    const QStringList pers{"%1", Text::tr("%1 per SU"), Text::tr("%1, node rack"),
                           Text::tr("%1, other rack")};
    const auto field = [network, index](auto member) {
        return [=](auto& design) -> auto& {
            auto& equipment = networkOf(design, network).equipment;
            // NOLINTNEXTLINE(misc-const-correctness): it is returned to be changed.
            static thread_local std::remove_reference_t<decltype(equipment[index])> absent{};
            return (index < equipment.size() ? equipment[index] : absent).*member;
        };
    };
    const QString id = keyword(network) + "_equipment" + QString::number(index + 1);
    properties.push_back(
        wholeProperty(id, pers[number(entry.per)].arg(things[number(entry.role) - number(Role::Storage)]),
                      {0, entry.per == Per::Cluster ? 10'000 : 32}, field(&Equipment::count)));
    properties.push_back(partProperty(id + "_type", Text::tr("Their type"),
                                      current.catalog().appliances.ids(), field(&Equipment::type)));
}

} // namespace

Properties networkProperties(const Design& design, NetworkId network, std::span<const Template> templates) {
    const FabricSpec* spec = design.findFabric(network);
    if (!design.compute().hasRules())
        return spec != nullptr ? explicitNetworkProperties(design, network) : Properties();
    Properties properties{presenceProperty(network, templates)};
    if (spec == nullptr)
        return properties;
    const QString prefix = keyword(network) + '_';
    if (!spec->shares) {
        const QStringList ids = idsSpeaking(design.catalog().switches, spec->protocol);
        properties.push_back(leafProperty(design, network));
        if (spec->hasSpines())
            properties.insert(properties.end(), {partProperty(prefix + "spine", Text::tr("Spine"), ids,
                                                              ofNetwork(network, &FabricSpec::spine)),
                                                 partProperty(prefix + "core", Text::tr("Core"), ids,
                                                              ofNetwork(network, &FabricSpec::core))});
        if (spec->topology != Topology::Pair)
            properties.push_back(decimalProperty(prefix + "ratio", Text::tr("Down to 1 up"),
                                                 ofNetwork(network, &FabricSpec::oversubscription), 100,
                                                 1'000'000)
                                     .explained(Text::tr("At a leaf. Arrays always get 1:1.")));
        std::ranges::move(shapeProperties(design, network), std::back_inserter(properties));
        if (spec->purpose != Purpose::Oob)
            std::ranges::move(routingProperties(design, network), std::back_inserter(properties));
        properties.insert(properties.end(),
                          {mediaProperty(design, prefix + "media", network),
                           switchNamesProperty(network, Role::Leaf, Text::tr("Leaves' names")),
                           switchNamesProperty(network, Role::Spine, Text::tr("Spines' names")),
                           cableNamesProperty(network)});
    }
    if (spec == design.firstFabricFor(Purpose::Storage))
        properties.push_back(wholeProperty(
                                 "node_target", Text::tr("GB/s to a node"), {0, 10'000},
                                 [network](const Design& shown) {
                                     return static_cast<int>(networkOf(shown, network).nodeTarget.amount / 8);
                                 },
                                 [network](Design& edited, int gigabytes) -> Status {
                                     networkOf(edited, network).nodeTarget =
                                         gbps(std::int64_t{8} * gigabytes);
                                     return Done{};
                                 })
                                 .explained(Text::tr("What one node must be able to read, alone.")));
    for (std::size_t index = 0; index < spec->equipment.size(); ++index)
        addEquipment(properties, design, network, index);
    return properties;
}

} // namespace railyard

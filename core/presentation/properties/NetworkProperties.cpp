#include "core/presentation/properties/NetworkProperties.h"

#include "core/presentation/properties/DesignProperties.h"

namespace railyard {

namespace {

// The form may outlive its network by an edit, and then shows and changes a stand-in.
template <typename AnyDesign>
auto& networkOf(AnyDesign& design, FabricKind kind) {
    // NOLINTNEXTLINE(misc-const-correctness): it is returned to be changed.
    static thread_local std::conditional_t<std::is_const_v<AnyDesign>, const FabricSpec, FabricSpec> absent{};
    const auto found = std::ranges::find(design.fabrics, kind, &FabricSpec::kind);
    return found != design.fabrics.end() ? *found : absent;
}

template <typename T>
auto ofNetwork(FabricKind kind, T FabricSpec::* member) {
    return [kind, member](auto& design) -> auto& { return networkOf(design, kind).*member; };
}

// That of the template for the same server, or else for the same protocol.
const FabricSpec* usualNetwork(const Design& design, FabricKind kind, std::span<const Template> templates) {
    const auto fit = [&](const Template& known) {
        return std::pair(known.recipe.node == design.recipe.node,
                         known.settings.fabrics.front().protocol == design.fabrics.front().protocol);
    };
    return std::ranges::max_element(templates, {}, fit)->settings.findFabric(kind);
}

Status setPresence(Design& design, FabricKind kind, int choice, std::span<const Template> templates) {
    if (choice == 0) {
        std::erase_if(design.fabrics,
                      [&](const FabricSpec& spec) { return spec.kind == kind || spec.shares == kind; });
        return Done{};
    }
    if (const FabricSpec* usual = usualNetwork(design, kind, templates);
        design.findFabric(kind) == nullptr && usual != nullptr)
        design.fabrics.insert(std::ranges::upper_bound(design.fabrics, kind, {}, &FabricSpec::kind), *usual);
    FabricSpec& spec = networkOf(design, kind);
    if (const FabricSpec* host = spec.shares ? design.findFabric(*spec.shares) : nullptr;
        host != nullptr && spec.media.empty()) {
        spec.leaf = spec.spine = spec.core = host->spine;
        spec.media = host->media;
    }
    spec.shares =
        choice == 1 ? std::nullopt : std::optional(choice == 2 ? FabricKind::Inband : FabricKind::Compute);
    if (spec.shares) {
        spec.protocol = Protocol::Ethernet;
        spec.media.clear();
    }
    if (!spec.shares && spec.media.empty())
        return failure(Text::tr("Add the in-band network first: storage takes its switches after that one."));
    return Done{};
}

Property presenceProperty(FabricKind kind, std::span<const Template> templates) {
    QStringList choices{Text::tr("None"), Text::tr("Its own")};
    if (kind == FabricKind::Storage)
        choices << Text::tr("Shares in-band") << Text::tr("Shares compute");
    return choiceProperty(
        keyword(kind), Text::tr("Network"), choices,
        [kind](const Design& design) {
            const FabricSpec* spec = design.findFabric(kind);
            return spec == nullptr ? 0 : (!spec->shares ? 1 : (spec->shares == FabricKind::Inband ? 2 : 3));
        },
        [kind, templates](Design& design, int choice) {
            return setPresence(design, kind, choice, templates);
        });
}

// Another protocol's leaf takes the whole network with it.
Property leafProperty(const Design& current, FabricKind kind) {
    const QStringList ids = kind == FabricKind::Storage
                                ? current.catalog().switches.ids()
                                : idsSpeaking(current.catalog().switches, Protocol::Ethernet);
    return choiceProperty(
        keyword(kind) + "_leaf", Text::tr("Leaf"), ids,
        [=](const Design& design) {
            return static_cast<int>(ids.indexOf(networkOf(design, kind).leaf.text));
        },
        [=](Design& design, int position) -> Status {
            FabricSpec& spec = networkOf(design, kind);
            spec.leaf = {ids[position]};
            if (const std::vector<Protocol>& protocols = design.catalog().switches[spec.leaf].protocols;
                !protocols.empty() && !speaks(protocols, spec.protocol)) {
                spec.protocol = protocols.front();
                spec.spine = spec.core = spec.leaf;
            }
            return Done{};
        });
}

Property switchNamesProperty(FabricKind kind, Role role, const QString& label) {
    const auto read = [=](const Design& design) {
        const std::map<Role, NamePattern>& patterns = networkOf(design, kind).naming.switches;
        return patterns.contains(role) ? patterns.at(role).text() : QString();
    };
    const auto write = [=](Design& design, const QString& text) -> Status {
        std::map<Role, NamePattern>& patterns = networkOf(design, kind).naming.switches;
        patterns.erase(role);
        if (text.isEmpty())
            return Done{};
        const Result<NamePattern> pattern = parseDevicePattern(text);
        if (!pattern)
            return pattern.error();
        patterns[role] = *pattern;
        return checkPlainText(text);
    };
    return Property{keyword(kind) + "_name_" + keyword(role), label, Property::Kind::Text, read, write}
        .explained(Text::tr(
            "A pattern, as in the design's settings. Empty takes the design's, after the network's name."));
}

Property cableNamesProperty(FabricKind kind) {
    return fieldProperty(
               keyword(kind) + "_name_cable", Text::tr("Cables' ids"),
               [kind](auto& design) -> auto& { return networkOf(design, kind).naming.cable; },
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

Properties explicitNetworkProperties(const Design& current, FabricKind kind) {
    Properties properties{mediaProperty(current, keyword(kind) + "_media", kind)};
    if (kind >= FabricKind::Inband)
        return properties;
    properties.insert(properties.begin(),
                      choiceProperty(
                          keyword(kind) + "_protocol", Text::tr("Protocol"),
                          {Text::tr("Not known"), display(Protocol::InfiniBand), display(Protocol::Ethernet)},
                          [kind](const Design& design) {
                              return networkOf(design, kind).isProtocolKnown
                                         ? number(networkOf(design, kind).protocol) + 1
                                         : 0;
                          },
                          [kind](Design& design, int choice) -> Status {
                              networkOf(design, kind).isProtocolKnown = choice > 0;
                              networkOf(design, kind).protocol =
                                  choice == 2 ? Protocol::Ethernet : Protocol::InfiniBand;
                              return Done{};
                          }));
    return properties;
}

void addEquipment(Properties& properties, const Design& current, FabricKind kind, std::size_t index) {
    const Equipment& entry = networkOf(current, kind).equipment[index];
    const QStringList things{Text::tr("Arrays"), Text::tr("Servers"), Text::tr("Firewalls"),
                             Text::tr("PDUs")};
    const QStringList pers{"%1", Text::tr("%1 per SU"), Text::tr("%1, node rack"),
                           Text::tr("%1, other rack")};
    const auto field = [kind, index](auto member) {
        return [=](auto& design) -> auto& {
            auto& equipment = networkOf(design, kind).equipment;
            // NOLINTNEXTLINE(misc-const-correctness): it is returned to be changed.
            static thread_local std::remove_reference_t<decltype(equipment[index])> absent{};
            return (index < equipment.size() ? equipment[index] : absent).*member;
        };
    };
    const QString id = keyword(kind) + "_equipment" + QString::number(index + 1);
    properties.push_back(
        wholeProperty(id, pers[number(entry.per)].arg(things[number(entry.role) - number(Role::Storage)]),
                      {0, entry.per == Per::Cluster ? 10'000 : 32}, field(&Equipment::count)));
    properties.push_back(partProperty(id + "_type", Text::tr("Their type"),
                                      current.catalog().appliances.ids(), field(&Equipment::type)));
}

} // namespace

Properties networkProperties(const Design& design, FabricKind kind, std::span<const Template> templates) {
    const FabricSpec* spec = design.findFabric(kind);
    if (!design.fabrics.front().hasRules())
        return spec != nullptr ? explicitNetworkProperties(design, kind) : Properties();
    Properties properties{presenceProperty(kind, templates)};
    if (spec == nullptr)
        return properties;
    const QString prefix = keyword(kind) + '_';
    if (!spec->shares) {
        const QStringList ids = idsSpeaking(design.catalog().switches, spec->protocol);
        properties.insert(
            properties.end(),
            {leafProperty(design, kind),
             partProperty(prefix + "spine", Text::tr("Spine"), ids, ofNetwork(kind, &FabricSpec::spine)),
             partProperty(prefix + "core", Text::tr("Core"), ids, ofNetwork(kind, &FabricSpec::core)),
             decimalProperty(prefix + "ratio", Text::tr("Down to 1 up"),
                             ofNetwork(kind, &FabricSpec::oversubscription), 100, 1'000'000)
                 .explained(Text::tr("At a leaf. Arrays always get 1:1.")),
             mediaProperty(design, prefix + "media", kind),
             switchNamesProperty(kind, Role::Leaf, Text::tr("Leaves' names")),
             switchNamesProperty(kind, Role::Spine, Text::tr("Spines' names")), cableNamesProperty(kind)});
    }
    if (kind == FabricKind::Storage)
        properties.push_back(wholeProperty(
                                 "node_target", Text::tr("GB/s to a node"), {0, 10'000},
                                 [kind](const Design& shown) {
                                     return static_cast<int>(networkOf(shown, kind).nodeTarget.amount / 8);
                                 },
                                 [kind](Design& edited, int gigabytes) -> Status {
                                     networkOf(edited, kind).nodeTarget = gbps(std::int64_t{8} * gigabytes);
                                     return Done{};
                                 })
                                 .explained(Text::tr("What one node must be able to read, alone.")));
    for (std::size_t index = 0; index < spec->equipment.size(); ++index)
        addEquipment(properties, design, kind, index);
    return properties;
}

} // namespace railyard

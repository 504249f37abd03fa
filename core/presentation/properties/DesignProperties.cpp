#include "core/presentation/properties/DesignProperties.h"

namespace railyard {
namespace {

template <typename T>
auto ofFabric(T FabricSpec::* member) {
    return [member](auto& design) -> auto& { return design.compute().*member; };
}

Property allowance(const char* id, const QString& label, Length Policies::* member) {
    return decimalProperty(
        id, label, [member](auto& design) -> auto& { return design.policies.*member; }, 0,
        metres(100).amount);
}

Property tiersProperty() {
    static constexpr std::array topologies{Topology::LeafOnly, Topology::FatTree, Topology::FatTree,
                                           Topology::RailOnly, Topology::Pair};
    return choiceProperty(
        "tiers", Text::tr("Tiers"),
        {Text::tr("Leaves only"), Text::tr("As few as fit"), Text::tr("Always three"),
         Text::tr("Rail-only, two"), Text::tr("A pair with peer links")},
        [](const Design& design) {
            const FabricSpec& spec = design.compute();
            return spec.topology == Topology::FatTree
                       ? spec.minTiers - 1
                       : static_cast<int>(std::ranges::find(topologies, spec.topology) - topologies.begin());
        },
        [](Design& design, int position) -> Status {
            design.compute().topology = topologies.at(position);
            design.compute().minTiers = position == 2 ? 3 : 2;
            return Done{};
        });
}

int railsOf(const Design& design) {
    int rails = 0;
    for (const RailGroup& group : design.compute().railGroups)
        rails = std::max(rails, std::ranges::max(group.rails) + 1);
    return rails;
}

Property railsPerLeafProperty(const Design& current) {
    QStringList choices{Text::tr("As drawn")};
    for (int rails = 1; rails <= railsOf(current); ++rails)
        choices += QString::number(rails);
    return choiceProperty(
        "rails_per_leaf", Text::tr("Rails per leaf"), choices,
        [](const Design& design) {
            const std::vector<RailGroup>& groups = design.compute().railGroups;
            const auto differs = [](const RailGroup& a, const RailGroup& b) {
                return a.rails.size() != b.rails.size();
            };
            return std::ranges::adjacent_find(groups, differs) == groups.end() ? sizeOf(groups.front().rails)
                                                                               : 0;
        },
        [](Design& design, int perLeaf) -> Status {
            if (perLeaf == 0)
                return Done{};
            const int rails = railsOf(design);
            std::vector<RailGroup>& groups = design.compute().railGroups;
            const PartId leaf = groups.front().leaf;
            groups.assign(ceilDiv(rails, perLeaf), {.leaf = leaf});
            for (int rail = 0; rail < rails; ++rail)
                groups[rail / perLeaf].rails.push_back(rail);
            return Done{};
        });
}

Property computeLeafProperty(const QStringList& ids) {
    return choiceProperty(
               "leaf", Text::tr("Leaf"), ids,
               [ids](const Design& design) {
                   const std::vector<RailGroup>& groups = design.compute().railGroups;
                   return groups.empty() ? -1 : static_cast<int>(ids.indexOf(groups.front().leaf.text));
               },
               [ids](Design& design, int position) -> Status {
                   for (RailGroup& group : design.compute().railGroups)
                       group.leaf = {ids[position]};
                   return Done{};
               })
        .explained(Text::tr("Of every rail group. Select a leaf to change its group alone."));
}

Property limitProperty(const char* id, const QString& label, std::optional<int> FabricSpec::* member,
                       int most) {
    return wholeProperty(
               id, label, {0, most},
               [member](const Design& design) { return (design.compute().*member).value_or(0); },
               [member](Design& design, int limit) -> Status {
                   design.compute().*member = limit == 0 ? std::nullopt : std::optional(limit);
                   return Done{};
               })
        .explained(Text::tr("0 leaves it to the switch's ports."));
}

Property leavesPerGroupProperty() {
    return wholeProperty(
        "leaves_per_group", Text::tr("Leaves per group"), {1, 512},
        [](const Design& design) {
            const FabricSpec& spec = design.compute();
            return spec.leavesPerGroup.value_or(design.catalog().switches[spec.spine].radix() / 2);
        },
        [](Design& design, int leaves) -> Status {
            design.compute().leavesPerGroup = leaves;
            return Done{};
        });
}

Property pathPolicyProperty() {
    const auto show = [](const std::optional<Length>& length) {
        return length ? decimalText(length->amount) : QString();
    };
    const auto parse = [](const QString& text) -> Result<std::optional<Length>> {
        if (text.isEmpty())
            return std::optional<Length>();
        const Result<std::int64_t> value = parseThousandths(text, 1, metres(100'000).amount);
        if (!value)
            return value.error();
        return std::optional(millimetres(*value));
    };
    return fieldProperty("longest_path", Text::tr("Longest path, m"), ofFabric(&FabricSpec::longestPath),
                         show, parse)
        .explained(Text::tr("A longer route gets a warning. Leave it empty for no limit."));
}

template <typename Field>
Property patternProperty(QString id, QString label, Field field,
                         Result<NamePattern> (*parsePattern)(const QString&)) {
    const auto parse = [parsePattern](const QString& text) {
        const Result<QString> name = parseName(text);
        return name ? parsePattern(*name) : name.error();
    };
    return fieldProperty(
        std::move(id), std::move(label), field, [](const NamePattern& pattern) { return pattern.text(); },
        parse);
}

} // namespace

Property mediaProperty(const Design& current, const QString& name, NetworkId kind, bool isBetweenSwitches) {
    const auto show = [](const std::vector<PartId>& media) {
        QStringList ids;
        std::ranges::transform(media, std::back_inserter(ids), &PartId::text);
        return ids.join(", ");
    };
    const QString known = current.catalog().media.ids().join(", ");
    const auto parse = [catalog = current.parts.catalog, known,
                        isBetweenSwitches](const QString& text) -> Result<std::vector<PartId>> {
        std::vector<PartId> media;
        if (isBetweenSwitches && text.isEmpty())
            return media;
        for (const QString& id : text.split(',')) {
            const Medium* medium = catalog->media.find({id.trimmed()});
            if (medium == nullptr)
                return failure(
                    Text::tr("There is no medium “%1”. List some of these, with commas between: %2.")
                        .arg(id.trimmed(), known));
            if (std::ranges::find(media, medium->id) == media.end())
                media.push_back(medium->id);
        }
        return media;
    };
    const auto field = [kind, list = isBetweenSwitches ? &FabricSpec::switchMedia
                                                       : &FabricSpec::media](auto& design) -> auto& {
        const auto spec = std::ranges::find(design.fabrics, kind, &FabricSpec::id);
        return (spec != design.fabrics.end() ? *spec : design.compute()).*list;
    };
    return fieldProperty(name,
                         isBetweenSwitches ? Text::tr("First between switches") : Text::tr("Media, in order"),
                         field, show, parse)
        .explained(
            Text::tr("Each link takes the first that fits and reaches. The catalogue has: %1.").arg(known));
}

Properties topologyProperties(const Design& design) {
    return {decimalProperty("oversubscription", Text::tr("Oversubscription, to 1"),
                            ofFabric(&FabricSpec::oversubscription), 100, 1'000'000)
                .explained(Text::tr("A leaf's bandwidth down over its bandwidth up. 1 is non-blocking.")),
            railsPerLeafProperty(design), tiersProperty(),
            enumProperty("group_by", Text::tr("In three tiers, group by"),
                         {Text::tr("Rail"), Text::tr("Pod")}, ofFabric(&FabricSpec::grouping)),
            leavesPerGroupProperty()};
}

Properties switchProperties(const Design& design) {
    const QStringList ids = idsSpeaking(design.catalog().switches, design.compute().protocol);
    return {computeLeafProperty(ids),
            partProperty("spine", Text::tr("Spine"), ids, ofFabric(&FabricSpec::spine)),
            partProperty("core", Text::tr("Core"), ids, ofFabric(&FabricSpec::core)),
            wholeProperty("least_spines", Text::tr("Least spines in a group"), {1, 1024},
                          ofFabric(&FabricSpec::minSpines))
                .explained(Text::tr("1 leaves the count to the rules.")),
            decimalProperty("spine_oversubscription", Text::tr("At the spines, to 1"),
                            ofFabric(&FabricSpec::spineOversubscription), 1000, 1'000'000)
                .explained(Text::tr("In three tiers: a spine's bandwidth down over its bandwidth up.")),
            limitProperty("nodes_per_leaf", Text::tr("Most nodes on a leaf"), &FabricSpec::nodesPerLeaf,
                          maxUnitSize),
            limitProperty("two_tier_leaves", Text::tr("Most leaves in two tiers"),
                          &FabricSpec::maxTwoTierLeaves, 1024),
            enumProperty("top_of_rack", Text::tr("Leaves stand"),
                         {Text::tr("In leaf racks"), Text::tr("With their nodes")},
                         ofFabric(&FabricSpec::hasLeavesAtNodes)),
            enumProperty("dual_homed", Text::tr("A NIC's two ports go to"),
                         {Text::tr("Two planes"), Text::tr("Two leaves of one plane")},
                         ofFabric(&FabricSpec::joinsPlanes))};
}

Properties cableProperties(const Design& design) {
    return {mediaProperty(design, "media", NetworkId::Compute),
            mediaProperty(design, "switch_media", NetworkId::Compute, true),
            pathPolicyProperty(),
            wholeProperty("reach_margin", Text::tr("Reach margin, %"), {0, 100},
                          [](auto& d) -> auto& { return d.policies.reachMarginPercent; })
                .explained(Text::tr("A route this close to its medium's reach gets a warning.")),
            enumProperty("keep_reach_margin", Text::tr("Within that margin"),
                         {Text::tr("Keep the medium"), Text::tr("Take one that reaches further")},
                         [](auto& d) -> auto& { return d.policies.keepsReachMargin; }),
            allowance("service_loop", Text::tr("Service loop, m"), &Policies::serviceLoop)
                .explained(Text::tr("At each end of a cable between racks.")),
            allowance("in_rack_loop", Text::tr("Loop inside a rack, m"), &Policies::inRackLoop)
                .explained(Text::tr("At each end of a cable inside one rack.")),
            allowance("port_to_side", Text::tr("Port to rack side, m"), &Policies::portToSide)
                .explained(Text::tr("At each end of every cable.")),
            allowance("rack_base", Text::tr("Floor to U1, m"), &Policies::rackBase),
            allowance("tray_reach", Text::tr("Rack to tray at most, m"), &Policies::trayReach)
                .explained(Text::tr("From a rack's centre, on the floor plan."))};
}

Property designNameProperty() {
    return textProperty("name", Text::tr("Design"), [](auto& design) -> auto& { return design.name; });
}

Properties namingProperties() {
    Properties properties{designNameProperty()};
    const QStringList labels{Text::tr("Nodes"),
                             Text::tr("UFM"),
                             Text::tr("Unwired"),
                             Text::tr("Arrays"),
                             Text::tr("Management servers"),
                             Text::tr("Firewalls"),
                             Text::tr("PDUs"),
                             Text::tr("NVLink switch trays"),
                             Text::tr("Power shelves"),
                             Text::tr("Leaves"),
                             Text::tr("Spines"),
                             Text::tr("Cores")};
    for (int index = 0; index < labels.size(); ++index) {
        const auto role = static_cast<Role>(index);
        properties.push_back(
            patternProperty(
                "name_" + keyword(role), labels[index],
                [role](auto& design) -> auto& { return design.naming.of(role); }, parseDevicePattern)
                .explained(Text::tr("Fields: {number}, {index}, {su}, {group}, {plane}, "
                                    "{rail}, {room}, {rack}, {u}. {number:3} pads to three digits.")));
    }
    properties.push_back(patternProperty(
                             "name_cable", Text::tr("Cables"),
                             [](auto& design) -> auto& { return design.naming.cable; }, parseCablePattern)
                             .explained(Text::tr("Fields: {fabric}, {device}, {cage}, {port}.")));
    return properties;
}

} // namespace railyard

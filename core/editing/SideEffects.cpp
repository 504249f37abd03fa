#include "core/editing/SideEffects.h"

#include "core/base/NameRanges.h"
#include "core/base/Text.h"
#include "core/model/design/Walls.h"
#include "core/planning/generate/Generate.h"
#include "core/planning/generate/Placement.h"
#include "core/planning/generate/Sizing.h"

#include <algorithm>

namespace railyard {
namespace {

// A rack that was only renamed keeps its place in the design's table.
bool areSameRacks(const Design& before, const std::vector<RackId>& old, const Design& after,
                  const std::vector<RackId>& now) {
    const auto position = [](const Design& design, const RackId& id) {
        return std::ranges::find(design.racks, id, &Rack::id) - design.racks.begin();
    };
    return std::ranges::equal(old, now, [&](const RackId& a, const RackId& b) {
        return a == b ||
               (before.racks.size() == after.racks.size() && position(before, a) == position(after, b));
    });
}

// The SU of `before` that is `unit` of `after`, whatever Re-plan has numbered it. Null for a new one.
const Unit* earlierUnit(const Design& before, const Design& after, const Unit& unit) {
    const auto lastingNumber = [](const Design& design, const Unit& one) {
        return design.seats.history.lastingKey({.unit = one.number}).unit;
    };
    const auto found = std::ranges::lower_bound(before.units, lastingNumber(after, unit), {},
                                                [&](const Unit& old) { return lastingNumber(before, old); });
    return found != before.units.end() && lastingNumber(before, *found) == lastingNumber(after, unit)
               ? &*found
               : nullptr;
}

// What follows from another phase, since an SU's nodes are installed in the order of its racks.
QStringList nodeChanges(const Design& before, const Design& after) {
    const bool isRephased = before.phase != after.phase ||
                            (before.racks.size() == after.racks.size() &&
                             !std::ranges::equal(before.racks, after.racks, {}, &Rack::phase, &Rack::phase));
    if (isRephased && before.installedNodes() != after.installedNodes())
        return {Text::tr("Installed now: %1, in place of %2.")
                    .arg(nodeCount(after.installedNodes()), grouped(before.installedNodes()))};
    return {};
}

// Of the scenarios and waivers that an edit took something from by deleting it.
QStringList trimmedDecisions(const Design& before, const Design& after) {
    QStringList names;
    for (const Scenario& old : before.resilience.scenarios) {
        const auto now = std::ranges::find(after.resilience.scenarios, old.name, &Scenario::name);
        if (now == after.resilience.scenarios.end() || now->failed.size() < old.failed.size())
            names += old.name;
    }
    const auto subjectsOfRule = [](const Design& design, const RuleId& rule) {
        qsizetype count = 0;
        for (const Waiver& waiver : design.waivers)
            count += waiver.rule == rule ? waiver.subjects.size() : 0;
        return count;
    };
    std::set<RuleId> rules;
    for (const Waiver& waiver : before.waivers) {
        if (rules.insert(waiver.rule).second &&
            subjectsOfRule(after, waiver.rule) < subjectsOfRule(before, waiver.rule))
            names += waiver.rule.text;
    }
    return names;
}

// Railyard chose what to copy and where it stands, so it says so.
QStringList copiedUnitContents(const Design& before, const Design& after) {
    if (before.units.empty() || after.units.size() != before.units.size() + 1 || after.compute().hasRules())
        return {};
    const Unit& unit = after.units.back();
    std::map<PartId, int> parts;
    for (const ExplicitDevice& device : after.wiring->devices) {
        if (device.key.role == Role::Node && device.key.unit == unit.number)
            ++parts[device.part];
    }
    QStringList nodes;
    for (const auto& [part, count] : parts)
        nodes += part.isEmpty() ? nodeCount(count) : grouped(count) + " × " + part.text;
    QStringList sentences{Text::tr("SU %1 has %2.").arg(grouped(number(unit.number)), shortList(nodes))};
    return sentences;
}

// The default part may be meant for the next order, or be left over from an earlier one.
QStringList unusualNodePart(const Design& before, const Design& after) {
    if (before.firstGeneratedUnit() == nullptr || after.units.size() <= before.units.size())
        return {};
    const Unit& added = after.units.back();
    if (!added.isGenerated() || std::ranges::count(before.units, added.node, &Unit::node) > 0)
        return {};
    return {Text::tr("SU %1 has the design's default node type, %2, which no earlier SU has. If that is not "
                     "meant, undo and change the default.")
                .arg(grouped(number(added.number)), added.node.text)};
}

QStringList handCablesLostToReplan(const Design& before, const Design& after) {
    if (after.seats.history.replans <= before.seats.history.replans ||
        after.wiring->links.size() >= before.wiring->links.size())
        return {};
    const auto lastingEnds = [](const Design& design, const ExplicitLink& link) {
        const KeyHistory& history = design.seats.history;
        return std::tuple(history.lastingKey(link.a.device), link.a.port, history.lastingKey(link.b.device),
                          link.b.port);
    };
    std::set<std::tuple<DeviceKey, QString, DeviceKey, QString>> staying;
    for (const ExplicitLink& link : after.wiring->links)
        staying.insert(lastingEnds(after, link));
    const Result<Fabric> fabric = generateFabric(std::make_shared<const Design>(before));
    if (!fabric)
        return {};
    QStringList lost;
    for (const LinkIndex index : fabric->plannedLinks()) {
        if (const ExplicitLink* link = (*fabric)[index].given;
            link != nullptr && !staying.contains(lastingEnds(before, *link)))
            lost += fabric->cableId(index);
    }
    if (lost.isEmpty())
        return {};
    return {
        Text::tr(
            "The new plan lacks the devices that these cables were drawn to by hand, so they are gone: %1.")
            .arg(shortList(lost))};
}

QStringList countsLostToProtocol(const Design& before, const Design& after) {
    QStringList sentences;
    for (const FabricSpec& old : before.fabrics) {
        const FabricSpec* now = after.findFabric(old.id);
        QStringList lost;
        for (const auto& [key, count] : {std::pair("leaves_per_group", &FabricSpec::leavesPerGroup),
                                         {"two_tier_leaves", &FabricSpec::maxTwoTierLeaves},
                                         {"spines", &FabricSpec::spines}}) {
            if (now != nullptr && now->protocol != old.protocol && old.*count && !(now->*count))
                lost += QString("%1: %2").arg(key).arg((old.*count).value_or(0));
        }
        if (!lost.isEmpty())
            sentences +=
                Text::tr(
                    "The new switches of the %1 network do not fit these settings, so the rules decide: %2.")
                    .arg(keyword(old.id), lost.join(", "));
    }
    return sentences;
}

// A real hall has no rack or room that Railyard makes up, so each is named.
QStringList additionsToHall(const Design& before, const Design& after) {
    QStringList sentences;
    std::set<RackId> known{RackId()};
    std::ranges::transform(before.racks, std::inserter(known, known.end()), &Rack::id);
    std::vector<RackId> racks;
    for (const Rack& rack : after.racks) {
        if (!known.contains(rack.id))
            racks.push_back(rack.id);
    }
    const bool isGrowth =
        after.units.size() > before.units.size() || after.compute().minSpines > before.compute().minSpines;
    if (isGrowth && !before.units.empty() && !racks.empty())
        sentences += Text::tr("New racks: %1.").arg(rackListText(racks));
    if (after.rooms.size() > before.rooms.size() && !racks.empty())
        sentences += Text::tr("The hall now has %1 rooms. Cables between them need an opening or a pathway.")
                         .arg(after.rooms.size());
    return sentences;
}

QStringList otherChanges(const Design& before, const Design& after) {
    QStringList sentences = copiedUnitContents(before, after) + additionsToHall(before, after) +
                            unusualNodePart(before, after) + handCablesLostToReplan(before, after) +
                            countsLostToProtocol(before, after);
    if (after.units.size() > before.units.size() && after.rooms != before.rooms)
        sentences += Text::tr("The hall had too few empty racks, so the room grew to %1 by %2. Check that "
                              "the new racks can stand there.")
                         .arg(display(boundsOfRooms(after).size().x), display(boundsOfRooms(after).size().y));
    QStringList kept;
    for (const ExplicitDevice& device : after.wiring->devices) {
        if (after.units.size() < before.units.size() && device.key.role == Role::Storage &&
            before.wiring->findDevice(device.key) == nullptr)
            kept += device.name;
    }
    if (!kept.isEmpty())
        sentences +=
            Text::tr("The SU's arrays stay: %1. Delete those that you do not want.").arg(shortList(kept));
    const bool hasLostThings = after.racks.size() < before.racks.size() ||
                               after.trays.size() < before.trays.size() || after.seats != before.seats ||
                               after.deviceOverrides != before.deviceOverrides ||
                               after.wiring->devices.size() < before.wiring->devices.size();
    if (const QStringList trimmed = hasLostThings ? trimmedDecisions(before, after) : QStringList();
        !trimmed.isEmpty())
        sentences +=
            Text::tr("What was deleted has left these scenarios and waivers: %1.").arg(shortList(trimmed));
    return sentences;
}

QStringList sizeChanges(const Design& before, const Design& after) {
    QStringList sentences;
    int dropped = 0;
    for (const Unit& unit : after.units) {
        const Unit* earlier = earlierUnit(before, after, unit);
        const Unit& old = earlier != nullptr ? *earlier : unit;
        if (old.nodesPerRack != unit.nodesPerRack || old.size != unit.size || old.racks != unit.racks)
            dropped += std::max(0, old.planned - unit.planned);
    }
    dropped = std::min(dropped, before.plannedNodes() - after.plannedNodes());
    if (dropped > 0)
        sentences +=
            Text::tr("%Ln node(s) no longer fit and left the design. Undo, or give the SU more racks "
                     "and raise its nodes again.",
                     nullptr, dropped);
    if (before.units.size() == after.units.size())
        return sentences;
    const auto isWaiting = [](const Unit& unit) { return unit.nodes == 0 && unit.planned > 0; };
    if (const auto waiting = std::ranges::find_if(after.units, isWaiting);
        waiting != after.units.end() && after.units.size() > before.units.size() &&
        after.units.back().nodes > 0)
        sentences +=
            Text::tr("SU %1 is planned and still empty. To grow as planned, undo, select it and raise its "
                     "installed nodes.")
                .arg(number(waiting->number));
    return sentences;
}

} // namespace

QString sideEffects(const Design& before, const Design& after) {
    constexpr int maxSentences = 3;
    if (before.firstGeneratedUnit() == nullptr || after.firstGeneratedUnit() == nullptr)
        return otherChanges(before, after).join(' ');
    QStringList sentences;
    for (const Unit& unit : after.units) {
        const Unit* old = earlierUnit(before, after, unit);
        if (old == nullptr || !unit.isGenerated() ||
            areSameRacks(before, leafRacksOf(*old), after, leafRacksOf(unit)))
            continue;
        sentences +=
            (unit.leafRacks.empty() ? Text::tr("The leaves of SU %1 now stand with its nodes, in %2.")
                                    : Text::tr("The leaves of SU %1 now stand in %2."))
                .arg(grouped(number(unit.number)), rackListText(leafRacksOf(unit)));
    }
    if (const int more = sizeOf(sentences) - maxSentences; more > 0) {
        sentences.resize(maxSentences);
        sentences += Text::tr("Leaves moved in %1 besides.").arg(unitCount(more));
    }
    const auto addTier = [&](int tier, const auto& racksOf, const QString& sentence) {
        const std::vector<RackId>& old = racksOf(before, before.compute());
        const std::vector<RackId>& now = racksOf(after, after.compute());
        // Switches keep their seats when an SU comes or goes.
        if (before.units.size() == after.units.size() && !areSameRacks(before, old, after, now) &&
            std::min(tiersOfCompute(before), tiersOfCompute(after)) >= tier)
            sentences += sentence.arg(rackListText(old), rackListText(now));
    };
    addTier(2, spineRacksOf, Text::tr("The spines moved from %1 to %2."));
    addTier(3, coreRacksOf, Text::tr("The cores moved from %1 to %2."));
    return (sizeChanges(before, after) + nodeChanges(before, after) + sentences + otherChanges(before, after))
        .join(' ');
}

int tiersOfCompute(const Design& design) {
    const Result<FabricSizing> sizing = sizeFabric(design, design.compute());
    return sizing ? sizing->tiers : 0;
}

QString rackListText(const std::vector<RackId>& racks) {
    constexpr int maxRanges = 8;
    QStringList names;
    for (const RackId& rack : racks)
        names += rack.text;
    return shortList(compressRanges(names), maxRanges);
}

} // namespace railyard

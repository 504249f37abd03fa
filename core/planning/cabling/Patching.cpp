#include "core/planning/cabling/Patching.h"

#include "core/planning/cabling/Fitting.h"

#include <algorithm>
#include <map>
#include <memory>
#include <tuple>
#include <utility>
#include <vector>

namespace railyard {
namespace {

std::array<RackIndex, 2> racksOf(const Fabric& fabric, LinkIndex link) {
    return {fabric[fabric[link].a.device].rack, fabric[fabric[link].b.device].rack};
}

QString networkLetter(const Fabric& fabric, LinkIndex link) {
    return keyword(fabric[link].fabric).left(1).toUpper();
}

Loss lossAlong(const CableType& type, Length length) {
    return {ceilDiv(type.lossPerKilometre.amount * length.amount, metres(1000).amount)};
}

// Hands out the ports of one network's panels at one rack, and never spreads a trunk over two panels.
class PanelRow {
public:
    PatchEnd take(const PanelType& type, int ports) {
        auto& [panel, used] = m_open[&type];
        if (panel == 0 || used + ports > type.ports) {
            panel = ++m_panels;
            used = 0;
        }
        used += ports;
        return {.panelNumber = panel, .panelPort = used - ports + 1};
    }

private:
    int m_panels = 0;
    std::map<const PanelType*, std::pair<int, int>> m_open;
};

} // namespace

bool wantsPatching(const Fabric& fabric, LinkIndex link, const std::optional<Route>& route) {
    const PatchScope scope = fabric.specOf(link).patching.scope;
    // UFM's links come and go as the cluster grows, and would renumber the others' panel ports.
    if (scope == PatchScope::None || !route || fabric.isInOneRack(link) || fabric[link].borrowsPort ||
        fabric[link].forcedLength())
        return false;
    return scope == PatchScope::All || isSwitch(fabric.roleAt(fabric[link].a));
}

const CableType* trunkFor(const Catalog& catalog, const Patching& patching, const CableType& cord) {
    for (const PartId& id : patching.trunks) {
        if (const CableType& trunk = catalog.cables[id];
            trunk.kind == cord.kind && trunk.connector == cord.connector && trunk.channels > 0)
            return &trunk;
    }
    return nullptr;
}

const PanelType* panelFor(const Catalog& catalog, const Patching& patching, const CableType& cord) {
    const CableType* trunk = trunkFor(catalog, patching, cord);
    for (const PartId& id : patching.panels) {
        if (const PanelType& panel = catalog.panels[id];
            trunk != nullptr && panel.connector == cord.connector.section('/', 0, 0) &&
            panel.ports >= trunk->channels)
            return &panel;
    }
    return nullptr;
}

Cable orderPatched(Cable cable, const Design& design, const Patching& patching, const CableType& cord) {
    Patch patch{.panel = panelFor(design.catalog(), patching, cord),
                .trunkType = trunkFor(design.catalog(), patching, cord)};
    if (patch.panel == nullptr || patch.trunkType == nullptr || cord.fibreLegs > 1)
        return cable;
    const Route route = cable.route.value_or(Route());
    const Length slack = (route.portToSide / 2) + design.policies.inRackLoop;
    const Offer near = cord.shortestFrom(route.rise + slack);
    const Offer far = cord.shortestFrom(route.drop + slack);
    patch.trunk = patch.trunkType->shortestFrom(route.alongTrays + route.loops);
    cable.type = &cord;
    cable.fit = Fit::OverReach;
    cable.reach = cable.maxReach = longestThatWorks(cable, *patch.trunkType);
    if (near.stock == nullptr || far.stock == nullptr || patch.trunk.stock == nullptr)
        return cable;

    // Mixed grades reach as far as the worst of them.
    cable.grade = &patch.trunk.stock->grade;
    for (const StockLength* stock : {near.stock, far.stock}) {
        if (reachOn(cable, cord, stock->grade) < reachOn(cable, cord, *cable.grade))
            cable.grade = &stock->grade;
    }
    cable.reach = cable.maxReach = reachOn(cable, cord, *cable.grade);
    cable.length = near.length + patch.trunk.length + far.length;
    cable.fit = cable.length > cable.reach ? Fit::OverReach : Fit::Good;

    patch.ends = {PatchEnd{near}, PatchEnd{far}};
    patch.loss = (patch.panel->loss * 2) + patching.allowance + lossAlong(*patch.trunkType, cable.length);
    patch.budget = patching.budget.value_or(patch.trunkType->lossBudget);
    patch.parts =
        near.stock->partNumber + " + " + patch.trunk.stock->partNumber + " + " + far.stock->partNumber;
    cable.patch = std::make_shared<Patch>(std::move(patch));
    cable.partNumber = &cable.patch->parts;
    return cable;
}

void seatPatches(const Fabric& fabric, Cables& cables) {
    std::vector<LinkIndex> links;
    for (const LinkIndex link : fabric.plannedLinks()) {
        if (cables[link].patch)
            links.push_back(link);
    }
    // In an order that does not depend on what is installed, so that growth moves nothing.
    const auto pairOf = [&](LinkIndex link) { return std::pair(fabric[link].fabric, racksOf(fabric, link)); };
    std::ranges::sort(links, {}, [&](LinkIndex link) {
        return std::tuple(pairOf(link), cables[link].patch->trunkType->id, fabric[link].a, fabric[link].b);
    });
    std::map<std::pair<NetworkId, RackIndex>, PanelRow> rows;
    for (std::size_t i = 0; i < links.size(); ++i) {
        Patch& patch = *cables[links[i]].patch;
        const Patch* before =
            i > 0 && pairOf(links[i - 1]) == pairOf(links[i]) ? cables[links[i - 1]].patch.get() : nullptr;
        const bool continues = before != nullptr && before->trunkType == patch.trunkType &&
                               before->channel < patch.trunkType->channels;
        patch.trunkNumber = before == nullptr ? 1 : before->trunkNumber + (continues ? 0 : 1);
        patch.channel = continues ? before->channel + 1 : 1;
        for (std::size_t side = 0; side < 2; ++side) {
            const PatchEnd seat =
                continues ? before->ends.at(side)
                          : rows[{fabric[links[i]].fabric, racksOf(fabric, links[i]).at(side)}].take(
                                *patch.panel, patch.trunkType->channels);
            patch.ends.at(side).panelNumber = seat.panelNumber;
            patch.ends.at(side).panelPort = seat.panelPort + (continues ? 1 : 0);
        }
    }
}

QString polarityText(const Cable& cable) {
    if (cable.type == nullptr || cable.type->polarity.isEmpty())
        return {};
    const QString& cord = cable.type->polarity;
    if (!cable.patch)
        return cord;
    const QString& trunk = cable.patch->trunkType->polarity;
    return cord + '-' + (trunk.isEmpty() ? QString("?") : trunk) + '-' + cord;
}

bool hasRightPolarity(const Cable& cable) {
    if (cable.aModule == nullptr || cable.type == nullptr || (!cable.patch && cable.type->polarity == "B") ||
        !cable.type->connector.startsWith("MPO"))
        return true;
    // Type B reverses the row, type A keeps it, and type C swaps neighbours.
    const QString types = polarityText(cable).toUpper();
    return types.isEmpty() || types.contains('?') || (types.count('B') % 2 == 1 && types.count('C') % 2 == 0);
}

QString trunkName(const Fabric& fabric, LinkIndex link, const Patch& patch) {
    return QStringList{networkLetter(fabric, link), fabric.rackName(fabric[link].a.device),
                       fabric.rackName(fabric[link].b.device), QString::number(patch.trunkNumber)}
        .join('-');
}

std::vector<TrunkRun> trunkRunsOf(const Fabric& fabric, const Cables& cables,
                                  std::span<const LinkIndex> links) {
    std::map<std::tuple<NetworkId, RackIndex, RackIndex, int>, std::map<int, LinkIndex>> trunks;
    for (const LinkIndex link : links) {
        if (const Patch* patch = cables[link].canBeOrdered() ? cables[link].patch.get() : nullptr)
            trunks[{fabric[link].fabric, fabric[fabric[link].a.device].rack,
                    fabric[fabric[link].b.device].rack, patch->trunkNumber}][patch->channel] = link;
    }
    std::vector<TrunkRun> runs;
    for (const auto& [key, channels] : trunks) {
        const LinkIndex first = channels.begin()->second;
        const LinkIndex last = channels.rbegin()->second;
        const Patch& patch = *cables[first].patch;
        TrunkRun& run = runs.emplace_back(TrunkRun{trunkName(fabric, first, patch), {}, patch.trunk});
        for (const int side : {0, 1}) {
            const PatchEnd& end = cables[last].patch->ends.at(side);
            QString& text = run.ends.at(side) = panelPortName(fabric, first, patch, side);
            if (end.panelNumber != patch.ends.at(side).panelNumber)
                text += ".." + panelPortName(fabric, last, *cables[last].patch, side);
            else if (last != first)
                text += '-' + QString::number(end.panelPort);
        }
    }
    return runs;
}

QString panelPortName(const Fabric& fabric, LinkIndex link, const Patch& patch, int side) {
    const PatchEnd& end = patch.ends.at(side);
    return networkLetter(fabric, link) + '-' +
           fabric.rackName(side == 0 ? fabric[link].a.device : fabric[link].b.device) + "-P" +
           QString::number(end.panelNumber) + ':' + QString::number(end.panelPort);
}

} // namespace railyard

#include "core/files/storage/CageSplits.h"

#include "core/base/Text.h"
#include "core/files/storage/PartDraft.h"

#include <span>

namespace railyard {
namespace {

// The cages of a switch's common ports, with those that a split switches off.
int commonCagesOf(const DeviceType& type) {
    return type.radix() < sizeOf(type.ports) ? type.ports[PortIndex{type.radix()}].cage : sizeOf(type.cages);
}

Bandwidth cageSpeedOf(const DeviceType& type) {
    Bandwidth most;
    for (const Port& port : std::span(type.ports).first(type.radix()))
        most = std::max(most, port.speed * type.cages[port.cage].plug.ports);
    return most;
}

BreakoutLimit breakoutLimitOf(const Catalog& catalog, const DeviceType& type) {
    for (const BreakoutLimit& limit : catalog.breakouts) {
        if (std::ranges::count(limit.switches, PartId{type.productName()}) > 0)
            return limit;
    }
    BreakoutLimit unknown;
    unknown.maxPorts = 8;
    return unknown;
}

bool switchesNeighbourOff(const BreakoutLimit& limit, const CageRun& run) {
    return limit.neighbourOffFrom > 0 && run.ports >= limit.neighbourOffFrom;
}

Status checkRuns(const DeviceType& type, const BreakoutLimit& limit, const std::vector<CageRun>& runs) {
    int used = 0;
    for (const CageRun& run : runs) {
        if (run.ports > limit.maxPorts || run.speed * run.ports > cageSpeedOf(type))
            return failure(Text::tr("A cage of a %1 carries %2 in at most %3, and not %4 × %5.")
                               .arg(type.productName(), display(cageSpeedOf(type)), portCount(limit.maxPorts),
                                    grouped(run.ports), display(run.speed)));
        if (switchesNeighbourOff(limit, run) && (used == 0 || used % 2 != 0))
            return failure(
                Text::tr("A cage that is split into %1 must be an odd one, and switches the next one off. "
                         "Put an even number of other cages before it.")
                    .arg(portCount(run.ports)));
        used += run.cages * (switchesNeighbourOff(limit, run) ? 2 : 1);
    }
    if (used != commonCagesOf(type))
        return failure(
            Text::tr("The rows take %1 cages, with those that a split switches off, and a %2 has %3.")
                .arg(grouped(used), type.productName(), grouped(commonCagesOf(type))));
    return Done{};
}

PartDraft draftWithRuns(PartDraft draft, const DeviceType& type, const BreakoutLimit& limit,
                        const std::vector<CageRun>& runs) {
    draft.set("cages", QString::number(runs.front().cages));
    draft.set("plug.ports", QString::number(runs.front().ports));
    draft.set("port_gbps", QString::number(runs.front().speed.amount));
    draft.set("port_name", runs.front().portName);
    draft.tableKey = "cage_groups";
    draft.columns = QStringList{"cages", "plug", "port_gbps", "port_name", "neighbour_off"};
    draft.nestedColumns = QStringList{"plug"};
    draft.rows.clear();
    const Plug& plug = type.cages.front().plug;
    for (const CageRun& run : std::span(runs).subspan(1))
        draft.rows +=
            {QString::number(run.cages),
             QString("{form: %1, shell: %2, ports: %3}").arg(plug.form, keyword(plug.shell)).arg(run.ports),
             QString::number(run.speed.amount), run.portName, switchesNeighbourOff(limit, run) ? "true" : ""};
    return draft;
}

Status useSplitLeaves(Design& design, NetworkId network, const std::vector<CageRun>& runs) {
    const CatalogPtr catalog = design.parts.catalog;
    const DeviceType& type = catalog->switches[leafPartOf(design, network)];
    const BreakoutLimit limit = breakoutLimitOf(*catalog, type);
    if (Status fits = checkRuns(type, limit, runs); !fits)
        return fits;
    const Result<PartDraft> original = draftOf(design, type.id);
    if (!original)
        return original.error();
    PartDraft changed = draftWithRuns(*original, type, limit, runs);
    const PartId id{type.productName() + '-' + keyword(network).toUpper()};
    changed.set("id", id.text);
    changed.set("sold_as", type.productName());
    changed.set("description", type.maker + ' ' + type.productName());
    // The maker's figures allow the split, so it is no less certain than they are.
    const Source choice{{"cages", "cage_groups", "plug", "port_gbps"},
                        Text::tr("Split in this design, within the limits of the %1").arg(type.productName()),
                        type.isUnverified("cages") ? Trust::Unverified : Trust::SecondHand};
    if (Status stored = storePart(*original, changed, choice).change(design); !stored)
        return stored;
    FabricSpec& spec = *std::ranges::find(design.fabrics, network, &FabricSpec::id);
    for (RailGroup& group : spec.railGroups)
        group.leaf = id;
    spec.leaf = spec.railGroups.empty() ? id : spec.leaf;
    return Done{};
}

} // namespace

PartId leafPartOf(const Design& design, NetworkId network) {
    const FabricSpec& spec = *design.findFabric(network);
    return spec.railGroups.empty() ? spec.leaf : spec.railGroups.front().leaf;
}

std::vector<NetworkId> networksWithOneLeafPart(const Design& design) {
    std::vector<NetworkId> networks;
    for (const FabricSpec& spec : design.fabrics) {
        if (spec.hasRules() && !spec.shares &&
            std::ranges::count(spec.railGroups, leafPartOf(design, spec.id), &RailGroup::leaf) ==
                sizeOf(spec.railGroups))
            networks.push_back(spec.id);
    }
    return networks;
}

Result<std::vector<CageRun>> cageRunsOf(const Design& design, NetworkId network) {
    const DeviceType& type = design.catalog().switches[leafPartOf(design, network)];
    const Result<PartDraft> draft = draftOf(design, type.id);
    if (!draft)
        return draft.error();
    const auto isLikeFirst = [&](const Cage& cage) { return cage.plug.form == type.cages.front().plug.form; };
    if (type.lineCard || draft->valueOf("port_name").isEmpty() ||
        !std::ranges::all_of(std::span(type.cages).first(commonCagesOf(type)), isLikeFirst))
        return failure(
            Text::tr("A %1 has line cards, cages of several forms or a list of port names. Copy it in the "
                     "catalogue to change it.")
                .arg(type.id.text));
    std::vector<CageRun> runs;
    int firstPort = 0;
    const auto add = [&](const QString& cages, const QString& name) {
        const Port& port = type.ports[PortIndex{firstPort}];
        runs.push_back({cages.toInt(), type.cages[port.cage].plug.ports, port.speed,
                        name.isEmpty() ? draft->valueOf("port_name") : name});
        firstPort += runs.back().cages * runs.back().ports;
    };
    add(draft->valueOf("cages"), {});
    for (const QStringList& row : draft->rows)
        add(row.value(draft->columns.indexOf("cages")), row.value(draft->columns.indexOf("port_name")));
    return runs;
}

Edit splitCages(NetworkId network, std::vector<CageRun> runs) {
    return {Text::tr("Split cages"),
            [network, runs = std::move(runs)](Design& design) -> Status {
                if (std::ranges::count(networksWithOneLeafPart(design), network) == 0)
                    return failure(Text::tr("The design has no network “%1”.").arg(keyword(network)));
                return useSplitLeaves(design, network, runs);
            },
            true};
}

} // namespace railyard

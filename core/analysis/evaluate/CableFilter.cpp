#include "core/analysis/evaluate/CableFilter.h"

#include "core/base/NameRanges.h"
#include "core/base/Text.h"

#include <QRegularExpression>
#include <QSet>

namespace railyard {
namespace {

Result<QStringList> namesIn(const QString& text) {
    QStringList names;
    for (const QString& piece : text.split(',')) {
        if (piece.trimmed().isEmpty())
            continue;
        const Result<QStringList> range = expandRange(piece.trimmed(), maxRacks);
        if (!range)
            return range.error();
        names += *range;
    }
    return names;
}

Status checkCableIds(const Fabric& fabric, const QStringList& cables) {
    QSet<QString> known;
    for (const LinkIndex link : cables.isEmpty() ? IndexRange<LinkIndex>() : fabric.plannedLinks())
        known += fabric.cableId(link).toLower();
    for (const QString& id : cables) {
        if (!known.contains(id.toLower()))
            return failure(Text::tr("There is no cable “%1”. Give its id as the label shows it.").arg(id));
    }
    return Done{};
}

} // namespace

Result<CableFilter> parseFilter(const QString& units, const QString& racks, const QString& phase,
                                const QString& cables) {
    static const QRegularExpression between(R"([,\s]+)");
    const Result<QStringList> unitNames = namesIn(units);
    const Result<QStringList> rackNames = unitNames ? namesIn(racks) : unitNames;
    if (!rackNames)
        return rackNames.error();
    CableFilter filter{.cables = cables.split(between, Qt::SkipEmptyParts)};
    for (const QString& name : *unitNames) {
        const int unit = name.toLower().remove("su").toInt();
        if (unit < 1)
            return failure(Text::tr("“%1” is not an SU. Give numbers, such as 1, 3..4.").arg(name));
        filter.units.push_back(UnitNumber{unit});
    }
    for (const QString& name : *rackNames)
        filter.racks.push_back({name});
    if (!phase.trimmed().isEmpty())
        filter.phase = phase.toInt();
    if (filter.phase && *filter.phase < 1)
        return failure(Text::tr("“%1” is not a phase. Give one number, from 1.").arg(phase));
    return filter;
}

Status checkFilter(const Fabric& fabric, std::optional<NetworkId> network, const CableFilter& filter) {
    const Design& design = fabric.design();
    for (const UnitNumber unit : filter.units) {
        if (!design.findUnit(unit))
            return failure(Text::tr("The design has no SU %1. Name one that it has.").arg(number(unit)));
    }
    QStringList names;
    std::set<RackId> known;
    for (const Rack& rack : design.racks)
        names += known.insert(rack.id).first->text;
    for (const RackId& rack : filter.racks) {
        if (!known.contains(rack))
            return failure(Text::tr("There is no rack “%1”. Did you mean %2?")
                               .arg(rack.text, nearest(rack.text, names)));
    }
    if (Status exist = checkCableIds(fabric, filter.cables); !exist)
        return exist;
    if (filteredLinks(fabric, network, filter).empty())
        return failure(
            Text::tr("No cable passes the filter (%1). Widen it.").arg(filterText(network, filter)));
    return Done{};
}

std::vector<LinkIndex> filteredLinks(const Fabric& fabric, std::optional<NetworkId> network,
                                     const CableFilter& filter) {
    const std::set<UnitNumber> units(filter.units.begin(), filter.units.end());
    const std::set<RackId> racks(filter.racks.begin(), filter.racks.end());
    QSet<QString> cables;
    for (const QString& id : filter.cables)
        cables += id.toLower();
    std::vector<LinkIndex> links;
    for (const LinkIndex index : filter.phase ? fabric.plannedLinks() : fabric.installedLinks()) {
        const Link& link = fabric[index];
        const Device& a = fabric[link.a.device];
        const Device& b = fabric[link.b.device];
        if (link.fabric == network.value_or(link.fabric) &&
            (units.empty() || units.contains(a.key.unit) || units.contains(b.key.unit)) &&
            (racks.empty() || racks.contains(fabric.design().racks[a.rack].id) ||
             racks.contains(fabric.design().racks[b.rack].id)) &&
            (!filter.phase || phaseOf(fabric, index) == filter.phase) &&
            (cables.isEmpty() || cables.contains(fabric.cableId(index).toLower())))
            links.push_back(index);
    }
    return links;
}

QString filterText(std::optional<NetworkId> network, const CableFilter& filter) {
    QStringList units;
    for (const UnitNumber unit : filter.units)
        units += QString::number(number(unit));
    QStringList racks;
    for (const RackId& rack : filter.racks)
        racks += rack.text;
    QStringList parts;
    if (network)
        parts += display(*network);
    if (!units.isEmpty())
        parts += Text::tr("SU %1").arg(shortList(compressRanges(units)));
    if (!racks.isEmpty())
        parts += Text::tr("rack %1").arg(shortList(compressRanges(racks)));
    if (filter.phase)
        parts += Text::tr("phase %1").arg(*filter.phase);
    if (!filter.cables.isEmpty())
        parts += shortList(filter.cables, 2);
    return parts.join("; ");
}

QStringList cableIdsOf(const Fabric& fabric, std::span<const ObjectRef> selection) {
    const std::set<ObjectRef> chosen(selection.begin(), selection.end());
    const auto holds = [&](DeviceIndex device) {
        const std::optional<UnitIndex> unit = fabric.design().findUnit(fabric[device].key.unit);
        return chosen.contains(device) || chosen.contains(fabric[device].rack) ||
               (unit && chosen.contains(*unit));
    };
    QStringList ids;
    for (const LinkIndex link : fabric.installedLinks()) {
        if (chosen.contains(link) || holds(fabric[link].a.device) || holds(fabric[link].b.device))
            ids += fabric.cableId(link);
    }
    return ids;
}

} // namespace railyard

#include "core/planning/cabling/StatedCable.h"

#include "core/base/Text.h"
#include "core/planning/cabling/Fitting.h"

namespace railyard {
namespace {

bool hasPartsFor(const Fabric& fabric, const MediumParts& parts, LinkIndex link) {
    std::array cable{Cable{.route = Route()}};
    fitMedium(fabric, parts, {&link, 1}, cable);
    return cable.front().fit != Fit::NoPart;
}

// Links that are alike in all of this take the same media.
QString cableSignature(const Fabric& fabric, LinkIndex link) {
    QStringList facts{fabric.stated(link, QLatin1String("part")),
                      fabric.stated(link, QLatin1String("medium"))};
    for (const End end : {fabric[link].a, fabric[link].b})
        facts << display(fabric.cage(end).plug) << QString::number(fabric.port(end).speed.amount);
    return facts.join('\n');
}

} // namespace

std::optional<Length> statedLength(const Fabric& fabric, LinkIndex link) {
    if (fabric[link].given == nullptr)
        return std::nullopt;
    const std::optional<std::int64_t> length =
        fromDecimalText(fabric.stated(link, QLatin1String("length_m")));
    return length && *length > 0 ? std::optional(millimetres(*length)) : std::nullopt;
}

bool isAsStated(const Catalog& catalog, const Medium& medium, const Fabric& fabric, LinkIndex link) {
    const QString part = fabric.stated(link, QLatin1String("part"));
    const auto isItsNumber = [&](const StockLength& stock) {
        return stock.partNumber.compare(part, Qt::CaseInsensitive) == 0;
    };
    const auto sellsIt = [&](const Medium& one) {
        return std::ranges::any_of(one.cables, [&](const PartId& id) {
            return std::ranges::any_of(catalog.cables[id].lengths, isItsNumber);
        });
    };
    if (!part.isEmpty() && std::ranges::any_of(catalog.media, sellsIt))
        return sellsIt(medium);
    return fromKeyword<MediumKind>(fabric.stated(link, QLatin1String("medium"))) == medium.kind;
}

std::vector<PartId> mediaThatSuit(const Fabric& fabric, NetworkId network) {
    const Catalog& catalog = fabric.design().catalog();
    std::map<QString, LinkIndex> samples;
    for (const LinkIndex link : fabric.plannedLinks()) {
        if (fabric[link].given != nullptr && fabric[link].fabric == network && fabric.hasParts(link))
            samples.try_emplace(cableSignature(fabric, link), link);
    }
    const auto isCopper = [](const Medium& medium) {
        return medium.kind == MediumKind::Dac || medium.kind == MediumKind::Acc;
    };
    std::set<const Medium*> chosen;
    for (const auto& [signature, link] : samples) {
        std::vector<const Medium*> fitting;
        for (const Medium& medium : catalog.media) {
            const bool isStated = isAsStated(catalog, medium, fabric, link);
            if (!hasPartsFor(fabric, MediumParts(catalog, medium.id), link))
                continue;
            fitting.push_back(&medium);
            if (isStated || !isCopper(medium))
                chosen.insert(&medium);
        }
        if (std::ranges::all_of(fitting, [&](const Medium* medium) { return isCopper(*medium); }))
            chosen.insert(fitting.begin(), fitting.end());
    }
    std::vector<PartId> media;
    for (const bool wantsCopper : {false, true}) {
        for (const Medium& medium : catalog.media) {
            if (chosen.contains(&medium) && isCopper(medium) == wantsCopper)
                media.push_back(medium.id);
        }
    }
    // With none that fits, the finding says which cages and speeds lack a part.
    if (media.empty() && !samples.empty())
        media.push_back(catalog.media.begin()->id);
    return media;
}

} // namespace railyard

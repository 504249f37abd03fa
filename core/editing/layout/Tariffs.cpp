#include "core/editing/layout/Tariffs.h"

#include "core/analysis/materials/LinePrice.h"
#include "core/planning/cabling/Fitting.h"
#include "core/planning/cabling/Jackets.h"
#include "core/planning/cabling/Patching.h"
#include "core/planning/cabling/StatedCable.h"

namespace railyard::layout {
namespace {

RouteLength clamped(Length length) {
    return static_cast<RouteLength>(std::min(length, metres(1'000'000)).amount);
}

// Groups with the same one are fitted alike.
std::vector<std::int64_t> signatureOf(const Fabric& fabric, const std::vector<TariffLink>& group) {
    std::vector<std::int64_t> signature;
    std::map<std::pair<DeviceIndex, int>, int> cages;
    for (const auto& [link, pays] : group) {
        signature.insert(signature.end(),
                         {static_cast<std::int64_t>(fabric[link].fabric),
                          fabric[link].forcedLength().value_or(Length()).amount,
                          statedLength(fabric, link).value_or(Length()).amount,
                          wantsPatching(fabric, link, Route()) ? 1 : 0, pays[0] ? 1 : 0, pays[1] ? 1 : 0});
        for (const End end : {fabric[link].a, fabric[link].b}) {
            const Plug& plug = fabric.cage(end).plug;
            const Port& port = fabric.port(end);
            signature.insert(signature.end(),
                             {cages.try_emplace({end.device, port.cage}, sizeOf(cages)).first->second,
                              port.lane, port.speed.amount, plug.ports, number(plug.shell),
                              static_cast<std::int64_t>(qHash(plug.form, 0))});
        }
    }
    return signature;
}

// Adds up prices, and notes the parts that have none.
struct PriceSum {
    const PriceList& prices;
    std::int64_t amount = 0;
    QStringList unpriced;

    // For the share of one of `users` links.
    void add(BillLine line, const Part& family, int users = 1) {
        priceLine(line, {family.productName()}, prices);
        amount += line.unitPrice.value_or(Money()).amount / users;
        if (!line.unitPrice)
            unpriced += line.part;
    }

    void addCable(const Cable& cable) {
        if (!cable.patch) {
            add({.category = Category::Cable, .part = *cable.partNumber, .length = cable.length},
                *cable.type);
            return;
        }
        const Patch& patch = *cable.patch;
        add({.category = Category::Trunk,
             .part = patch.trunk.stock->partNumber,
             .length = patch.trunk.length},
            *patch.trunkType, patch.trunkType->channels);
        for (const PatchEnd& end : patch.ends)
            add({.category = Category::Cable, .part = end.cord.stock->partNumber, .length = end.cord.length},
                *cable.type);
    }
};

// A patched link shares its trunk with others.
Length orderedLengthOf(const Cable& cable) {
    if (!cable.patch)
        return cable.length;
    return cable.length - cable.patch->trunk.length +
           (cable.patch->trunk.length / cable.patch->trunkType->channels);
}

Bulk bulkOf(const Cable& cable, LinkIndex link) {
    const CableType* jacket = cable.patch ? cable.patch->trunkType : jacketOf(cable, link);
    const int users = cable.patch ? cable.patch->trunkType->channels : 1;
    if (jacket == nullptr)
        return {};
    return {std::llround(std::ceil(crossSectionOf(*jacket) * 100 / users)),
            jacket->massPerMetre.amount / users};
}

// False unless all links then work.
bool fitAtLength(const Fabric& fabric, const MediumParts& parts, std::span<const LinkIndex> links,
                 Length length, std::vector<Cable>& cables) {
    const Length upright = std::min(length / 4, metres(1));
    cables.assign(links.size(),
                  {.route = Route{.rise = upright, .alongTrays = length - (upright * 2), .drop = upright}});
    fitMedium(fabric, parts, links, cables);
    return std::ranges::all_of(cables, [](const Cable& cable) {
        return cable.fit == Fit::Good && (!cable.patch || cable.patch->loss <= cable.patch->budget);
    });
}

std::vector<Piece> piecesOf(const std::vector<Cable>& cables, const Policies& policies) {
    std::map<LinkIndex, Piece> pieces;
    for (int position = 0; position < sizeOf(cables); ++position) {
        Piece& piece = pieces[cables[position].assembly];
        piece.links.push_back(position);
        piece.longestSafeRoute =
            clamped(cables[position].maxReach * (100 - policies.reachMarginPercent) / 100);
    }
    std::vector<Piece> all;
    all.reserve(pieces.size());
    for (auto& [assembly, piece] : pieces)
        all.push_back(std::move(piece));
    return all;
}

} // namespace

// `served` is the longest route that an earlier medium takes.
std::optional<Option> TariffBook::optionOf(const std::vector<TariffLink>& group, const PartId& medium,
                                           RouteLength& served) {
    constexpr Length least = millimetres(10);
    const MediumParts parts(m_fabric.design().catalog(), medium);
    std::vector<LinkIndex> links;
    std::ranges::transform(group, std::back_inserter(links), &TariffLink::link);
    std::vector<Cable> cables;
    if (!fitAtLength(m_fabric, parts, links, least, cables))
        return std::nullopt;

    static const PriceList none;
    PriceSum modules{m_prices != nullptr ? *m_prices : none};
    Option option{.medium = parts.medium, .pieces = piecesOf(cables, m_fabric.design().policies)};
    for (std::size_t i = 0; i < group.size(); ++i) {
        option.bulks.push_back(bulkOf(cables[i], links[i]));
        for (const std::size_t side : {0, 1}) {
            const ModuleType* module = side == 0 ? cables[i].aModule : cables[i].bModule;
            if (module == nullptr || !group[i].paysForModule.at(side))
                continue;
            modules.add({.category = Category::Module,
                         .part = module->productName(),
                         .orderNumber = module->orderNumber},
                        *module);
            ++option.ofModules.modules;
        }
    }
    if (m_prices != nullptr)
        option.ofModules = {0, modules.amount};
    option.lacksPrice = m_prices != nullptr && !modules.unpriced.isEmpty();

    Length route = least;
    do {
        Length next = metres(1'000'000);
        for (Piece& piece : option.pieces) {
            const Cable& cable = cables[piece.links.front()];
            const Length longest = cable.patch ? route + metres(1) : cable.length;
            next = std::min(next, longest);
            if (!piece.rungs.empty() && piece.rungs.back().longestRoute >= clamped(longest))
                continue;
            PriceSum price{modules.prices};
            price.addCable(cable);
            piece.rungs.push_back({clamped(longest),
                                   m_prices != nullptr ? price.amount : orderedLengthOf(cable).amount,
                                   m_prices != nullptr && !price.unpriced.isEmpty()});
            if (clamped(longest) > served && served < m_longestRoute)
                m_unpriced += modules.unpriced + price.unpriced;
        }
        served = std::max(served, clamped(next));
        route = next + least;
    } while (clamped(route) <= m_longestRoute && fitAtLength(m_fabric, parts, links, route, cables));
    m_unpriced.removeDuplicates();
    return option;
}

const Tariff& TariffBook::tariffOf(const std::vector<TariffLink>& group, const std::vector<PartId>& media) {
    const auto [entry, isNew] = m_tariffs.try_emplace({signatureOf(m_fabric, group), media});
    Tariff& tariff = entry->second;
    if (!isNew)
        return tariff;
    RouteLength served = 0;
    for (const PartId& medium : media) {
        if (std::optional<Option> option = optionOf(group, medium, served))
            tariff.options.push_back(std::move(*option));
    }
    for (const TariffLink& one : group) {
        const Length any = metres(1'000'000);
        tariff.longestRoutes.push_back(clamped(std::min(m_fabric.specOf(one.link).longestPath.value_or(any),
                                                        statedLength(m_fabric, one.link).value_or(any))));
    }
    return tariff;
}

std::optional<Money> priceOf(const PriceList& prices, const RackType& rack) {
    BillLine line{.category = Category::Rack, .part = rack.productName()};
    priceLine(line, {rack.productName()}, prices);
    return line.unitPrice;
}

} // namespace railyard::layout

#include "core/planning/cabling/Cabling.h"

#include "core/base/Parallel.h"
#include "core/planning/cabling/CageGroups.h"
#include "core/planning/cabling/Fitting.h"
#include "core/planning/cabling/Patching.h"

namespace railyard {
namespace {

// It reads and writes only the cables of the group that it is given, so several can work side by side.
class Chooser {
public:
    Chooser(const Fabric& fabric, Cables& cables) : m_fabric(fabric), m_cables(cables) {}

    void choose(std::span<const LinkIndex> group) {
        const auto isKnown = [&](LinkIndex link) {
            return m_fabric[link].given == nullptr || (m_fabric.hasParts(link) && m_fabric.isPlaced(link) &&
                                                       !m_fabric.specOf(link).media.empty());
        };
        if (std::ranges::all_of(group, isKnown)) {
            chooseKnown(group);
            return;
        }
        std::vector<LinkIndex> known;
        for (const LinkIndex link : group) {
            if (isKnown(link))
                known.push_back(link);
            else
                m_cables[link] = {.route = m_cables[link].route, .fit = Fit::Unknown, .assembly = link};
        }
        if (!known.empty())
            chooseKnown(known);
    }

private:
    void chooseKnown(std::span<const LinkIndex> group) {
        // UFM comes and goes as the cluster grows, so it has no say in what its neighbours get.
        m_voters.clear();
        std::ranges::copy_if(group, std::back_inserter(m_voters),
                             [&](LinkIndex link) { return !m_fabric[link].borrowsPort; });
        const bool hasGuests = !m_voters.empty() && m_voters.size() < group.size();
        if (m_voters.empty())
            m_voters.assign(group.begin(), group.end());
        const std::optional<PartId> forced = forcedMedium(m_fabric, group);
        const MediumParts& parts =
            forced ? partsOf(*forced) : bestMedium(mediaToTry(m_fabric, group, m_preferred));
        if (forced || m_lastTried != &parts)
            tryMedium(parts, m_voters);
        keep(m_voters);
        if (hasGuests)
            seatGuests(parts, group);
        for (const LinkIndex link : group)
            m_cables[link].isMediumForced = forced.has_value();
    }

    const MediumParts& partsOf(const PartId& id) {
        return m_media.try_emplace(id, m_fabric.design().catalog(), id).first->second;
    }

    // The worst fit among the links that have a route.
    Fit tryMedium(const MediumParts& parts, std::span<const LinkIndex> links) {
        m_trial.resize(links.size());
        for (std::size_t i = 0; i < links.size(); ++i)
            m_trial[i].route = m_cables[links[i]].route;
        fitMedium(m_fabric, parts, links, m_trial);
        m_lastTried = &parts;
        Fit worst = Fit::Good;
        for (const Cable& cable : m_trial)
            worst = cable.fit == Fit::NoRoute ? worst : std::max(worst, cable.fit);
        return worst;
    }

    // The first medium that works; failing that, the one that comes closest, for the finding to name.
    const MediumParts& bestMedium(const std::vector<PartId>& media) {
        const MediumParts* best = &partsOf(media.front());
        std::pair closest(Fit::NoRoute, Length());
        for (const PartId& id : media) {
            const MediumParts& parts = partsOf(id);
            const Fit fit = tryMedium(parts, m_voters);
            // UFM's links are straight ones: it does not get a splitter with a spare leg to itself.
            const CableType* type = m_trial.front().type;
            if (m_fabric[m_voters.front()].borrowsPort && type != nullptr && type->legs() > sizeOf(m_voters))
                continue;
            const Policies& policies = m_fabric.design().policies;
            const auto isThin = [&](const Cable& cable) { return hasThinMargin(cable, policies); };
            if (fit == Fit::Good && !(policies.keepsReachMargin && std::ranges::any_of(m_trial, isThin)))
                return parts;
            const Length reach = std::ranges::max(m_trial, {}, &Cable::maxReach).maxReach;
            if (const std::pair score(fit, fit == Fit::OverReach ? reach * -1 : Length()); score < closest) {
                closest = score;
                best = &parts;
            }
        }
        return *best;
    }

    void keep(std::span<const LinkIndex> links) {
        for (std::size_t i = 0; i < links.size(); ++i)
            m_cables[links[i]] = m_trial[i];
    }

    // A guest takes its neighbours' medium. On copper it is a leg of their cable, at that cable's length.
    void seatGuests(const MediumParts& parts, std::span<const LinkIndex> group) {
        std::vector<LinkIndex> present;
        std::ranges::copy_if(group, std::back_inserter(present),
                             [&](LinkIndex link) { return m_fabric[link].isInstalled; });
        tryMedium(parts, present);
        const Cable& host = m_cables[m_voters.front()];
        for (std::size_t i = 0; i < present.size(); ++i) {
            if (!m_fabric[present[i]].borrowsPort)
                continue;
            Cable guest = m_trial[i];
            if (guest.fit == Fit::Good && !needsModules(parts.medium->kind) && present.size() > 1) {
                const Fit fit = guest.length > host.length ? Fit::TooShort : host.fit;
                guest = host;
                guest.route = m_trial[i].route;
                guest.fit = fit;
            }
            m_cables[present[i]] = guest;
        }
    }

    const Fabric& m_fabric;
    Cables& m_cables;
    std::map<PartId, MediumParts> m_media;
    std::vector<PartId> m_preferred;
    std::vector<LinkIndex> m_voters;
    std::vector<Cable> m_trial;
    const MediumParts* m_lastTried = nullptr;
};

} // namespace

Result<Cables> chooseCables(const Fabric& fabric, const Progress& progress) {
    Cables cables(fabric.plannedLinks().size());
    const auto keepRoute = [&](LinkIndex link, const Route& route) { cables[link].route = route; };
    if (const Status routed = routeLinks(fabric, keepRoute, progress); !routed)
        return routed.error();
    const CageGroups groups = groupByCages(fabric);
    const auto chooseSome = [&](int first, int last) {
        Chooser chooser(fabric, cables);
        for (int i = first; i < last && !progress.stop.stop_requested(); ++i)
            chooser.choose(groups[i]);
        return Done{};
    };
    inParts(groups.size(), chooseSome);
    if (progress.stop.stop_requested())
        return cancelled();
    seatPatches(fabric, cables);
    return cables;
}

bool hasThinMargin(const Cable& cable, const Policies& policies) {
    return cable.fit == Fit::Good && (cable.maxReach - cable.route.value_or(Route()).total()) * 100 <
                                         cable.maxReach * policies.reachMarginPercent;
}

std::vector<Length> stockLengths(const Catalog& catalog, const Medium& medium) {
    std::vector<Length> lengths;
    for (const PartId& cable : medium.cables)
        std::ranges::transform(catalog.cables[cable].lengths, std::back_inserter(lengths),
                               &StockLength::length);
    std::ranges::sort(lengths);
    lengths.erase(std::unique(lengths.begin(), lengths.end()), lengths.end());
    return lengths;
}

} // namespace railyard

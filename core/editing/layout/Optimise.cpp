#include "core/editing/layout/Optimise.h"

#include "core/base/Text.h"
#include "core/editing/layout/Advice.h"
#include "core/editing/layout/LayoutChanges.h"
#include "core/editing/layout/Search.h"
#include "core/editing/layout/Setbacks.h"
#include "core/planning/cabling/CageGroups.h"

namespace railyard {
namespace layout {
namespace {

Status checkCanBeOptimised(const Evaluation& start) {
    if (sizeOf(start.design().racks) > maxRacksToOptimise)
        return failure(
            Text::tr("A layout can be optimised in a hall of up to %1.").arg(rackCount(maxRacksToOptimise)));
    if (std::ranges::count(start.cables, Fit::NoRoute, &Cable::fit) > 0)
        return failure(Text::tr(
            "Some cables have no route, so their cost is not known. Lay trays, and join the rooms, first."));
    if (std::ranges::none_of(start.cables, &Cable::canBeOrdered))
        return failure(Text::tr(
            "No cable is known yet. Give the devices their parts and the racks their positions first."));
    return Done{};
}

std::map<DeviceKey, Place> placesOf(const Problem& problem, const Slots& slots) {
    std::map<DeviceKey, Place> places;
    for (const MoverIndex index : slots.indices()) {
        const Mover& mover = problem.movers.all[index];
        for (int u = slots[index].u; const DeviceIndex device : mover.devices) {
            if (slots[index] != mover.start)
                places[problem.fabric[device].key] = {problem.fabric.design().racks[slots[index].rack].id, u};
            u += problem.fabric[device].type->heightU;
        }
    }
    return places;
}

// Takes back the new ports and media that no cable of `made` has a use for.
LayoutChanges onlyWhatIsUsed(LayoutChanges changes, const Evaluation& start, const Evaluation& made,
                             const Pins& pins) {
    SwitchPairs onCopper;
    std::set<std::pair<NetworkId, PartId>> used;
    for (const LinkIndex index : made.fabric.plannedLinks()) {
        const Link& link = made.fabric[index];
        if (const Medium* medium = made.cables[index].medium;
            medium != nullptr && !needsModules(medium->kind) && joinsSwitches(made.fabric, index)) {
            onCopper.emplace(made.fabric[link.a.device].key, made.fabric[link.b.device].key);
            used.emplace(link.fabric, medium->id);
        }
    }
    changes.links = pairParallelLinks(start.fabric, pins, &onCopper);
    std::erase_if(changes.copper, [&](const auto& entry) {
        return std::ranges::none_of(entry.second,
                                    [&](const PartId& id) { return used.contains({entry.first, id}); });
    });
    return changes;
}

int linksWithOtherCables(const Evaluation& before, const Evaluation& after) {
    const auto articleOf = [](const Cable& cable) {
        return std::pair(cable.canBeOrdered() ? *cable.partNumber : QString(), cable.length);
    };
    std::map<End, const Cable*> old;
    for (const LinkIndex link : before.fabric.plannedLinks())
        old[before.fabric[link].origin] = &before.cables[link];
    int count = 0;
    for (const LinkIndex link : after.fabric.plannedLinks()) {
        const auto was = old.find(after.fabric[link].origin);
        count += was == old.end() || articleOf(*was->second) != articleOf(after.cables[link]) ? 1 : 0;
    }
    return count;
}

class Optimiser {
public:
    Optimiser(const JudgedLayout& start, const OptimiseRequest& request, const Progress& progress)
        : m_start(start), m_best(start), m_request(request), m_progress(progress),
          m_pins(pinsOf(*start.evaluation, request)),
          m_deadline(request.timeLimit ? QDeadlineTimer(*request.timeLimit)
                                       : QDeadlineTimer(QDeadlineTimer::Forever)),
          m_unpriced(start.figures.unpriced) {}

    Result<OptimisedLayout> run() {
        LayoutChanges basis{.links = pairParallelLinks(m_start.evaluation->fabric, m_pins)};
        const Result<EvaluationPtr> paired =
            withChanges(m_start.evaluation, basis, m_pins, {m_progress.stop});
        if (!paired)
            return paired.error();
        const MediaByNetwork copper = copperThatSuits((*paired)->fabric);
        const Pins pins = m_pins;
        basis.copper = m_request.allowsCopper ? copper : MediaByNetwork();
        Status searched = improve(basis);
        // Where copper cannot be had without harm, the switches may still stand better.
        if (searched && !hasImproved() && !(basis.copper.empty() && basis.links.empty())) {
            m_pins = pins;
            searched = improve({});
        }
        if (!searched)
            return searched.error();
        OptimisedLayout result = describe();
        if (!m_request.allowsCopper && !copper.empty())
            result.advice.prepend(Text::tr(
                "The catalogue has copper for links between these switches. Allowing it may save modules."));
        return result;
    }

private:
    [[nodiscard]] bool hasImproved() const { return m_best.evaluation != m_start.evaluation; }
    [[nodiscard]] bool isByPrice() const { return m_unpriced.isEmpty(); }

    // What mends a link without a cable, or a rack over the user's limit on copper, may raise the cost.
    [[nodiscard]] bool isBetter(const LayoutFigures& one, const LayoutFigures& other) const {
        if (one.unfitLinks != other.unfitLinks)
            return one.unfitLinks < other.unfitLinks;
        if (one.copperToMend != other.copperToMend)
            return one.copperToMend < other.copperToMend;
        const bool arePriced = one.unpriced.isEmpty() && other.unpriced.isEmpty();
        if (isByPrice())
            return arePriced && one.cost.cost < other.cost.cost;
        return std::pair(one.modules, one.ordered) < std::pair(other.modules, other.ordered) &&
               (!arePriced || one.cost.cost <= other.cost.cost);
    }

    [[nodiscard]] Result<JudgedLayout> judge(const Result<EvaluationPtr>& evaluation) const {
        Result<LayoutFigures> figures =
            evaluation ? layoutFiguresOf(**evaluation, m_request.prices, {m_progress.stop})
                       : evaluation.error();
        return figures ? Result(JudgedLayout{*evaluation, std::move(*figures)}) : figures.error();
    }

    // Takes a layout that is a mere variant of the best, if it is sound and no dearer.
    void consider(const Result<EvaluationPtr>& evaluation, bool mustGain) {
        Result<JudgedLayout> next = judge(evaluation);
        if (next &&
            (mustGain ? isBetter(next->figures, m_best.figures) : !isBetter(m_best.figures, next->figures)) &&
            setbacksOf(m_start, *next, m_pins).reasons.isEmpty())
            m_best = std::move(*next);
    }

    std::unique_ptr<Problem> problemOf(const Evaluation& prepared) {
        const auto make = [&] {
            return std::make_unique<Problem>(*m_start.evaluation, prepared, m_pins,
                                             moversOf(prepared.fabric, m_pins, m_request.avoidsServerRacks),
                                             isByPrice() ? &m_request.prices : nullptr);
        };
        std::unique_ptr<Problem> problem = make();
        m_racksWithoutPdus = problem->movers.racksWithoutPdus;
        if (!isByPrice() || problem->tariffs.unpricedParts().isEmpty())
            return problem;
        m_unpriced = problem->tariffs.unpricedParts();
        return make();
    }

    // False when there is nothing left to pin.
    bool pinTheBlamed(const Setbacks& setbacks, const std::map<DeviceKey, Place>& places) {
        const std::size_t before = m_pins.switches.size();
        m_pins.closedRacks.insert(setbacks.racks.begin(), setbacks.racks.end());
        const Fabric& fabric = m_start.evaluation->fabric;
        for (const Device& device : fabric.devices()) {
            const auto now = places.find(device.key);
            const bool changesRack =
                now != places.end() && now->second.rack != fabric.design().racks[device.rack].id;
            // Where nothing is named, as with a tray, half of those that changed racks are.
            const bool isBlamed =
                setbacks.devices.empty() && setbacks.racks.empty()
                    ? changesRack && device.key.ordinal % 2 == m_rounds % 2
                    : now != places.end() && (setbacks.devices.contains(device.key) ||
                                              setbacks.racks.contains(now->second.rack) ||
                                              setbacks.racks.contains(fabric.design().racks[device.rack].id));
            if (isBlamed)
                m_pins.switches.try_emplace(device.key, PinReason::Tried);
        }
        return m_pins.switches.size() > before;
    }

    // The search knows most of what must hold. When the full evaluation finds more, the switches to blame are
    // pinned and it searches again.
    Status improve(LayoutChanges changes) {
        constexpr int maxRounds = 5;
        const Result<EvaluationPtr> prepared =
            withChanges(m_start.evaluation, changes, m_pins, {m_progress.stop});
        if (!prepared)
            return prepared.error();
        for (int round = 0; round < maxRounds; ++round) {
            const std::unique_ptr<Problem> problem = problemOf(**prepared);
            const SearchResult found = search(*problem, round == 0 ? 1 : 0.5, m_deadline, progressOfRound());
            m_wasCutShort = m_wasCutShort || found.wasCutShort;
            changes.places = placesOf(*problem, found.slots);
            Result<JudgedLayout> next =
                m_progress.stop.stop_requested()
                    ? cancelled()
                    : judge(withChanges(m_start.evaluation, changes, m_pins, {m_progress.stop}));
            if (!next)
                return next.error();
            if (!isBetter(next->figures, m_start.figures))
                break;
            const Setbacks setbacks = setbacksOf(m_start, *next, m_pins);
            if (setbacks.reasons.isEmpty()) {
                m_best = std::move(*next);
                if (const LayoutChanges fewer =
                        onlyWhatIsUsed(changes, *m_start.evaluation, *m_best.evaluation, m_pins);
                    fewer.links != changes.links || fewer.copper != changes.copper)
                    consider(withChanges(m_start.evaluation, fewer, m_pins, {m_progress.stop}), false);
                break;
            }
            m_lastSetback = setbacks.reasons.front();
            if (!pinTheBlamed(setbacks, changes.places))
                break;
        }
        if (const LinkSeats links =
                isByPrice() ? pairLinksOfLikeLength(*m_best.evaluation, m_pins) : LinkSeats();
            !links.empty())
            consider(withChanges(m_best.evaluation, {.links = links}, m_pins, {m_progress.stop}), true);
        return m_progress.stop.stop_requested() ? Status(cancelled()) : Done{};
    }

    // The first search has most of the bar, and each further one half of what is left.
    Progress progressOfRound() {
        const int first = m_percent;
        m_percent += (100 - first) * (m_rounds++ == 0 ? 8 : 5) / 10;
        return {m_progress.stop, [this, first, span = m_percent - first](int percent) {
                    if (m_progress.onStep)
                        m_progress.onStep(first + (span * percent / 100));
                }};
    }

    [[nodiscard]] QStringList remarks() const {
        QStringList all = pinRemarks(m_pins);
        if (!isByPrice() && !m_request.prices.prices.empty())
            all +=
                Text::tr("The price list lacks parts that a layout may need, so prices did not decide: %1.")
                    .arg(shortList(m_unpriced, 6));
        if (!hasImproved() && !m_lastSetback.isEmpty())
            all += Text::tr("A cheaper layout was turned down. %1").arg(m_lastSetback);
        if (m_racksWithoutPdus > 0)
            all += Text::tr("Not used, since they are empty and so have no PDUs: %1. To offer one, set what "
                            "it holds to Spines.")
                       .arg(rackCount(m_racksWithoutPdus));
        const int limit = m_start.evaluation->design().materials.limits.rackCopperCables;
        if (const auto over = std::ranges::count_if(m_best.figures.copperCables,
                                                    [&](int cables) { return cables > limit; });
            over > 0)
            all += Text::tr("Still over the limit of %1 copper cables, as before: %2.")
                       .arg(grouped(limit), rackCount(static_cast<int>(over)));
        if (m_best.figures.copperToMend < m_start.figures.copperToMend)
            all += Text::tr("Your limit of %1 copper cables in a rack came before the cost.")
                       .arg(grouped(limit));
        if (m_wasCutShort)
            all += Text::tr("The time limit cut the search short, so another run may give another result.");
        if (m_best.figures.unfitLinks < m_start.figures.unfitLinks)
            all += Text::tr("Links that had no cable now have one, which the figures before do not hold: %1.")
                       .arg(grouped(m_start.figures.unfitLinks - m_best.figures.unfitLinks));
        if (hasImproved() && m_request.log && m_request.log->revision)
            all += Text::tr("Revision %1 is issued, and %2 would get another part or length. If those are on "
                            "order, the saving holds only if the order can change.")
                       .arg(m_request.log->revision->name,
                            linkCount(linksWithOtherCables(*m_start.evaluation, *m_best.evaluation)));
        return all;
    }

    [[nodiscard]] OptimisedLayout describe() const {
        OptimisedLayout result{.before = m_start.evaluation,
                               .after = m_best.evaluation,
                               .was = m_start.figures,
                               .now = m_best.figures,
                               .isByPrice = isByPrice(),
                               .wasCutShort = m_wasCutShort,
                               .remarks = remarks(),
                               .advice = adviceOnLengths(*m_best.evaluation)};
        const Fabric& before = result.before->fabric;
        const Fabric& after = result.after->fabric;
        const auto placeIn = [](const Fabric& fabric, DeviceIndex device) {
            return Place{{fabric.rackName(device)}, fabric[device].u};
        };
        for (const DeviceIndex device : before.devices().indices()) {
            if (!before[device].isRemoved() && placeIn(before, device) != placeIn(after, device))
                result.moves.push_back(
                    {before[device].name, placeIn(before, device), placeIn(after, device)});
        }
        std::set<std::pair<End, End>> ends;
        for (const LinkIndex link : before.plannedLinks())
            ends.emplace(before[link].a, before[link].b);
        for (const LinkIndex link : after.plannedLinks())
            result.cablesOnOtherPorts += ends.contains({after[link].a, after[link].b}) ? 0 : 1;
        return result;
    }

    const JudgedLayout& m_start;
    JudgedLayout m_best;
    const OptimiseRequest& m_request;
    const Progress& m_progress;
    Pins m_pins;
    QDeadlineTimer m_deadline;
    QStringList m_unpriced;
    QString m_lastSetback;
    bool m_wasCutShort = false;
    int m_racksWithoutPdus = 0;
    int m_rounds = 0;
    int m_percent = 0;
};

} // namespace
} // namespace layout

Result<OptimisedLayout> optimiseLayout(const EvaluationPtr& start, const OptimiseRequest& request,
                                       const Progress& progress) {
    if (const Status can = layout::checkCanBeOptimised(*start); !can)
        return can.error();
    const Result<LayoutFigures> figures = layoutFiguresOf(*start, request.prices, {progress.stop});
    if (!figures)
        return figures.error();
    const layout::JudgedLayout judged{start, *figures};
    return layout::Optimiser(judged, request, progress).run();
}

} // namespace railyard

#include "core/site/revisions/Phases.h"

#include "core/model/design/BuildPhases.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace railyard {
namespace {

PhaseStep stepBetween(const RevisionPtr& before, const RevisionPtr& after) {
    PhaseStep step{.changes = std::make_shared<const Changes>(changesBetween(before, after))};
    step.added = step.changes->count(ChangeKind::Added);
    for (const CableChange& change : step.changes->cables) {
        if (!change.before || !change.disturbs())
            continue;
        ++step.moved;
        step.removed += change.kind == ChangeKind::Removed ? 1 : 0;
        step.ufmMoved += before->cables.cell(*change.before, Heading::Role) == keyword(Role::Ufm) ? 1 : 0;
    }
    return step;
}

} // namespace

Result<std::vector<PhaseStep>> growthPlan(const Design& design, const std::vector<Design>& later,
                                          const Progress& progress) {
    const Result<EvaluationPtr> present = evaluate(design, {progress.stop});
    if (!present)
        return present.error();
    std::set<int> phases{design.phase};
    for (const DeviceIndex device : (*present)->fabric.devices().indices()) {
        if (!(*present)->fabric[device].isExplicit && (*present)->fabric[device].role() == Role::Node)
            phases.insert(phaseOf((*present)->fabric, device));
    }
    std::vector<std::pair<int, Design>> designs;
    for (const int phase : phases) {
        Design& built = designs.emplace_back(phase, design).second;
        built.phase = phase;
        if (phase != design.phase)
            installUpToPhase(built);
    }
    for (const Design& other : later)
        designs.emplace_back(0, other);

    std::vector<PhaseStep> steps;
    RevisionPtr before = std::make_shared<const Revision>(Revision{.designName = Text::tr("Nothing")});
    for (auto& [phase, built] : designs) {
        if (!progress.reached(sizeOf(steps), sizeOf(designs)))
            return cancelled();
        const QString title = phase == 0 ? built.name : Text::tr("Phase %1").arg(phase);
        built.name = title;
        const Result<EvaluationPtr> evaluation = evaluate(built, {progress.stop});
        const Result<RevisionPtr> after =
            evaluation ? freeze(**evaluation, {}, {progress.stop}) : evaluation.error();
        if (!after)
            return after.error();
        PhaseStep& step = steps.emplace_back(stepBetween(std::exchange(before, *after), *after));
        step.evaluation = *evaluation;
        step.title = title;
        step.phase = phase;
        step.nodes = built.installedNodes();
    }
    return steps;
}

Listing growthListing(const std::vector<PhaseStep>& steps) {
    Listing listing{{},
                    {Text::tr("Step"), Text::tr("Nodes"), Text::tr("Cables"), Text::tr("Added"),
                     Text::tr("Moved or removed"), Text::tr("Of them removed"), Text::tr("Of them UFM's")},
                    {1, 2, 3, 4, 5, 6}};
    for (const PhaseStep& step : steps)
        listing.rows.push_back({step.title, grouped(step.nodes), grouped(step.changes->after->cables.size()),
                                grouped(step.added), grouped(step.moved), grouped(step.removed),
                                grouped(step.ufmMoved)});
    return listing;
}

QByteArray growthJson(const std::vector<PhaseStep>& steps) {
    QJsonArray list;
    for (const PhaseStep& step : steps)
        list += QJsonObject{
            {"name", step.title},         {"phase", step.phase == 0 ? QJsonValue() : QJsonValue(step.phase)},
            {"nodes", step.nodes},        {"cables", step.changes->after->cables.size()},
            {"added", step.added},        {"moved", step.moved},
            {"ufm_moved", step.ufmMoved}, {"removed", step.removed}};
    return QJsonDocument(QJsonObject{{"steps", list}}).toJson();
}

} // namespace railyard

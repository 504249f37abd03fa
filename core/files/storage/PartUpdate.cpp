#include "core/files/storage/PartUpdate.h"

#include "core/base/Text.h"
#include "core/editing/Apply.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/HeldParts.h"

namespace railyard {
namespace {

QStringList devicesMovedBetween(const Revision& before, const Revision& after) {
    QStringList names;
    for (const FrozenDevice& device : after.devices) {
        const FrozenDevice* earlier = before.findDevice(device.name);
        if (earlier != nullptr && (earlier->rack != device.rack || earlier->u != device.u))
            names += device.name;
    }
    names.sort();
    return names;
}

QStringList errorsOnlyIn(const Evaluation& after, const Evaluation& before) {
    QSet<QString> known;
    for (const Finding& finding : before.findings) {
        if (finding.isOpenError())
            known += finding.problem;
    }
    QStringList problems;
    for (const Finding& finding : after.findings) {
        if (finding.isOpenError() && !known.contains(finding.problem))
            problems += finding.problem;
    }
    return problems;
}

} // namespace

Edit updateParts() {
    return {Text::tr("Update the parts"), [](Design& design) -> Status {
                takeBuiltInParts(design.parts, [](const PartKey& /*key*/) { return true; });
                // Reading the design back checks everything that depends on a part's figures.
                if (const Result<Design> reread = parseDesign(designToYaml(design, {}), "design.yaml");
                    !reread)
                    return failure(
                        Text::tr("The design does not suit the corrected parts, so change it first. %1")
                            .arg(reread.error().message));
                return Done{};
            }};
}

Result<PartUpdate> previewPartUpdate(const DesignPtr& design, const Progress& progress) {
    Result<Design> edited = applyEdit(*design, updateParts());
    if (!edited)
        return edited.error();
    const DesignPtr updated = std::make_shared<const Design>(std::move(*edited));
    std::vector<EvaluationPtr> evaluations;
    std::vector<RevisionPtr> revisions;
    for (const DesignPtr& side : {design, updated}) {
        const Result<EvaluationPtr> evaluation = evaluate(side, {progress.stop});
        const Result<RevisionPtr> frozen =
            evaluation ? freeze(**evaluation, {}, {progress.stop}) : evaluation.error();
        if (!frozen)
            return frozen.error();
        evaluations.push_back(*evaluation);
        revisions.push_back(*frozen);
        if (!progress.reached(sizeOf(revisions), 3))
            return cancelled();
    }
    return PartUpdate{updated, changesBetween(revisions.front(), revisions.back()),
                      devicesMovedBetween(*revisions.front(), *revisions.back()),
                      errorsOnlyIn(*evaluations.back(), *evaluations.front())};
}

} // namespace railyard

#include "core/files/exporters/KeptCables.h"

namespace railyard {
namespace {

// The copy points into the other two.
struct EvaluationWithKeptCables {
    EvaluationPtr original;
    KeptCables kept;
    Evaluation copy;
};

} // namespace

Result<EvaluationPtr> withKeptCables(const ExportRequest& request) {
    Result<KeptCables> kept = request.keptCables ? request.keptCables(*request.evaluation) : KeptCables();
    return kept ? Result(withKeptCables(request.evaluation, std::move(*kept))) : kept.error();
}

EvaluationPtr withKeptCables(const EvaluationPtr& evaluation, KeptCables kept) {
    if (kept.empty())
        return evaluation;
    const auto& [fabric, cables, healthy, findings, bySubject, trayPeaks, optics, addresses, occupancy] =
        *evaluation;
    const auto owner = std::make_shared<EvaluationWithKeptCables>(
        EvaluationWithKeptCables{evaluation,
                                 std::move(kept),
                                 {fabric, cables, healthy, findings, bySubject, trayPeaks, optics, addresses,
                                  Occupancy(fabric, fabric.design().tenancy)}});
    for (const LinkIndex link : fabric.installedLinks()) {
        // The legs of a splitter are one cable, which its first link stands for.
        auto found = owner->kept.find(fabric.cableId(link));
        found = found != owner->kept.end() ? found : owner->kept.find(fabric.cableId(cables[link].assembly));
        if (found == owner->kept.end())
            continue;
        owner->copy.cables[link].partNumber = &found->second.part;
        owner->copy.cables[link].length = found->second.length;
    }
    return {owner, &owner->copy};
}

} // namespace railyard

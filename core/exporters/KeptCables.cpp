#include "core/exporters/KeptCables.h"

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
    if (!kept || kept->empty())
        return kept ? Result(request.evaluation) : kept.error();
    const auto& [fabric, cables, healthy, findings, bySubject, trayPeaks, optics, addresses, occupancy] =
        *request.evaluation;
    const auto owner = std::make_shared<EvaluationWithKeptCables>(
        EvaluationWithKeptCables{request.evaluation,
                                 std::move(*kept),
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
    return EvaluationPtr(owner, &owner->copy);
}

} // namespace railyard

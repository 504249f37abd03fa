#include "core/files/papers/IssuedExports.h"

#include "core/files/exporters/Stamp.h"
#include "core/files/logstore/IssuedIds.h"
#include "core/planning/tenancy/GivenIds.h"
#include "core/site/install/Miswires.h"
#include "core/site/revisions/Reuse.h"

namespace railyard {

ExportRequest withLogState(ExportRequest request, const Result<LogStatePtr>& known) {
    if (!known) {
        request.keptCables = [error = known.error()](const Evaluation& /*evaluation*/) -> Result<KeptCables> {
            return Error{
                error.where,
                Text::tr("Only the field log knows where a longer cable was kept. %1").arg(error.message)};
        };
        request.refusalToConfigure = unknownIssuedIds(known.error());
        return request;
    }
    const LogStatePtr& state = *known;
    for (const ActionHead& issue : state->revisions) {
        request.issued[issue.title.toCaseFolded()] = issue.summary["fingerprint"].toString();
        if (issue.summary.contains("configuration"))
            request.issuedConfigurations[issue.title.toCaseFolded()] =
                issue.summary["configuration"].toString();
    }
    request.issuedVrfs = vrfsEverGiven(issuedIds(*state, {}));
    if (const QString stale = whyTenantsAreOutOfDate(*state, *request.evaluation); !stale.isEmpty())
        request.refusalToConfigure =
            failure(stale + ' ' +
                    Text::tr("These files would undo that. Export them from the newest design, which the "
                             "field log can export, or issue this one first."));
    if (!state->revision)
        return request;
    request.checkRoutes = [state](const Evaluation& evaluation) {
        return Miswires(*state, evaluation.design().tenancy).checkMayRoute(evaluation);
    };
    request.keptCables = [state](const Evaluation& evaluation) -> Result<KeptCables> {
        if (fingerprint(evaluation) == state->revision->fingerprint)
            return keptById(*state->revision, state->revision->kept);
        // A draft shows what will be there once the work order from the newest revision is done.
        const Result<RevisionPtr> draft = freeze(evaluation);
        if (!draft)
            return draft.error();
        return keptById(**draft, keptCables(changesBetween(state->revision, *draft, state->faultyCables())));
    };
    return request;
}

} // namespace railyard

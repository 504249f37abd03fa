#pragma once

#include "core/planning/tenancy/GivenIds.h"
#include "core/site/log/LogState.h"

namespace railyard {

// What a log's revisions say about the VRFs, VNIs and keys that switches may hold.

void noteIdsInSummary(QJsonObject& summary, const Tenancy& tenancy);
// Version 1 of the log kept them only in the issued design.
void noteIdsOfVersion1(QJsonObject& summary, const QString& savedDesign);

// The ids of every revision, for the design whose tenants are `own`. The result has no tenants, and the
// newest revision's edition.
Tenancy issuedIds(const LogState& state, const Tenancy& own);

struct NearbyIds {
    Tenancy ids;             // It has no tenants.
    NetworkNumbers networks; // Of the other designs, with ids that this one has never had.
};

// What is on record for the design at `path`, and for the designs in its folder that share its log or one of
// its tenants. They may have been exported without being issued.
NearbyIds idsRecordedNear(const QString& path, const Tenancy& own);

NetworkNumbers issuedNetworks(const LogState& state); // Of the newest revision.

// Whether the design is known to have come from the newest revision, by edits that were made since `older`.
bool hasLeftBehind(const Tenancy& own, const ActionHead& older, const LogState& state);

// Why the design's tenants or addresses are those of an older revision. It is empty when they are not.
QString whyTenantsAreOutOfDate(const LogState& state, const Evaluation& evaluation);

} // namespace railyard

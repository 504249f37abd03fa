#pragma once

#include "core/log/LogState.h"

namespace railyard {

// What a log's revisions say about the VRFs, VNIs and keys that switches may hold.

void noteIdsInSummary(QJsonObject& summary, const Tenancy& tenancy);
// Version 1 of the log kept them only in the issued design.
void noteIdsOfVersion1(QJsonObject& summary, const QString& savedDesign);

// The ids of every revision, for the design whose tenants are `own`. The result has no tenants.
Tenancy issuedIds(const LogState& state, const Tenancy& own);

// Whether the design's file has made no GPU network since `issue`, and so may be the very file of that time.
bool hasNoNewerIds(const Tenancy& own, const ActionHead& issue);

// Why the design's tenants or addresses are those of an older revision. It is empty when they are not.
QString whyTenantsAreOutOfDate(const LogState& state, const Evaluation& evaluation);

} // namespace railyard

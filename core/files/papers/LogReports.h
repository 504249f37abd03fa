#pragma once

#include "core/base/Listing.h"
#include "core/files/papers/Timeline.h"
#include "core/site/install/Readiness.h"

namespace railyard {

Listing groupListing(const QString& title, const std::vector<CableGroup>& groups, const Stages& stages);
Listing revisionListing(const LogState& state);
Listing captureListing(const LogState& state);
Listing findingListing(const std::vector<InstallFinding>& findings);
Listing historyListing(const std::vector<Recorded>& history);
Listing actionListing(const std::vector<ActionHead>& actions);
Listing conflictListing(const MergeOutcome& outcome);
QString mergeText(const MergeOutcome& outcome);
QString issueText(const ActionHead& issue);

// What a scan shows of a cable or a device, as labels and values.
std::vector<std::pair<QString, QString>> subjectFacts(const LogState& state, const QString& subject);

// JSON keys and CSV columns are public names: add to them, and never rename one.
QByteArray statusJson(const LogState& state, int waiting);
QString statusText(const LogState& state, bool listsRacks);
QJsonObject subjectJson(const LogState& state, const QString& subject, const std::vector<Recorded>& history);
QByteArray actionsJson(const std::vector<ActionHead>& actions);
QByteArray installFindingsJson(const LogState& state, const std::vector<InstallFinding>& findings,
                               const Readiness& readiness);
QByteArray mergeJson(const MergeOutcome& outcome);
QByteArray issuedScheduleCsv(const Revision& revision);
QByteArray asBuiltCsv(const LogState& state, const std::vector<InstallFinding>& findings);
QByteArray progressCsv(const Timeline& timeline, const CableGroups& groups);

} // namespace railyard

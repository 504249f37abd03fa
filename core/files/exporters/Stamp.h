#pragma once

#include "core/analysis/evaluate/Fingerprint.h"
#include "core/files/exporters/Exporters.h"

namespace railyard {

// Such as "Revision B (3f2a91c0)" or "Draft (3f2a91c0)". It reads as issued only if the log says so.
QString revisionText(const ExportRequest& request);
bool isIssued(const ExportRequest& request);

// The fingerprint of the configuration, and whether the revision had another.
QString configurationText(const ExportRequest& request);

// The first line of a configuration file: a comment with the digits of the cables and of the configuration.
QString configurationStamp(const ExportRequest& request);

// The design's name, its revision, and what the request leaves of it.
QString stampOf(const ExportRequest& request);

} // namespace railyard

#pragma once

#include "core/exporters/Exporters.h"

namespace railyard {

// Eight digits that change with any link's id, ends, places or parts.
QString fingerprint(const Evaluation& evaluation);

// Such as "Revision B (3f2a91c0)" or "Draft (3f2a91c0)". It reads as issued only if the log says so.
QString revisionText(const ExportRequest& request);
bool isIssued(const ExportRequest& request);

// Eight other digits, which change with any address or ASN, and with any GPU network's name, ids or GPUs.
QString configurationFingerprint(const Evaluation& evaluation);

// Those digits, and whether the revision had others.
QString configurationText(const ExportRequest& request);

// The first line of a configuration file: a comment with the digits of the cables and of the configuration.
QString configurationStamp(const ExportRequest& request);

// The design's name, its revision, and what the request leaves of it.
QString stampOf(const ExportRequest& request);

} // namespace railyard

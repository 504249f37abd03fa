#pragma once

#include "core/exporters/Exporters.h"

namespace railyard {

// Eight digits that change with any link's id, ends, places or parts.
QString fingerprint(const Evaluation& evaluation);

// Such as "Revision B (3f2a91c0)" or "Draft (3f2a91c0)".
QString revisionText(const ExportRequest& request);

// The design's name, its revision, and what the request leaves of it.
QString stampOf(const ExportRequest& request);

} // namespace railyard

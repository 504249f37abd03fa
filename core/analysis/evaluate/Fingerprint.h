#pragma once

#include "core/analysis/evaluate/Evaluation.h"

namespace railyard {

// Eight digits that change with any link's id, ends, places or parts.
QString fingerprint(const Evaluation& evaluation);
QString fingerprint(const Evaluation& evaluation, IndexRange<LinkIndex> links);

// Eight other digits, which change with any address or ASN, and with any GPU network's name, ids or GPUs.
QString configurationFingerprint(const Evaluation& evaluation);

} // namespace railyard

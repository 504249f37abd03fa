#pragma once

#include "core/site/revisions/Revision.h"

namespace railyard {

// Whether a row gives no more than its plan stated, so that an empty cell means "not known".
bool isUnknownRow(const Revision& revision, RowIndex row);

// Whether two ends are at the same port, in any of its spellings.
bool isSamePort(const CableTable& a, RowIndex aRow, int aSide, const CableTable& b, RowIndex bRow, int bSide);

// For each cable of `after`, the same cable in `before`. They go by their ids. One whose id was made up goes
// by both its ends, and else by its lower end.
Table<RowIndex, std::optional<RowIndex>> pairRows(const Revision& before, const Revision& after,
                                                  const std::map<QString, QString>& renamed);

} // namespace railyard

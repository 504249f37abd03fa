#pragma once

#include "core/site/log/Actions.h"

namespace railyard {

// A tech patches one end of a cable, and the other perhaps hours later. The history has a mark for each, with
// the item "a" or "b". The ledger has the cable as pulled, with a row for that end, until both are there.

bool isEndMark(const LogEntry& entry);
bool isPatchedEndRow(const LogEntry& row); // Of a ledger.

// The side that is patched while the other is not.
std::optional<int> onlyPatchedSide(const Ledger& ledger, const QString& cable);
QString onlyPatchedText(int side); // "only end A is patched"

// The stage as someone at that end sees it.
Stage stageAtEnd(const LogState& state, RackEnd end);

// Applies any mark of a stage. `applyWhole` is the rule for a mark of the whole cable.
EntryOutcome applyWithEnds(Ledger& ledger, const Recorded& mark,
                           EntryOutcome (*applyWhole)(Ledger&, const Recorded&));

// Marks these ends as patched. `named` and `swept` differ as in markAction().
Result<LogAction> patchEndsAction(const Revision& revision, const std::vector<RackEnd>& named,
                                  const std::vector<RackEnd>& swept, const QString& note,
                                  const Signature& by);

// "patched at one end" where the action is of ends, and else `stage`.
QString withEndsNamed(const QString& stage, const ActionHead& mark);

std::vector<RackEnd> endsAtSide(const std::vector<RowIndex>& rows, int side);

} // namespace railyard

#pragma once

#include "core/site/revisions/Changes.h"

// Cables that stay where they are, under another id.
namespace railyard {

// A cable's part and where its ends are, for finding it although its devices may have been renamed.
QString placedEndsOf(const CableTable& table, RowIndex row);

// Planning anew deals out ids by position, so an id may pass to a cable elsewhere. This parts such pairs
// where either cable stays in its place. One that stays and must be plugged into another device is paired
// with itself; the others are left for findRelabelled().
void pairByPlaces(const Changes& changes, Table<RowIndex, std::optional<RowIndex>>& pairs);

// A cable that only has another id is still removed and added, but with no work on it.
void findRelabelled(Changes& changes);

} // namespace railyard

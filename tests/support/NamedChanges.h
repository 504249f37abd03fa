#pragma once

#include "core/site/revisions/Changes.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// These take what `edit --delete`, `edit --rename` and `edit --part` take.
Design afterDeleting(const Design& design, const QString& what);
Design afterRenaming(const Design& design, const QString& renaming);
Design afterAssigning(const Design& design, const QString& assignment);

// Into the rack of the spines.
Design withDeviceByHand(const Design& design, const QString& part, const QString& name, int u);
Design withCableByHand(const Design& design, const QString& from, const QString& to);

// Saved, and opened again.
Design reopened(const Design& design);

// Through the form in which a log stores a revision, and the file in which the later design is saved.
Changes orderBetween(const Design& before, const Design& after);

} // namespace railyard::test

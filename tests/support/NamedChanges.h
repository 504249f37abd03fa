#pragma once

#include "tests/support/Testing.h"

namespace railyard::test {

// These take what `edit --delete`, `edit --rename` and `edit --part` take.
Design afterDeleting(const Design& design, const QString& what);
Design afterRenaming(const Design& design, const QString& renaming);
Design afterAssigning(const Design& design, const QString& assignment);

// Saved, and opened again.
Design reopened(const Design& design);

} // namespace railyard::test

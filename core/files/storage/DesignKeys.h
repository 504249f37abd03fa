#pragma once

#include "core/files/storage/ValueKinds.h"

namespace railyard {

// The groups of the top-level keys. A design is read in passes, since its parts refer to one another,
// and each row names the pass that reads it.
namespace top_level {

constexpr unsigned versions = keyGroup(0);
constexpr unsigned settings = keyGroup(1); // What does not depend on the hall. A template has these.
constexpr unsigned hall = keyGroup(2);
constexpr unsigned contents = keyGroup(3); // What stands in the hall.
constexpr unsigned changes = keyGroup(4);  // These may name explicit devices.
constexpr unsigned onTop = keyGroup(5);    // What lies on top of the finished wiring.
constexpr unsigned everyPass = versions | settings | hall | contents | changes | onTop;

constexpr unsigned imported = keyGroup(6); // An imported plan of format 1 may have it too.
// Blocks of CSV, which are cut out of the text before its keys are read.
constexpr unsigned tables = keyGroup(7);
constexpr unsigned importedTable = keyGroup(8);

} // namespace top_level

const KeyTable<Design>& designKeys();

} // namespace railyard

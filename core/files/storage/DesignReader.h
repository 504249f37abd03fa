#pragma once

#include "core/files/storage/TableBlock.h"
#include "core/files/storage/YamlValue.h"
#include "core/model/design/CableList.h"
#include "core/planning/generate/Template.h"

namespace railyard {

constexpr int designFormat = 2;

// The blocks of CSV that were cut out of a design's text.
struct DesignTables {
    std::optional<TableBlock> devices;
    std::optional<TableBlock> ports;
    std::optional<TableBlock> links;
    std::optional<TableBlock> cables; // An imported plan of format 1.
};

// These throw ReadError. `folder` is where the design's catalogue files are looked for.
Design readDesignTree(const YamlNode& root, const QString& folder, const DesignTables& tables = {});
Design readImportedTree(const YamlNode& root, const TableBlock& cables);
Template readTemplateTree(const YamlNode& root);

} // namespace railyard

#pragma once

#include "core/files/storage/TableBlock.h"
#include "core/files/storage/YamlValue.h"
#include "core/model/design/CableList.h"
#include "core/planning/generate/Template.h"

#include <set>

namespace railyard {

constexpr int designFormat = 2;

// Resolves the rack names of one file.
class RackNames {
public:
    explicit RackNames(const Design& design);

    [[nodiscard]] RackId one(const YamlValue& value, const QString& name) const;
    std::vector<RackId> list(const YamlFields& fields, const char* key);

private:
    std::set<RackId> m_known;
    int m_budget = 8 * maxRacks; // Keeps a short file of long ranges from filling memory.
};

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

// The sections of a design, each read into it.
void readFabrics(Design& design, const YamlFields& top);
void readFabricRacks(Design& design, const YamlFields& top, RackNames& racks);
void checkFabrics(const Design& design, const YamlFields& top);
void readHall(Design& design, const YamlFields& top);
void readUnits(Design& design, const YamlFields& top, RackNames& racks);
void checkUnits(const Design& design, const YamlFields& top);
void readSurroundings(Design& design, const YamlFields& top, const QString& folder);
void readUnwired(Design& design, const YamlFields& top, const RackNames& racks);
HallRecipe recipeLike(const Design& design);
HallRecipe readRecipe(const YamlFields& layout, const Catalog& catalog);
void readOverrides(Design& design, const YamlFields& top, const RackNames& racks);
void readWaivers(Design& design, const YamlFields& top);

} // namespace railyard

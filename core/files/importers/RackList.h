#pragma once

#include "core/base/Encoding.h"
#include "core/model/design/Edits.h"

namespace railyard {

struct RackList {
    std::vector<Rack> racks;
    QString remark; // Names the columns that were passed over.
};

// Reads the racks of an existing hall from CSV. What a row leaves out comes from `recipe`. Positions without
// a unit are metres, and are refused as ambiguous when the user works in feet.
Result<RackList> parseRackList(const QString& text, const QString& fileName, const HallRecipe& recipe,
                               LengthUnit unit);
Result<RackList> loadRackList(const QString& path, const HallRecipe& recipe, LengthUnit unit,
                              const Encoding& encoding = {});

// A rack whose name is already there is updated. The room grows to hold them.
Edit importRacks(std::vector<Rack> racks);

} // namespace railyard

#pragma once

#include "core/files/importers/RackTable.h"
#include "core/model/design/Edits.h"

namespace railyard {

// Zero where it is not stated.
struct RackSize {
    int heightU = 0;
    Length width;
    Length depth;

    bool operator==(const RackSize&) const = default;
};

// A rack as a row gives it. What the row leaves blank has the value for a new rack.
struct ListedRack : Rack {
    bool statesPowerLimit = false;
    bool statesPhase = false;
    bool statesFacing = false;
    bool statesFeeds = false;
    bool statesFeedLimit = false;
    RackSize size;
    QString room; // Its position counts from this room's origin.
};

struct RackList {
    std::vector<ListedRack> racks;
    QString remark; // Names the columns and rows that were passed over.
};

// Reads the racks of an existing hall. What a row leaves out comes from `recipe`. Positions without
// a unit are metres, and are refused as ambiguous when the user works in feet.
Result<RackList> readRackList(const RackTable& table, const HallRecipe& recipe, LengthUnit unit);

// The same, with the columns as they are guessed.
Result<RackList> parseRackList(const QString& text, const QString& fileName, const HallRecipe& recipe,
                               LengthUnit unit);
Result<RackList> loadRackList(const QString& path, const HallRecipe& recipe, LengthUnit unit,
                              const Encoding& encoding = {});

// A rack whose name is already there takes only what its row states. Rooms are added, and grow, to hold them.
Edit importRacks(std::vector<ListedRack> racks);

} // namespace railyard

#pragma once

#include "core/base/Encoding.h"
#include "core/files/plans/PlanSheet.h"

#include <optional>

namespace railyard {

enum class RackField : std::uint8_t {
    Ignored,
    Name,
    X,
    Y,
    Free,
    Limit,
    Phase,
    Front,
    Feeds,
    FeedLimit,
    Height,
    Width,
    Depth,
    Room
};

template <>
struct Keywords<RackField> {
    static constexpr std::array words{"ignored", "name",  "x",       "y",        "free_u", "power", "phase",
                                      "facing",  "feeds", "feed_kw", "height_u", "width",  "depth", "room"};
};

QString titleOf(RackField field);

// The cells of a rack list, and what its columns hold.
struct RackTable {
    QString fileName;
    PlanSheet sheet;
    int headerRow = -1; // In the sheet's rows; -1 when there is none.
    std::vector<RackField> columns;
    bool isConfirmed = false; // The user has said what the columns hold, so what is ignored is meant to be.
    bool takesHidden = false;

    [[nodiscard]] bool isComplete() const;      // It has a name, an x and a y.
    [[nodiscard]] QStringList headings() const; // With the units of a row below them.
    [[nodiscard]] int firstRackRow() const;
    void guessColumnsAt(int row);
};

// Both guess the columns. Of a workbook, the first sheet that lists racks is taken.
Result<RackTable> parseRackTable(const QString& text, const QString& fileName);
Result<RackTable> loadRackTable(const QString& path, const Encoding& encoding = {});

struct RackColumnChoice {
    RackField field = RackField::Ignored;
    QString heading; // Or "#3" for the third column.
};

// `headingLine` is 0 for a table without headings.
Status chooseRackColumns(RackTable& table, const std::vector<RackColumnChoice>& choices,
                         std::optional<int> headingLine = {});

// The unit that a heading ends in, in lower case; empty when it has none.
QString unitOfRackHeading(const QString& heading);

} // namespace railyard

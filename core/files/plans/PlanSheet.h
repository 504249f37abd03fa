#pragma once

#include "core/base/Csv.h"
#include "core/base/Keywords.h"

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

namespace railyard {

// A CSV file, or one sheet of a workbook. A date cell reads "2025-01-02".
struct PlanSheet {
    QString name;                // Empty for CSV.
    std::vector<CsvRecord> rows; // Without empty ones; `line` is the row's number in the file.
    // By line and column: the sign or code that a workbook shows beside a number, which is not in its cell.
    std::map<std::pair<int, int>, QString> currencies;
    std::set<int> hiddenLines; // Of rows that are hidden, filtered away or struck out.
    bool isHidden = false;
    QString note;                   // Says how the rows were rearranged, if they were.
    std::vector<int> unpairedLines; // Of cables that had a row for one end only, or for more than two.
    std::set<std::pair<int, int>> struckCells; // By line and column.

    [[nodiscard]] int rowAtLine(int line) const; // The last that is not below it; -1 when there is none.
};

// The meanings of end B are in the order of those of end A.
enum class ColumnMeaning : std::uint8_t {
    Ignored,
    ADevice,
    APort,
    ADeviceAndPort,
    ASlot,
    ASubslot,
    ASubport,
    AToolPort,
    AKind,
    AModel,
    ARack,
    AU,
    ASu,
    AGuid,
    BDevice,
    BPort,
    BDeviceAndPort,
    BSlot,
    BSubslot,
    BSubport,
    BToolPort,
    BKind,
    BModel,
    BRack,
    BU,
    BSu,
    BGuid,
    CableId,
    Speed,
    Protocol,
    Fabric,
    Plane,
    Rail,
    CableLength, // Its unit is in the heading, the cell or a LengthUnit column.
    LengthUnit,
    Fact, // Kept under its heading.
};

// These are the headings of Railyard's own lists.
template <>
struct Keywords<ColumnMeaning> {
    static constexpr std::array words{"ignored",
                                      "a_device",
                                      "a_port",
                                      "a_device_and_port",
                                      "a_slot",
                                      "a_subslot",
                                      "a_subport",
                                      "a_tool_port",
                                      "a_role",
                                      "a_model",
                                      "a_rack",
                                      "a_u",
                                      "a_su",
                                      "a_guid",
                                      "b_device",
                                      "b_port",
                                      "b_device_and_port",
                                      "b_slot",
                                      "b_subslot",
                                      "b_subport",
                                      "b_tool_port",
                                      "b_role",
                                      "b_model",
                                      "b_rack",
                                      "b_u",
                                      "b_su",
                                      "b_guid",
                                      "cable_id",
                                      "speed_gbps",
                                      "protocol",
                                      "fabric",
                                      "plane",
                                      "rail",
                                      "length",
                                      "length_unit",
                                      "fact"};
};

QString titleOf(ColumnMeaning meaning);

// `meaning` is one of end A's. End 0 is A, and 1 is B.
constexpr ColumnMeaning atEnd(int end, ColumnMeaning meaning) {
    constexpr int step = static_cast<int>(ColumnMeaning::BDevice) - static_cast<int>(ColumnMeaning::ADevice);
    return static_cast<ColumnMeaning>(static_cast<int>(meaning) + end * step);
}

struct SheetMapping {
    int headerRow = -1; // In PlanSheet::rows; cables start below it. -1 when there is none.
    std::vector<ColumnMeaning> columns;

    [[nodiscard]] int columnOf(ColumnMeaning meaning) const; // The first; -1 when there is none.
    [[nodiscard]] bool isComplete() const;                   // Both ends have a device and a port.
    bool operator==(const SheetMapping&) const = default;
};

} // namespace railyard

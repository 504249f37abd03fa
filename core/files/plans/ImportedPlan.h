#pragma once

#include "core/base/Text.h"
#include "core/files/plans/PlanSheet.h"
#include "core/model/design/CableList.h"
#include "core/model/design/Keys.h"

#include <vector>

namespace railyard {

struct ColumnChoice {
    ColumnMeaning meaning = ColumnMeaning::Ignored;
    QString heading; // Or "#3" for the third column.

    bool operator==(const ColumnChoice&) const = default;
};

// In every kind of correction, a * in a name stands for any text, and a later one outranks an earlier one.
struct NetworkCorrection {
    QStringList switches;
    std::optional<Purpose> purpose;
    std::optional<Protocol> protocol;

    bool operator==(const NetworkCorrection&) const = default;
};

struct RoleCorrection {
    QStringList names;
    Role role = Role::Node;

    bool operator==(const RoleCorrection&) const = default;
};

struct PortCorrection {
    QStringList ports; // Of nodes: "mlx5_0", or "gpu-*:mlx5_0" for only some nodes.
    int number = 0;    // The rail or the plane, from 0.

    static constexpr int noRail = -1; // As `number`: they are the nodes' front end.

    bool operator==(const PortCorrection&) const = default;
};

// What the user says of a plan that does not say it itself.
struct ImportOptions {
    std::optional<Protocol> protocol; // Of the compute and storage links that state none.
    QString lengthUnit;               // "m" or "ft"; empty when lengths without a unit are left out.
    bool takesHidden = false;         // Rows and sheets that are hidden, and rows that are struck out.
    bool takesPlaceholders = false;   // Words such as SPARE are names.
    std::optional<int> headingLine;   // 0 for a table without headings.
    std::vector<ColumnChoice> columns;
    std::vector<NetworkCorrection> networks;
    std::vector<RoleCorrection> roles;
    std::vector<PortCorrection> planes;
    std::vector<PortCorrection> rails;

    bool operator==(const ImportOptions&) const = default;
};

// Where a link is first listed.
struct RowPlace {
    QString file;
    QString sheet; // Empty outside a workbook.
    int line = 0;  // 0 in a capture.

    [[nodiscard]] Error saying(const QString& message, int column = 1) const {
        return {{file, line, column},
                sheet.isEmpty() ? message : Text::tr("Sheet “%1”: %2").arg(sheet, message)};
    }
};

struct ImportedPlan {
    CableList list;
    std::vector<RowPlace> places; // Of each link.
    QString format;               // An id, such as "ndt", "netbox", "dot" or "sheet".
    std::vector<Error> remarks;   // Rows that were left out or repaired, each with its place.
    std::vector<Error> notes;     // What holds for whole columns, or for many rows alike.
    int unreadRows = 0;           // Those that may be cables, and were left out for a fault.

    // The notes come first, so that no long list of rows hides them.
    [[nodiscard]] std::vector<Error> notesAndRemarks() const {
        std::vector<Error> all = notes;
        all.insert(all.end(), remarks.begin(), remarks.end());
        return all;
    }
};

} // namespace railyard

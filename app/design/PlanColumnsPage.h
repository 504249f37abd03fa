#pragma once

#include "core/files/importers/PlanFiles.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace railyard {

class ColumnTable;

// Shows the first rows of each table of an import, and lets the user say what each column holds.
class PlanColumnsPage : public QWidget {
    Q_OBJECT

public:
    explicit PlanColumnsPage(std::vector<PlanFile> files); // At least one is a table.

    [[nodiscard]] const std::vector<PlanFile>& files() const { return m_files; }
    [[nodiscard]] ImportOptions options() const;

Q_SIGNALS:
    void changed();

private:
    QLayout* makeOptions();
    void listSheets();
    [[nodiscard]] const PlanSheet& sheet() const;
    SheetMapping& mapping();
    void showSheet();

    std::vector<PlanFile> m_files;
    std::vector<std::pair<int, int>> m_sheets; // A file and one of its sheets, for each entry of m_sheet.
    QComboBox* m_sheet;
    ColumnTable* m_table;
    QComboBox* m_protocol;
    QComboBox* m_lengthUnit;
    QCheckBox* m_takesHidden;
    QCheckBox* m_takesPlaceholders;
};

} // namespace railyard

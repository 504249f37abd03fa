#pragma once

#include "app/design/ImportDialog.h"
#include "app/document/BackgroundJob.h"
#include "core/files/importers/RackList.h"

namespace railyard {

class ColumnTable;

// Shows the first rows of a rack list, and lets the user say what each column holds.
class RackImportDialog : public ImportDialog {
    Q_OBJECT

public:
    RackImportDialog(RackTable table, HallRecipe recipe, LengthUnit unit, QWidget* parent);

    [[nodiscard]] const RackList& list() const { return m_list; }

private:
    QLayout* makeOptions();
    void refresh();
    void showReading(Result<RackList> list);

    RackTable m_table;
    HallRecipe m_recipe;
    LengthUnit m_unit;
    RackList m_list;
    ColumnTable* m_columns;
    BackgroundJob m_job;
};

} // namespace railyard

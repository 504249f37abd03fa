#pragma once

#include "app/document/BackgroundJob.h"
#include "core/files/importers/RackList.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace railyard {

class ColumnTable;

// Shows the first rows of a rack list, and lets the user say what each column holds.
class RackImportDialog : public QDialog {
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
    QLabel* m_count;
    QPlainTextEdit* m_remarks;
    QPushButton* m_import;
    BackgroundJob m_job;
};

} // namespace railyard

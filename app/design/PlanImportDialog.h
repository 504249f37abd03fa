#pragma once

#include "app/document/BackgroundJob.h"
#include "core/files/plans/PlanSheets.h"

#include <QDialog>

#include <memory>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;
class QTableWidget;

namespace railyard {

// Shows a table's first rows, lets the user say what each column is, and counts the cables that result.
class PlanImportDialog : public QDialog {
    Q_OBJECT

public:
    using Sheets = std::shared_ptr<const std::vector<PlanSheet>>;

    PlanImportDialog(QString path, Sheets sheets, std::vector<SheetMapping> mappings, QWidget* parent);

    [[nodiscard]] const CableListPtr& list() const { return m_list; }
    [[nodiscard]] const std::vector<SheetMapping>& mappings() const { return m_mappings; }
    [[nodiscard]] ImportOptions options() const;

private:
    QLayout* makeOptions();
    SheetMapping& mapping();
    void showSheet();
    void recount();
    void showCount(Result<ImportedPlan> plan);

    QString m_path;
    Sheets m_sheets;
    std::vector<SheetMapping> m_mappings;
    CableListPtr m_list;
    QComboBox* m_sheet;
    QSpinBox* m_headerRow;
    QTableWidget* m_table;
    QComboBox* m_protocol;
    QComboBox* m_lengthUnit;
    QCheckBox* m_takesHidden;
    QLabel* m_count;
    QPlainTextEdit* m_remarks;
    QPushButton* m_import;
    BackgroundJob m_job;
};

} // namespace railyard

#pragma once

#include "app/document/Document.h"
#include "core/editing/PartProposals.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace railyard {

// Gives parts of the catalogue to devices by their names, with proposals for those that have none.
class AssignPartsDialog : public QDialog {
    Q_OBJECT

public:
    AssignPartsDialog(Document& document, QWidget* parent);

private:
    void addRow(const PartProposal& proposal);

    [[nodiscard]] PartId partOfRow(int row) const;
    void refresh();
    void assign();

    Document& m_document;
    EvaluationPtr m_evaluation;
    std::vector<PartProposal> m_proposals; // Of each row.
    QTableWidget* m_table;
    QLabel* m_remark;
    BackgroundJob m_job;
};

} // namespace railyard

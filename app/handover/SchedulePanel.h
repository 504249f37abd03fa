#pragma once

#include "app/document/Document.h"
#include "app/models/ScheduleModel.h"
#include "core/files/exporters/Exporters.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace railyard {

class SchedulePanel : public QWidget {
    Q_OBJECT

public:
    explicit SchedulePanel(Document& document);

    void setKeptCables(const KeptCables& kept); // As the field log knows them.

    BackgroundJob& job() { return m_job; }
    BackgroundJob& copyJob() { return m_copyJob; }

Q_SIGNALS:
    void menuRequested(QPoint globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpTable();
    void query();
    void showRows(const EvaluationPtr& evaluation, std::vector<LinkIndex> rows);
    void followSelection();
    void selectInDocument();
    void chooseColumns(QPoint position);
    void copyRows();
    [[nodiscard]] std::vector<LinkIndex> linksOfSelection() const;
    [[nodiscard]] std::vector<int> selectedRows() const;
    [[nodiscard]] bool isCurrent() const { return m_shown == m_document.snapshot().evaluation; }

    Document& m_document;
    ScheduleModel m_model;
    EvaluationPtr m_shown; // The model has a copy of it where cables were kept.
    KeptCables m_kept;
    QLineEdit* m_filter;
    QCheckBox* m_onlySelection;
    QLabel* m_count;
    QTableView* m_table;
    bool m_isSyncing = false;
    bool m_needsColumnWidths = true;
    BackgroundJob m_job;
    BackgroundJob m_copyJob;
};

} // namespace railyard

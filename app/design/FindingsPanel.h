#pragma once

#include "app/document/Document.h"
#include "app/models/FindingsModel.h"

#include <QStackedWidget>

class QTableView;

namespace railyard {

class FindingsPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Document& document);

Q_SIGNALS:
    void partUpdateRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void followSelection();
    void furnishVisibleRows();
    QWidget* makeButtons(int row);
    void showSubjects(int row);
    void waive(const Evaluation& evaluation, const Finding& finding);

    Document& m_document;
    FindingsModel m_model;
    QTableView* m_table;
    bool m_isSyncing = false;
};

} // namespace railyard

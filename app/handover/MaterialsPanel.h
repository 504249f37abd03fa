#pragma once

#include "app/document/Document.h"
#include "app/models/BillModel.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace railyard {

// The bill of materials. It is worked out only while it is in view.
class MaterialsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MaterialsPanel(Document& document);

    BackgroundJob& job() { return m_job; }

Q_SIGNALS:
    void sparesRequested();
    void comparisonRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void arrange();
    void listNetworks();
    void refresh();
    void showBill(Bill bill, const QString& problem);

    Document& m_document;
    BillModel m_model;
    QComboBox* m_view;
    QComboBox* m_network;
    QLabel* m_total;
    QLabel* m_basis;
    QLabel* m_problem;
    QTableView* m_table;
    BackgroundJob m_job;
};

} // namespace railyard

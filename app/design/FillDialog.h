#pragma once

#include "app/document/Document.h"
#include "core/editing/Fill.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace railyard {

// Asks for the nodes that empty racks are to get, and shows what that makes, or what does not fit.
class FillDialog : public QDialog {
    Q_OBJECT

public:
    FillDialog(Document& document, std::set<RackId> racks, QWidget* parent); // No racks stands for all.

private:
    void plan();
    void apply();

    Document& m_document;
    std::set<RackId> m_racks;
    std::vector<FabricSpec> m_networks; // That the design could have besides.
    QSpinBox* m_nodes;
    QSpinBox* m_planned;
    QSpinBox* m_perRack;
    QCheckBox* m_addsNetworks;
    QCheckBox* m_replaces;
    QLabel* m_note;
    QPushButton* m_fill = nullptr;
    FillPlan m_plan;
    BackgroundJob m_job;
};

} // namespace railyard

#pragma once

#include "app/document/Document.h"
#include "core/planning/tenancy/TenantEdits.h"
#include "core/site/field/TenantHealth.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QTreeWidget;

namespace railyard {

// Tenants with their GPU networks, and each one's health in the state that is shown.
class TenantsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TenantsPanel(Document& document);

    BackgroundJob& job() { return m_job; }
    void askToCreate();
    void fillContextMenu(QMenu* menu); // For the selected GPUs.

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct States {
        EvaluationPtr evaluation;
        std::vector<GpuNetworkState> networks;
    };

    void refresh();
    void fill(const States& states);
    void refreshButtons();
    [[nodiscard]] std::vector<Gpu> selectedGpus() const;
    void askToAttach();
    void askToEdit();
    void selectGpus();

    Document& m_document;
    QTreeWidget* m_tree;
    QLabel* m_note;
    TenantPath m_chosen;
    std::vector<std::pair<QPushButton*, std::function<bool()>>> m_buttons; // With when each is enabled.
    BackgroundJob m_job;
};

} // namespace railyard

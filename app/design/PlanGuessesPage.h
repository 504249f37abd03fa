#pragma once

#include "core/files/adopt/Structure.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QTableWidget;

namespace railyard {

// Lists what an import took its switches and devices for, and lets the user correct that.
class PlanGuessesPage : public QWidget {
    Q_OBJECT

public:
    PlanGuessesPage();

    void showGuesses(const StatedPlan& plan, const std::vector<NetworkOutline>& networks);
    void addCorrectionsTo(ImportOptions& options) const;

Q_SIGNALS:
    void corrected();

private:
    QComboBox* choiceAt(QTableWidget* table, int row, int column, const QString& name);
    void showSwitchGroup(int row, std::optional<Protocol> protocol);
    void showDeviceGroup(int row);
    void correct(const QTableWidget* table, int row, int column, const QString& word);

    std::vector<SwitchGroup> m_switchGroups;
    std::vector<DeviceGroup> m_deviceGroups;
    std::vector<NetworkCorrection> m_networkCorrections;
    std::vector<RoleCorrection> m_roleCorrections;
    QTableWidget* m_switches;
    QTableWidget* m_devices;
    QPushButton* m_reset;
};

} // namespace railyard

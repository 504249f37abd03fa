#pragma once

#include "core/files/adopt/Structure.h"

#include <QWidget>

namespace railyard {

class GuessTable;

// Lists what an import took its switches and devices for, and lets the user correct that.
class PlanGuessesPage : public QWidget {
    Q_OBJECT

public:
    PlanGuessesPage();

    void showGuesses(const StatedPlan& plan, const std::vector<NetworkOutline>& networks);
    void addCorrectionsTo(ImportOptions& options) const;
    void forgetCorrections();

Q_SIGNALS:
    void corrected();

private:
    void showSwitchGroup(int row, std::optional<Protocol> protocol);
    void showDeviceGroup(int row);
    void correctSwitches(int row, int column, const QVariant& value);
    void correctDevices(int row, int column, const QVariant& value);

    std::vector<SwitchGroup> m_switchGroups;
    std::vector<DeviceGroup> m_deviceGroups;
    std::vector<NetworkCorrection> m_networkCorrections;
    std::vector<RoleCorrection> m_roleCorrections;
    GuessTable* m_switches;
    GuessTable* m_devices;
};

} // namespace railyard

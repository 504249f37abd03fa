#pragma once

#include "core/files/adopt/Structure.h"

#include <QWidget>

namespace railyard {

class GuessTable;

// Lists the plane and the rail that an import took each compute port for, and lets the user correct them.
class PlanRailsPage : public QWidget {
    Q_OBJECT

public:
    PlanRailsPage();

    void showGuesses(const StatedPlan& plan, const std::vector<PortOutline>& ports);
    void addCorrectionsTo(ImportOptions& options) const;
    void forgetCorrections();

Q_SIGNALS:
    void corrected();

private:
    void correct(int row, int column, const QVariant& value);

    std::vector<PortGroup> m_groups;
    std::vector<PortCorrection> m_planes;
    std::vector<PortCorrection> m_rails;
    GuessTable* m_table;
};

} // namespace railyard

#pragma once

#include "core/site/log/Actions.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace railyard {

// Takes a note, a serial number or a firmware version for a cable, its modules or the device that it is in.
class FactRow : public QWidget {
    Q_OBJECT

public:
    FactRow();

    void offer(const Revision& revision, RackEnd end, const std::vector<SoftwareEntry>& matrix);
    QString clear();                         // Gives what was typed.
    [[nodiscard]] QString typedNote() const; // Empty while something else is chosen.

Q_SIGNALS:
    void entered(const LogEntry& entry);

private:
    std::vector<LogEntry> m_choices;
    QComboBox* m_kind;
    QLineEdit* m_value;
};

} // namespace railyard

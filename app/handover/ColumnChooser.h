#pragma once

#include "core/model/design/Design.h"
#include "core/model/design/Edits.h"

#include <QWidget>

class QListWidget;

namespace railyard {

// The schedule's columns, ticked and in order. It changes nothing itself.
class ColumnChooser : public QWidget {
    Q_OBJECT
public:
    ColumnChooser();
    void showColumns(const QStringList& chosen);

Q_SIGNALS:
    void edited(const railyard::Edit& edit);

private:
    [[nodiscard]] QStringList ticked() const;
    void move(int steps);

    QListWidget* m_list;
};

} // namespace railyard

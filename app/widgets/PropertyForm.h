#pragma once

#include "core/presentation/properties/Property.h"

#include <QWidget>

class QFormLayout;

namespace railyard {

// An editor for each property. It changes nothing itself: it emits edits, and is shown their outcome.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    PropertyForm();

    // Keeps its editors, and so the keyboard focus, while the ids stay the same.
    void show(Properties properties, const Design& design);

Q_SIGNALS:
    void edited(const railyard::Edit& edit);
    void typed(const railyard::Edit& edit); // For previews, before the text is entered.

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeEditor(std::size_t row);
    void commit(std::size_t row, const QString& text);

    QFormLayout* m_layout;
    Properties m_properties;
    std::vector<QWidget*> m_editors;
    QStringList m_values;
    bool m_isShowing = false;
};

} // namespace railyard

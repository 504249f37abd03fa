#pragma once

#include "app/document/Document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;
class QTabWidget;
class QTreeWidget;
class QTreeWidgetItem;

namespace railyard {

// The wiring check: its result, the repairs, what was not judged, progress by SU and rack, and what each
// capture gave.
class WiringPanel : public QWidget {
    Q_OBJECT

public:
    explicit WiringPanel(Document& document);

    // Each becomes a button above the result.
    void addCommands(const QList<QAction*>& actions);

Q_SIGNALS:
    void identifyRequested();
    void forgetRequested(const std::vector<CaptureSource>& sources);
    void timeGiven(const std::vector<CaptureSource>& sources, const QDateTime& taken);

private:
    void refresh();
    void listNetworks();
    [[nodiscard]] QString outcomeInScope(const WiringCheck& check) const;
    void fillProgress();
    void markPowered(const QTreeWidgetItem* item);

    Document& m_document;
    QGridLayout* m_buttons;
    QWidget* m_scope;
    QComboBox* m_network;
    QCheckBox* m_followsSelection;
    QLabel* m_result;
    QLabel* m_taken;
    QPushButton* m_identify;
    QTabWidget* m_tabs;
    QTreeWidget* m_progress;
};

} // namespace railyard

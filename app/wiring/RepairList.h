#pragma once

#include "app/document/Document.h"
#include "app/models/RepairsModel.h"

#include <QSplitter>

class QLabel;
class QPushButton;
class QTreeView;

namespace railyard {

// The faults in walking order, and below them the chosen one's repair and faceplates.
class RepairList : public QSplitter {
    Q_OBJECT

public:
    explicit RepairList(Document& document);

private:
    QWidget* makeDetail();
    void refresh();
    void choose(int row);
    void followSelection();
    void showChosen();
    [[nodiscard]] const Fault* chosenFault() const;
    [[nodiscard]] std::vector<DeviceIndex> shownDevices() const;

    Document& m_document;
    RepairsModel m_model;
    QTreeView* m_list;
    QLabel* m_text;
    QPushButton* m_accept;
    std::vector<std::pair<QLabel*, QWidget*>> m_plates;
    bool m_isChoosing = false;
};

} // namespace railyard

#pragma once

#include "app/document/Document.h"

#include <QMenu>

namespace railyard {

// What can be done to the selection, wherever it was right-clicked.
class ObjectMenu : public QMenu {
    Q_OBJECT

public:
    ObjectMenu(Document& document, QWidget* parent);

Q_SIGNALS:
    void inspectRequested();

private:
    void addFailures();
    void addCableFailures(DeviceIndex device);

    Document& m_document;
};

// The switches, hosts and cables among `selection`.
Selection failableOf(const Selection& selection);

} // namespace railyard

#pragma once

#include "app/document/Document.h"

#include <QDialog>

namespace railyard {

// The storage, in-band and out-of-band networks side by side. Each change is an edit at once.
class NetworksDialog : public QDialog {
    Q_OBJECT

public:
    NetworksDialog(Document& document, QWidget* parent);
};

} // namespace railyard

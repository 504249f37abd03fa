#pragma once

#include "app/document/Document.h"

#include <QDialog>

namespace railyard {

// Shows what a proposed edit does to cables and devices, and applies it if the user agrees.
class EditPreviewDialog : public QDialog {
    Q_OBJECT

public:
    EditPreviewDialog(Document& document, const Proposal& proposal, QWidget* parent);

private:
    BackgroundJob m_job;
};

} // namespace railyard

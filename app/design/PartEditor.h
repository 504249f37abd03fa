#pragma once

#include "app/document/Document.h"
#include "core/files/storage/PartDraft.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTableWidget;

namespace railyard {

// Copies a catalogue part, or changes one of the design's own. The result is stored in the design.
class PartEditor : public QDialog {
    Q_OBJECT

public:
    PartEditor(Document& document, PartDraft draft, QWidget* parent);

    void accept() override;

private:
    QWidget* makeTable();

    Document& m_document;
    PartDraft m_original;
    std::vector<QLineEdit*> m_fields;
    QTableWidget* m_table;
    QLabel* m_problem;
};

} // namespace railyard

#pragma once

#include "app/document/Document.h"
#include "core/files/hosts/NicMap.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTableWidget;

namespace railyard {

// A node type's GPU-to-NIC map against what a real server printed.
class NicMapDialog : public QDialog {
    Q_OBJECT
public:
    NicMapDialog(Document& document, QWidget* parent);

private:
    void addFiles();
    void addFile(const QString& path, const Encoding& encoding);
    void compare();
    void fillIn();
    void complain(const QString& problem);

    Document& m_document;
    std::vector<NicFact> m_facts;
    QComboBox* m_type;
    QPlainTextEdit* m_output;
    QTableWidget* m_table;
    QLabel* m_note;
    QPushButton* m_fill;
};

} // namespace railyard

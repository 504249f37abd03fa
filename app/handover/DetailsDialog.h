#pragma once

#include "app/document/Document.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QTableWidget;

namespace railyard {

// What the report needs in words: the firmware and software matrix, and the monitoring and replacement plan.
class DetailsDialog : public QDialog {
    Q_OBJECT
public:
    DetailsDialog(Document& document, QWidget* parent);
    void accept() override;

private:
    [[nodiscard]] std::vector<SoftwareEntry> software() const;
    void showSoftware(const std::vector<SoftwareEntry>& software);

    Document& m_document;
    QTableWidget* m_software;
    QPlainTextEdit* m_monitoring;
    QPlainTextEdit* m_replacement;
    QLabel* m_problem;
};

} // namespace railyard

#pragma once

#include "app/handover/Preview.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QScrollArea;
class QStackedWidget;
class QTableWidget;

namespace railyard {

// Shows the start of an export's files, one at a time.
class PreviewPane : public QWidget {
    Q_OBJECT
public:
    PreviewPane();
    void showParts(std::vector<PreviewPart> parts);
    void showMessage(const QString& text);
    [[nodiscard]] int pageWidth() const;

private:
    void showPart(int position);

    std::vector<PreviewPart> m_parts;
    QComboBox* m_chooser;
    QStackedWidget* m_pages;
    QLabel* m_message;
    QPlainTextEdit* m_text;
    QTableWidget* m_table;
    QScrollArea* m_paper;
};

// Read-only, with whole rows selected.
QTableWidget* plainTable(const QString& objectName, const QString& accessibleName);
void fillTable(QTableWidget& table, const QStringList& headings, std::span<const QStringList> rows);

} // namespace railyard

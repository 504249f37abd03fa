#pragma once

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace railyard {

// Below the pages on which the user corrects an import, says what it comes to and what it leaves out.
class ImportDialog : public QDialog {
    Q_OBJECT

protected:
    // `countName` is the object name of the line that says what the import comes to.
    ImportDialog(const QStringList& paths, const char* countName, QWidget* parent);

    void layOut(QLayout* pages); // Call it once. The pages then come first for the Tab key.
    [[nodiscard]] QDialogButtonBox* buttons() const { return m_buttons; }

    void showOutcome(const QString& text, bool mayImport);
    void showBusy();
    void showRemarks(const QStringList& lines);

private:
    QLabel* m_count;
    QPlainTextEdit* m_remarks;
    QDialogButtonBox* m_buttons;
    QPushButton* m_import;
};

} // namespace railyard

#include "app/widgets/Dialogs.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QListView>

namespace railyard {
namespace {

class DecimalBox : public QDoubleSpinBox {
protected:
    // Without trailing zeros, since 1.100 is over a thousand to many readers.
    [[nodiscard]] QString textFromValue(double value) const override {
        return QString::number(value, 'g', 10);
    }

    QValidator::State validate(QString& text, int& position) const override {
        return QDoubleSpinBox::validate(text.replace(',', '.'), position);
    }
};

} // namespace

QComboBox* longComboBox() {
    auto* box = new QComboBox;
    qobject_cast<QListView*>(box->view())->setUniformItemSizes(true);
    return box;
}

QSpinBox* countBox(const char* name, int least, int most) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    return box;
}

QDoubleSpinBox* decimalBox() {
    return new DecimalBox;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& proposal, const QString& filter,
                       const QString& suffix) {
    QFileDialog dialog(parent, title, proposal, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", "heading");
    return label;
}

QString plainTooltip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&");
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Question, "Railyard", question, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

void showError(QWidget* parent, const QString& headline, const QString& detail) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Railyard", headline + "\n\n" + detail, QMessageBox::Ok,
                                parent);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace railyard

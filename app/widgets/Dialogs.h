#pragma once

#include <QMessageBox>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace railyard {

// Qt takes text that looks like markup for markup. These keep users' text as text.
QLabel* plainLabel(const QString& text = {});
QString plainTooltip(const QString& text);
QString plainMenuText(QString text);
QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                QMessageBox::StandardButtons buttons);
void showError(QWidget* parent, const QString& headline, const QString& detail);

// Empty when the user cancels. A name without a suffix gets `suffix`.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& proposal, const QString& filter,
                       const QString& suffix);

QLabel* headingLabel(const QString& text = {});

QComboBox* longComboBox(); // For thousands of entries, which it does not measure one by one.

QSpinBox* countBox(const char* name, int least, int most);

// Takes a typed comma for the decimal point, where a plain one would drop it and make 15 of 1,5.
QDoubleSpinBox* decimalBox();

} // namespace railyard

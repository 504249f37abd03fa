#pragma once

#include <QTableWidget>

class QComboBox;

namespace railyard {

// A table of an import's guesses: a row for each group of like things, with a box for each guess.
class GuessTable : public QTableWidget {
    Q_OBJECT

public:
    static constexpr int maxRows = 200; // Each has widgets of its own.

    // The first column names a group, and the second counts it.
    GuessTable(const QString& name, const QStringList& headings);

    void showGroup(int row, const QString& title, const QStringList& names);

    // A row keeps its boxes when the guesses are shown again, so that the keyboard's focus stays where it is.
    QComboBox* choiceAt(int row, int column, const QString& name);

Q_SIGNALS:
    void chosen(int row, int column, const QVariant& value);
};

} // namespace railyard

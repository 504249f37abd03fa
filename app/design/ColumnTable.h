#pragma once

#include "core/files/plans/PlanSheet.h"

#include <QTableWidget>

class QSpinBox;

namespace railyard {

// The first rows of a sheet, under a box for each column in which the user says what it holds.
class ColumnTable : public QTableWidget {
    Q_OBJECT

public:
    explicit ColumnTable(QStringList choices);

    // For the row of the headings. The owner puts it into its layout.
    [[nodiscard]] QSpinBox* headingBox() const { return m_headingBox; }

    // `chosen` has, for each column, its place among the choices.
    void showSheet(const PlanSheet& sheet, int headerRow, const std::vector<int>& chosen);

Q_SIGNALS:
    void columnChosen(int column, int choice);
    void headerRowChosen(int row); // -1 for none.

private:
    void addChoiceBox(int column, int choice);
    void hideRowsAbove(int headerRow);

    QStringList m_choices;
    QSpinBox* m_headingBox;
    std::vector<int> m_lines; // Of the rows that are shown.
};

// The choices of an enum that has keywords and titles.
template <typename Meaning>
QStringList titlesOfAll() {
    QStringList titles;
    for (std::size_t choice = 0; choice < Keywords<Meaning>::words.size(); ++choice)
        titles += titleOf(static_cast<Meaning>(choice));
    return titles;
}

template <typename Meaning>
std::vector<int> placesOf(const std::vector<Meaning>& meanings) {
    std::vector<int> places;
    places.reserve(meanings.size());
    for (const Meaning meaning : meanings)
        places.push_back(static_cast<int>(meaning));
    return places;
}

} // namespace railyard

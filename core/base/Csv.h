#pragma once

#include "core/base/Result.h"

#include <QStringList>

#include <vector>

namespace railyard {

struct CsvRecord {
    int line = 0;
    QStringList cells;
    bool isCutShort = false; // The file ends inside it, and it has fewer cells than the row above.
};

enum class CsvBlanks : std::uint8_t { Simplified, Kept };

constexpr qsizetype maxSheetCells = 16'000'000; // Of one file.
constexpr int maxSheetRows = 2'000'000;
constexpr int maxHeadings = 256; // Columns beyond these are not looked at.

// `text` is a string or its UTF-8. A row takes the memory of four cells.
template <typename String>
bool hasTooManyCells(const String& text, char separator) {
    qsizetype cells = 0;
    for (const auto letter : text) {
        if (letter == separator || letter == '\n')
            cells += letter == separator ? 1 : 4;
        if (cells > maxSheetCells)
            return true;
    }
    return false;
}

QString cutShortText(); // The cause and the remedy.

// RFC 4180 with any one separator. Records whose cells are all empty are left out, and are not among
// `maxRows`.
Result<std::vector<CsvRecord>> splitCsv(const QString& text, QChar separator, const QString& fileName,
                                        CsvBlanks blanks = CsvBlanks::Simplified, int maxRows = maxSheetRows);

} // namespace railyard

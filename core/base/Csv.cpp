#include "core/base/Csv.h"

#include "core/base/Text.h"

#include <algorithm>

namespace railyard {

Result<std::vector<CsvRecord>> splitCsv(const QString& text, QChar separator, const QString& fileName,
                                        CsvBlanks blanks) {
    std::vector<CsvRecord> records;
    CsvRecord record{1};
    QString cell;
    int line = 1;
    bool isQuoted = false;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        const QChar letter = i < text.size() ? text[i] : QChar('\n');
        line += letter == '\n' ? 1 : 0;
        if (letter == '"' && isQuoted && i + 1 < text.size() && text[i + 1] == '"') {
            cell += text[++i];
        } else if (letter == '"' && (isQuoted || QStringView(cell).trimmed().isEmpty())) {
            isQuoted = !isQuoted;
        } else if (isQuoted || (letter != separator && letter != '\n')) {
            cell += letter;
        } else {
            record.cells +=
                blanks == CsvBlanks::Kept ? std::exchange(cell, {}) : std::exchange(cell, {}).simplified();
            if (letter == '\n' && !std::ranges::all_of(record.cells, &QString::isEmpty))
                records.push_back(record);
            if (letter == '\n')
                record = {line};
        }
    }
    if (isQuoted)
        return Error{{fileName, record.line, 1},
                     Text::tr("A quote opens in this row and never closes. Close it, or double it.")};
    return records;
}

} // namespace railyard

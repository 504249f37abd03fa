#pragma once

#include "core/base/Result.h"

#include <QStringList>

#include <vector>

namespace railyard {

struct CsvRecord {
    int line = 0;
    QStringList cells;
};

enum class CsvBlanks : std::uint8_t { Simplified, Kept };

// RFC 4180 with any one separator. Records whose cells are all empty are left out.
Result<std::vector<CsvRecord>> splitCsv(const QString& text, QChar separator, const QString& fileName,
                                        CsvBlanks blanks = CsvBlanks::Simplified);

} // namespace railyard

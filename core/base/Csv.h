#pragma once

#include "core/base/Result.h"

#include <QStringList>

#include <vector>

namespace railyard {

struct CsvRecord {
    int line = 0;
    QStringList cells; // Trimmed.
};

// RFC 4180 with any one separator. Records whose cells are all empty are left out.
Result<std::vector<CsvRecord>> splitCsv(const QString& text, QChar separator, const QString& fileName);

} // namespace railyard

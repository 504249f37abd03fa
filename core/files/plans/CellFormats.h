#pragma once

#include <QString>

namespace railyard::plans {

// What a workbook's number format says about a number.
struct CellFormat {
    bool isDate = false;
    QString currency; // A sign or a code; empty for none.
};

// `code` is empty for a built-in format, which ECMA-376 part 1, 18.8.30 numbers.
CellFormat cellFormatOf(int id, const QString& code);

} // namespace railyard::plans

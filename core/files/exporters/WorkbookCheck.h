#pragma once

#include <QByteArray>

namespace railyard {

// libxlsxwriter builds each part of a workbook in a temporary file and never looks whether the disk took it.
// This reads the result back: every part must be complete, and the sheets must hold `cells` cells together.
bool isWholeWorkbook(const QByteArray& xlsx, qint64 cells);

} // namespace railyard

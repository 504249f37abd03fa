#pragma once

#include <QByteArray>

#include <map>
#include <vector>

namespace railyard::test {

using ArchiveParts = std::map<QByteArray, QByteArray>; // By path.
using NamedSheets = std::vector<std::pair<QByteArray, QByteArray>>;

QByteArray zipped(const ArchiveParts& parts, bool compresses = true);
ArchiveParts unzipped(const QByteArray& archive);

// Commas part the cells of a sheet. "@45659" is a date, "=1.5" a number, "=#REF!" an error, and the rest is
// text, with ";" for a comma.
ArchiveParts workbookParts(const NamedSheets& sheets, const QByteArray& merged = {});
QByteArray workbook(const NamedSheets& sheets, const QByteArray& merged = {});

} // namespace railyard::test

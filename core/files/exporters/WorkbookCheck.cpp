#include "core/files/exporters/WorkbookCheck.h"

#include <QXmlStreamReader>

#include <zip.h>

#include <memory>
#include <optional>

namespace railyard {
namespace {

// In pieces, since a sheet may unpack to a gigabyte. False when the part is damaged.
template <typename Use>
bool readPackedPart(zip_t* archive, zip_uint64_t index, const Use& use) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> part(zip_fopen_index(archive, index, 0),
                                                                  zip_fclose);
    QByteArray piece(1 << 16, Qt::Uninitialized);
    zip_int64_t size = -1;
    while (part && (size = zip_fread(part.get(), piece.data(), piece.size())) > 0)
        use(piece.first(size));
    return size == 0;
}

bool isWellFormedPart(zip_t* archive, zip_uint64_t index) {
    QByteArray bytes;
    if (!readPackedPart(archive, index, [&](const QByteArray& piece) { bytes += piece; }))
        return false;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd())
        xml.readNext();
    return !xml.hasError();
}

// Counted and not parsed, which would take longer than writing. Unset when the sheet's end is lost.
std::optional<qint64> cellsInSheet(zip_t* archive, zip_uint64_t index) {
    const QByteArray cellEnd = "</c>";
    const QByteArray sheetEnd = "</worksheet>";
    qint64 cells = 0;
    QByteArray tail;
    const bool isRead = readPackedPart(archive, index, [&](const QByteArray& piece) {
        cells += (tail.right(cellEnd.size() - 1) + piece).count(cellEnd);
        tail = (tail + piece.right(sheetEnd.size())).right(sheetEnd.size());
    });
    return isRead && tail == sheetEnd ? std::optional(cells) : std::nullopt;
}

} // namespace

bool isWholeWorkbook(const QByteArray& xlsx, qint64 cells) {
    zip_source_t* source = zip_source_buffer_create(xlsx.constData(), xlsx.size(), 0, nullptr);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) {
        zip_source_free(source);
        return false;
    }
    const zip_int64_t parts = zip_get_num_entries(archive.get(), 0);
    for (zip_int64_t index = 0; index < parts; ++index) {
        if (!QByteArray(zip_get_name(archive.get(), index, 0)).startsWith("xl/worksheets/sheet")) {
            if (!isWellFormedPart(archive.get(), index))
                return false;
        } else if (const std::optional<qint64> found = cellsInSheet(archive.get(), index)) {
            cells -= *found;
        } else {
            return false;
        }
    }
    return parts > 0 && cells == 0;
}

} // namespace railyard

#include "tests/support/Archive.h"

#include <QByteArrayList>

#include <zip.h>

namespace railyard::test {
namespace {

QByteArray sheetXml(const QByteArray& rows, QByteArrayList& strings) {
    QByteArray xml = "<worksheet><sheetData>";
    for (const QByteArray& row : rows.split('\n')) {
        xml += "<row>";
        for (const QByteArray& cell : row.split(',')) {
            if (cell.startsWith('=')) {
                xml += (cell.startsWith("=#") ? "<c t='e'><v>" : "<c><v>") + cell.mid(1) + "</v></c>";
                continue;
            }
            strings += "<si><r><t>" + QByteArray(cell).replace(';', ',') + "</t></r></si>";
            xml += cell.startsWith('@') ? "<c s='1'><v>" + cell.mid(1)
                                        : "<c t='s'><v>" + QByteArray::number(strings.size() - 1);
            xml += "</v></c>";
        }
        xml += "</row>";
    }
    return xml + "</sheetData></worksheet>";
}

} // namespace

QByteArray zipped(const ArchiveParts& parts, bool compresses) {
    zip_source_t* const memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* const archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const auto& [path, bytes] : parts) {
        zip_source_t* const source = zip_source_buffer(archive, bytes.constData(), bytes.size(), 0);
        if (const zip_int64_t index = zip_file_add(archive, path.constData(), source, 0); index < 0)
            zip_source_free(source);
        else
            zip_set_file_compression(archive, index, compresses ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 1);
    }
    if (zip_close(archive) != 0)
        zip_discard(archive);
    QByteArray bytes;
    if (zip_stat_t stated; zip_source_stat(memory, &stated) == 0 && zip_source_open(memory) == 0) {
        bytes.resize(static_cast<qsizetype>(stated.size));
        zip_source_read(memory, bytes.data(), stated.size);
        zip_source_close(memory);
    }
    zip_source_free(memory);
    return bytes;
}

ArchiveParts unzipped(const QByteArray& archive) {
    zip_t* const opened = zip_open_from_source(
        zip_source_buffer_create(archive.constData(), archive.size(), 0, nullptr), ZIP_RDONLY, nullptr);
    ArchiveParts parts;
    zip_stat_t stated;
    for (zip_uint64_t index = 0; zip_stat_index(opened, index, 0, &stated) == 0; ++index) {
        QByteArray& bytes = parts[stated.name];
        bytes.resize(static_cast<qsizetype>(stated.size));
        zip_file_t* const file = zip_fopen_index(opened, index, 0);
        zip_fread(file, bytes.data(), stated.size);
        zip_fclose(file);
    }
    zip_discard(opened);
    return parts;
}

ArchiveParts workbookParts(const NamedSheets& sheets, const QByteArray& merged) {
    ArchiveParts parts;
    QByteArrayList strings;
    QByteArray book;
    QByteArray relations =
        "<R Id='a' Type='x/styles' Target='st.xml'/><R Id='b' Type='x/sharedStrings' Target='ss.xml'/>";
    for (const auto& [name, rows] : sheets) {
        const QByteArray id = QByteArray::number(parts.size());
        book += "<sheet name='" + name + "' r:id='" + id + "'/>";
        relations += "<R Id='" + id + "' Type='x/worksheet' Target='/xl/" + id + ".xml'/>";
        parts["xl/" + id + ".xml"] =
            sheetXml(rows, strings).replace("</sheetData>", "</sheetData><mergeCell ref='" + merged + "'/>");
    }
    parts["xl/workbook.xml"] = "<workbook xmlns:r='r'>" + book + "</workbook>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    parts["xl/st.xml"] = "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='16'/></cellXfs></styleSheet>";
    parts["xl/ss.xml"] = "<sst>" + strings.join() + "</sst>";
    return parts;
}

QByteArray workbook(const NamedSheets& sheets, const QByteArray& merged) {
    return zipped(workbookParts(sheets, merged));
}

} // namespace railyard::test

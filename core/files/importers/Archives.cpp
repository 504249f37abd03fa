#include "core/files/importers/Archives.h"

#include "core/base/Text.h"
#include "core/files/importers/Captures.h"

#include <QFile>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

namespace railyard {
namespace {

class ArchiveReader {
public:
    // The bytes must outlive the reader.
    explicit ArchiveReader(const QByteArray& bytes) {
        for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_xz,
                                   archive_read_support_filter_bzip2, archive_read_support_format_tar,
                                   archive_read_support_format_zip, archive_read_support_format_raw,
                                   archive_read_support_format_empty})
            support(m_archive.get());
        m_status = archive_read_open_memory(m_archive.get(), bytes.constData(),
                                            static_cast<std::size_t>(bytes.size()));
        if (!hasFailed())
            advance();
    }

    void advance() { m_status = archive_read_next_header(m_archive.get(), &m_entry); }
    [[nodiscard]] bool hasFailed() const { return m_status < ARCHIVE_WARN || m_status == ARCHIVE_RETRY; }
    [[nodiscard]] bool hasEntry() const { return !hasFailed() && m_status != ARCHIVE_EOF; }
    [[nodiscard]] QString error() const { return QString::fromUtf8(archive_error_string(m_archive.get())); }

    [[nodiscard]] bool isSingleFile() const {
        const int format = archive_format(m_archive.get());
        return format == ARCHIVE_FORMAT_RAW || format == ARCHIVE_FORMAT_EMPTY;
    }
    [[nodiscard]] bool isPlainFile() const {
        return isSingleFile() && archive_filter_count(m_archive.get()) < 2;
    }

    [[nodiscard]] bool isAtFile() const { return archive_entry_filetype(m_entry) == AE_IFREG; }
    [[nodiscard]] qint64 statedSize() const { return archive_entry_size(m_entry); }
    [[nodiscard]] qint64 seconds() const { return archive_entry_mtime(m_entry); }
    [[nodiscard]] QString path() const { return QString::fromUtf8(archive_entry_pathname(m_entry)); }

    // Stops once it has more than `most`.
    QByteArray read(qint64 most) {
        QByteArray bytes;
        QByteArray piece(1 << 16, Qt::Uninitialized);
        for (la_ssize_t size = 1; size > 0 && bytes.size() <= most;) {
            size = archive_read_data(m_archive.get(), piece.data(), static_cast<std::size_t>(piece.size()));
            bytes.append(piece.constData(), std::max<la_ssize_t>(size, 0));
            m_status = size < 0 ? ARCHIVE_FATAL : m_status;
        }
        return bytes;
    }

private:
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
    archive_entry* m_entry = nullptr;
    int m_status = ARCHIVE_OK;
};

// Office documents are zip files with one of these parts.
bool isOfficeDocument(const QByteArray& bytes) {
    return bytes.startsWith("PK") &&
           (bytes.contains("[Content_Types].xml") || bytes.contains("xl/workbook.") ||
            bytes.contains("mimetypeapplication/"));
}

// Without "..", so that the name stays under the archive's. Empty for a hidden file, as a folder's are left
// out.
QString visiblePath(const QString& path) {
    QStringList parts = QString(path).replace('\\', '/').split('/', Qt::SkipEmptyParts);
    parts.removeIf([](const QString& part) { return part == "." || part == ".."; });
    const bool isHidden =
        std::ranges::any_of(parts, [](const QString& part) { return part.startsWith('.'); });
    return isHidden ? QString() : parts.join('/');
}

class Unpacker {
public:
    Status add(CaptureInput input, int depth) {
        constexpr int maxDepth = 3;
        ArchiveReader reader(input.bytes);
        if (reader.isPlainFile() || isOfficeDocument(input.bytes)) {
            m_bytes += depth == 0 ? input.bytes.size() : 0;
            m_files.push_back(std::move(input));
            return Done{};
        }
        if (depth == maxDepth)
            return Error{{input.name},
                         Text::tr("Archives may lie at most %1 deep in one another. Unpack this one first.")
                             .arg(maxDepth)};
        const std::size_t before = m_files.size();
        for (; reader.hasEntry(); reader.advance()) {
            if (Status added = addEntry(reader, input, depth); !added)
                return added;
        }
        if (reader.hasFailed())
            return damaged(input, reader);
        if (m_files.size() == before && !input.isFromFolder)
            return Error{{input.name},
                         Text::tr("This archive holds no files. Give the one with the captures.")};
        return Done{};
    }

    std::vector<CaptureInput> files() && { return std::move(m_files); }

private:
    static Error damaged(const CaptureInput& input, const ArchiveReader& reader) {
        return {{input.name},
                Text::tr(
                    "This archive is damaged, cut short or locked (%1). Copy it again, or unpack it and give "
                    "the folder.")
                    .arg(reader.error())};
    }

    Status addEntry(ArchiveReader& reader, const CaptureInput& outer, int depth) {
        const QString path =
            reader.isSingleFile() ? QFileInfo(outer.name).completeBaseName() : visiblePath(reader.path());
        const qint64 room = std::min(maxCaptureBytes, maxCaptureBytesInAll - m_bytes);
        CaptureInput file = outer;
        file.name += '/' + path;
        file.bytes = reader.statedSize() > room ? QByteArray() : reader.read(room);
        m_bytes += file.bytes.size();
        if (reader.hasFailed())
            return damaged(outer, reader);
        if (++m_entries > maxCaptureFiles || std::max<qint64>(reader.statedSize(), file.bytes.size()) > room)
            return Error{
                {outer.name},
                Text::tr("Unpacked, captures can be at most %1 files of %2 MiB each and %3 MiB together. "
                         "Pack the captures alone.")
                    .arg(grouped(maxCaptureFiles), grouped(maxCaptureBytes >> 20),
                         grouped(maxCaptureBytesInAll >> 20))};
        if (path.isEmpty() || !reader.isAtFile())
            return Done{};
        file.isFromFolder = outer.isFromFolder || !reader.isSingleFile();
        // A zip file's times have no zone, but none of its files is newer than itself.
        if (const QDateTime own = QDateTime::fromSecsSinceEpoch(reader.seconds()); reader.seconds() > 0)
            file.modified = outer.modified.isValid() ? std::min(own, outer.modified) : own;
        return add(std::move(file), depth + 1);
    }

    std::vector<CaptureInput> m_files;
    qint64 m_bytes = 0;
    qsizetype m_entries = 0;
};

} // namespace

Result<std::vector<CaptureInput>> unpackArchives(std::vector<CaptureInput> inputs) {
    Unpacker unpacker;
    for (CaptureInput& input : inputs) {
        if (const Status added = unpacker.add(std::move(input), 0); !added)
            return added.error();
    }
    return std::move(unpacker).files();
}

bool isArchive(const QString& path) {
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(captureSampleBytes) : QByteArray();
    const ArchiveReader reader(start);
    return reader.hasEntry() && !reader.isPlainFile() && !isOfficeDocument(start) &&
           !reader.path().startsWith("xl/") && !reader.path().startsWith("docProps/") &&
           !reader.path().startsWith("_rels/");
}

} // namespace railyard

#include "core/base/Files.h"

#include "core/base/Overwriting.h"
#include "core/base/Readers.h"
#include "core/base/Text.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <list>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace railyard {
namespace {

Result<QByteArray> readOpenFile(QFile& file, const QString& name, qint64 maxBytes) {
    if (!file.isOpen())
        return Error{
            {name},
            Text::tr("Cannot read the file: %1. Check its name and permissions.").arg(file.errorString())};
    // A pipe has no size, so it is read in pieces.
    QByteArray bytes = file.size() > maxBytes ? QByteArray() : file.read(file.size());
    for (QByteArray more = " "; !more.isEmpty() && std::max(file.size(), qint64{bytes.size()}) <= maxBytes;)
        bytes += more = file.read(1 << 16);
    if (std::max(file.size(), qint64{bytes.size()}) > maxBytes)
        return tooLarge(name, maxBytes);
    return bytes;
}

Error cannotWriteFile(const QString& path, const QString& reason) {
    return {{path},
            Text::tr("Cannot write the file: %1. Choose a folder that exists, has space and "
                     "that you may write to.")
                .arg(reason)};
}

Status writeDraft(QSaveFile& draft, const Replacement& file) {
    const auto diskError = std::bind_front(cannotWriteFile, file.path);
    // Replacing a device or a pipe with a file would break whatever else uses it.
    if (const QFileInfo info(file.path); info.exists() && !info.isFile())
        return Error{{file.path}, Text::tr("This is not an ordinary file. Name a file to write.")};
    if (!draft.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return diskError(draft.errorString());
    limitToReadersOf(file.path, draft);
    limitToReadersOf(file.readersFrom, draft);
    if (Status written = writeChecked(draft, file.write, diskError); !written)
        return written;
#ifdef Q_OS_UNIX
    // A network share reports that it is full only now, and QSaveFile would not look.
    if (fsync(draft.handle()) != 0 && errno != EINVAL)
        return diskError(qt_error_string());
#endif
    return Done{};
}

} // namespace

Error tooLarge(const QString& fileName, qint64 maxBytes) {
    return {{fileName},
            Text::tr("The file is larger than the limit of %1 MiB. Check that it is the right file.")
                .arg(maxBytes >> 20)};
}

Result<QByteArray> readFile(const QString& path, qint64 maxBytes) {
    if (QFileInfo(path).isDir())
        return Error{{path}, Text::tr("This is a folder. Name a file inside it.")};
    QFile file(path);
    (void)file.open(QIODevice::ReadOnly);
    return readOpenFile(file, path, maxBytes);
}

Result<QByteArray> readStandardInput(qint64 maxBytes) {
    QFile file;
    (void)file.open(stdin, QIODevice::ReadOnly);
    return readOpenFile(file, "-", maxBytes);
}

Result<QString> readTextFile(const QString& path, qint64 maxBytes, const Encoding& encoding) {
    const Result<QByteArray> bytes = readFile(path, maxBytes);
    return bytes ? decodeText(*bytes, path, encoding) : bytes.error();
}

Status replaceFiles(const std::vector<Replacement>& files) {
    std::list<QSaveFile> drafts;
    for (const Replacement& file : files) {
        if (Status written = writeDraft(drafts.emplace_back(file.path), file); !written)
            return written;
    }
    for (QSaveFile& draft : drafts) {
        if (!draft.commit())
            return cannotWriteFile(draft.fileName(), draft.errorString());
    }
    return Done{};
}

Status writeAtomically(const QString& path, const Writer& write) {
    const Status isFree = QFileInfo(path).isDir() ? Done{} : checkNoStoredWork(path);
    return isFree ? replaceFiles({{path, write}}) : isFree;
}

Status writeAtomically(const QString& path, const QByteArray& bytes) {
    return writeAtomically(path, writerOf(bytes));
}

QString besideFile(const QString& path, const char* suffix) {
    const QFileInfo file(path);
    return QDir::cleanPath(file.absoluteDir().filePath(file.completeBaseName() + suffix));
}

bool isSameFile(const QString& a, const QString& b) {
    const QString canonical = QFileInfo(a).canonicalFilePath();
    return !canonical.isEmpty() && canonical == QFileInfo(b).canonicalFilePath();
}

} // namespace railyard

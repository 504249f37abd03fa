#include "core/base/Files.h"

#include "core/base/Text.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace railyard {
namespace {

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Our formats start with an ASCII character, so a zero byte beside it gives UTF-16 away.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

Result<QByteArray> readOpenFile(QFile& file, const QString& name, qint64 mostBytes) {
    if (!file.isOpen())
        return Error{
            {name},
            Text::tr("Cannot read the file: %1. Check its name and permissions.").arg(file.errorString())};
    // A pipe has no size, so it is read in pieces.
    QByteArray bytes = file.size() > mostBytes ? QByteArray() : file.read(file.size());
    for (QByteArray more = " "; !more.isEmpty() && std::max(file.size(), qint64{bytes.size()}) <= mostBytes;)
        bytes += more = file.read(1 << 16);
    if (std::max(file.size(), qint64{bytes.size()}) > mostBytes)
        return tooLarge(name, mostBytes);
    return bytes;
}

} // namespace

Error tooLarge(const QString& fileName, qint64 mostBytes) {
    return {{fileName},
            Text::tr("The file is larger than the limit of %1 MiB. Check that it is the right file.")
                .arg(mostBytes >> 20)};
}

Result<QString> decodeText(const QByteArray& bytes, const QString& fileName) {
    QStringDecoder decoder(encodingOf(bytes), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (text.contains('\r'))
        text.replace("\r\n", "\n").replace('\r', '\n');
    const qsizetype bad = text.indexOf(decoder.hasError() ? QChar(QChar::ReplacementCharacter) : QChar());
    if (bad < 0 && !decoder.hasError())
        return text;
    const QStringView before = QStringView(text).left(bad);
    return Error{
        {fileName, static_cast<int>(before.count('\n')) + 1,
         static_cast<int>(before.size() - before.lastIndexOf('\n'))},
        Text::tr("This is not UTF-8 or UTF-16 text. Check that it is the right file, and save it as UTF-8.")};
}

Result<QByteArray> readFile(const QString& path, qint64 mostBytes) {
    if (QFileInfo(path).isDir())
        return Error{{path}, Text::tr("This is a folder. Name a file inside it.")};
    QFile file(path);
    (void)file.open(QIODevice::ReadOnly);
    return readOpenFile(file, path, mostBytes);
}

Result<QByteArray> readStandardInput(qint64 mostBytes) {
    QFile file;
    (void)file.open(stdin, QIODevice::ReadOnly);
    return readOpenFile(file, "-", mostBytes);
}

Result<QString> readTextFile(const QString& path, qint64 mostBytes) {
    const Result<QByteArray> bytes = readFile(path, mostBytes);
    return bytes ? decodeText(*bytes, path) : bytes.error();
}

Status writeAtomically(const QString& path, const std::function<Status(QIODevice&)>& write) {
    QSaveFile file(path);
    const auto cannotWrite = [&] {
        return Error{{path},
                     Text::tr("Cannot write the file: %1. Choose a folder that exists, has space and "
                              "that you may write to.")
                         .arg(file.errorString())};
    };
    // Replacing a device or a pipe with a file would break whatever else uses it.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return Error{{path}, Text::tr("This is not an ordinary file. Name a file to write.")};
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite();
    if (Status written = write(file); !written)
        return written;
    // QSaveFile 6.4 commits even when the last buffered bytes did not fit on the disk.
    if (!file.flush() || !file.commit())
        return cannotWrite();
    return Done{};
}

Status writeAtomically(const QString& path, const QByteArray& bytes) {
    return writeAtomically(path, [&](QIODevice& file) -> Status {
        file.write(bytes);
        return Done{};
    });
}

bool isSameFile(const QString& a, const QString& b) {
    const QString canonical = QFileInfo(a).canonicalFilePath();
    return !canonical.isEmpty() && canonical == QFileInfo(b).canonicalFilePath();
}

} // namespace railyard

#include "core/files/hosts/ToolOutput.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QDir>
#include <QRegularExpression>

namespace railyard {

Result<QString> readToolOutput(const QString& path, qint64 maxBytes, const Encoding& encoding) {
    const Result<QByteArray> bytes = readFile(path, maxBytes);
    if (!bytes)
        return bytes.error();
    constexpr qsizetype maxLines = 1'000'000;
    if (std::max(bytes->count('\n'), bytes->count('\r')) > maxLines)
        return Error{{path},
                     Text::tr("The file has more than %1 lines. Check that it is the right file, or run the "
                              "test without its debugging output.")
                         .arg(grouped(maxLines))};
    return decodeText(*bytes, path, encoding);
}

QStringList plainLines(const QString& text) {
    // A paste may have lost the escape character itself.
    static const QRegularExpression colour(R"(\x1b\[[\d;]*[A-Za-z]|\[\d{1,2}m)");
    constexpr qsizetype maxLetters = 2000;
    QStringList lines;
    for (const QStringView line : qTokenize(QStringView(text), u'\n'))
        lines += line.left(maxLetters).toString().remove(colour).replace(QChar::Nbsp, ' ');
    return lines;
}

Result<QStringList> filesAt(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files += path;
            continue;
        }
        QStringList names = QDir(path).entryList(QDir::Files);
        if (names.isEmpty())
            return Error{{path}, Text::tr("This folder holds no file. Name the folder with the logs.")};
        std::ranges::sort(names, naturalLess);
        for (const QString& name : std::as_const(names))
            files += QDir(path).filePath(name);
    }
    return files;
}

} // namespace railyard

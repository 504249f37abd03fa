#include "core/base/Overwriting.h"

#include "core/base/Encoding.h"
#include "core/base/Text.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace railyard {
namespace {

constexpr qsizetype recognisedBytes = 1 << 20;
constexpr qsizetype headBytes = 256;

// One spelling for each place, also where nothing is yet.
QString resolvedPath(const QString& path) {
    const QFileInfo info(path);
    if (info.exists())
        return info.canonicalFilePath();
    const QFileInfo target(
        QDir::cleanPath(info.isSymLink() ? info.symLinkTarget() : info.absoluteFilePath()));
    return QDir(target.dir().exists() ? target.dir().canonicalPath() : target.path())
        .filePath(target.fileName());
}

bool liesIn(const QString& path, const QString& folder) {
    return path.startsWith(folder.endsWith('/') ? folder : folder + '/');
}

// Most files that are written over are large exports, which need not be decoded. But for its zero bytes, the
// word is the same in every encoding.
bool hasWordFormat(QFile& file) {
    static const QRegularExpression word(R"(f\0*o\0*r\0*m\0*a\0*t)",
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype pieceBytes = 1 << 15;
    constexpr qsizetype wordBytesInUtf32 = 24;
    for (QString text; !file.atEnd() && file.pos() < recognisedBytes;) {
        const QByteArray next = file.read(pieceBytes);
        text = text.right(wordBytesInUtf32) + QString::fromLatin1(next.constData(), next.size());
        if (next.isEmpty() || text.contains(word))
            return !next.isEmpty();
    }
    return false;
}

} // namespace

bool startsLikeDesignOrCatalog(QStringView text) {
    static const QRegularExpression formatKey(R"(^[{"' ]{0,8}format["']?\s*:\s*["']?\d)",
                                              QRegularExpression::MultilineOption |
                                                  QRegularExpression::CaseInsensitiveOption);
    return text.left(recognisedBytes).contains(formatKey);
}

StoredWork storedWorkAt(const QString& path) {
    static const QRegularExpression logName(R"(\.(fieldlog(-journal)?|connection)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    // A design may hold parts too, but only indented, under its key "parts".
    static const QRegularExpression partsKey(
        R"(^(servers|switches|appliances|modules|media|panels|licences|breakouts|cloud_\w+|cables|racks) *:)",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression designKey(R"(^(name|fabrics|layout) *:|^cables: \|)",
                                              partsKey.patternOptions());
    if (resolvedPath(path).contains(logName))
        return StoredWork::FieldLog;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return StoredWork::None;
    const QByteArray head = file.peek(headBytes);
    if (head.startsWith("SQLite format 3"))
        return StoredWork::FieldLog;
    if (head.startsWith(idRecordHeadings))
        return StoredWork::IdRecord;
    if (!hasWordFormat(file) || !file.reset())
        return StoredWork::None;
    const QString text = previewText(file.read(recognisedBytes)).remove(QChar::Null).replace('\r', '\n');
    if (!startsLikeDesignOrCatalog(text))
        return StoredWork::None;
    return text.contains(partsKey) && !text.contains(designKey) ? StoredWork::Catalog : StoredWork::Design;
}

Status checkNoStoredWork(const QString& path) {
    switch (storedWorkAt(path)) {
    case StoredWork::Design: return Error{{path}, Text::tr("This is a design. Write to another file.")};
    case StoredWork::Catalog: return Error{{path}, Text::tr("This is a catalogue. Write to another file.")};
    case StoredWork::FieldLog:
        return Error{{path}, Text::tr("This is a field log, or has the name of one. Write to another file.")};
    case StoredWork::IdRecord:
        return Error{
            {path}, Text::tr("This is the record of a design's VRFs, VNIs and keys. Write to another file.")};
    case StoredWork::None: break;
    }
    for (QDirIterator entry(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entry.hasNext();) {
        if (const QString file = entry.next(); storedWorkAt(file) != StoredWork::None)
            return Error{
                {path},
                Text::tr("This folder holds %1, which is a design, a catalogue or a field log. Write "
                         "to another folder, or move that file out.")
                    .arg(QDir(path).relativeFilePath(file))};
    }
    return Done{};
}

Status checkApart(const QStringList& outputs, const QStringList& inputs) {
    QStringList taken;
    for (const QString& output : outputs) {
        if (output.isEmpty())
            continue;
        const QString place = resolvedPath(output);
        if (taken.contains(place))
            return Error{{output}, Text::tr("Two outputs have this name. Give each its own.")};
        taken += place;
        if (!QFileInfo::exists(output))
            continue;
        for (const QString& input : inputs) {
            if (!QFileInfo::exists(input))
                continue;
            const QString source = resolvedPath(input);
            if (place == source || liesIn(place, source))
                return Error{{output}, Text::tr("This is one of the inputs. Write to another file.")};
            if (liesIn(source, place))
                return Error{{output},
                             Text::tr("This folder holds the input %1. Write to another folder.").arg(input)};
        }
    }
    return Done{};
}

} // namespace railyard
